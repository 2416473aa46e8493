"""What is set off when a blast or a transfer harms a model other than the target."""

import pytest

from tests.warmachine.odds.brute import Walk, state_of
from tests.warmachine.odds.test_answers import FOE, KNIGHT, game_of, notes

DOWN = FOE | {"boxes": 3, "ctrl": 12, "status": ["knocked-down"]}
NEIGHBOUR = {"id": "pal", "side": "blue", "at": [16, 11.5], "def": 12, "arm": 12, "boxes": 1}


def blast(attacker=(), foe=(), pal=(), side="blue"):
    gun = {"id": "g", "pow": 8, "range": 10, "aoe": 1, "blast": 7, "rof": 2}
    gunner = {"rat": 7, "status": ["forfeit-movement"], "weapons": [], "guns": [gun]}
    unit = {"unit": "u", "type": "trooper"}
    return game_of(
        KNIGHT | gunner | {"rules": list(attacker)},
        DOWN | unit | {"rules": list(foe)},
        NEIGHBOUR | (unit if side == "blue" else {"side": side}) | {"rules": list(pal)},
        play=["activate a"],
    )


def transfer(attacker=(), foe=(), pal=()):
    weapons = [{"id": "w", "pow": 8, "count": 2}]
    fighter = {"at": [14.5, 10], "def": 12, "arm": 12, "status": ["cannot-charge"]}
    return game_of(
        KNIGHT | fighter | {"weapons": weapons, "rules": list(attacker)},
        DOWN | {"type": "warlock", "fury": 1, "rules": list(foe)},
        NEIGHBOUR | {"type": "warbeast", "max-fury": 2, "rules": list(pal)},
        play=["activate a"],
    )


def compared(game):
    state = state_of(game)
    return game.odds(target="foe", goal="damage"), Walk(state, "damage").value(state)


@pytest.mark.parametrize(
    "game",
    [
        lambda: blast(pal=["battle-driven"]),
        lambda: blast(pal=["fiery-blast"]),
        lambda: blast(pal=["fiery-blast"], side="red"),
        lambda: blast(pal=["vengeance"]),
        lambda: transfer(foe=["soul-taker-collector"]),
    ],
)
def test_the_odds_are_exact_and_equal_a_walk_of_the_referee(game):
    found, truth = compared(game())
    assert found.value == truth


@pytest.mark.parametrize(
    "game",
    [lambda: blast(foe=["imperishable-conviction"]), lambda: transfer(pal=["fiery-blast"])],
)
def test_what_cannot_be_followed_gives_bounds_that_hold(game):
    found, truth = compared(game())
    assert found.low <= truth <= found.high
    assert "doubts" in notes(found)


@pytest.mark.parametrize(("game", "note"), [(blast, "bystanders"), (transfer, "options")])
def test_a_token_that_the_attacker_would_gain_is_said_to_be_left_out(game, note):
    found, truth = compared(game(attacker=["dragons-call"]))
    assert found.value <= truth
    assert note in notes(found)
    assert not found.details["proven"]
