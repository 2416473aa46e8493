"""Upper bounds on damage, as tails: `tail[d]` is the chance of `d` damage or more.

A model's tail takes the best play for each `d` apart, so no one way to play has a higher tail.
That holds whatever it knows of earlier dice. The tail of the sum of such tails therefore bounds
the models' total in every order.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

Tail = tuple[float, ...]
# Each amount of damage, with its chance.
Damage = tuple[tuple[int, float], ...]
NO_DAMAGE: Damage = ((0, 1.0),)
LETHAL = 10_000


class Result(NamedTuple):
    """One result of a roll to hit, and the damage that follows: as it is, and `boosted`."""

    chance: float
    damage: Damage
    boosted: Damage | None = None


class Try(NamedTuple):
    """One way to make an attack, for so many points. The `charge` attack is made only once."""

    cost: int
    results: tuple[Result, ...]
    charge: bool = False


class Action(NamedTuple):
    """One use of a Combat Action: the tries open to each initial attack, and those to buy."""

    initials: tuple[tuple[Try, ...], ...]
    bought: tuple[Try, ...]


class Defence(NamedTuple):
    """A scoring in which the target takes `most` off every roll of `least` damage or more."""

    least: int
    most: int

    def of(self, damage: int) -> int:
        return damage if damage < self.least else max(0, damage - self.most)


class Count(NamedTuple):
    """A scoring that counts the rolls of `least` damage or more, in place of their damage."""

    least: int

    def of(self, damage: int) -> int:
        return int(damage >= self.least)


def nothing(size: int) -> Tail:
    return (1.0, *[0.0] * size)


def highest(tails: Iterable[Tail]) -> Tail:
    return tuple(map(max, zip(*tails, strict=True)))


def added(first: Tail, second: Tail) -> Tail:
    """The tail of the sum of two independent amounts."""
    pairs = zip(first, (*first[1:], 0.0), strict=True)
    return _after(tuple((d, here - more) for d, (here, more) in enumerate(pairs)), second)


@lru_cache(maxsize=1024)
def of_action(action: Action, points: int, size: int, scoring: Defence | Count | None) -> Tail:
    """The tail of one Combat Action, up to `size` damage, with so many points to spend."""

    @cache
    def best(initials: tuple[tuple[Try, ...], ...], points: int, charge: bool) -> Tail:
        found = [nothing(size)]
        left = {tries: (*initials[:i], *initials[i + 1 :]) for i, tries in enumerate(initials)}
        for tries, rest in (*left.items(), (action.bought, initials)):
            for one in tries:
                if one.cost <= points and (charge or not one.charge):
                    found.append(trying(one, rest, points - one.cost, charge and not one.charge))
        return highest(found)

    def trying(one: Try, rest: tuple[tuple[Try, ...], ...], points: int, charge: bool) -> Tail:
        total = [0.0] * (size + 1)
        for chance, damage, boosted in one.results:
            tail = rolled(damage, rest, points, charge)
            if boosted and points:
                tail = highest((tail, rolled(boosted, rest, points - 1, charge)))
            total = [old + chance * new for old, new in zip(total, tail, strict=True)]
        return tuple(total)

    @cache
    def rolled(
        damage: Damage, rest: tuple[tuple[Try, ...], ...], points: int, charge: bool
    ) -> Tail:
        if scoring:
            damage = tuple((scoring.of(amount), chance) for amount, chance in damage)
        return _after(damage, best(rest, points, charge))

    return best(action.initials, points, any(one.charge for it in action.initials for one in it))


def _after(damage: Damage, tail: Tail) -> Tail:
    total = [0.0] * len(tail)
    for amount, chance in damage:
        if chance > 0:
            shifted = (1.0,) * min(amount, len(tail)) + tail
            total = [old + chance * new for old, new in zip(total, shifted, strict=False)]
    return tuple(total)
