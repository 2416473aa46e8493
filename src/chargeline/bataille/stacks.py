"""Units in one hex that defend as one (B0.8)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit

# The first unit rolls, gives the formation and facing, and takes losses first.
Stack = tuple[Unit, ...]


def stack_of(unit: Unit, units: Sequence[Unit]) -> Stack:
    """The stack that a unit defends with, from `units` in the file's order."""
    hexes = set(unit.at)
    while True:
        members = [
            other for other in units if not hexes.isdisjoint(other.at) and _joins(unit, other)
        ]
        if len(members) < 2:
            return (unit,)
        covered = {at for member in members for at in member.at}
        if covered <= hexes:
            return tuple(sorted(members, key=_comes_last))
        hexes |= covered


def hexes_of(stack: Stack) -> tuple[Hex, ...]:
    if len(stack) == 1:
        return stack[0].at
    return tuple(dict.fromkeys(at for unit in stack for at in unit.at))


def ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple([unit.id for unit in units])


def is_square(unit: Unit) -> bool:
    return unit.formation == "square" and unit.order != "routed"


def are_foot_skirmishers(stack: Stack) -> bool:
    """Whether it retires or routs at contact, and takes no check (B3.11)."""
    first = stack[0]
    return first.arm == "infantry" and first.formation == "skirmish" and first.order != "routed"


def is_overfull(units: Sequence[Unit]) -> bool:
    """Whether these friendly units are more than one hex holds (B10.6)."""
    if len(units) < 2:
        return False
    arms = Counter(unit.arm for unit in units)

    def increments(arm: str) -> float:
        return sum((unit.increments or 0) / len(unit.at) for unit in units if unit.arm == arm)

    if len(arms) > 1:
        return bool(arms["cavalry"]) or arms["artillery"] > 1 or increments("infantry") > 12
    arm = units[0].arm
    return increments(arm) > (6 if arm == "artillery" else 18) or arms["cavalry"] > 3


def _joins(one: Unit, other: Unit) -> bool:
    return (
        one.side == other.side
        and (one.arm == "cavalry") == (other.arm == "cavalry")
        and (one.order == "routed") == (other.order == "routed")
    )


def _comes_last(unit: Unit) -> bool:
    return unit.arm == "artillery" or unit.formation == "skirmish"
