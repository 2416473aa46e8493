"""Infantry tries for square (B3.5 to B3.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.ground import Bar
from chargeline.bataille.modifiers import square_modifiers
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import due, harm, rout, targets
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Roll, Window
from chargeline.bataille.stacks import Stack, hexes_of, ids

_TOLD = {
    "square": ("bataille.square.formed", "B3.6", "bataille.square.stands-in"),
    "disordered": ("bataille.square.disordered", "B3.7", "bataille.square.stays-in"),
    "routed": ("bataille.square.routed", "B3.8", "bataille.square.runs"),
}


def square_bar(desk: Desk, stack: Stack) -> Bar | None:
    charge = desk.charge
    if charge and charge.kind == "opportunity":
        return Bar("B7.4", "bataille.opportunity.only-stand")
    if bar := reach.square_unfit(stack):
        return bar
    if desk.has_melee(stack[0].id):
        return due.MELEE_DUE
    if charge is None or stack[0].side == desk.ground.side:
        return Bar("B3.5" if charge else None, "bataille.square.no-charge")
    if not charge.tried.isdisjoint(ids(stack)):
        return Bar("B3.5", "bataille.square.once")
    if charge.exchange:
        return Bar("B6.4", "bataille.reaction.nothing-else")
    if not desk.ground.is_empty(desk.pose.at):
        return Bar("B2.9", "bataille.move.passing-through")
    return reach.square_bar(desk.ground, desk.pose, stack)


@dataclass(frozen=True, slots=True)
class Squares(Window):
    purpose = "square"
    rule = "B3.5"
    declined = "bataille.square.declined"

    def waits(self, desk: Desk) -> bool:
        return any(self._able(desk))

    def about(self, desk: Desk) -> Ids:
        return tuple(self._able(desk))

    def choices(self, desk: Desk) -> Iterator[str]:
        return (f"square {unit}" for unit in self._able(desk))

    def _able(self, desk: Desk) -> Iterator[str]:
        near = desk.ground.enemies_within(desk.pose.at, reach.SQUARE_RANGE)
        return (stack[0].id for stack in near if not square_bar(desk, stack))


def attempt(desk: Desk, unit: Unit) -> bool:
    """False if the rules allow it, but this is not the moment."""
    stack = desk.stack((unit.id,))
    bar = square_bar(desk, stack) if stack else Bar("B3.5", "bataille.declare.out-of-play")
    if bar:
        raise wording.not_now(bar, desk.position, stack[0] if stack else unit)
    if not isinstance(desk.top, Squares):
        return False
    desk.rule("B3.5", "bataille.square.declared", ids(stack), enemy=desk.charging.riders)
    desk.push(Attempt(ids(stack)))
    return True


@dataclass(frozen=True, slots=True)
class Attempt(Roll):
    purpose = "square"

    units: Ids

    def waits(self, desk: Desk) -> bool:
        stack = desk.stack(self.units)
        return bool(stack) and not square_bar(desk, stack)

    def about(self, desk: Desk) -> Ids:
        return ids(desk.stack(self.units))

    def reader(self, desk: Desk) -> Callable[[int], str]:
        _, row, mods = _terms(desk, desk.stack(self.units))
        shift = total(mods)
        return lambda roll: _result(modified(roll, shift), row)

    def apply(self, desk: Desk, roll: int) -> None:
        stack = desk.stack(self.units)
        apart, row, mods = _terms(desk, stack)
        result, units = _result(modified(roll, total(mods)), row), ids(stack)
        desk.amend(tried=desk.charging.tried.union(units))
        if not desk.quiet:
            code, rule, sequel = _TOLD[result]
            numbers = {**harm.rolled(desk, roll, mods), **wording.basis(desk.position, "square")}
            desk.rule("B3.5", code, units, distance=apart, forms=row[0], holds=row[1], **numbers)
            rally = hexes.nearest(stack[0].at, desk.pose.at)
            desk.rule(rule, sequel, units, hex=desk.setup.labels.write(rally))
        if result == "routed":
            rout.break_stack(desk, stack)
            return
        if result == "square":
            harm.close_up(desk, stack, "square", desk.pose.at)
        else:
            harm.disorder_in_place(desk, stack, desk.pose.at)
        targets.keep_or_lapse(desk)


def _terms(desk: Desk, stack: Stack) -> tuple[int, tuple[int, int], tuple[Mod, ...]]:
    position, apart = desk.position, hexes.gap(desk.pose.at, hexes_of(stack))
    row = position.chart.square_row(stack[0], position.allies, apart)
    return apart, row, square_modifiers(position, stack[0], desk.riders[0])


def _result(roll: int, row: tuple[int, int]) -> str:
    return "square" if roll <= row[0] else "disordered" if roll <= row[1] else "routed"
