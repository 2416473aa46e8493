"""For the web table: what the awaited roll needs, read from the task that will judge it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from chargeline import api
from chargeline.core.errors import InputError
from chargeline.core.rulings import Message

_YES_AND_NO = {
    "recall": ("needs.recalled", "needs.not-recalled"),
    "leader": ("needs.unhurt", "needs.lost"),
}
_CHECK = ("needs.passes", "needs.fails")
_SQUARE = {
    "square": "needs.square",
    "disordered": "needs.disordered",
    "routed": "needs.routed",
}


def needs(game: api.Game) -> list[Message]:
    """What the dice would mean, in the numbers that they show. Most other rolls are amounts."""
    if not (game.awaiting and game.awaiting.kind == "roll"):
        return []
    state: Any = game.moment.state
    try:
        return list(_bataille(state.battle) if game.game == "bataille" else _warmachine(state.play))
    except InputError:
        # A missing statistic is reported when the dice are rolled.
        return []


def _warmachine(play: Any) -> Iterator[Message]:
    from chargeline.warmachine.attack import dice, sequence, taking_damage

    task = play.top
    if isinstance(task, taking_damage.SaveRoll):
        model = play.model(task.wound.target)
        if found := taking_damage.save_of(play.position, model, task.attack(play)):
            yield Message("needs.save", {"least": found[1].roll})
    if not isinstance(task, sequence.AnyRoll):
        return
    numbers = task.numbers(play)
    pool = numbers.pool(task.purpose)
    if isinstance(task, sequence.AttackRoll):
        rolls, needed = [pool.kept(roll) for roll, _ in dice.rolls(pool.dice)], numbers.needed()
        least = min((sum(kept) for kept in rolls if dice.hits(kept, needed)), default=None)
        yield Message("needs.hit", {"least": least}) if least else Message("needs.no-hit")
    else:
        rule = numbers.damage_rule()
        yield Message("needs.damage", {"margin": rule.margin})
        if rule.times != 1:
            yield Message("needs.times", {"times": rule.times})
        if rule.least:
            yield Message("needs.least", {"least": rule.least})
        if rule.most is not None:
            yield Message("needs.most", {"most": rule.most})
    if pool.lowest or pool.highest:
        yield Message("needs.discards", {"count": pool.lowest + pool.highest})
    if task.attack.dice:
        yield Message("needs.kept", {"dice": task.attack.dice})


def _bataille(battle: Any) -> Iterator[Message]:
    task = battle.top
    for meaning, same in groupby(task.rolls(), task.reader(battle)):
        first, *more = same
        rolls = {"rolls": f"{first}–{more[-1]}" if more else str(first)}
        if task.purpose == "fire":
            yield Message("needs.loss", {**rolls, "loss": meaning})
        elif task.purpose == "melee":
            yield Message("needs.result", {**rolls, "result": meaning.text})
        elif task.purpose == "square":
            yield Message(_SQUARE[meaning], rolls)
        else:
            yield Message(_YES_AND_NO.get(task.purpose, _CHECK)[not meaning], rolls)
