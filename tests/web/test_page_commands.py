"""The page's own commands, with no browser."""

import random
from fractions import Fraction

import pytest
import yaml

import chargeline
from chargeline import service
from tests.effort import scaled
from tests.web.positions import DUEL, FIELD, UNIT, random_map, random_table

CHARGE = ["charge knight guard"]


def table(*others):
    knight = {"id": "knight", "side": "red", "at": [12, 6], "spd": 6, "weapons": [{"id": "axe"}]}
    guard = {"id": "guard", "side": "blue", "at": [12, 15], "base": 40}
    return {"game": "warmachine", "models": [knight, guard, *others]}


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
    assert answer["now"]["play"] == steps[:1]
    assert [entry["step"] for entry in answer["log"]] == steps[:2]
    assert answer["now"]["awaiting"]["purpose"] == "move"
    assert answer["stopped"]["errors"][0]["code"] == "step.unknown"


def position(text):
    return service.answer("read", {"scenario": text})["scenario"]


@pytest.mark.parametrize("make", [random_table, random_map])
def test_following_the_advice_keeps_its_number_until_a_die_is_rolled(make):
    checked = 0
    for seed in range(scaled(12)):
        rng, scenario = random.Random(seed), make(random.Random(seed))
        by = (scenario.get("models") or scenario["units"])[0]["id"]
        options = service.answer("lanes", {"scenario": scenario, "by": by})["options"]
        for target in [option["target"] for option in options if option["reachable"]]:
            steps, waiting, promised = [], None, None
            for _ in range(12):
                request = {"scenario": scenario, "steps": steps}
                asked = {"by": [by], "target": target, "waiting": waiting and waiting["steps"]}
                advice = service.answer("advice", request | asked)
                if not advice["odds"]:
                    break
                assert promised is None or Fraction(advice["odds"]["low"]) == promised, (
                    seed,
                    steps,
                )
                checked += promised is not None
                awaiting = chargeline.loads(scenario).play(steps).awaiting
                if awaiting and awaiting.kind == "roll":
                    dice = " ".join(str(rng.randint(1, 6)) for _ in range(awaiting.dice))
                    route, promised = [f"roll {dice}"], None
                else:
                    best = [choice["step"] for choice in advice["odds"]["choices"][:1]]
                    route, promised = advice["steps"] or best, Fraction(advice["odds"]["low"])
                if not route:
                    break
                now = service.answer("scene", {**request, "route": route, "waiting": waiting})[
                    "now"
                ]
                steps, waiting = now["play"], now["pending"]
    assert checked > 40


def edit(text, steps, change):
    scenario = position(text)
    game = chargeline.loads(scenario).play(steps)
    key = "models" if "models" in scenario else "units"
    before, after = (
        {**scenario, key: [{"id": name, **piece} for name, piece in game.pieces.items()]}
        for _ in range(2)
    )
    amended = position(text)
    for draft in (after, amended):
        change({piece["id"]: piece for piece in draft[key]})
    request = {"before": before, "after": after, "amended": amended, "shown": len(steps)}
    return service.answer("edit", {"scenario": scenario, "steps": steps, **request})


def test_a_unit_that_moves_along_its_own_rank_is_shifted_in_an_order_that_fits():
    def slide(pieces):
        for name in ("pike-1", "pike-2", "pike-3"):
            pieces[name]["at"] = [pieces[name]["at"][0] + 1.5, 6]

    answer = edit(UNIT, ["damage guard 1"], slide)
    assert answer["steps"] == ["shift pike-2 15 6", "shift pike-1 13.5 6", "shift pike-3 12 6"]


@pytest.mark.parametrize(
    ("change", "steps", "rewrites"),
    [
        ({"mods": {"arm": 2}}, ["set guard mods.arm 2"], False),
        ({"rules": ["tough", "steady"]}, ["set guard rules tough steady"], False),
        ({"name": "Sentry"}, None, False),
        ({"name": "Sentry", "def": 5}, None, True),
        ({"side": "red"}, None, True),
    ],
)
def test_an_edit_is_a_step_or_else_must_leave_every_ruling_as_it_was(change, steps, rewrites):
    record = [*CHARGE, "move direct", "attack knight guard sword", "roll attack 1 2"]
    answer = edit(DUEL, record, lambda pieces: pieces["guard"].update(change))
    assert (answer["steps"], answer["rewrites"]) == (steps, rewrites)


