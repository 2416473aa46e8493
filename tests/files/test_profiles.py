"""Profiles, reserves, and the files that a scenario names."""

import pytest

from chargeline import BadScenario, files
from tests.files.helpers import FORMAT_1, MAP, SAMPLES, TABLE, ask, changed, clean, faults, places

TEXT = """\
game: warmachine
profiles:
  Iron Hulk: {type: warjack, base: 50, spd: 5, arm: 19, grid: [., ., L, M, C, R], rules: [steady]}
models:
  - {id: one, side: red, profile: iron-hulk, at: [10, 10]}
  - {id: two, side: blue, profile: IRON HULK, at: [10, 16], spd: 4, boxes: 9, rules: []}
  - {id: late, side: red, profile: Iron Hulk}
"""


def test_a_pieces_own_fields_override_its_profile():
    one, two = files.read_scenario(TEXT).position.models
    assert (one.spd, one.arm, one.boxes, one.rules, len(one.grid)) == (5, 19, 6, {"steady"}, 6)
    assert (two.spd, two.arm, two.boxes, two.rules, two.grid) == (4, 19, 9, set(), None)


def test_a_step_that_names_a_reserve_says_so():
    [error] = ask("resolve", scenario=TEXT + "play: [charge LATE two]")["errors"]
    assert (error["code"], error["data"], error["line"]) == (
        "position.in-reserve",
        {"id": "late"},
        8,
    )


def test_an_unknown_profile_gets_a_suggestion():
    [fault] = faults(changed(TEXT, "iron-hulk", "iron-hulc"))
    assert (fault.path, fault.data["guess"]) == ("models[0].profile", "Iron Hulk")


def test_a_leader_takes_only_a_leaders_fields():
    text = MAP + "profiles: {p: {melee: 4, cavalry: 2, fire: 9}}\n"
    text += "leaders: [{id: a, side: french, profile: p, at: 510}]"
    [leader] = files.read_scenario(text).position.leaders
    assert (leader.melee, leader.cavalry) == (4, 2)


def test_with_no_folder_no_file_is_read():
    text = f"game: warmachine\nprofiles: {{file: '{FORMAT_1 / 'profiles.yaml'}'}}"
    assert places(text) == [("file.no-folder", 2, "profiles.file")]


def test_several_files_and_wardice_itself_may_be_named():
    text = "game: warmachine\nprofiles: {file: [wardice.json, ../format-1/profiles.yaml]}"
    assert {"mauler", "guard"} < clean(text, folder=SAMPLES)["profiles"].keys()


def test_a_fault_in_a_named_file_names_that_file(tmp_path):
    (tmp_path / "mine.yaml").write_bytes(
        "# 私の表\nrecall:\n  rows: {french: 12}\n".encode("cp932")
    )
    [fault] = faults(changed(MAP, "austerlitz", "{file: mine.yaml}"), folder=tmp_path)
    assert (fault.file, fault.line, fault.path) == (
        str(tmp_path / "mine.yaml"),
        3,
        "recall.rows.french",
    )
    [fault] = faults(changed(MAP, "austerlitz", "{file: lost.yaml}"), folder=tmp_path)
    assert (fault.code, fault.line) == ("file.named-not-found", 2)


def test_profiles_by_name_for_the_quick_forms():
    profiles = files.read_profiles((FORMAT_1 / "profiles.yaml").read_bytes(), "warmachine")
    assert profiles.fields("Ｄrummer") == {"type": "trooper", "spd": 6, "def": 13, "arm": 12}
    assert profiles.fields("town guard") == profiles.fields("guard")
    assert files.read_profiles("a: {SPD: 6}", "warmachine").fields("a") == {"spd": 6}
    with pytest.raises(BadScenario):
        profiles.fields("piper")
    with pytest.raises(BadScenario, match="other-game"):
        files.read_profiles("game: warmachine\nprofiles: {}", "bataille")


@pytest.mark.parametrize(
    ("command", "request_"),
    [
        ("options", {}),
        ("odds", {"by": ["knight"], "target": "guard"}),
        ("plan", {"by": ["knight"]}),
        ("threat", {"for": "guard"}),
    ],
)
def test_an_answer_names_the_reserves_that_it_leaves_out(command, request_):
    text = (
        changed(TABLE, "def: 13", "spd: 5, def: 13")
        + "  - {id: late, name: Late Knight, side: red}\n"
    )
    answer = ask(command, scenario=text, **request_)
    assert answer["notes"][-1]["text"] == "In reserve, and so not counted: Late Knight."
