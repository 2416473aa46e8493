"""The page's strings and its own commands, with no browser."""

import json
import re
from pathlib import Path

import pytest

import chargeline
from chargeline import service
from chargeline.calculator.bataille import BEFORE_THE_MELEE
from chargeline.text import languages

STATIC = Path(chargeline.__file__).parent / "web" / "static"
SCRIPTS = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}
STRINGS = {path.stem: json.loads(path.read_text("utf-8")) for path in STATIC.glob("lang/*.json")}
CHARGE = ["charge knight guard"]


def table(*others):
    knight = {"id": "knight", "side": "red", "at": [12, 6], "spd": 6, "weapons": [{"id": "axe"}]}
    guard = {"id": "guard", "side": "blue", "at": [12, 15], "base": 40}
    return {"game": "warmachine", "models": [knight, guard, *others]}


def test_every_language_has_the_same_keys_and_placeholders():
    def shape(strings):
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in strings.items()}

    assert sorted(STRINGS) == list(languages())
    for strings in STRINGS.values():
        assert shape(strings) == shape(STRINGS["en"])


def test_every_string_that_a_script_names_exists():
    named = {key for text in SCRIPTS.values() for key in re.findall(r'\bt\(\s*"([^"]+)"', text)}
    assert len(named) > 200
    assert named - set(STRINGS["en"]) == set()


@pytest.mark.parametrize("game", ["warmachine", "bataille"])
def test_every_quick_field_and_goal_has_a_label(game):
    known = service.answer("vocabulary", {"lang": "ja"})[game]
    labelled = {*known["words"], "attacker", "defender", "profiles"}
    for name in {field["name"] for field in known["quick"]} - labelled:
        keys = {f"quick.field.{name}", f"unit.{name.removeprefix('cavalry-')}"}
        assert keys & set(STRINGS["ja"]), name
    for goal in [*known["goals"], BEFORE_THE_MELEE]:
        assert {f"goal.{goal}", f"worth.{goal}"} <= set(STRINGS["ja"])


def test_no_script_turns_text_into_markup():
    parsing = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser")
    assert [path.name for path, text in SCRIPTS.items() if parsing.search(text)] == []


@pytest.mark.parametrize("at", [[11, 7.5], [12, 1], [12.5, 13]])
def test_lanes_for_a_held_model_are_the_options_of_the_table_with_it_there(at):
    held = {"id": "knight", "at": at}
    answer = service.answer("lanes", {"scenario": table(), "by": "knight", "held": held})
    moved = table()
    moved["models"][0]["at"] = at
    options = service.answer("options", {"scenario": moved, "by": "knight"})["options"]
    assert answer["options"] == options


def test_a_drag_leaves_out_far_enemies_but_none_in_reach_and_not_the_target():
    rank = [{"id": f"foe-{y}", "side": "blue", "at": [2 * y - 15, y]} for y in range(9, 24)]
    request = {"scenario": table(*rank), "by": "knight"}
    full = {one["target"]: one for one in service.answer("options", request)["options"]}
    held = {"held": {"id": "knight", "at": [12, 6]}, "target": "foe-23"}
    listed = {one["target"]: one for one in service.answer("lanes", request | held)["options"]}
    reached = {name for name, one in full.items() if one["reachable"]}
    assert len(reached) > 2
    assert reached | {"foe-23"} < set(listed) < set(full)
    assert listed == {name: full[name] for name in listed}


def test_a_model_can_be_dragged_out_of_an_overlap():
    crowded = table({"id": "page", "side": "red", "at": [12.3, 6]})

    def held(at):
        request = {"scenario": crowded, "by": "knight", "held": {"id": "page", "at": at}}
        return service.answer("lanes", request)

    assert held([12.5, 6])["overlaps"] == [["page", "knight"]]
    assert held([15, 6])["options"][0]["reachable"]


@pytest.mark.parametrize(
    ("inches", "step"), [(1, "move 90 6.63"), (7.25, "move 90 7.25"), (20, "move 90")]
)
def test_an_aimed_move_stops_where_the_rules_let_it(inches, step):
    request = {"scenario": table(), "steps": CHARGE, "heading": 90, "inches": inches}
    answer = service.answer("aim", request)
    assert (answer["step"], answer["success"]) == (step, True)


def test_a_near_miss_snaps_into_a_narrow_lane_but_a_typed_heading_does_not():
    posts = ({"id": f"post-{x}", "side": "red", "at": [x, 10]} for x in (10.81, 13.19))
    request = {"scenario": table(*posts), "steps": CHARGE, "heading": 91, "inches": 7}
    assert not service.answer("aim", request)["success"]
    assert service.answer("aim", {**request, "snap": 0.3})["success"]


def test_a_record_that_names_a_deleted_piece_is_shown_as_far_as_it_goes():
    steps = [*CHARGE, "move direct", "remove page", "end"]
    answer = service.answer("scene", {"scenario": table(), "steps": steps, "shown": 1})
    assert answer["play"] == steps[:2]
    assert answer["awaiting"]["purpose"] == "move"
    assert answer["stopped"]["errors"][0]["code"] == "step.unknown"
