"""The opponent plays as well as the odds say that a side can."""

from fractions import Fraction

import pytest

import chargeline
from chargeline import service
from chargeline.text import examples
from tests.cli.play.helpers import DUEL
from tests.effort import scaled

CASTER = """
game: warmachine
models:
  - {id: jack, side: red, type: warjack, at: [10, 10], spd: 5, mat: 6, focus: 3, boxes: 30,
     weapons: [{id: axe, pow: 16}, {id: fist, pow: 13}]}
  - {id: witch, side: blue, type: warcaster, at: [10, 17], def: 14, arm: 15, boxes: 11, focus: 2,
     weapons: []}
"""


def played_out(game, seed):
    """Both sides are chargeline's, until neither has a step."""
    while True:
        before = game
        for side in game.sides:
            game, _ = game.respond(side, seed=seed)
        if game is before:
            return game


def agrees(wins, trials, chance):
    """Within three standard deviations."""
    return (wins - trials * chance) ** 2 <= 9 * trials * chance * (1 - chance)


def test_warmachine_results_agree_with_the_odds():
    game, trials = chargeline.loads(CASTER), scaled(150)
    chance = game.odds(by="jack", target="witch").value
    ends = [played_out(game, seed).pieces["witch"]["state"] for seed in range(trials)]
    assert Fraction(1, 5) < chance < Fraction(4, 5)
    assert agrees(ends.count("destroyed"), trials, chance)


def test_bataille_results_agree_with_the_odds():
    game, trials = chargeline.loads(DUEL), scaled(200)
    chance = game.plan().plans[0].value
    decided = {}
    assert agrees(sum(breaks(game, seed, decided) for seed in range(trials)), trials, chance)


def breaks(game, seed, decided):
    """`decided` remembers each decision, since many rolls lead to the same position."""
    while game.pieces["foot"]["order"] != "routed" and game.pieces["foot"]["state"] == "in-play":
        state, side = game.moment.state, game.awaiting.side if game.awaiting else "french"
        if state not in decided or (game.awaiting and game.awaiting.kind == "roll"):
            decided[state] = game.decide(side, seed=seed)
        if not decided[state]:
            return False
        game = game.play(decided[state].step)
    return True


def test_it_goes_for_the_warcaster_before_an_easy_trooper():
    move = chargeline.loads(examples.text("assassination")).decide("red")
    assert move.why.data["measure"].data["target"] == "marshal"


def test_a_defender_takes_the_choice_that_the_odds_put_first():
    game = chargeline.loads(DUEL).play("charge horse", "move 2011 2012")
    move = game.decide("Russian")
    assert move.choices == tuple(game.odds(target="foot").choices)
    assert move.step == move.choices[0].step and move.choices[1].step in game.explain(move.why)
    assert game.decide("french") is None


def test_the_same_seed_plays_the_same_game_in_one_process_or_over_many_requests():
    game = chargeline.loads(DUEL)
    whole, steps = played_out(game, 4).record, []
    for side in game.sides * len(whole):
        request = {"scenario": game.dumps(), "steps": steps, "side": side, "seed": 4}
        if (steps := service.answer("respond", request)["play"]) == list(whole):
            break
    assert steps == list(whole)


def test_a_route_and_the_defence_take_turns_in_one_request():
    route = {"steps": ["charge horse", "move 2011 2012 2013", "target foot", "move 2014"]}
    request = {"scenario": DUEL, "side": "russian", "seed": 2, "route": route}
    answer = service.answer("respond", request)
    assert "move 2014" in answer["play"] and answer["pending"] is None
    taken = [n for n, side in enumerate(answer["actors"], 1) if side == "russian"]
    assert [move["number"] for move in answer["moves"]] == taken


@pytest.mark.parametrize("side", ["red", None])
def test_a_review_gives_the_exact_loss(side):
    game = chargeline.loads(CASTER).play("charge jack witch", "move direct")
    best, *_, worst = (one for one in game.odds(target="witch").choices if one.step != "end")
    (found,) = game.play(worst.step).review(side)
    assert (found.number, found.best, found.loss.value) == (3, best, best.value - worst.value)
    assert found.loss.value > 0
    assert game.play(best.step).review(side)[-1].loss.value == 0
    assert game.play(worst.step).review("blue") == ()
