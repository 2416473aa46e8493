"""The map around one charger as bitmaps: a set of hexes is an integer, and a step is a shift."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from chargeline.bataille.hexes import SIDES, Hex, distance, height, within
from chargeline.bataille.position import Position

# Blank hexes all round, so that no shift carries a hex from one edge to the other.
_MARGIN = 4


def shifted(hexes: int, offset: int) -> int:
    return hexes << offset if offset >= 0 else hexes >> -offset


def bits(hexes: int) -> Iterator[int]:
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


class Board:
    """The hexes within `reach` of `middle`. Its size does not depend on the map's."""

    def __init__(self, position: Position, middle: Hex, reach: int) -> None:
        self.middle, self.reach = middle, reach
        radius = reach + _MARGIN
        self._width = width = 2 * radius + 1
        self._column = middle[0] - radius
        self._slant = (height(middle) - middle[0]) // 2 - radius
        # 0 is no step at all.
        self.offsets = {0: 0, 12: -1, 2: width - 1, 4: width, 6: 1, 8: 1 - width, 10: -width}
        terrain = position.map
        self.clear = sum(
            1 << self.bit(at)
            for at in within(middle, reach)
            if at not in terrain.rough and terrain.labels.on_map(at, terrain.size)
        )
        self.tolls = self._tolls(position)

    def holds(self, at: Hex) -> bool:
        return distance(at, self.middle) <= self.reach

    def bit(self, at: Hex) -> int:
        return (at[0] - self._column) * self._width + at[1] - (at[0] + 1) // 2 - self._slant

    def hex(self, bit: int) -> Hex:
        column, slant = divmod(bit, self._width)
        column += self._column
        return column, slant + self._slant + (column + 1) // 2

    def mask(self, hexes: Iterable[Hex]) -> int:
        return sum({1 << self.bit(at) for at in hexes if self.holds(at)})

    def _tolls(self, position: Position) -> dict[int, dict[int, int]]:
        """For each direction, the hexes that it costs each number of extra MP to leave (B2.7).

        A hex that is walled in that direction is under no number.
        """
        hours = {offset: hour for hour, offset in self.offsets.items()}
        tolls = {hour: {0: (1 << self._width**2) - 1} for hour in SIDES}
        terrain = position.map
        for side in (*terrain.tolls, *terrain.walls):
            start, end = side
            if self.holds(start):
                priced, bit = tolls[hours[self.bit(end) - self.bit(start)]], 1 << self.bit(start)
                priced[0] &= ~bit
                if side not in terrain.walls:
                    priced[terrain.tolls[side]] = priced.get(terrain.tolls[side], 0) | bit
        return tolls
