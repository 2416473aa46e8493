"""Which abilities leave the landing that was found provably the best."""

import pytest

from tests.warmachine.odds.test_answers import FOE, KNIGHT, game_of

LANCE = [{"id": "lance", "pow": 12, "rules": ["powerful-charge"]}]


def is_proven(ours, theirs):
    # An aura anywhere rules out the simpler proof, that the landing has every benefit.
    aura = {"id": "ward", "range": 1, "on": "friends", "mods": {"arm": 1}}
    banner = FOE | {"id": "banner", "at": [40, 40], "aura": aura}
    game = game_of(KNIGHT | ours, FOE | theirs, banner)
    return game.odds(by="a", target="foe").details["proven"]


@pytest.mark.parametrize("rule", ["stealth", "amphibious", "treewalker", "set-defense"])
def test_what_only_defends_the_charger_does_not_bear_on_its_landing(rule):
    assert is_proven({"rules": [rule]}, {})


@pytest.mark.parametrize("theirs", [{"weapons": LANCE}, {"rules": ["cavalry", "stealth"]}])
def test_nor_does_what_helps_the_target_to_charge_or_to_avoid_a_shot(theirs):
    assert is_proven({}, theirs)


def test_a_bonus_that_depends_on_the_ground_under_the_charger_is_not_weighed():
    wader = {"wader": {"if": "in-water", "add": {"damage": 2}}}
    game = game_of(KNIGHT | {"rules": ["wader"]}, FOE, abilities=wader)
    assert not game.odds(by="a", target="foe").details["proven"]
