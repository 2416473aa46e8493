"""What befalls a stack: checks, losses, disorder, surrender and fatigue (B0.2, B0.3, B0.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from chargeline.bataille import hexes
from chargeline.bataille.charts.dice import ROLLS, Mod, modified, total
from chargeline.bataille.modifiers import morale_modifiers
from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.stacks import Stack, ids
from chargeline.core.errors import need
from chargeline.core.rulings import Json


class Check:
    """One morale check (B0.2), before the dice."""

    def __init__(self, unit: Unit, mods: tuple[Mod, ...]) -> None:
        self.mods = mods
        self.shift = total(mods)
        self.morale = need(unit.morale, unit.id, "morale")

    @classmethod
    def of(cls, desk: Desk, unit: Unit) -> Check:
        return cls(unit, morale_modifiers(desk.position, unit))

    def passes(self, roll: int) -> bool:
        return modified(roll, self.shift) > self.morale

    def numbers(self, desk: Desk, roll: int) -> Json:
        return {**rolled(desk, roll, self.mods), "morale": self.morale, "passed": self.passes(roll)}


def rolled(desk: Desk, roll: int, mods: tuple[Mod, ...]) -> Json:
    """Two dice as rulings show them, with a ruling of their own if they run off the scale."""
    shift, result = total(mods), modified(roll, total(mods))
    if ROLLS.index(result) != ROLLS.index(roll) + shift:
        desk.rule("B0.1", "bataille.check.stops", (), roll=roll, shift=shift, modified=result)
    return worked(roll, mods, result)


def worked(roll: int, mods: tuple[Mod, ...], result: int) -> Json:
    """`sum` words it: `43`, or `43, +3 for light cavalry, is 46`."""
    numbers = {"roll": roll, "mods": mods, "modified": result}
    code = "bataille.check.modified" if mods else "bataille.check.plain"
    return {**numbers, "sum": {"code": code, "data": numbers}}


def check_reader(desk: Desk, units: Ids) -> Callable[[int], bool]:
    return Check.of(desk, desk.living(units)[0]).passes


def take_check(desk: Desk, units: Ids, roll: int) -> bool:
    stack = desk.living(units)
    check = Check.of(desk, stack[0])
    passed = check.passes(roll)
    if not desk.quiet:
        code = "bataille.check.passes" if passed else "bataille.check.fails"
        desk.rule("B0.2", code, ids(stack), **check.numbers(desk, roll))
    return passed


def lose(desk: Desk, units: Ids, increments: int) -> int:
    """Take increments from each unit in turn, and say how many there were to take."""
    left = increments
    for unit in desk.living(units):
        if not left:
            break
        had = need(unit.increments, unit.id, "increments")
        lost = min(left, had)
        left -= lost
        if lost < had:
            desk.change(unit.id, increments=had - lost)
            desk.rule("B0.8", "bataille.check.loses", (unit.id,), lost=lost, left=had - lost)
        else:
            eliminate(desk, unit.id)
            desk.rule("B0.8", "bataille.check.eliminated", (unit.id,), lost=lost, left=0)
    return increments - left


def eliminate(desk: Desk, unit: str) -> None:
    desk.change(unit, at=(), state="eliminated", increments=0)


def surrender(desk: Desk, units: Ids) -> None:
    for unit in desk.living(units):
        desk.change(unit.id, at=(), state="surrendered")


def set_order(desk: Desk, units: Ids, order: str) -> None:
    for unit in desk.living(units):
        if unit.order != order:
            desk.change(unit.id, order=order)


def disorder_in_place(desk: Desk, stack: Stack, enemy: Sequence[Hex]) -> None:
    close_up(desk, stack, "column", enemy)
    set_order(desk, ids(stack), "disordered")


def close_up(desk: Desk, stack: Stack, formation: str, enemy: Sequence[Hex]) -> None:
    """Form square, or fall into column, in the hex nearest the enemy (B0.3, B3.5).

    Guns keep their formation, and leaders keep with the stack.
    """
    rally = hexes.nearest(stack[0].at, enemy)
    for leader in desk.leaders_with(stack):
        desk.change_leader(leader, at=rally)
    for unit in stack:
        if unit.arm != "infantry":
            desk.change(unit.id, at=(rally,))
            continue
        turns = formation == "column" and unit.facing % 2
        facing = hexes.turned(unit.facing, 1) if turns else unit.facing
        desk.change(unit.id, at=(rally,), facing=facing, formation=formation)


def tire(desk: Desk, units: Iterable[str]) -> None:
    """After a charge of any kind (B8.8)."""
    for unit in units:
        if desk.unit(unit).readiness == "fresh":
            desk.change(unit, readiness="tired")
