"""W14.1: how high a model stands."""

from __future__ import annotations

from chargeline.warmachine.position import Model, Position, Terrain
from chargeline.warmachine.table.geometry import EPS, clearance, reaches

USUAL_HEIGHT = 1
_HIGHER_BY = 1


def hill_height(hill: Terrain) -> float:
    return USUAL_HEIGHT if hill.height is None else hill.height


def hill_under(position: Position, model: Model) -> Terrain | None:
    """The highest hill that it is wholly on."""
    under = (
        terrain
        for terrain in position.terrain
        if terrain.kind == "hill"
        and reaches(terrain.shape, model.at, 0)
        and clearance(terrain.shape, model.at) <= EPS - model.radius
    )
    return max(under, key=hill_height, default=None)


def elevation(position: Position, model: Model) -> float:
    hill = hill_under(position, model)
    return hill_height(hill) if hill else 0


def is_above(one: float, other: float) -> bool:
    """Whether the first elevation is higher ground than the second."""
    return one - other >= _HIGHER_BY - EPS


def higher(position: Position, model: Model, other: Model) -> bool:
    """Whether `model` is on higher ground than `other`."""
    return is_above(elevation(position, model), elevation(position, other))
