"""W1.5: who engages whom."""

from __future__ import annotations

from collections.abc import Collection

from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight.viewpoint import sees
from chargeline.warmachine.table.measuring import (
    HELPLESS,
    enemies_near,
    in_melee_range,
    longest_melee_range,
)


def engages(position: Position, enemy: Model, model: Model, ignore: Collection[str] = ()) -> bool:
    """Whether `enemy` engages `model`. It may be so one way only."""
    return (
        enemy.side != model.side
        and in_melee_range(enemy, model)
        and HELPLESS.isdisjoint(model.status)
        and sees(position, enemy, model, ignore=ignore)
    )


def engagers(position: Position, model: Model, ignore: Collection[str] = ()) -> list[Model]:
    """The enemies that engage `model`, in the file's order."""
    return [
        enemy
        for enemy in enemies_near(position, model, longest_melee_range(position))
        if enemy.id not in ignore and engages(position, enemy, model, ignore)
    ]
