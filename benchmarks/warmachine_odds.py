"""Warmachine odds beside icepool, and beside the same search on `Fraction`."""

from fractions import Fraction

import icepool

import chargeline
from benchmarks.harness import Row, peak_megabytes, timed
from chargeline.core.budget import Budget
from chargeline.warmachine.odds.fight import Line, Start
from chargeline.warmachine.odds.nodes import Ledger
from chargeline.warmachine.odds.search import Search
from chargeline.warmachine.odds.strikers import strikers

GRID = ["...L", "...LL", "....MM", "....CC", "...RR", "...R"]
WARJACK = {
    "type": "warjack",
    "mat": 7,
    "focus": 3,
    "weapons": [{"id": "axe", "pow": 17}, {"id": "fist", "pow": 14}],
}
HEAVY = {"def": 13, "arm": 19}


def melee(attacker, defender):
    """Two models in melee, with all the attacker's points still to spend."""
    models = [
        {"id": "attacker", "side": "red", "at": [10, 10], "status": ["cannot-charge"], **attacker},
        {"id": "defender", "side": "blue", "at": [11.5, 10], **defender},
    ]
    return chargeline.loads({"game": "warmachine", "models": models, "play": ["activate attacker"]})


def fight_of(game):
    state = game.moment.state
    return Start(state.position.model("defender"), Line(strikers(state, "defender")))


def on_integers(fight):
    return Search(fight.target, [fight], "destroy", Budget()).value(fight)


class FractionLedger(Ledger):
    """Chances from 0 to 1 in place of weights. A sure 0 or 1 stays an int, which is faster."""

    def __init__(self, conditions, payoffs, *arguments, **keywords):
        super().__init__(conditions, [int(bool(p)) for p in payoffs], *arguments, **keywords)

    def divide(self, row, by):
        return [Fraction(value, by) if value else 0 for value in row]


class FractionSearch(Search):
    ledger_type = FractionLedger


def on_fractions(fight):
    return FractionSearch(fight.target, [fight], "destroy", Budget()).score(fight)


def with_icepool():
    hits = 2 @ icepool.d6 + 7 >= 13
    damage = hits.if_else((2 @ icepool.d6 + 17 - 19).clip(0, None), 0)
    # Reduced weights keep its integers small.
    return (6 @ damage.simplify()).probability(">=", 30)


def whole_answer(game):
    """The time of `Game.odds`, which also reads the table and gives choices and outcomes."""
    return timed(lambda: game.odds(target="defender"))


def six_attacks():
    game = melee(
        {"mat": 7, "weapons": [{"id": "claw", "pow": 17, "count": 6}]}, HEAVY | {"boxes": 30}
    )
    ours, value = timed(on_integers, lambda: (fight_of(game),), runs=25)
    theirs, expected = timed(with_icepool, runs=25)
    whole, odds = whole_answer(game)
    assert value == expected == odds.value
    note = f"{value}; with choices and outcomes, {whole * 1000:.1f} ms"
    work = "Six fixed attacks against 30 boxes"
    return Row(work, ours, "3× faster", theirs >= 3 * ours, "icepool", theirs, note)


def best_spending(work, game, most):
    ours, value = timed(on_integers, lambda: (fight_of(game),), runs=9)
    theirs, expected = timed(on_fractions, lambda: (fight_of(game),), runs=9)
    whole, odds = whole_answer(game)
    assert value == expected == odds.value
    target = f"5× faster; about {most * 1000:.0f} ms"
    note = f"{float(value):.2%}; with choices and outcomes, {whole * 1000:.1f} ms"
    met = theirs >= 5 * ours and ours <= most
    return Row(work, ours, target, met, "the same search on Fraction", theirs, note)


def against_a_grid():
    game = melee(WARJACK, HEAVY | {"grid": GRID})
    seconds, odds = timed(lambda: game.odds(target="defender"), runs=3)
    megabytes = peak_megabytes(lambda: game.odds(target="defender"))
    met = odds.exact and seconds <= 3 and megabytes < 200
    note = f"{float(odds.low):.2%}, with choices and outcomes; {megabytes:.0f} MB"
    work = "A warjack with 3 focus against a 30-box grid"
    return Row(work, seconds, "exact in 3 s, under 200 MB", met, note=note)


def beast_against_a_grid():
    claws = [{"id": "claw", "pow": 16, "count": 2}, {"id": "bite", "pow": 15}]
    beast = {"type": "warbeast", "mat": 6, "max-fury": 3, "weapons": claws}
    game = melee(beast, HEAVY | {"grid": GRID})
    seconds, odds = timed(lambda: game.odds(target="defender"), runs=1)
    note = "exact" if odds.exact else f"{float(odds.low):.2%} to {float(odds.high):.2%}"
    return Row("A warbeast's three attacks and 3 fury against that grid", seconds, note=note)


def rows():
    yield six_attacks()
    yield best_spending(
        "Best boosts and purchases: a warjack with 3 focus",
        melee(WARJACK, HEAVY | {"boxes": 30}),
        most=0.01,
    )
    caster = {"type": "warcaster", "mat": 7, "focus": 8, "weapons": [{"id": "sword", "pow": 14}]}
    camping = {"type": "warcaster", "def": 15, "arm": 16, "boxes": 17, "focus": 3}
    yield best_spending(
        "Best boosts and purchases: a caster with 8 against one with 3",
        melee(caster, camping),
        most=0.06,
    )
    yield against_a_grid()
    yield beast_against_a_grid()
