"""What the table adds to a target's DEF: W7.3 in melee, and W10.3 against shots and spells."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chargeline.warmachine.abilities.queries import can, counts_as
from chargeline.warmachine.abilities.traits import wholly_in
from chargeline.warmachine.position import Circle, Model, Position, Terrain
from chargeline.warmachine.sight.cover import cover
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.geometry import EPS, reaches
from chargeline.warmachine.table.hills import higher
from chargeline.warmachine.table.measuring import enemies, within

OBSTRUCTED = 2
# Of cover and concealment, only the better counts.
SHELTER = {"cover": 4, "concealment": 2, "elevation": 2, "target-in-melee": 4}
_TOO_LARGE = 80
_BEHIND_A_WALL = 1


def obstructed(position: Position, attacker: Model, target: Model) -> bool:
    """W7.3: whether an obstacle or obstruction hides part of the target."""
    return bool(position.terrain) and cover(position, attacker, target) is not None


def shelter(position: Position, origin: Model, target: Model) -> Iterator[str]:
    """W10.3: the keys of `SHELTER` that the target has against an attack from `origin`."""
    if target.base >= _TOO_LARGE:
        return
    near = target.radius + _BEHIND_A_WALL + EPS
    walls = tuple(one for one in position.terrain if reaches(one.shape, target.at, near))
    walls += tuple(
        Terrain(one.id, "obstacle", Circle(one.at, one.radius))
        for one in position.models
        if (one.rules or one.effects)
        and one.side == target.side
        and not (one.destroyed or one.id == target.id)
        and within(one, target, _BEHIND_A_WALL)
        and can(position, one, "give-cover")
    )
    if (
        wholly_in(position, target, "rubble")
        or counts_as(position, target, "in-cover")
        or (walls and cover(replace(position, terrain=walls), origin, target))
    ):
        yield "cover"
    if wholly_in(position, target, "forest", "cloud") or counts_as(position, target, "concealed"):
        yield "concealment"
    if higher(position, target, origin):
        yield "elevation"
    if in_melee_with(position, target):
        yield "target-in-melee"


def in_melee_with(position: Position, model: Model) -> list[Model]:
    """The enemies that engage it, or that it engages."""
    return [
        enemy
        for enemy in enemies(position, model)
        if engages(position, enemy, model) or engages(position, model, enemy)
    ]
