"""Sight from hex centre to hex centre (B0.7), in whole numbers, so that hexsides are exact."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from chargeline.bataille.hexes import Hex, distance, height, within

# With columns 3 apart and rows 2 apart, every corner of a hex is a point of the lattice.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


@lru_cache(maxsize=1 << 12)
def between(one: Hex, other: Hex) -> Sequence[tuple[Hex, ...]]:
    """What the line meets: each hex that it crosses, and each pair whose hexside it follows."""
    odd = one[0] & 1
    x, y = one[0] - odd, one[1]
    return [
        tuple([(column + x, row + y) for column, row in group])
        for group in _between((odd, 0), (other[0] - x, other[1] - y))
    ]


@lru_cache(maxsize=1 << 10)
def _between(one: Hex, other: Hex) -> tuple[tuple[Hex, ...], ...]:
    length = distance(one, other)
    run, rise = 3 * (other[0] - one[0]), height(other) - height(one)
    groups: dict[object, list[Hex]] = {}
    for at in within(one, length - 1):
        if at == one or distance(at, other) >= length:
            continue
        x, y = 3 * (at[0] - one[0]), height(at) - height(one)
        offsets = {(x + i, y + j): (x + i) * rise - (y + j) * run for i, j in _CORNERS}
        touched = frozenset(corner for corner, offset in offsets.items() if offset == 0)
        if min(offsets.values()) < 0 < max(offsets.values()):
            groups[at] = [at]
        elif len(touched) == 2:
            groups.setdefault(touched, []).append(at)

    def along(group: tuple[Hex, ...]) -> int:
        return run * group[0][0] + rise * height(group[0])

    return tuple(sorted(map(tuple, groups.values()), key=along))


def obstacle(
    one: Hex, other: Hex, blocks: Callable[[Hex], bool], ridges: Collection[tuple[Hex, Hex]] = ()
) -> tuple[Hex, ...]:
    """The first hexes that block the line, or lie astride a ridge (B10.8). Empty if none do."""
    groups = between(one, other)
    for group in groups:
        if all(map(blocks, group)):
            return group
    for near, far in pairwise(groups) if ridges else ():
        crossed = [(a, b) for a in near for b in far if distance(a, b) == 1]
        if crossed and all(side in ridges for side in crossed):
            return (*near, *far)
    return ()
