"""A unit's weight (B0.4), and what its losses have left of it (B0.9)."""

from __future__ import annotations

from fractions import Fraction

from chargeline.bataille.pieces import Unit
from chargeline.core.errors import need

HEAVY_MOVEMENT = 12
_WHOLE = Fraction(1)


def is_light(unit: Unit) -> bool:
    return unit.arm == "cavalry" and need(unit.movement, unit.id, "movement") > HEAVY_MOVEMENT


def share(unit: Unit) -> Fraction:
    """The part of its full strength that is left. A unit with no `full` has lost nothing."""
    if not unit.full or unit.increments == unit.full:
        return _WHOLE
    return Fraction(need(unit.increments, unit.id, "increments"), unit.full)


def half_lost(unit: Unit) -> bool:
    return bool(unit.full and 2 * need(unit.increments, unit.id, "increments") <= unit.full)
