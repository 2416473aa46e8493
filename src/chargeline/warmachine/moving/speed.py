"""A model's SPD as it now stands, with its mods, abilities and auras."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from chargeline.core.errors import need
from chargeline.warmachine.abilities.conditions import About
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.queries import bonuses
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
    return any(
        isinstance(test, About) and test.role == "target"
        for held in held_by(position, model)
        if "movement" in held.clause.changes
        for test in (*held.clause.tests, *(part for gate in held.gates for part in gate.walk()))
    )
