"""A La Bataille map: its units, leaders and terrain. A statistic that the file lacks is None."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from chargeline.bataille.charts import Chart
from chargeline.bataille.labels import Labels

# Column and row, each from 1. Hexes are flat-topped, and even columns lie half a hex lower.
Hex = tuple[int, int]

ARMS = ("infantry", "cavalry", "artillery")
FORMATIONS = ("column", "line", "square", "skirmish", "general", "limbered", "unlimbered")
# The first is the default.
FORMATIONS_OF = {
    "infantry": ("column", "line", "square", "skirmish", "general"),
    "cavalry": ("column", "line", "skirmish", "general"),
    "artillery": ("unlimbered", "limbered"),
}
ORDERS = ("good", "disordered", "routed")
READINESS = ("fresh", "tired", "exhausted")
HEX_KINDS = ("woods", "village", "impassable")
HEXSIDE_KINDS = ("stream", "slope")


@dataclass(frozen=True, slots=True)
class Mods:
    """Added to one unit's rolls of each purpose, for special and house rules."""

    square: int = 0
    stand: int = 0
    morale: int = 0
    recall: int = 0
    fire: int = 0
    melee: int = 0


NO_MODS = Mods()


@dataclass(frozen=True, slots=True)
class Unit:
    """`at` is empty out of play. `nation` and `tags` are folded, ready for the chart."""

    id: str
    side: str
    nation: str
    arm: str
    at: tuple[Hex, ...]
    facing: int
    increments: int | None = None
    full: int | None = None
    name: str | None = None
    formation: str = "column"
    order: str = "good"
    readiness: str = "fresh"
    movement: int | None = None
    fire: Fraction | None = None
    square_fire: Fraction | None = None
    melee: Fraction | None = None
    lance: Fraction = Fraction(0)
    morale: int | None = None
    morale_level: int = 0
    reacted: bool = False
    tags: tuple[str, ...] = ()
    mods: Mods = NO_MODS
    worth: Fraction = Fraction(1)
    state: str = "in-play"


@dataclass(frozen=True, slots=True)
class Leader:
    """With no `cavalry` he has no cavalry bonus. `at` is None out of play."""

    id: str
    side: str
    nation: str
    at: Hex | None
    name: str | None = None
    morale: int = 0
    melee: int = 0
    cavalry: int | None = None
    state: str = "in-play"


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    """`hexes` lists those that are not clear. `hexsides` lists each pair both ways round."""

    size: tuple[int, int] = (40, 40)
    hexes: Mapping[Hex, str] = field(default_factory=dict)
    hexsides: Mapping[tuple[Hex, Hex], frozenset[str]] = field(default_factory=dict)
    labels: Labels = field(default_factory=Labels)


@dataclass(frozen=True, slots=True)
class Position:
    """Units and leaders in the file's order. A side has one spelling, and `allies` are folded."""

    units: tuple[Unit, ...]
    leaders: tuple[Leader, ...]
    map: Map
    chart: Chart
    active: str
    phase: Literal["charge", "movement"] = "charge"
    allies: frozenset[str] = frozenset()
    guns: Literal["disordered", "eliminated"] = "disordered"
    trample: Literal["after-chase", "first-contact"] = "after-chase"
