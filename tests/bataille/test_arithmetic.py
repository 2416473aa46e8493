"""Modifiers, fire and melee values, each with the number that its rule gives."""

from fractions import Fraction

import pytest

from chargeline import BadScenario, files
from chargeline.bataille import modifiers
from chargeline.bataille.fire import volley
from chargeline.bataille.melee import Force, assault
from chargeline.text import Voice
from tests.bataille.fields import battle, unit


def pieces(horse=None, foot=None, *others, **more):
    units = (
        unit(**{"id": "horse", "at": "2013", "facing": 6, "arm": "cavalry", **(horse or {})}),
        unit(**{"id": "foot", "at": "2014", "facing": 12, **(foot or {})}),
    )
    position = files.read_scenario(battle(*units, *others, **more)).position
    return position, *position.units


def force(*units, **terms):
    return Force(units, tuple(one.readiness for one in units), **terms)


def itemised(mods):
    return {mod.why: mod.value for mod in mods}


def test_standing_takes_the_charts_figure_where_both_list_a_condition():
    leader = {"id": "general", "side": "russian", "at": "2014", "morale": 2}
    position, horse, foot = pieces(
        {"lance": 3},
        {"order": "disordered", "morale_level": 2, "facing": 4, "full": 12},
        leaders=[leader],
        map={"hexsides": {"stream": [["2013", "2014"]]}},
    )
    common = {"leader": 2, "half-strength": -6, "morale-level": -6}
    charted = {"disordered": -6, "flank": -12, "stream": 6, "vs-lancers": -6, "vs-heavy": -3}
    assert itemised(modifiers.morale_modifiers(position, foot)) == {**common, "disordered": -3}
    assert itemised(modifiers.stand_modifiers(position, foot, horse)) == {**common, **charted}


def test_a_stream_must_lie_on_every_hexside_between():
    line = {"formation": "line", "at": ["2014", "2114"], "facing": 11}
    sides = [["2013", "2014"], ["2013", "2114"]]
    for streams, counted in ((sides[:1], False), (sides, True)):
        position, horse, foot = pieces({}, line, map={"hexsides": {"stream": streams}})
        assert ("stream" in itemised(modifiers.stand_modifiers(position, foot, horse))) == counted


def test_square_counts_each_listed_tag_once_and_the_allies_figure():
    saxons = {"nation": "saxon", "tags": ["guard", "guard", "bearded"], "mods": {"square": 1}}
    position, horse, foot = pieces({"movement": 13}, saxons, allies=["saxon"])
    mods = modifiers.square_modifiers(position, foot, horse)
    assert itemised(mods) == {"vs-light": 3, "always": 2, "guard": -6, "mods": 1}


@pytest.mark.parametrize(
    ("horse", "foot", "value", "defence", "crowd"),
    [
        ({}, {"fire": 17}, 17, 6, 0),
        ({}, {"fire": 18, "order": "disordered", "full": 9}, 6, 6, 0),
        ({"increments": 12}, {"square_fire": 8, "formation": "square"}, 8, 6, 3),
        (
            {"increments": 21, "formation": "line", "facing": 5, "at": ["2013", "2113"]},
            {"fire": 9},
            9,
            9,
            1,
        ),
    ],
)
def test_fire(horse, foot, value, defence, crowd):
    position, horse, foot = pieces(horse, foot)
    fire = volley(position, [foot], [horse])
    assert (fire.value, fire.defence, itemised(fire.mods).get("crowded", 0)) == (
        value,
        defence,
        crowd,
    )


def test_guns_in_a_square_add_their_own_fire_unless_limbered():
    for formation, value in (("unlimbered", 18), ("limbered", 8)):
        guns = unit("guns", "2014", 12, "artillery", fire=10, formation=formation)
        position, horse, *square = pieces({}, {"formation": "square", "square_fire": 8}, guns)
        assert volley(position, square, [horse]).value == value


RIDERS = {"arm": "cavalry", "side": "russian"}


@pytest.mark.parametrize(
    ("horse", "foot", "attack", "defence"),
    [
        ({}, {}, 48, 12),
        ({}, {"facing": 4}, 96, 12),
        ({}, {"facing": 6, "order": "disordered"}, 72, 6),
        ({}, {"facing": 4, "order": "routed"}, 24, 4),
        ({}, {"formation": "square", "facing": 4}, 16, 12),
        ({"full": 9, "lance": 9}, {}, Fraction(152, 3), 12),
        ({"formation": "line", "facing": 5, "lance": 3}, {}, 30, 12),
        ({}, {**RIDERS, "movement": 13, "facing": 4, "lance": 5}, 96, 24),
        ({"movement": 13}, RIDERS, 48, 48),
        ({"movement": 13}, {**RIDERS, "facing": 4, "readiness": "exhausted"}, 96, 8),
        ({}, {**RIDERS, "order": "routed"}, 24, 6),
    ],
)
def test_melee_values_with_the_bonus(horse, foot, attack, defence):
    position, horse, foot = pieces(horse, foot)
    fight = assault(position, [force(horse, bonus=True)], force(foot))
    assert (fight.attack, fight.defence) == (attack, defence)


def test_a_defender_adds_its_lances_only_after_a_charge_of_its_own():
    position, horse, riders = pieces({}, {**RIDERS, "lance": 5})
    assert (
        assault(position, [force(horse)], force(riders, countercharged=(riders.id,))).defence == 29
    )


def test_against_nothing_is_the_last_column():
    position, horse, foot = pieces({}, {"melee": 0})
    assert assault(position, [force(horse)], force(foot)).column == "5:1"


def test_a_value_shows_its_working():
    position, horse, foot = pieces({"lance": 2}, {"facing": 6})
    message = assault(position, [force(horse, bonus=True)], force(foot)).attackers[0].message()
    assert Voice().say(message.code, message.data) == (
        "horse: 24, ×2 for the charge bonus, ×3/2 for a rear attack, +2 for lances, is 74."
    )


def test_a_missing_melee_value_is_not_guessed():
    position, horse, foot = pieces({}, {"melee": None})
    with pytest.raises(BadScenario) as bad:
        assault(position, [force(horse)], force(foot))
    assert bad.value.faults[0].data == {"piece": "foot", "statistic": "melee"}
