"""Warmachine odds, through the call that a user makes, and beside icepool."""

import icepool

import chargeline
from benchmarks.harness import Row, peak_megabytes, timed

GRID = ["...L", "...LL", "....MM", "....CC", "...RR", "...R"]
WARJACK = {
    "type": "warjack",
    "mat": 7,
    "focus": 3,
    "weapons": [{"id": "axe", "pow": 17}, {"id": "fist", "pow": 14}],
}
HEAVY = {"def": 13, "arm": 19}


def melee(attacker, defender, *others):
    """Two models in melee, with all the attacker's points still to spend."""
    models = [
        {"id": "attacker", "side": "red", "at": [10, 10], "status": ["cannot-charge"], **attacker},
        {"id": "defender", "side": "blue", "at": [11.5, 10], **defender},
        *others,
    ]
    return {"game": "warmachine", "models": models, "play": ["activate attacker"]}


def chance(game):
    return game.odds(target="defender").value


def whole_answer(game):
    odds = game.odds(target="defender")
    return odds, list(odds.choices), list(odds.outcomes), list(odds.notes)


def on_a_fresh_game(work, scenario, runs):
    """A game remembers what it has worked out about its position, so each run gets its own."""
    return timed(work, lambda: (chargeline.loads(scenario),), runs=runs)


def with_icepool():
    hits = 2 @ icepool.d6 + 7 >= 13
    damage = hits.if_else((2 @ icepool.d6 + 17 - 19).clip(0, None), 0)
    # Reduced weights keep its integers small.
    return (6 @ damage.simplify()).probability(">=", 30)


CLAWS = {"mat": 7, "weapons": [{"id": "claw", "pow": 17, "count": 6}]}
CASTER = {"type": "warcaster", "mat": 7, "focus": 8, "weapons": [{"id": "sword", "pow": 14}]}
CAMPING = {"type": "warcaster", "def": 15, "arm": 16, "boxes": 17, "focus": 3}
BEAST = {
    "type": "warbeast",
    "mat": 6,
    "weapons": [{"id": "claw", "pow": 16, "count": 2}, {"id": "bite", "pow": 15}],
}
WARLOCK = {"type": "warlock", "def": 15, "arm": 16, "boxes": 17, "fury": 3, "ctrl": 12}
PETS = [
    {"id": name, "side": "blue", "type": "warbeast", "at": at, "max-fury": 3, "boxes": boxes}
    for name, at, boxes in (("heavy", [16, 14], 28), ("light", [16, 6], 20))
]
SIX_ATTACKS = melee(CLAWS, HEAVY | {"boxes": 30})
SPENDING = {
    "Best spending: a warjack with 3 focus": melee(WARJACK, HEAVY | {"boxes": 30}),
    "Best spending: a caster with 8 against one with 3": melee(CASTER, CAMPING),
}
# Each with the seconds that it may take.
LARGE = {
    "A warjack with 3 focus against a 30-box grid": (melee(WARJACK, HEAVY | {"grid": GRID}), 3),
    "A warbeast's three attacks and 3 fury against that grid": (
        melee(BEAST | {"max-fury": 3}, HEAVY | {"grid": GRID}),
        3,
    ),
    "The same with 4 fury": (melee(BEAST | {"max-fury": 4}, HEAVY | {"grid": GRID}), 3),
    "A warjack with 3 focus, a reroll and two buffs, against a warlock with two beasts": (
        melee(WARJACK | {"effects": ["puppet-master", "fury", "enrage"]}, WARLOCK, *PETS),
        1,
    ),
}


def six_attacks():
    ours, value = on_a_fresh_game(chance, SIX_ATTACKS, 25)
    theirs, expected = timed(with_icepool, runs=25)
    whole, _ = on_a_fresh_game(whole_answer, SIX_ATTACKS, 9)
    assert value == expected
    note = f"{value}; with choices and outcomes, {whole * 1000:.1f} ms"
    work = "Six fixed attacks against 30 boxes"
    return Row(work, ours, "3× faster", theirs >= 3 * ours, "icepool", theirs, note)


def best_spending(work, scenario):
    ours, value = on_a_fresh_game(chance, scenario, 9)
    whole, _ = on_a_fresh_game(whole_answer, scenario, 9)
    note = f"{float(value):.2%}; with choices and outcomes, {whole * 1000:.1f} ms"
    return Row(work, ours, note=note)


def large(work, scenario, most):
    seconds, (odds, *_) = on_a_fresh_game(whole_answer, scenario, 3)
    megabytes = peak_megabytes(lambda: whole_answer(chargeline.loads(scenario)))
    met = odds.exact and seconds <= most and megabytes < 200
    note = f"{float(odds.low):.2%}, with choices and outcomes; {megabytes:.0f} MB"
    return Row(work, seconds, f"exact in {most} s, under 200 MB", met, note=note)


def rows():
    yield six_attacks()
    for work, scenario in SPENDING.items():
        yield best_spending(work, scenario)
    for work, (scenario, most) in LARGE.items():
        yield large(work, scenario, most)
