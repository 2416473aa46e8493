"""A model's SPD as it now stands, with its mods, abilities and auras."""

from __future__ import annotations

from chargeline.core.errors import need
from chargeline.warmachine.abilities.queries import bonuses
from chargeline.warmachine.position import Model, Position


def speed(position: Position, model: Model, *facts: str) -> float:
    """`facts` say what it is doing, as in `abilities.queries`."""
    added = sum(value for _, value in bonuses(position, model, "spd", *facts))
    return max(0, need(model.spd, model.id, "spd") + model.mods.spd + added)


def charge_speed(position: Position, model: Model) -> float:
    """The SPD that W4.1 adds 3" to."""
    return speed(position, model, "charging")
