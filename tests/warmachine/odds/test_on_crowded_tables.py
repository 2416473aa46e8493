"""Odds from random points of random games: each agrees with the odds one step later."""

import random
from contextlib import suppress

import pytest

import chargeline
from tests import playouts
from tests.effort import scaled
from tests.warmachine.odds.brute import rolls, state_of

EFFORT = 0.2


def next_step(rng, game):
    awaiting = game.awaiting
    if awaiting and awaiting.kind == "roll":
        return "roll " + " ".join(str(rng.randint(1, 6)) for _ in range(awaiting.dice))
    if rng.random() < 0.15 or not game.next_steps:
        return playouts.careless_warmachine(rng, game.resolve()["pieces"])
    return rng.choice(game.next_steps)


def a_question(rng, game):
    state = state_of(game)
    models = state.position.models
    side = state.activation.side if state.activation else rng.choice(models).side
    blow = state.awaiting and state.awaiting.target and state.awaiting
    enemy = rng.choice([model.id for model in models if model.side != side])
    friends = [model.id for model in models if model.side == side]
    return {
        "target": blow.target if blow and rng.random() < 0.8 else enemy,
        "by": rng.sample(friends, min(len(friends), rng.choice((0, 0, 1, 2)) + (not state.window))),
        "goal": "destroy",
        "effort": EFFORT,
    }


def check(game, question):
    try:
        odds = game.odds(**question)
    except chargeline.Refusal as refusal:
        assert question["by"] and refusal.step is None
        return
    assert 0 <= odds.low <= odds.high <= 1
    awaiting = game.awaiting
    assert bool(odds.choices) == bool(awaiting and awaiting.kind == "decision")
    if odds.outcomes:
        assert sum(outcome.chance for outcome in odds.outcomes) == 1
        killed = sum(one.chance for one in odds.outcomes if one.details["destroyed"])
        assert killed == odds.value if odds.exact else killed <= odds.high
    later = [(choice, game.play(choice.step)) for choice in odds.choices]
    if question["by"] or not (odds.outcomes and odds.exact):
        return
    if odds.choices:
        assert odds.choices[0].value == odds.value
    assert game.play(*odds.assumes).odds(**question).value == odds.value
    for choice, after in later[:3]:
        if not choice.step.startswith(("charge", "place")):
            assert after.odds(**question).value == choice.value, choice.step
    state = state_of(game)
    blow = state.activation and not state.play.is_between_attacks and state.awaiting
    if awaiting.kind == "roll" and awaiting.dice < 3 and blow and blow.target == question["target"]:
        assert odds.value == sum(
            chance * game.play("roll " + " ".join(map(str, roll))).odds(**question).value
            for roll, chance in rolls(awaiting.dice, awaiting.purpose != "attack")
        )


@pytest.mark.parametrize("seed", range(scaled(5)))
def test_odds_agree_with_the_odds_a_step_later(seed):
    rng = random.Random(seed)
    game = chargeline.loads(playouts.warmachine(rng))
    for _ in range(20):
        check(game, a_question(rng, game))
        with suppress(chargeline.Refusal, chargeline.BadScenario):
            game = game.play(next_step(rng, game))
