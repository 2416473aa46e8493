"""The arithmetic of fire at cavalry (B8.1)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chargeline.bataille.charts import Chart
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.modifiers import counted
from chargeline.bataille.position import Position, Unit
from chargeline.bataille.strength import share
from chargeline.core.errors import need

COLUMN_DEFENCE = 6
LINE_DEFENCE = 9
CROWD = 9


@dataclass(frozen=True, slots=True)
class Volley:
    """One stack's fire at another, before the dice."""

    chart: Chart
    value: Fraction
    defence: int
    column: str
    mods: tuple[Mod, ...]

    def modified(self, roll: int) -> int:
        return modified(roll, total(self.mods))

    def losses(self, roll: int) -> int:
        """The increments that an unmodified roll takes."""
        return self.chart.fire_losses(self.column, self.modified(roll))


def volley(position: Position, firers: Sequence[Unit], targets: Sequence[Unit]) -> Volley:
    """Each stack is given with its first unit first (B0.8)."""
    value, first = fire_value(firers), targets[0]
    defence = LINE_DEFENCE if first.formation == "line" else COLUMN_DEFENCE
    in_hex = sum(need(unit.increments, unit.id, "increments") for unit in targets) // len(first.at)
    mods = counted((Mod("crowded", max(0, in_hex - CROWD)), Mod("mods", firers[0].mods.fire)))
    column = position.chart.column("fire", value / defence)
    return Volley(position.chart, value, defence, column, mods)


def fire_value(firers: Sequence[Unit]) -> Fraction:
    """A stack whose value is 0 does not fire."""
    return sum((_own_value(unit, firers[0]) for unit in firers), Fraction(0))


def _own_value(unit: Unit, first: Unit) -> Fraction:
    if unit.arm == "cavalry" or unit.formation == "limbered" or unit.order == "routed":
        return Fraction(0)
    if unit.arm == "infantry" and first.formation == "square":
        value = need(unit.square_fire, unit.id, "square-fire")
    else:
        value = need(unit.fire, unit.id, "fire")
    return value * share(unit) / (2 if unit.order == "disordered" else 1)