def test_a_line_is_formed_and_turned_by_steps():
    line = {"formation": "line", "facing": 11, "at": ["2015", "2115"]}
    answer = edit(FIELD, ["next"], lambda pieces: pieces["recruits"].update(line))
    after = chargeline.loads(FIELD).play("next", answer["steps"]).pieces["recruits"]
    assert {key: after[key] for key in line} == line


def test_a_relabelled_map_keeps_its_game_or_is_refused():
    request = {"scenario": position(FIELD), "steps": ["charge dragoons", "move 2011/4"]}
    answer = service.answer("remap", {**request, "labels": {"letters": "columns"}})
    assert answer["play"] == ["charge dragoons", "move T11/4"]
    request["steps"].append("move 2111")
    answer = service.answer("remap", {**request, "size": [20, 20]})
    assert answer["errors"][0]["code"] == "page.record-off-the-map"
    answer = service.answer("remap", {**request, "steps": [], "labels": {"top": "pointy"}})
    assert [unit["facing"] for unit in answer["scenario"]["units"]] == [7, 1]


@pytest.mark.parametrize(("y", "doubted"), [(15, False), (17, True), (17.4, True), (19, False)])
def test_a_ruling_closer_than_a_photos_error_is_doubted(y, doubted):
    scenario = position(DUEL.replace("[12, 15]", f"[12, {y}], x-error: 0.3"))
    answer = service.answer("proof", {"scenario": scenario, "by": "knight", "target": "guard"})
    assert bool(answer["doubt"]) == doubted


def needs(position, *steps):
    answer = service.answer("scene", {"scenario": yaml.safe_load(position), "steps": list(steps)})
    return [one["text"] for one in answer["needs"]]


@pytest.mark.parametrize(("defense", "least"), [(13, 6), (5, 3), (25, 12)])
def test_a_roll_to_hit_needs_more_than_all_ones_and_never_more_than_all_sixes(defense, least):
    duel = DUEL.replace("def: 13, arm: 16", f"def: {defense}, arm: 16")
    steps = [*CHARGE, "move direct", "attack knight guard sword"]
    assert needs(duel, *CHARGE) == []
    assert needs(duel, *steps) == [f"{least}+ to hit"]
    assert needs(duel, *steps, "roll attack 6 6") == ["Damage: dice -4"]


def test_a_morale_check_needs_what_the_referee_then_rules():
    field = FIELD.replace("at: 2015", "at: 2015, order: disordered").replace(
        "active: french", "active: coalition"
    )
    steps = [*["next"] * 4, "rally recruits"]
    fails, passes = (text.partition(":")[0].split("–") for text in needs(field, *steps))
    for roll, order in ((fails[-1], "routed"), (passes[0], "good")):
        game = chargeline.loads(field).play(*steps, f"roll morale {' '.join(roll)}")
        assert game.pieces["recruits"]["order"] == order


def test_a_trail_keeps_the_hex_from_which_the_cavalry_rode_into_its_target():
    field = yaml.safe_load(FIELD.replace("at: 2015", "at: 2013, formation: square"))
    steps = ["charge dragoons", "move 2011", "target recruits", "move 2012"]
    (trail,) = service.answer("scene", {"scenario": field, "steps": steps})["trails"]
    assert trail["places"] == [["2010"], ["2011"], ["2012"], ["2013"]]


def test_a_unit_is_called_what_most_of_its_troopers_are():
    named = UNIT.replace("id: pike-1,", "id: pike-1, name: Sergeant,")
    for number in "23":
        named = named.replace(f"id: pike-{number},", f"id: pike-{number}, name: Pikemen {number},")
    steps = ["charge pike-1 guard"]
    (entry,) = service.answer("scene", {"scenario": yaml.safe_load(named), "steps": steps})["log"]
    assert any("Sergeant moves for the unit Pikemen." in one["text"] for one in entry["rulings"])


def test_a_colossals_grids_are_offered_in_words():
    colossal = yaml.safe_load(DUEL)
    guard = colossal["models"][2]
    del guard["boxes"]
    guard |= {"type": "warjack", "base": 120, "grid": ["...."] * 12}
    steps = [*CHARGE, "move direct", "attack knight guard sword", "roll attack 6 6"]
    scene = service.answer("scene", {"scenario": colossal, "steps": [*steps, "roll damage 3 3 3"]})
    labels = [offer["label"]["text"] for offer in scene["now"]["offers"]]
    assert labels[:2] == ["Damage the left grid", "Damage the right grid"]
