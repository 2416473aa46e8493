"""The dice of one roll: which are kept, when they hit (W7.2), and how likely each result is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from chargeline.core.dice import sums

Dice = tuple[int, ...]


class Pool(NamedTuple):
    """The dice of a roll, of which the `lowest` and `highest` few are discarded (W13.2)."""

    dice: int
    lowest: int = 0
    highest: int = 0

    def kept(self, rolled: Sequence[int]) -> Dice:
        if not (self.lowest or self.highest):
            return tuple(rolled)
        return tuple(sorted(rolled)[self.lowest : max(0, len(rolled) - self.highest)])


class Chances(NamedTuple):
    """How many of the rolls to hit give each result."""

    miss: int
    hit: int
    critical: int


def foregone(dice: Sequence[int]) -> bool | None:
    """W7.2: whether these dice hit, when that does not depend on MAT or DEF."""
    if max(dice, default=1) == 1:
        return False
    return True if len(dice) > 1 and min(dice) == 6 else None


def hits(dice: Sequence[int], needed: int) -> bool:
    """W7.2, when the dice must add up to `needed`."""
    verdict = foregone(dice)
    return sum(dice) >= needed if verdict is None else verdict


def is_critical(dice: Sequence[int]) -> bool:
    """W7.2: whether these dice, having hit, are a critical hit."""
    return len(set(dice)) < len(dice)


@lru_cache(maxsize=16)
def rolls(dice: int) -> tuple[tuple[Dice, int], ...]:
    """Each roll of so many dice, sorted, with its weight out of 6**dice."""
    return tuple(
        (roll, factorial(dice) // prod(map(factorial, Counter(roll).values())))
        for roll in combinations_with_replacement(range(1, 7), dice)
    )


@lru_cache(maxsize=64)
def totals(pool: Pool) -> tuple[tuple[int, int], ...]:
    """Each total of the dice that are kept, rising, with its weight."""
    if not (pool.lowest or pool.highest):
        return sums(pool.dice)
    weights: Counter[int] = Counter()
    for roll, weight in rolls(pool.dice):
        weights[sum(pool.kept(roll))] += weight
    return tuple(sorted(weights.items()))


@lru_cache(maxsize=1024)
def chances(pool: Pool, needed: int) -> Chances:
    dice = pool.dice
    if pool.lowest or pool.highest or not dice:
        kept = [(pool.kept(roll), weight) for roll, weight in rolls(dice)]
        hit = sum(weight for roll, weight in kept if hits(roll, needed))
        plain = sum(w for roll, w in kept if hits(roll, needed) and not is_critical(roll))
        return Chances(6**dice - hit, plain, hit - plain)
    # Whether a roll hits depends on its total alone, so one roll speaks for each total.
    hitting = {}
    for total, weight in sums(dice):
        low, higher = divmod(total, dice)
        if hits((low,) * (dice - higher) + (low + 1,) * higher, needed):
            hitting[total] = weight
    hit = sum(hitting.values())
    unlike = map(sum, combinations(range(1, 7), dice))
    plain = factorial(dice) * sum(map(hitting.__contains__, unlike))
    return Chances(6**dice - hit, plain, hit - plain)
