"""Fights in which a model is pushed or may advance, and one whose attack earns itself again."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from chargeline.core.budget import Budget
from chargeline.warmachine.kernel.activation import Bound
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.kernel.search import Search
from tests.effort import scaled
from tests.warmachine.odds.brute import Walk, state_of
from tests.warmachine.odds.test_answers import CHARGE, FOE, KNIGHT, game_of, notes

TWO_SWORDS = KNIGHT | {"weapons": [{"id": "sword", "pow": 12, "range": 1, "count": 2}]}


def chance(dice, test):
    return Fraction(sum(map(test, product(range(1, 7), repeat=dice))), 6**dice)


HIT = chance(2, lambda roll: sum(roll) >= 7)


def test_a_target_that_dodges_out_of_reach_ends_the_attacks():
    game = game_of(TWO_SWORDS, FOE | {"rules": ["dodge"]}, play=CHARGE)
    first = chance(3, lambda roll: sum(roll) - 3 >= 8)
    both = chance(5, lambda r: sum(r[:3]) - 3 < 8 <= sum(r[:3]) - 3 + max(0, sum(r[3:]) - 3))
    assert game.odds(target="foe").value == HIT * (first + HIT * both)


def test_a_dodge_leaves_bounds_if_another_model_is_still_to_charge():
    second = KNIGHT | {"id": "b", "at": [22, 10]}
    found = game_of(TWO_SWORDS, second, FOE | {"rules": ["dodge"]}).odds(by="a,b", target="foe")
    assert 0 < found.low < found.high < 1
    assert "doubts" in notes(found)


@pytest.mark.parametrize("seed", range(scaled(8)))
def test_pushes_are_followed_as_the_referee_makes_them(seed):
    rng = random.Random(seed)
    rule = ("repulsor-field", "poltergeist", "stumbling-drunk", "hyper-aggressive")[seed % 4]
    weapon = {"id": "w", "pow": 10, "range": rng.choice((1, 2)), "count": 2}
    models = [KNIGHT | {"at": [14.5, 10], "status": ["cannot-charge"], "weapons": [weapon]}]
    if seed % 8 in (4, 5, 6):
        mate = models[0] | {"id": "b", "at": [16, 8.5], "weapons": [weapon | {"count": 1}]}
        models = [one | {"unit": "pair"} for one in (*models, mate)]
    foe = FOE | {"boxes": 2, "spd": 5, "rules": [rule]}
    game = game_of(*models, foe, play=["activate a"])
    state = state_of(game)
    assert game.odds(target="foe").value == Walk(state, "destroy").value(state)


SHADOWED = TWO_SWORDS | {"at": [14, 10], "status": ["cannot-charge"], "rules": ["dark-shroud"]}
CHASER = FOE | {"spd": 5, "rules": ["hyper-aggressive"]}


def test_an_advance_toward_the_attacker_that_changes_no_attack_leaves_the_odds_exact():
    found, still = (game_of(SHADOWED, foe, play=["activate a"]) for foe in (CHASER, FOE))
    assert found.odds(target="foe").value == still.odds(target="foe").value


def test_an_advance_that_could_stop_inside_an_aura_leaves_bounds():
    # The aura reaches the middle of the target's way, and neither end.
    aura = {"id": "ward", "range": 1, "on": "friends", "mods": {"arm": 4}}
    friend = FOE | {"id": "friend", "at": [15.6, 12.17], "aura": aura}
    found = game_of(SHADOWED, CHASER, friend, play=["activate a"]).odds(target="foe")
    assert "doubts" in notes(found)


def test_a_special_attack_that_must_slam_is_left_out_and_named():
    specials = [{"id": "slam", "weapon": "sword", "rules": ["smite"]}]
    found = game_of(KNIGHT | {"specials": specials}, FOE, play=CHARGE).odds(target="foe")
    assert found.value == HIT * chance(3, lambda roll: sum(roll) - 3 >= 8)
    assert "options" in notes(found)
    assert not found.details["proven"]


def test_critical_shred_that_does_no_damage_goes_round_again():
    critical = chance(2, lambda roll: sum(roll) >= 7 and roll[0] == roll[1])

    @cache
    def kills(boxes):
        damages = [max(0, a + b - 7) for a, b in product(range(1, 7), repeat=2)]
        outright = Fraction(sum(one >= boxes for one in damages), 36)
        onward = sum(kills(boxes - one) for one in damages if 0 < one < boxes) / Fraction(36)
        return (HIT * outright + critical * onward) / (1 - critical * damages.count(0) / 36)

    weapons = [{"id": "claw", "pow": 8, "rules": ["critical-shred"]}]
    attacker = KNIGHT | {"at": [14.5, 10], "status": ["cannot-charge"], "weapons": weapons}
    game = game_of(attacker, FOE, play=["activate a"])
    assert game.odds(target="foe").value == kills(8)
    line = Line(play := state_of(game).play)
    bearing = Bearing(play.position, play.model("foe"), [line])
    low, high = (
        Search(bearing, "destroy", Budget(), bound=Bound(upper)).value(line)
        for upper in (False, True)
    )
    assert low < kills(8) < high < low + Fraction(1, 10_000)
