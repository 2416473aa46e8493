"""Sets of the table's cells as big integers, so that a whole area grows in a few shifts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, count, pairwise
from math import ceil, cos, floor, hypot, pi, sin, sqrt, tau

from chargeline.warmachine.position import Circle, Point, Position
from chargeline.warmachine.table.geometry import Shape, edges

# For each row from the bottom, its runs of cells: the first column, and one past the last.
Runs = list[list[tuple[int, int]]]
# A literal prefix is found much faster than "1+".
_RUN = re.compile("11*")
_BITS = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]
_SECTORS = 36


def grid_for(position: Position, fine: bool = True) -> Grid:
    """Quarter inches, or half inches on a large table."""
    return Grid(position.table, 0.25 if fine and max(position.table) <= 72 else 0.5)


def union(bitmaps: Iterable[int]) -> int:
    found = 0
    for bitmap in bitmaps:
        found |= bitmap
    return found


class Grid:
    """Square cells, numbered row by row. Spare columns keep a shift from wrapping round."""

    def __init__(self, table: Point, cell: float) -> None:
        self.cell = cell
        self.columns, self.rows = ceil(table[0] / cell), ceil(table[1] / cell)
        self._row_bytes = self.columns // 8 + 1
        self.stride = 8 * self._row_bytes
        self._full_row = (1 << self.columns) - 1
        self.whole = self._stacked([self._full_row] * self.rows, 0)
        # The furthest that a point can be from the centre of its cell.
        self.blur = cell * sqrt(0.5)
        self._known_sectors: dict[Point, list[int]] = {}

    def index(self, x: float, y: float) -> int:
        return int(y / self.cell) * self.stride + int(x / self.cell)

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self.stride)
        return (column + 0.5) * self.cell, (row + 0.5) * self.cell

    def has(self, bitmap: int, point: Point) -> bool:
        return bool(bitmap >> self.index(*point) & 1)

    def cell_of(self, point: Point) -> int:
        return 1 << self.index(*point)

    def bitmap(self, cells: Iterable[int]) -> int:
        bits = bytearray(self._row_bytes * (self.rows + 1))
        for index in cells:
            bits[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(bits, "little")

    def cells(self, bitmap: int) -> list[int]:
        skipped = max(0, (bitmap & -bitmap).bit_length() - 1) // 8
        data = (bitmap >> 8 * skipped).to_bytes((bitmap.bit_length() + 7) // 8 - skipped, "little")
        filled = zip(compress(count(8 * skipped, 8), data), filter(None, data), strict=True)
        return [start + bit for start, byte in filled for bit in _BITS[byte]]

    def runs(self, bitmap: int) -> Runs:
        text = bin(bitmap)[:1:-1]
        starts = range(0, self.stride * self.rows, self.stride)
        return [[run.span() for run in _RUN.finditer(text[i : i + self.columns])] for i in starts]

    def row_ends(self, bitmap: int) -> list[Point]:
        """The centres of the first and the last cell of each row that has any."""
        size, data = self._row_bytes, bitmap.to_bytes(self._row_bytes * self.rows, "little")
        first = ((bitmap & -bitmap).bit_length() - 1) // self.stride
        found = []
        for row in range(max(first, 0), (bitmap.bit_length() - 1) // self.stride + 1):
            if bits := int.from_bytes(data[row * size : (row + 1) * size], "little"):
                y = (row + 0.5) * self.cell
                found.append((((bits & -bits).bit_length() - 0.5) * self.cell, y))
                found.append(((bits.bit_length() - 0.5) * self.cell, y))
        return found

    def grown(self, bitmap: int, inches: float) -> int:
        """Every cell whose centre is within `inches` of the centre of one of these."""
        if not bitmap:
            return 0
        radius = inches / self.cell
        if radius >= hypot(self.columns, self.rows):
            return self.whole
        # The empty rows below are left out of the shifts, which then cost less.
        empty = max(0, (bitmap & -bitmap).bit_length() // self.stride - ceil(radius) - 1)
        bitmap >>= empty * self.stride
        grown = width = 0
        for up in range(int(radius), -1, -1):
            while width + 1 <= sqrt(radius * radius - up * up):
                bitmap |= (bitmap << 1 | bitmap >> 1) & self.whole
                width += 1
            grown |= bitmap << up * self.stride | bitmap >> up * self.stride
        return grown << empty * self.stride & self.whole

    def near(self, bitmap: int, inches: float) -> int:
        """Every cell that has a point within `inches` of any point of these."""
        return self.grown(bitmap, inches + 2 * self.blur)

    def swept(self, bitmap: int, origin: Point, inches: float) -> int:
        """Every cell that a point of these passes, as it goes so far directly away from `origin`.

        The cells of each sector about the origin are shifted along its middle.
        """
        found = 0
        for i, sector in enumerate(self._sectors(origin) if bitmap else ()):
            if cells := bitmap & sector:
                found |= self._dragged(cells, tau * (i + 0.5) / _SECTORS, inches)
        return self.near(found, inches * pi / _SECTORS + self.blur + self.cell / 2)

    def _sectors(self, origin: Point) -> list[int]:
        if origin not in self._known_sectors:
            (x, y), far = origin, 2 * self.cell * hypot(self.columns, self.rows)
            angles = (tau * i / _SECTORS for i in range(_SECTORS + 1))
            rim = [(x + far * cos(one), y + far * sin(one)) for one in angles]
            wedges = (self.polygon((origin, *edge)) for edge in pairwise(rim))
            self._known_sectors[origin] = [inside | border for inside, border in wedges]
        return self._known_sectors[origin]

    def _dragged(self, bitmap: int, angle: float, inches: float) -> int:
        """All that the cells cover on the way. One that meets the table's edge slides along it."""
        found, x, y = bitmap, 0, 0
        for step in range(1, ceil(inches / self.cell) + 1):
            to_x, to_y = round(step * cos(angle)), round(step * sin(angle))
            for shift in filter(None, (to_x - x, (to_y - y) * self.stride)):
                moved = bitmap << shift if shift > 0 else bitmap >> -shift
                bitmap = moved & self.whole | bitmap & self._edges[shift]
            found, x, y = found | bitmap, to_x, to_y
        return found

    @cached_property
    def _edges(self) -> dict[int, int]:
        """The cells that each shift by one cell takes off the table."""
        whole, shifts = self.whole, (1, self.stride)
        return {n: whole & ~(whole >> n) for n in shifts} | {
            -n: whole & ~(whole << n) for n in shifts
        }

    def disc(self, point: Point, inches: float) -> int:
        """The cells whose centres are within `inches` of `point`."""
        x, y = point[0] / self.cell - 0.5, point[1] / self.cell - 0.5
        radius = min(inches / self.cell, abs(x) + abs(y) + self.columns + self.rows)
        first, last = max(0, ceil(y - radius)), min(self.rows - 1, floor(y + radius))
        rows, columns = [], self.columns
        for row in range(first, last + 1):
            half = sqrt(abs(radius * radius - (row - y) ** 2))
            left, right = ceil(x - half), floor(x + half) + 1
            left, right = left if left > 0 else 0, right if right < columns else columns
            rows.append((1 << right) - (1 << left) if left < right else 0)
        return self._stacked(rows, first)

    def around(self, point: Point, inches: float) -> int:
        """Every cell that has a point within `inches` of `point`."""
        return self.disc(point, inches + self.blur)

    def touched(self, shape: Shape) -> int:
        """Every cell that has a point of the shape."""
        if isinstance(shape, Circle):
            return self.around(shape.at, shape.radius)
        inside, border = self.polygon(shape.points)
        return inside | border

    def polygon(self, points: Sequence[Point]) -> tuple[int, int]:
        """The cells whose centres are inside an outline, and the cells that it passes through."""
        scaled = [(x / self.cell, y / self.cell) for x, y in points]
        first = max(0, floor(min([y for _, y in scaled])))
        last = min(self.rows - 1, floor(max([y for _, y in scaled])))
        inside, border = [0] * (last + 1 - first), [0] * (last + 1 - first)
        columns, full = self.columns, self._full_row
        for (x1, y1), (x2, y2) in edges(scaled):
            if y1 > y2:
                x1, y1, x2, y2 = x2, y2, x1, y1
            slope = (x2 - x1) / (y2 - y1) if y2 > y1 else 0
            for row in range(max(first, floor(y1)), min(last, floor(y2)) + 1):
                left = x1 + slope * (row - y1) if row > y1 else x1
                right = x1 + slope * (row + 1 - y1) if row + 1 < y2 else x2
                if left > right:
                    left, right = right, left
                if right >= 0 and left < columns:
                    high = int(right) + 1 if right < columns else columns
                    border[row - first] |= (1 << high) - (1 << int(left) if left > 0 else 1)
                if y1 <= row + 0.5 < y2 and (x := x1 + slope * (row + 0.5 - y1) + 0.5) < columns:
                    inside[row - first] ^= full + 1 - (1 << int(x)) if x > 0 else full
        return self._stacked(inside, first), self._stacked(border, first)

    def _stacked(self, rows: Sequence[int], first: int) -> int:
        size = self._row_bytes
        joined = b"".join([row.to_bytes(size, "little") for row in rows])
        return int.from_bytes(joined, "little") << first * self.stride
