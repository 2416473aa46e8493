from fractions import Fraction

import pytest

import chargeline
from chargeline.calculator import quick

LINE = {
    "chart": "austerlitz",
    "nation": "russian",
    "formation": "column",
    "morale": 31,
    "distance": 4,
    "cavalry": "light",
}
STRENGTHS = {
    **LINE,
    "cavalry": None,
    "increments": 6,
    "melee": 12,
    "fire": 0,
    "square_fire": 0,
    "cavalry_increments": 8,
    "cavalry_melee": 24,
    "cavalry_morale": 22,
    "cavalry_movement": 12,
}


def courses(**flags):
    answer = quick("bataille", effort=0.1, **flags)
    return {answer.game.explain(label): odds.value for label, odds in answer.courses}


def in_36(*counts):
    return [Fraction(count, 36) for count in counts]


def test_the_courses_lie_side_by_side_with_no_strengths():
    # Each row of the chart, less 3 for light cavalry. Standing fails on 11 to 31.
    assert courses(**LINE) == dict(
        zip(
            [
                "square now, at 4 hexes",
                "square at 3 hexes",
                "square at 2 hexes",
                "square at 1 hex",
                "stand",
            ],
            in_36(10, 19, 27, 31, 13),
            strict=True,
        )
    )


def test_it_says_what_it_would_need_for_the_melee_and_invents_none_of_it():
    answer = quick("bataille", **LINE)
    assert "--cavalry-melee" in answer.game.explain(answer.advice[-1])
    assert "melee:" not in answer.game.dumps()


@pytest.mark.parametrize(
    ("flags", "square", "stand"),
    [
        ({"leader": 2}, 4, 11),
        ({"lancers": True}, 16, 19),
        ({"tag": "Jaeger"}, 13, 13),
        ({"from_": "flank"}, 10, 25),
        ({"across": "stream"}, 10, 7),
        ({"cavalry": "heavy"}, 7, 16),
        ({"nation": "saxon", "ally": True}, 0, 13),
        ({"formation": "line"}, 0, 10),
    ],
)
def test_each_flag_moves_its_roll(flags, square, stand):
    values = [*courses(**{**LINE, **flags}).values()]
    assert [values[0], values[-1]] == in_36(square, stand)


def test_with_strengths_it_goes_through_the_melee():
    values = courses(**STRENGTHS)
    assert values["square now, at 4 hexes"] == Fraction(7, 36)
    assert values["square at 1 hex"] == Fraction(7, 9)
    assert values["stand"] == Fraction(179, 324)


def test_it_guesses_no_nation_for_recall_and_says_what_that_leaves_out():
    unnamed = quick("bataille", **STRENGTHS)
    assert "french" not in unnamed.game.dumps()
    assert (unnamed.advice[-1].code, unnamed.odds.notes) == ("bataille.quick.no-recall", ())
    named = quick("bataille", **STRENGTHS, cavalry_nation="french")
    assert named.odds.value == unnamed.odds.value
    assert named.odds.details["losses"]["target"] > unnamed.odds.details["losses"]["target"]


def test_nobody_is_driven_off_the_map_that_it_builds():
    answer = quick("bataille", **STRENGTHS, cavalry_nation="french")
    kinds = {one.details["kind"] for _, odds in answer.courses for one in odds.outcomes}
    assert "routed" in kinds
    assert "off-map" not in kinds


def test_hexes_already_ridden_count_for_the_bonus():
    close = {**STRENGTHS, "distance": 1}
    assert courses(**close, ridden=3)["stand"] == Fraction(179, 324)
    assert courses(**close)["stand"] < Fraction(179, 324)


@pytest.mark.parametrize(
    "flags",
    [
        LINE,
        STRENGTHS,
        {**STRENGTHS, "distance": 7, "fire": 9, "cavalry_leader_melee": 2},
        {**STRENGTHS, "goal": "trade", "cavalry_nation": "french"},
        {**STRENGTHS, "distance": 2, "ridden": 2, "cavalry_formation": "line"},
        {**STRENGTHS, "order": "disordered", "formation": "line"},
        {**STRENGTHS, "nation": "french", "distance": 2},
        {**STRENGTHS, "arm": "artillery", "formation": None, "fire": 12},
        {**STRENGTHS, "arm": "cavalry", "movement": 14},
    ],
)
def test_the_saved_position_gives_the_same_odds(flags):
    answer = quick("bataille", **flags)
    leader = "cavalry-leader" if "cavalry_leader_melee" in flags else None
    saved = chargeline.loads(answer.game.dumps())
    again = saved.odds(by="cavalry", target="defender", goal=answer.odds.goal, leader=leader)
    assert again.value == answer.odds.value is not None
    assert all(odds.value >= answer.odds.value for _, odds in answer.courses)
    for message in answer.advice:
        assert answer.game.explain(message, "ja") != answer.game.explain(message)


def test_profiles_by_name_and_flags_over_them():
    profiles = {
        "Musketeers": {"nation": "russian", "morale": 11, "increments": 6, "melee": 12, "fire": 0},
        "Cuirassiers": {"increments": 8, "melee": 24, "morale": 22, "movement": 12},
    }
    named = {"attacker": "cuirassiers", "defender": "musketeers", "profiles": profiles}
    assert courses(chart="austerlitz", morale=31, square_fire=0, **named) == courses(**STRENGTHS)


@pytest.mark.parametrize(
    ("flags", "paths"),
    [
        ({"nation": None, "morale": None, "cavalry": None}, ["nation", "morale", "cavalry"]),
        ({"distance": 0}, ["distance"]),
        ({"distance": 1, "ridden": 25}, ["ridden"]),
        ({"cavalry_movement": 12}, ["cavalry"]),
        ({"morale": 99}, ["morale"]),
        ({"cavalry_increments": -1}, ["cavalry-increments"]),
        ({"distance": 25}, ["cavalry-movement"]),
        ({**STRENGTHS, "goal": "trade", "fire": None}, ["fire"]),
        ({**STRENGTHS, "goal": "trade"}, ["cavalry-nation"]),
        ({"defender": "musketeers"}, ["defender"]),
        ({"chart": "wagram", "nation": "austrian"}, ["chart"]),
        ({**STRENGTHS, "order": "disordered", "melee": None}, ["melee"]),
    ],
)
def test_a_fault_names_its_flag(flags, paths):
    with pytest.raises(chargeline.BadScenario) as bad:
        quick("bataille", **{**LINE, **flags})
    assert [fault.path for fault in bad.value.faults] == paths
