"""The hex grid: steps, distances and the arcs of a facing.

Directions and facings are clock hours. Even hours are hexsides, and odd hours are vertices.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

Hex = tuple[int, int]

SIDES = (12, 2, 4, 6, 8, 10)
# Across an even column and across an odd one, which lies half a hex higher.
_OFFSETS = (
    {12: (0, -1), 2: (1, 0), 4: (1, 1), 6: (0, 1), 8: (-1, 1), 10: (-1, 0)},
    {12: (0, -1), 2: (1, -1), 4: (1, 0), 6: (0, 1), 8: (-1, 0), 10: (-1, -1)},
)
_HOURS = tuple({offset: hour for hour, offset in offsets.items()} for offsets in _OFFSETS)
# By the hours between a facing and a hexside (B0.5).
_ARCS = ("front", "front", "front", "flank", "flank", "rear", "rear")


def step(at: Hex, hour: int) -> Hex:
    """The hex across this hexside."""
    across, down = _OFFSETS[at[0] & 1][hour]
    return at[0] + across, at[1] + down


def neighbours(at: Hex) -> tuple[Hex, ...]:
    """The six adjacent hexes, clockwise from 12."""
    column, row = at
    return tuple([(column + x, row + y) for x, y in _OFFSETS[column & 1].values()])


def direction(start: Hex, end: Hex) -> int | None:
    """The hexside between two hexes, seen from the first. None unless they are adjacent."""
    return _HOURS[start[0] & 1].get((end[0] - start[0], end[1] - start[1]))


def height(at: Hex) -> int:
    """How far down the map a hex's centre lies, in half hexes."""
    return 2 * at[1] - (at[0] & 1)


def distance(one: Hex, other: Hex) -> int:
    across = abs(one[0] - other[0])
    down = abs(2 * (one[1] - other[1]) - (one[0] & 1) + (other[0] & 1))
    return across if down <= across else (across + down) >> 1


def gap(some: Collection[Hex], others: Collection[Hex]) -> int:
    """The distance between the nearest hexes of two units."""
    if len(some) == 1 == len(others):
        return distance(*some, *others)
    return min([distance(one, other) for one in some for other in others])


def nearest(some: Sequence[Hex], others: Sequence[Hex]) -> Hex:
    """The hex of `some` that is nearest to `others`: the first listed, on a tie."""
    return some[0] if len(some) == 1 else min(some, key=lambda at: gap((at,), others))


def span(one: Hex, other: Hex) -> int:
    """The square of the straight distance between two centres, in half hexes, and so exact."""
    return 3 * (one[0] - other[0]) ** 2 + (height(one) - height(other)) ** 2


def within(at: Hex, reach: int) -> Iterator[Hex]:
    """Every hex no further than `reach`, this one included, column by column."""
    for column in range(at[0] - reach, at[0] + reach + 1):
        for row in range(at[1] - reach, at[1] + reach + 1):
            if distance(at, (column, row)) <= reach:
                yield column, row


def turned(facing: int, hours: int) -> int:
    """The facing after a turn, clockwise if `hours` is positive."""
    return (facing + hours - 1) % 12 + 1


def turn(one: int, other: int) -> int:
    """The hours between two facings, the short way round."""
    hours = (one - other) % 12
    return min(hours, 12 - hours)


_FRONT_SIDES = {
    facing: tuple(hour for hour in SIDES if turn(facing, hour) <= 2) for facing in range(1, 13)
}


def front_sides(facing: int) -> tuple[int, ...]:
    """The front hexsides of a facing, clockwise from 12: three for a column, two for a line."""
    return _FRONT_SIDES[facing]


@lru_cache(maxsize=1 << 14)
def front(at: tuple[Hex, ...], facing: int) -> frozenset[Hex]:
    """The front hexes of a column, battery or line."""
    return frozenset([step(one, hour) for one in at for hour in _FRONT_SIDES[facing]]) - {*at}


@lru_cache(maxsize=1 << 10)
def arcs(at: tuple[Hex, ...], facing: int) -> Mapping[Hex, str]:
    """Each hex next to a column, battery or line, as `front`, `flank` or `rear`."""
    found: dict[Hex, str] = {}
    for arc in ("front", "rear", "flank"):
        for one in at:
            for hour in SIDES:
                if _ARCS[turn(facing, hour)] == arc and step(one, hour) not in at:
                    found.setdefault(step(one, hour), arc)
    return found


def ends(at: Sequence[Hex], facing: int) -> tuple[Hex, Hex]:
    """The left and right ends of a line, as its own men see them."""
    left, right = turned(facing, -3), turned(facing, 3)
    return (
        next(one for one in at if step(one, left) not in at),
        next(one for one in at if step(one, right) not in at),
    )
