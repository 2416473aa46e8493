"""`square ID`: infantry tries for square (B3.5 to B3.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, legality
from chargeline.bataille.actions import rout
from chargeline.bataille.actions.target import keep_or_lapse
from chargeline.bataille.battle import effects, melees
from chargeline.bataille.battle.tasks import PASS, Action, Roll, UnitAction, Window, shown_roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import Mod, modified, total
from chargeline.bataille.ground import Barred
from chargeline.bataille.modifiers import square_modifiers
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import NEVER, Ids

_TOLD = {
    "square": ("bataille.square.formed", "B3.6", "bataille.square.stands-in"),
    "disordered": ("bataille.square.disordered", "B3.7", "bataille.square.stays-in"),
    "routed": ("bataille.square.routed", "B3.8", "bataille.square.runs"),
}


def square_barred(battle: Battle, stack: Stack) -> Barred | None:
    charge = battle.charge
    if charge and charge.kind == "opportunity":
        return Barred("B7.4", "bataille.opportunity.only-stand")
    if barred := legality.square_unfit(stack):
        return barred
    if battle.has_melee(stack[0].id):
        return melees.MELEE_DUE
    if charge is None or stack[0].side == battle.ground.side:
        return Barred("B3.5" if charge else None, "bataille.square.no-charge")
    if not charge.tried.isdisjoint(ids(stack)):
        return Barred("B3.5", "bataille.square.once")
    if charge.exchange:
        return Barred("B6.4", "bataille.reaction.nothing-else")
    if not battle.ground.is_empty(battle.pose.at):
        return Barred("B2.9", "bataille.move.passing-through")
    return legality.square_barred(battle.ground, battle.pose, stack)


@dataclass(frozen=True, slots=True)
class Squares(Window):
    """The enemy's chance to try for square."""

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
        near = battle.ground.enemies_within(battle.pose.at, legality.SQUARE_RANGE)
        return (stack[0].id for stack in near if not square_barred(battle, stack))


@dataclass(frozen=True, slots=True)
class TrySquare(UnitAction):
    verb = "square"

    def take(self, battle: Battle) -> bool:
        stack = battle.stack((self.unit,))
        barred = (
            square_barred(battle, stack)
            if stack
            else Barred("B3.5", "bataille.declare.out-of-play")
        )
        if barred:
            unit, least = stack[0] if stack else battle.unit(self.unit), battle.options.least_square
            raise battle.not_now(barred, unit, least=least)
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
        return bool(stack) and not square_barred(battle, stack)

    def about(self, battle: Battle) -> Ids:
        return ids(battle.stack(self.units))

    def reader(self, battle: Battle) -> Callable[[int], str]:
        _, row, mods = _terms(battle, battle.stack(self.units))
        shift = total(mods)
        return lambda roll: _result(modified(roll, shift), row)

    def announce(self, battle: Battle, roll: int) -> None:
        stack = battle.stack(self.units)
        apart, (forms, holds), mods = _terms(battle, stack)
        code, rule, sequel = _TOLD[self.reader(battle)(roll)]
        numbers = {**shown_roll(battle, roll, mods), **battle.basis("square", stack[0])}
        battle.rule("B3.5", code, ids(stack), distance=apart, forms=forms, holds=holds, **numbers)
        nearest = hexes.nearest(stack[0].at, battle.pose.at)
        battle.rule(rule, sequel, ids(stack), hex=battle.labels.write(nearest))

    def apply(self, battle: Battle, roll: int, result: str) -> None:
        stack = battle.stack(self.units)
        battle.amend(tried=battle.charging.tried.union(ids(stack)))
        if result == "routed":
            rout.break_stack(battle, stack)
            return
        if result == "square":
            effects.gather(battle, stack, "square", battle.pose.at)
        else:
            effects.disorder_in_place(battle, stack, battle.pose.at)
        keep_or_lapse(battle)


def _terms(battle: Battle, stack: Stack) -> tuple[int, tuple[int, int], tuple[Mod, ...]]:
    position, apart = battle.position, hexes.gap(battle.pose.at, hexes_of(stack))
    row = position.chart.square_row(stack[0], position.allies, apart)
    return apart, row, square_modifiers(position, stack[0], battle.riders[0])


def _result(roll: int, row: tuple[int, int]) -> str:
    return "square" if roll <= row[0] else "disordered" if roll <= row[1] else "routed"
