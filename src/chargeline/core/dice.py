"""Six-sided dice: seeded rolls, and sums as integer weights."""

from __future__ import annotations

from functools import cache
from hashlib import sha256


def seeded_dice(seed: int, first: int, count: int) -> tuple[int, ...]:
    """Dice number `first` onward of a record. The same on every machine, so both players agree."""
    return tuple(
        1 + int.from_bytes(sha256(f"{seed}:{k}".encode()).digest(), "big") % 6
        for k in range(first, first + count)
    )


@cache
def sums(count: int) -> tuple[tuple[int, int], ...]:
    """Each total of `count` dice, rising, with the number of rolls (of 6**count) that give it."""
    if count == 0:
        return ((0, 1),)
    weights: dict[int, int] = {}
    for total, weight in sums(count - 1):
        for face in range(1, 7):
            weights[total + face] = weights.get(total + face, 0) + weight
    return tuple(sorted(weights.items()))
