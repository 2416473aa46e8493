"""Saving a record changes the record, and nothing else of the player's file."""

# One case to a line reads best.
# ruff: noqa: E501

import json
import shutil

import pytest

from chargeline import files, load, loads
from chargeline.files.saving import dumps, save
from tests.cases import cases
from tests.files.helpers import FORMAT_1, TABLE, changed, clean

HEAD = "# Mine\ngame:   warmachine  # which\n"
BLOCK = "play:  # turn 1\n    -   a   1  # first\n\n    # then\n    - 'b'\nnote: x\n"


def saved(text, *record):
    return dumps(files.read_scenario(text), record)


@pytest.mark.parametrize(
    ("before", "record", "after"),
    [
        ("# end\n", ["a"], "# end\nplay:\n  - a\n"),
        ("x-a:\n- 1", ["a"], "x-a:\n- 1\nplay:\n- a"),
        ("note: |\n  text\n...\n", ["a"], "note: |\n  text\nplay:\n  - a\n...\n"),
        ("play:  # none\nnote: x\n", ["a"], "play:  # none\n  - a\nnote: x\n"),
        ("play: []  # none\n", ["a", "b"], "play:  # none\n  - a\n  - b\n"),
        ("Play: [a, b]  # two\n", ["a", "b", "c"], "Play: [a, b, c]  # two\n"),
        ("play: [a, b]\n", ["a"], "play: [a]\n"),
        ("play: [a, b]\n", [], "play: []\n"),
        ("記録：［a、“b”］\n", ["a", "b", "c"], "記録：［a、“b”, c］\n"),
        ("play:\n\t-\ta\t# 😀\n", ["a", "b"], "play:\n\t-\ta\t# 😀\n\t-\tb\n"),
        (BLOCK, ["a 1", "b"], BLOCK),
        (BLOCK, ["a 1", "b", "c"], changed(BLOCK, "'b'\n", "'b'\n    -   c\n")),
        (BLOCK, ["a 2", "roll 3", "b"], changed(BLOCK, "a   1  # first", "a 2  # first\n    -   roll 3")),
        (BLOCK, ["a 1"], changed(BLOCK, "    - 'b'\n", "")),
        (BLOCK, [], "play:  # turn 1\n    # first\n\n    # then\nnote: x\n"),
        ("play:\n- a\n", ["a", "roll 3 note #7: x"], 'play:\n- a\n- "roll 3 note #7: x"\n'),
        ("play:\n- roll 3 note ref: 7\n", ["roll 3 note ref: 7", "a"], "play:\n- roll 3 note ref: 7\n- a\n"),
    ],
)  # fmt: skip
def test_layouts(before, record, after):
    assert saved(HEAD + before, *record) == HEAD + after
    assert saved((HEAD + before).replace("\n", "\r\n"), *record) == (HEAD + after).replace(
        "\n", "\r\n"
    )


@pytest.mark.parametrize("indent", [None, 2, "\t"])
@pytest.mark.parametrize("play", [{}, {"play": []}, {"play": ["a"]}])
def test_json_stays_json(indent, play):
    data = {"title": "😀", "game": "warmachine", **play}
    text = saved(json.dumps(data, indent=indent), "a", "b")
    assert text == json.dumps({**data, "play": ["a", "b"]}, indent=indent)


def test_a_fenced_file_keeps_its_record_inside():
    assert saved(f"```\n{HEAD}```\n", "a") == f"```\n{HEAD}play:\n  - a\n```\n"


def test_a_layout_too_odd_to_edit_still_keeps_comments_and_record():
    text = saved(HEAD + "? play\n", "a")
    assert clean(text) == {"game": "warmachine", "play": ["a"]}
    assert "# Mine" in text
    assert "# which" in text


def test_every_case_is_written_tidily_and_reads_back():
    for name, text in list(cases())[::5]:
        data = files.read_draft(text)[0].to_json()
        written = dumps(files.read_draft(data)[0], data.get("play", []))
        assert files.read_draft(written)[0].to_json() == {
            k: v for k, v in data.items() if v != [] or k != "play"
        }, name


@pytest.mark.parametrize(
    "text", ["null", "12", "a: b", "a #b", " a", "“a”", "a、b", "...", "a\n\x85", ""]
)
def test_awkward_text_is_written_so_that_it_reads_back(text):
    data = {"title": text, "game": "warmachine", "x-a": [{text: text}, 12, True, None, 1e-7]}
    assert clean(saved(data)) == data


def test_a_mapping_is_written_as_a_player_would():
    unit = {"id": "a", "side": "b", "profile": "p", "at": 510, "facing": 6}
    data = {
        "game": "bataille",
        "active": "b",
        "profiles": {"p": {"arm": "cavalry"}},
        "units": [unit],
    }
    assert saved(data, "charge a") == (
        "game: bataille\nprofiles:\n  p: {arm: cavalry}\nactive: b\nunits:\n"
        '  - {id: a, side: b, profile: p, at: "0510", facing: 6}\nplay:\n  - charge a\n'
    )


def test_a_played_game_replays():
    game = loads(TABLE).play(
        "charge knight guard", "move direct", "attack knight guard sword", seed=7
    )
    assert loads(game.dumps()).resolve() == game.resolve()


@pytest.mark.parametrize(
    ("codec", "note", "written"),
    [("cp932", "済", "cp932"), ("utf-16", "😀", "utf-16"), ("cp932", "한", "utf-8-sig")],
)
def test_the_encoding_is_kept_if_it_can_be(tmp_path, codec, note, written):
    path = tmp_path / "a.yaml"
    path.write_bytes(f"# チャージ\n{HEAD}".encode(codec))
    save(files.open_scenario(path, lang="ja"), path, [f"roll 3 note {note}"])
    assert path.read_bytes().decode(written).startswith(f"# チャージ\n{HEAD}play:")
    assert files.open_scenario(path).play == (f"roll 3 note {note}",)


@pytest.mark.parametrize("name", ["warmachine.yaml", "bataille.yaml"])
@pytest.mark.parametrize("out", ["out.yaml", "out.json"])
def test_named_files_are_still_found_from_another_folder(tmp_path, name, out):
    home = shutil.copytree(FORMAT_1, tmp_path / "home")
    game = load(home / name)
    game.save(tmp_path / out)
    assert load(tmp_path / out).resolve() == game.resolve()
    text = (tmp_path / out).read_text("utf-8")
    assert json.loads(text) if out.endswith("json") else "file: home/" in text
