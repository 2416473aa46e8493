"""Melee values, each with the number that its rule gives."""

from fractions import Fraction

import pytest

from chargeline import BadScenario
from chargeline.bataille.melee import Force, assault
from chargeline.text import Translator
from tests.bataille.positions import pieces


def force(*units, **terms):
    return Force(units, tuple(one.readiness for one in units), **terms)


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
    assert Translator().say(message.code, message.data) == (
        "horse: 24, ×2 for the charge bonus, ×3/2 for a rear attack, +2 for lances, is 74."
    )


def test_a_missing_melee_value_is_not_guessed():
    position, horse, foot = pieces({}, {"melee": None})
    with pytest.raises(BadScenario) as bad:
        assault(position, [force(horse)], force(foot))
    assert bad.value.faults[0].data == {"piece": "foot", "statistic": "melee"}
