"""Abilities about points in an attack, a disabled model, or the end of an activation."""

from fractions import Fraction

import pytest

from tests.warmachine.odds.brute import Walk, state_of
from tests.warmachine.odds.test_answers import FOE, KNIGHT, game_of, notes

CASTER = {"type": "warcaster", "focus": 1}
WARLOCK = {"type": "warlock", "fury": 2}
PET = {"id": "pet", "side": "blue", "type": "warbeast", "max-fury": 3, "at": [16, 20], "boxes": 2}
ABILITIES = {
    "spite": {"if": {"target": "with-points"}, "add": {"damage": 3}},
    "thrift": {"if": "with-points", "add": {"damage": 3}},
    "mending": {"when": "after-attacked", "heal": 1},
    "rush": {"does": [{"when": "hit", "points": {"tokens": 1}}, {"tokens-buy": "attack"}]},
}


def fight(attacker, on_weapon, foe, *others, count=2):
    weapons = [{"id": "w", "pow": 7, "count": count, "rules": on_weapon}]
    model = KNIGHT | {"at": [14.5, 10], "status": ["cannot-charge"], "weapons": weapons} | attacker
    foe = FOE | {"boxes": 2} | foe
    return game_of(model, foe, *others, play=["activate a"], abilities=ABILITIES)


@pytest.mark.parametrize(
    "game",
    [
        lambda: fight(CASTER | {"focus": 0}, ["energy-siphon"], CASTER, count=1),
        lambda: fight({}, ["energy-siphon"], WARLOCK, PET),
        lambda: fight({}, ["disruption"], CASTER),
        lambda: fight({"rules": ["spite"]}, [], CASTER | {"arm": 13}),
        lambda: fight(CASTER | {"rules": ["thrift"]}, [], {}, count=1),
        lambda: fight({}, [], CASTER | {"rules": ["kinetic-capacitor"], "focus": 0}),
        lambda: fight({}, [], CASTER | {"rules": ["intuition"]}),
        lambda: fight(CASTER | {"effects": ["puppet-master"]}, [], {"def": 15, "arm": 5}, count=1),
        lambda: fight({}, [], {"rules": ["inhuman-resolve", "tough"]}),
        lambda: fight({}, [], CASTER | {"rules": ["stay-death"], "ctrl": 6, "boxes": 1}),
    ],
)
def test_the_odds_are_exact_and_equal_a_walk_of_the_referee(game):
    game = game()
    state = state_of(game)
    found = game.odds(target="foe", goal="damage")
    assert found.value == Walk(state, "damage").value(state)
    assert sum(one.chance * one.details["damage"] for one in found.outcomes) == found.value


def test_tokens_that_buy_attacks_that_earn_tokens_end_in_tight_bounds():
    found = fight({"rules": ["rush"]}, [], {"boxes": 1}, count=1).odds(target="foe")
    hits, kills = Fraction(21, 36), Fraction(10, 36)
    for_ever = hits * kills / (1 - hits * (1 - kills))
    assert found.low < for_ever < found.high < found.low + 0.001


def test_a_model_that_stays_when_disabled_is_not_destroyed_and_the_answer_says_why():
    found = fight({}, [], {"rules": ["inhuman-resolve"]}).odds(target="foe")
    assert found.value == 0
    assert "last-chances" in notes(found)


def test_a_target_that_heals_once_it_is_damaged_gets_bounds_that_hold():
    game = fight({}, [], {"rules": ["mending"], "arm": 12, "boxes": 4})
    found, state = game.odds(target="foe"), state_of(game)
    assert found.low <= Walk(state, "destroy").value(state) < found.high


def two_in_turn(attacker, foe, abilities):
    first = KNIGHT | {"at": [14.5, 10], "status": ["cannot-charge"]}
    first |= {"arm": 30, "weapons": [{"id": "w", "pow": 7}]}
    second = first | {"id": "b", "at": [16, 8.5]}
    foe = FOE | {"boxes": 3} | foe
    game = game_of(first | attacker, second, foe, play=["activate a"], abilities=abilities)
    state = state_of(game)
    truth = Walk(state, "damage", then=[("activate b",)]).value(state)
    return game.odds(target="foe", by="b", goal="damage"), truth


def test_what_lasts_for_one_activation_does_not_reach_the_next():
    dent = {"when": "hit", "give": "target", "lasts": "activation", "effect": {"add": {"arm": -3}}}
    found, truth = two_in_turn({"rules": ["dent"]}, {}, {"dent": dent})
    assert found.value == truth


def test_a_defence_that_is_limited_to_once_an_activation_is_renewed():
    parry = {"when": "attack-roll-against", "if": "hit", "limit": "activation", "may": "reroll"}
    found, truth = two_in_turn({}, {"rules": ["fend"]}, {"fend": parry})
    assert found.value == truth


def test_harm_at_the_end_of_an_activation_is_said_to_be_left_out():
    fumes = {"when": "activation-end", "each": {"within": 1}, "roll-damage": {"pow": 9}}
    found, truth = two_in_turn({"rules": ["reek"]}, {}, {"reek": fumes})
    assert found.value < truth
    assert "options" in notes(found)
