"""A model's SPD as it now stands, with its mods, abilities and auras."""

from __future__ import annotations

from typing import Literal

from chargeline.core.errors import need
from chargeline.warmachine.abilities.queries import bonuses
from chargeline.warmachine.position import Model, Position

Doing = Literal["advancing", "running", "charging", "slamming", "trampling"]
# W9.1, W9.4, W4.1, W11.3 and W11.5: how much further than its SPD a model goes.
PAST_SPD = {"advancing": 0, "running": 5, "charging": 3, "slamming": 3, "trampling": 3}


def speed(position: Position, model: Model, *facts: str) -> float:
    """`facts` say what it is doing, as in `abilities.queries`."""
    added = sum(value for _, value in bonuses(position, model, "spd", *facts))
    return max(0, need(model.spd, model.id, "spd") + model.mods.spd + added)


def move_distance(position: Position, model: Model, doing: Doing) -> float:
    """How far its Normal Movement takes it on open ground."""
    added = sum(value for _, value in bonuses(position, model, "move", doing))
    return max(0, speed(position, model, doing) + PAST_SPD[doing] + added)
