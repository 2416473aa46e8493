"""A model's SPD as it now stands, with its mods, abilities and auras."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from chargeline.core.errors import need
from chargeline.warmachine.abilities.conditions import Keyword
from chargeline.warmachine.abilities.held import Held, effects_of
from chargeline.warmachine.abilities.in_force import Situation, reaching_others
from chargeline.warmachine.abilities.queries import about_the_target, asks_about_the_target, bonuses
from chargeline.warmachine.abilities.standing import Add, CountsAs
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import enemies

Doing = Literal["advancing", "running", "charging", "slamming", "trampling"]
# W9.1, W9.4, W4.1, W11.3 and W11.5: how much further than its SPD a model goes.
PAST_SPD = {"advancing": 0, "running": 5, "charging": 3, "slamming": 3, "trampling": 3}


def speed(position: Position, model: Model, *facts: str, target: Model | None = None) -> float:
    """The model's current SPD. `facts` say what it is doing, as in `abilities.queries`."""
    added = sum(value for _, value in bonuses(position, model, "spd", *facts, other=target))
    return max(0, need(model.spd, model.id, "spd") + model.mods.spd + added)


def move_distance(
    position: Position, model: Model, doing: Doing, target: Model | None = None
) -> float:
    """How far its Normal Movement takes it on open ground: at `target`, or else at the most."""
    targets: Sequence[Model | None] = [target]
    if target is None and doing in ("charging", "slamming") and depends_on_target(position, model):
        targets = enemies(position, model) or targets
    added = (
        sum(value for _, value in bonuses(position, model, "move", doing, other=one))
        + speed(position, model, doing, target=one)
        for one in targets
    )
    return max(0, max(added) + PAST_SPD[doing])


def depends_on_target(position: Position, model: Model) -> bool:
    """Whether an ability may make its charge longer or cheaper at some targets than at others."""
    return asks_about_the_target(position, model, "movement")


def speed_elsewhere(position: Position, model: Model, target: Model) -> float:
    """How much longer its charge could be if the target stood in another place."""
    auras = (held for _, held in reaching_others(position) if "place" in held.reads)
    lent = {word for one in effects_of(auras, CountsAs) for word in one.words}

    def depends_on_place(held: Held) -> bool:
        tests = (part for test in about_the_target(held) for part in test.walk())
        return any(
            "place" in test.reads or (isinstance(test, Keyword) and test.word in lent)
            for test in tests
        )

    situation = Situation(position, model, target, frozenset({"charging"}))
    return sum(
        # A bonus that it lacks here, or a penalty that it has.
        max(0, -value if situation.applies(held) else value) * (model.tokens if add.per else 1)
        for held in situation.held
        if not held.clause.triggered and depends_on_place(held)
        for add in effects_of([held], Add)
        for number, value in add.numbers
        if number in ("spd", "move")
    )
