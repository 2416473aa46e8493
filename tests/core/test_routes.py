"""Routes and standing orders, in random games."""

import random

import pytest

import chargeline
from chargeline.core.routes import Route
from chargeline.text import examples
from tests.cli.play.helpers import DUEL
from tests.effort import scaled


def random_game(game, rng, length):
    """Each game on the way, with the offer that was taken in it."""
    for _ in range(length):
        if game.awaiting and game.awaiting.kind == "roll":
            game = game.play("roll " + " ".join(rng.choices("123456", k=game.awaiting.dice)))
        elif offers := game.offers:
            yield game, (offer := rng.choice(offers))
            game = game.play(offer.step)


@pytest.mark.parametrize("name", ["reaction-charge", "assassination", "opportunity-charge"])
def test_an_offer_names_the_side_that_the_record_gives_its_step(name):
    start = chargeline.loads(examples.text(name)).undo(99)
    for seed in range(scaled(3)):
        for game, offer in random_game(start, random.Random(seed), 30):
            assert game.play(offer.step).resolution().actors[len(game.record)] == offer.side


def test_a_reactor_never_takes_the_chargers_waiting_hex():
    whole = chargeline.loads(examples.text("reaction-charge"))
    start = whole.undo(99)
    charger = whole.resolve()["charges"][0]["by"][0]
    game, pending = start.follow(Route((f"charge {charger}", "move ahead 6")))
    assert game.awaiting.purpose == "react"
    game = game.play(game.next_steps[0], "roll 66")
    assert (game.awaiting.purpose, game.awaiting.side != pending.side) == ("move", True)
    assert game.follow(pending) == (game, pending)


def test_strict_replay_takes_an_orders_step_after_a_window_of_the_chargers():
    steps = ("standing foot square 4", "charge horse", "move 2011", "square foot", "roll square 11")
    assert chargeline.loads(DUEL).play(steps, strict=True).record == steps


def test_an_orders_step_is_recorded_once_however_the_record_is_replayed():
    steps = ("standing foot square 3", "charge horse", "move 2011 2012", "roll square 11")
    game = chargeline.loads(DUEL).play(steps)
    assert game.record == (*steps[:3], "square foot", steps[3])
    assert chargeline.loads(game.dumps()).record == game.record
    one_by_one = chargeline.loads(DUEL)
    for step in game.record:
        one_by_one = one_by_one.play(step)
    assert one_by_one == game
