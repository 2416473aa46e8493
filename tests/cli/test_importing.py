"""`import` at the command line: its files, its short form, and what it remembers."""

import shutil

import pytest

import chargeline
from chargeline.cli import filling
from tests.files.helpers import SAMPLES
from tests.files.importing.vassal_files import counter, module, save

IMPORT = "import list list.txt --profiles data"


@pytest.fixture(autouse=True)
def army(folder):
    (folder / "data/profiles").mkdir(parents=True)
    shutil.copy(SAMPLES / "wardice-newer.json", folder / "data/profiles/fen.profiles.json")
    shutil.copy(SAMPLES / "wardice.json", folder / "data")
    (folder / "list.txt").write_text("Marshal Orla, the Grey\n7 Fen Lancers\n")


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(filling, "_at_a_terminal", lambda: True)


def lancers(done):
    pieces = chargeline.loads(done.out).resolve()["pieces"].values()
    return [(one["base"], one["boxes"]) for one in pieces if one.get("unit")]


@pytest.mark.usefixtures("terminal")
def test_the_form_is_asked_once(run):
    done = run(IMPORT, typed="50 2\n55 2 8\n50 2 8\n")
    assert lancers(done) == [(50, 8)] * 2
    assert "Type 3 values" in done.words and "No base is 55 mm" in done.words
    again = run(IMPORT)
    assert (again.out, "[50" in again.err) == (done.out, False)
    assert "Fen Lancers (base: 50, boxes: 8, size: 2)" in again.words
    assert "cards.yaml" in "".join(again.err.split())


@pytest.mark.usefixtures("terminal")
def test_enter_accepts_the_usual_values_and_the_file_keeps_its_comments(run, folder):
    (folder / "mine.yaml").write_text("# Mine\nFen Lancers: {size: 4}  # with the bugler\n")
    assert lancers(run(f"{IMPORT} --fill mine.yaml", typed="\n")) == [(50, 5)] * 4
    written = (folder / "mine.yaml").read_text()
    assert written == "# Mine\nFen Lancers: {base: 50, boxes: 5, size: 4}  # with the bugler\n"


def test_with_no_terminal_the_questions_are_printed_and_nothing_is_assumed(run, folder):
    done = run(IMPORT, typed="\n")
    assert (done.status, lancers(done)) == (0, [])
    assert "Fen Lancers: {base: 50, size: 3, boxes: 5}" in done.err
    assert not (folder / "settings").exists()
    assert run(f"{IMPORT} --fill typo.yaml --json").codes == ["file.not-found"]


@pytest.mark.usefixtures("terminal")
def test_a_vassal_save_moves_the_scenario_in_place(run, folder):
    (folder / "heath.vmod").write_bytes(module())
    text = "# Turn 2\ngame: bataille\nactive: a\nleaders:\n  - {id: ney, side: a, at: 0101}\n"
    (folder / "battle.yaml").write_text(text)
    line = "import vassal turn.vsav --module heath.vmod --scenario battle.yaml -o battle.yaml"
    for at, typed in (("0202", "Murat\n2\n"), ("0303", "")):
        (folder / "turn.vsav").write_bytes(save(counter("III Corps", at)))
        assert run(line, typed=typed).status == 0
        assert (folder / "battle.yaml").read_text() == text.replace("0101", f'"{at}"')


@pytest.mark.parametrize(
    "line", ["resolve", "options", "check", "export position", "draw", "threat --for a"]
)
def test_every_command_takes_an_encoding(run, folder, line):
    models = "[{id: a, name: Jäger, side: a, at: [5, 5], spd: 5}]"
    content = f"game: warmachine\nmodels: {models}\n".encode("cp500")
    (folder / "old.yaml").write_bytes(content)
    assert run(line, "old.yaml", "--encoding", "cp500").status == 0


def test_a_position_exported_in_place_keeps_its_comments_and_steps(run, folder):
    text = "# Turn 2\ngame: warmachine\nmodels:\n  - {id: a, side: a, at: [5, 5]}  # hero\n"
    (folder / "t.yaml").write_text(text + "play:\n  - shift a 6 6\n")
    assert run("export position t.yaml -o t.yaml").status == 0
    moved = text.replace("[5, 5]", "[6, 6]") + "x-earlier-steps: [shift a 6 6]\n"
    assert (folder / "t.yaml").read_text() == moved
