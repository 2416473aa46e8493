"""Random games: no crash, no dead end, no offered choice refused, and every record replays."""

import random

import pytest

import chargeline
from tests import playouts
from tests.effort import scaled

BATCHES = 4
GAMES = {
    "warmachine": (playouts.warmachine, playouts.careless_warmachine),
    "bataille": (playouts.bataille, playouts.careless_bataille),
}


def play_out(name, seed):
    rng = random.Random(f"{name} {seed}")
    position, careless = GAMES[name]
    game = chargeline.loads(position(rng))
    for _ in range(60):
        try:
            game = one_step(game, rng, careless)
        except BaseException as error:
            error.add_note(f"seed {seed}\n{game.dumps()}")
            raise
    return game


def one_step(game, rng, careless):
    if rng.random() < 0.25:
        step = careless(rng, game.moment.state.report()["pieces"])
        return playouts.attempt(game, step)
    awaiting = game.awaiting
    if awaiting and awaiting.kind == "roll":
        return game.play("roll " + " ".join(str(rng.randint(1, 6)) for _ in range(awaiting.dice)))
    choices = game.next_steps
    assert choices or awaiting is None, "a dead end"
    tried = [game.play(step) for step in rng.sample(choices, min(len(choices), 4))]
    return tried[0] if tried else game


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("name", GAMES)
def test_random_games(name, batch):
    steps = 0
    for seed in range(batch, BATCHES * scaled(20), BATCHES):
        game = play_out(name, seed)
        assert chargeline.loads(game.dumps()).resolve("ja") == game.resolve("ja"), seed
        assert chargeline.loads(game.undo(len(game.record)).dumps()).record == ()
        steps += len(game.record)
    assert steps > 100
