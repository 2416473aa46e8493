"""Sets of the table's cells as big integers, so that a whole area grows in a few shifts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import ceil, hypot, sqrt

from chargeline.warmachine.position import Point

_RUN = re.compile("1+")


class Grid:
    """Square cells, numbered row by row. A spare column keeps a shift from wrapping round."""

    def __init__(self, table: Point, cell: float) -> None:
        self.cell = cell
        self.columns, self.rows = ceil(table[0] / cell), ceil(table[1] / cell)
        self.stride = self.columns + 1
        self.whole = int(("0" + "1" * self.columns) * self.rows, 2)
        # The furthest that a point can be from the centre of its cell.
        self.blur = cell * sqrt(0.5)

    def index(self, x: float, y: float) -> int:
        return int(y / self.cell) * self.stride + int(x / self.cell)

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self.stride)
        return (column + 0.5) * self.cell, (row + 0.5) * self.cell

    def bitmap(self, cells: Iterable[int]) -> int:
        bits = bytearray(self.stride * self.rows // 8 + 1)
        for index in cells:
            bits[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(bits, "little")

    def cells(self, bitmap: int) -> list[int]:
        found: list[int] = []
        if bitmap:
            first = (bitmap & -bitmap).bit_length() - 1
            for run in _RUN.finditer(bin(bitmap >> first)[:1:-1]):
                found += range(first + run.start(), first + run.end())
        return found

    def runs(self, bitmap: int) -> list[list[tuple[int, int]]]:
        """For each row from the bottom, its runs of set cells: the first, and one past the last."""
        text = bin(bitmap)[:1:-1]
        starts = range(0, self.stride * self.rows, self.stride)
        return [[run.span() for run in _RUN.finditer(text[i : i + self.columns])] for i in starts]

    def grown(self, bitmap: int, inches: float) -> int:
        """Every cell whose centre is within `inches` of the centre of one of these."""
        radius = min(inches / self.cell, hypot(self.columns, self.rows))
        grown = width = 0
        for up in range(int(radius), -1, -1):
            while width + 1 <= sqrt(radius * radius - up * up):
                bitmap |= (bitmap << 1 | bitmap >> 1) & self.whole
                width += 1
            grown |= bitmap << up * self.stride | bitmap >> up * self.stride
        return grown & self.whole

    def around(self, point: Point, inches: float) -> int:
        """At least the cells whose centres are within `inches` of `point`."""
        return self.grown(1 << self.index(*point), inches + self.blur)
