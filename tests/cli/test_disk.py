"""No command replaces a player's work unasked."""

import os

import pytest

import chargeline

QUICK = "quick warmachine --mat 6 --pow 12 --def 13 --arm 15 --boxes 1"
WRITERS = [
    f"{QUICK} --save",
    "resolve out-of-range.yaml --save",
    "export position unit-charge.yaml -o",
    "import units units.csv -o",
]


@pytest.fixture(autouse=True)
def units(run):
    assert run("export units square-or-stand.yaml -o units.csv").status == 0


@pytest.mark.parametrize("line", WRITERS)
def test_another_game_is_replaced_only_by_force(run, folder, line):
    mine = (folder / "narrow-gap.yaml").read_bytes()
    done = run(f"{line} narrow-gap.yaml --json")
    assert (done.status, done.codes) == (2, ["file.occupied"])
    assert (folder / "narrow-gap.yaml").read_bytes() == mine
    assert run(f"{line} narrow-gap.yaml --force").status == 0
    assert (folder / "narrow-gap.yaml").read_bytes() != mine
    assert run(f"{line} narrow-gap.yaml").status == 0


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("", 2)])
def test_a_player_at_a_terminal_is_asked(start, answer, status):
    keyboard, terminal = os.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    process = start(f"{QUICK} --save narrow-gap.yaml", stdin=terminal, stderr=terminal)
    assert process.wait(30) == status
    assert b"Replace it?" in os.read(keyboard, 4096)
    os.close(keyboard), os.close(terminal)


def test_a_spreadsheet_does_not_become_its_own_import(run, folder):
    table = (folder / "units.csv").read_bytes()
    assert run("import units units.csv -o units.csv").status == 2
    assert (folder / "units.csv").read_bytes() == table


@pytest.mark.parametrize(("line", "name"), [("draw", "a.svg"), ("export units", "a.csv")])
def test_a_picture_or_a_table_replaces_any_file_but_an_input(run, folder, line, name):
    (folder / name).write_bytes((folder / "square-or-stand.yaml").read_bytes())
    assert run(f"{line} {name} -o {name} --json").codes == ["cli.usage.is-input"]
    assert chargeline.load(name).game == "bataille"
    assert run(f"{line} square-or-stand.yaml -o {name}").status == 0


def test_an_example_that_was_played_on_by_hand_passes_its_check(run, folder):
    file = folder / "square-or-stand.yaml"
    text = file.read_text("utf-8").replace("\nexpect:", "\n  - remove recruits\nexpect:")
    file.write_text(text, "utf-8")
    assert run(f"check {file.name} --json").json["expected"] is None
    file.write_text(text.replace("\nexpect:", "\nexpect:\n  phase: fire"), "utf-8")
    assert run(f"check {file.name}").status == 1


def test_an_example_that_was_played_on_passes_its_check(run):
    assert run("resolve boost-or-buy.yaml --save mine.yaml").status == 0
    assert run("check mine.yaml --json").json["expected"]
    run("play mine.yaml", typed="1\nr\nsave\n")
    assert run("check mine.yaml").status == 0
    assert len(chargeline.load("mine.yaml").record) == 4


@pytest.mark.parametrize("line", ["export position", "import units units.csv --scenario"])
def test_a_scenario_that_is_rewritten_in_place_keeps_its_comments_and_steps(run, folder, line):
    file = folder / "square-or-stand.yaml"
    file.write_text("# Mine.\n" + file.read_text("utf-8"), "utf-8")
    assert run(f"{line} {file.name} -o {file.name}").status == 0
    assert "# Mine." in file.read_text("utf-8") and "roll square 43" in file.read_text("utf-8")
