"""Odds while a Countercharge holds up the activation."""

from fractions import Fraction

import chargeline

TABLE = """
game: warmachine
profiles:
  jack: {type: warjack, base: 50, spd: 6, mat: 7, def: 12, arm: 16, boxes: 12}
models:
  - {id: a, side: red, profile: jack, at: [10, 10], focus: 3, weapons: [{id: w, pow: 14}]}
  - {id: b, side: blue, at: [10, 18], def: 12, arm: 16, boxes: 9}
  - {id: c, side: blue, profile: jack, at: [16, 16], focus: 2, rules: [countercharge],
     weapons: [{id: w, pow: 14, count: 2}]}
play: [charge a b, move direct]
"""
# One charge attack: 5 or more on two dice, and then 14 or more on three.
KILLS_THE_CHARGER = Fraction(30, 36) * Fraction(35, 216)


def test_a_countercharge_is_one_attack_and_no_whole_activation():
    game = chargeline.loads(TABLE).play("use c countercharge")
    assert game.odds(target="a").value == KILLS_THE_CHARGER


def test_the_charger_fights_on_if_it_survives():
    game = chargeline.loads(TABLE)
    unanswered = game.play("pass").odds(target="b").value
    for stage in (game, game.play("use c countercharge")):
        odds = stage.odds(target="b")
        assert not odds.exact and odds.high == (1 - KILLS_THE_CHARGER) * unanswered


def test_a_long_chain_of_answers_ends_in_bounds():
    answering = "rules: [defensive-strike, riposte], "
    text = TABLE.replace("focus: 3, ", f"focus: 3, {answering}").replace("12}", "60}")
    game = chargeline.loads(text).play("use c countercharge")
    odds = game.odds(target="a", goal="damage", effort=0.01)
    assert odds.low < odds.high
