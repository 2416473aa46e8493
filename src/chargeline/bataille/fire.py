"""The arithmetic of fire (B8.1, B9.3)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chargeline.bataille.charts import Chart
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.modifiers import counted
from chargeline.bataille.pieces import Unit, strength_left
from chargeline.bataille.position import Position
from chargeline.core.errors import need

CROWD = 9


@dataclass(frozen=True, slots=True)
class Volley:
    """One stack's fire at another, before the dice."""

    chart: Chart
    value: Fraction
    defence: int
    column: str
    mods: tuple[Mod, ...]

    def losses(self, roll: int) -> int:
        """The increments that an unmodified roll takes."""
        return self.chart.fire_losses(self.column, modified(roll, total(self.mods)))


def volley(
    position: Position,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    value: Fraction | None = None,
) -> Volley:
    """Work out one stack's fire at another. A `value` replaces the firers' own."""
    value, first = fire_value(firers) if value is None else value, targets[0]
    defence = position.chart.defence(first)
    in_hex = sum(need(unit.increments, unit.id, "increments") for unit in targets) // len(first.at)
    mods = counted((Mod("crowded", max(0, in_hex - CROWD)), Mod("mods", firers[0].mods.fire)))
    column = position.chart.column("fire", value / defence)
    return Volley(position.chart, value, defence, column, mods)


def fire_value(firers: Sequence[Unit]) -> Fraction:
    """The fire value of a stack. One whose value is 0 does not fire."""
    return sum((_own_value(unit, firers[0]) for unit in firers), Fraction(0))


def can_fire(unit: Unit) -> bool:
    return unit.arm != "cavalry" and unit.formation != "limbered" and unit.order != "routed"


def _own_value(unit: Unit, first: Unit) -> Fraction:
    if not can_fire(unit):
        return Fraction(0)
    if unit.arm == "infantry" and first.formation == "square":
        value = need(unit.square_fire, unit.id, "square-fire")
    else:
        value = need(unit.fire, unit.id, "fire")
    return value * strength_left(unit) / (2 if unit.order == "disordered" else 1)
