"""A La Bataille game between two charges: its map, pieces, chart, options and turn."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille.charts import Chart
from chargeline.bataille.pieces import FLAG, Leader, Unit
from chargeline.bataille.terrain import Map
from chargeline.bataille.turn import Attack, Order, Phase, SoFar
from chargeline.core.fields import Number, Word, declare


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that differ between games. A chart may set them, and a scenario overrides it."""

    guns: str = declare(Word(("disordered", "eliminated")), "disordered", "B3.10")
    trample: str = declare(Word(("after-chase", "first-contact")), "after-chase", "B4.4")
    least_square: int = declare(Number(0, 99), 0, "B10.1: the increments that a square needs.")
    square_to_front: bool = declare(FLAG, False, "B10.2")
    abandon_guns: bool = declare(FLAG, False, "B10.3")
    unrecalled_melee: bool = declare(FLAG, False, "B10.4")
    leader_casualties: bool = declare(FLAG, False, "B10.5")
    stacking: bool = declare(FLAG, False, "B10.6")
    cossacks: bool = declare(FLAG, False, "B10.7")
    # The options that the scenario or its chart gives.
    stated: frozenset[str] = frozenset()


DEFAULT_OPTIONS = Options()
NOTHING_YET = SoFar()


@dataclass(frozen=True, slots=True)
class Position:
    """A game between two charges, with its units and leaders in the file's order.

    `first` is the side whose turn begins a game turn, and `turn` counts those. A side has one
    spelling, and `allies` are folded.
    """

    units: tuple[Unit, ...]
    leaders: tuple[Leader, ...]
    map: Map
    chart: Chart
    active: str
    phase: Phase = "charge"
    allies: frozenset[str] = frozenset()
    options: Options = DEFAULT_OPTIONS
    first: str = ""
    turn: int = 1
    melees: tuple[Attack, ...] = ()
    orders: tuple[Order, ...] = ()
    so_far: SoFar = NOTHING_YET

    @property
    def sides(self) -> list[str]:
        """The sides, in the order of play."""
        pieces: tuple[Unit | Leader, ...] = (*self.units, *self.leaders)
        sides = (self.first, *(piece.side for piece in pieces), self.active)
        return list(dict.fromkeys(filter(None, sides)))
