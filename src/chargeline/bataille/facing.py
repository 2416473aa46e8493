"""How a unit stands, which side of it an enemy is on (B0.5), and its zone of influence (B0.6)."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.bataille.hexes import Hex, arcs, front, gap, step, turned
from chargeline.bataille.pieces import Unit, is_light

ALL_FRONT = frozenset({"square", "skirmish", "general"})
SPREAD_OUT = frozenset({"line", "skirmish", "general"})


def faces_rightly(formation: str, facing: int) -> bool:
    """Whether a formation may face this way: a line a vertex, a column or battery a hexside."""
    return formation in ALL_FRONT or facing % 2 == (formation == "line")


def is_abreast(at: Sequence[Hex], facing: int) -> bool:
    """Whether a line's hexes are one unbroken row across its facing."""
    hexes, right = set(at), turned(facing, 3)
    return sum(step(one, right) not in hexes for one in hexes) <= 1


def side_of(unit: Unit, enemy: Sequence[Hex], attacked: bool = True) -> str | None:
    """The side of a unit that an enemy in these hexes is on, or None if it is not adjacent.

    A light cavalry column counts its flanks as front only when it is `attacked`.
    """
    if not unit.at or not enemy or (apart := gap(unit.at, enemy)) > 1:
        return None
    if apart == 0 or unit.formation in ALL_FRONT:
        return "front"
    around = arcs(unit.at, unit.facing)
    touched = {around.get(at) for at in enemy}
    if "front" in touched:
        return "front"
    if "flank" in touched and attacked and unit.formation == "column" and is_light(unit):
        return "front"
    return "rear" if "rear" in touched else "flank"


def zone(unit: Unit) -> frozenset[Hex]:
    if unit.formation in ALL_FRONT or unit.order == "routed":
        return frozenset()
    return front(unit.at, unit.facing)
