"""A module's hex grid: which hex holds a point, and the label that VASSAL gives it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from chargeline.core.errors import BadScenario, Fault

Point = tuple[float, float]
# A line of hexes and a place along it, counted from the grid's origin. Odd lines are shifted.
Cell = tuple[int, int]

_BUILT_IN = "VASSAL.build.module.map.boardPicker.board.mapgrid."
# A counter this much nearer to one centre than to the next, in hexes, is not between them.
_ON_A_HEXSIDE = 0.12


@dataclass(frozen=True, slots=True)
class Grid:
    """A module's numbered hex grid.

    `size` gives the pixels of its board or zone, from which descending numbers count.
    """

    element: Element
    numbering: Element
    size: Callable[[], Point]

    @property
    def sideways(self) -> bool:
        """Whether its lines of hexes run across, so that a hex has a point at its top."""
        return self.element.get("sideways") == "true"

    @property
    def separator(self) -> str:
        return self.numbering.get("sep", "")

    def cells(self, point: Point) -> list[Cell]:
        """The hex that holds a point, or the two or three that meet there."""
        across, along = point[::-1] if self.sideways else point
        dx, dy = self._pitch()
        across = (across - float(self.element.get("x0", 0))) / dx
        along = (along - float(self.element.get("y0", 0))) / dy
        distances = {
            (line, place): math.hypot((line - across) * 0.75**0.5, place + line % 2 / 2 - along)
            for line in range(round(across) - 1, round(across) + 2)
            for place in range(round(along) - 1, round(along) + 2)
        }
        nearest = min(distances.values())
        return [cell for cell, far in distances.items() if far < nearest + _ON_A_HEXSIDE]

    def centre(self, cell: Cell, corner: Point) -> Point:
        """Where a hex is on a map that has its board at `corner`, with neighbours 1 apart."""
        dx, dy = self._pitch()
        left, top = corner[::-1] if self.sideways else corner
        across = (cell[0] + (left + float(self.element.get("x0", 0))) / dx) * 0.75**0.5
        along = cell[1] + cell[0] % 2 / 2 + (top + float(self.element.get("y0", 0))) / dy
        return (along, across) if self.sideways else (across, along)

    def label(self, cell: Cell) -> str:
        column, row = self._numbers(cell)
        parts = [self._spell(column, "h"), self._spell(row, "v")]
        in_order = self.numbering.get("first", "H").startswith("H")
        return self.separator.join(parts if in_order else parts[::-1])

    def _pitch(self) -> Point:
        dy = float(self.element.get("dy") or self.element.get("size") or 64)
        return float(self.element.get("dx", dy * 0.75**0.5)), dy

    def _numbers(self, cell: Cell) -> Cell:
        """VASSAL calls a line of hexes a column, even when it runs across."""
        column, row = cell
        dx, dy = self._pitch()
        stagger = self.numbering.get("stagger", "true") == "true"
        for axis, is_column in (("h", not self.sideways), ("v", self.sideways)):
            descends = self.numbering.get(f"{axis}Descend") == "true"
            if descends:
                # VASSAL divides by the other axis's pitch, and its labels are the ones to match.
                last = int((self.size()[0] / dy if axis == "h" else self.size()[1] / dx) + 0.5)
                column, row = (last - column, row) if is_column else (column, last - row)
            if stagger and cell[0] % 2 and not is_column:
                row += -1 if descends else 1
        kind = self.numbering.tag.removeprefix(_BUILT_IN)
        if kind == "ObliqueHexGridNumbering":
            rises = self.numbering.get("direction", "true" if stagger else "false") == "true"
            row += int(column / 2) if rises else 1 - int(column / 2)
        elif kind == "ThirdReich.ObliqueHexGridNumbering":
            # The class that modules copied before VASSAL had its own.
            row -= int((column - 1) / 2) if self.sideways else 0
        elif kind != "HexGridNumbering":
            raise BadScenario(Fault("import.vassal.own-numbering", {"name": kind[:120]}))
        return column, row

    def _spell(self, number: int, axis: str) -> str:
        number += int(self.numbering.get(f"{axis}Off", 1))
        sign = "-" * (number < 0)
        if self.numbering.get(f"{axis}Type", "N").startswith("A"):
            laps, letter = divmod(abs(number), 26)
            return sign + chr(ord("A") + letter) * min(laps + 1, 20)
        return sign + str(abs(number)).zfill(
            min(int(self.numbering.get(f"{axis}Leading", 1)), 9) + 1
        )
