"""`square ID`: infantry tries for square (B3.5 to B3.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.actions import rout
from chargeline.bataille.actions.target import keep_or_lapse
from chargeline.bataille.battle import harm, melees, notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import PASS, Action, Roll, Window
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.ground import Bar
from chargeline.bataille.modifiers import square_modifiers
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import NEVER, Ids
from chargeline.core.steps import Step

_TOLD = {
    "square": ("bataille.square.formed", "B3.6", "bataille.square.stands-in"),
    "disordered": ("bataille.square.disordered", "B3.7", "bataille.square.stays-in"),
    "routed": ("bataille.square.routed", "B3.8", "bataille.square.runs"),
}


def square_bar(battle: Battle, stack: Stack) -> Bar | None:
    charge = battle.charge
    if charge and charge.kind == "opportunity":
        return Bar("B7.4", "bataille.opportunity.only-stand")
    if bar := reach.square_unfit(stack):
        return bar
    if battle.has_melee(stack[0].id):
        return melees.MELEE_DUE
    if charge is None or stack[0].side == battle.ground.side:
        return Bar("B3.5" if charge else None, "bataille.square.no-charge")
    if not charge.tried.isdisjoint(ids(stack)):
        return Bar("B3.5", "bataille.square.once")
    if charge.exchange:
        return Bar("B6.4", "bataille.reaction.nothing-else")
    if not battle.ground.is_empty(battle.pose.at):
        return Bar("B2.9", "bataille.move.passing-through")
    return reach.square_bar(battle.ground, battle.pose, stack)


@dataclass(frozen=True, slots=True)
class Squares(Window):
    purpose = "square"
    rule = "B3.5"
    declined = "bataille.square.declined"

    def waits(self, battle: Battle) -> bool:
        return any(self._able(battle))

    def about(self, battle: Battle) -> Ids:
        return tuple(self._able(battle))

    def actions(self, battle: Battle) -> Iterator[Action]:
        return map(TrySquare, self._able(battle))

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        for unit in sorted(self._able(battle), key=battle.setup.places.__getitem__):
            stack = battle.stack((unit,))
            if (answer := battle.order_for(ids(stack), self.purpose)) is None:
                yield None
            else:
                near = answer != NEVER and hexes.gap(battle.pose.at, hexes_of(stack)) <= int(answer)
                yield TrySquare(unit) if near else PASS

    def _able(self, battle: Battle) -> Iterator[str]:
        near = battle.ground.enemies_within(battle.pose.at, reach.SQUARE_RANGE)
        return (stack[0].id for stack in near if not square_bar(battle, stack))


@dataclass(frozen=True, slots=True)
class TrySquare(Action):
    verb = "square"

    unit: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(notation.unit(battle, notation.only_word(step, "square ID")).id)

    def words(self, battle: Battle) -> Ids:
        return (self.unit,)

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)

    def take(self, battle: Battle) -> bool:
        stack = battle.stack((self.unit,))
        bar = square_bar(battle, stack) if stack else Bar("B3.5", "bataille.declare.out-of-play")
        if bar:
            unit, least = stack[0] if stack else battle.unit(self.unit), battle.options.least_square
            raise wording.not_now(bar, battle.position, unit, least=least)
        if not isinstance(battle.top, Squares):
            return False
        battle.top.note_order(battle, self)
        battle.rule("B3.5", "bataille.square.declared", ids(stack), enemy=battle.charging.riders)
        battle.push(SquareRoll(ids(stack)))
        return True


@dataclass(frozen=True, slots=True)
class SquareRoll(Roll):
    purpose = "square"

    units: Ids

    def waits(self, battle: Battle) -> bool:
        stack = battle.stack(self.units)
        return bool(stack) and not square_bar(battle, stack)

    def about(self, battle: Battle) -> Ids:
        return ids(battle.stack(self.units))

    def reader(self, battle: Battle) -> Callable[[int], str]:
        _, row, mods = _terms(battle, battle.stack(self.units))
        shift = total(mods)
        return lambda roll: _result(modified(roll, shift), row)

    def apply(self, battle: Battle, roll: int) -> None:
        stack = battle.stack(self.units)
        apart, row, mods = _terms(battle, stack)
        result, units = _result(modified(roll, total(mods)), row), ids(stack)
        battle.amend(tried=battle.charging.tried.union(units))
        if not battle.quiet:
            code, rule, sequel = _TOLD[result]
            numbers = {**harm.rolled(battle, roll, mods), **battle.basis("square", stack[0])}
            battle.rule("B3.5", code, units, distance=apart, forms=row[0], holds=row[1], **numbers)
            rally = hexes.nearest(stack[0].at, battle.pose.at)
            battle.rule(rule, sequel, units, hex=battle.labels.write(rally))
        if result == "routed":
            rout.break_stack(battle, stack)
            return
        if result == "square":
            harm.close_up(battle, stack, "square", battle.pose.at)
        else:
            harm.disorder_in_place(battle, stack, battle.pose.at)
        keep_or_lapse(battle)


def _terms(battle: Battle, stack: Stack) -> tuple[int, tuple[int, int], tuple[Mod, ...]]:
    position, apart = battle.position, hexes.gap(battle.pose.at, hexes_of(stack))
    row = position.chart.square_row(stack[0], position.allies, apart)
    return apart, row, square_modifiers(position, stack[0], battle.riders[0])


def _result(roll: int, row: tuple[int, int]) -> str:
    return "square" if roll <= row[0] else "disordered" if roll <= row[1] else "routed"
