"""What befalls a stack: checks, losses, disorder, surrender and fatigue (B0.2, B0.3, B0.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from chargeline.bataille import hexes
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.charts.dice import ROLLS, Mod, modified, total
from chargeline.bataille.hexes import Hex
from chargeline.bataille.modifiers import morale_modifiers
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.turn import Ids
from chargeline.core.errors import need
from chargeline.core.rulings import Json


class Check:
    """One morale check (B0.2), before the dice."""

    def __init__(self, unit: Unit, mods: tuple[Mod, ...]) -> None:
        self.mods = mods
        self.shift = total(mods)
        self.morale = need(unit.morale, unit.id, "morale")
        self.passes = _passing(self.shift, self.morale).__contains__

    @classmethod
    def of(cls, battle: Battle, unit: Unit, *more: Mod) -> Check:
        return cls(unit, (*morale_modifiers(battle.position, unit), *more))

    def numbers(self, battle: Battle, roll: int) -> Json:
        return {
            **rolled(battle, roll, self.mods),
            "morale": self.morale,
            "passed": self.passes(roll),
        }


@lru_cache(maxsize=512)
def _passing(shift: int, morale: int) -> frozenset[int]:
    return frozenset([roll for roll in ROLLS if modified(roll, shift) > morale])


def rolled(battle: Battle, roll: int, mods: tuple[Mod, ...]) -> Json:
    """Two dice as rulings show them, with a ruling of their own if they run off the scale."""
    shift, result = total(mods), modified(roll, total(mods))
    if ROLLS.index(result) != ROLLS.index(roll) + shift:
        battle.rule("B0.1", "bataille.check.stops", (), roll=roll, shift=shift, modified=result)
    return worked(roll, mods, result)


def worked(roll: int, mods: tuple[Mod, ...], result: int) -> Json:
    """`sum` words it: `43`, or `43, +3 for light cavalry, is 46`."""
    numbers = {"roll": roll, "mods": mods, "modified": result}
    code = "bataille.check.modified" if mods else "bataille.check.plain"
    return {**numbers, "sum": {"code": code, "data": numbers}}


def check_reader(battle: Battle, units: Ids, *more: Mod) -> Callable[[int], bool]:
    return Check.of(battle, battle.living(units)[0], *more).passes


def take_check(battle: Battle, units: Ids, roll: int, *more: Mod) -> bool:
    stack = battle.living(units)
    check = Check.of(battle, stack[0], *more)
    passed = check.passes(roll)
    if not battle.quiet:
        code = "bataille.check.passes" if passed else "bataille.check.fails"
        battle.rule("B0.2", code, ids(stack), **check.numbers(battle, roll))
    return passed


def lose(battle: Battle, units: Ids, increments: int) -> int:
    """Take increments from each unit in turn, and say how many there were to take."""
    left = increments
    for unit in battle.living(units):
        if not left:
            break
        had = need(unit.increments, unit.id, "increments")
        lost = min(left, had)
        left -= lost
        battle.exert((unit.id,))
        if lost < had:
            battle.change(unit.id, increments=had - lost)
            battle.rule("B0.8", "bataille.check.loses", (unit.id,), lost=lost, left=had - lost)
        else:
            eliminate(battle, unit.id)
            battle.rule("B0.8", "bataille.check.eliminated", (unit.id,), lost=lost, left=0)
    return increments - left


def eliminate(battle: Battle, unit: str) -> None:
    battle.change(unit, at=(), state="eliminated", increments=0)


def surrender(battle: Battle, units: Ids) -> None:
    for unit in battle.living(units):
        battle.change(unit.id, at=(), state="surrendered")


def set_order(battle: Battle, units: Ids, order: str) -> None:
    for unit in battle.living(units):
        if unit.order != order:
            battle.change(unit.id, order=order)


def disorder_in_place(battle: Battle, stack: Stack, enemy: Sequence[Hex]) -> None:
    close_up(battle, stack, "column", enemy)
    set_order(battle, ids(stack), "disordered")


def close_up(battle: Battle, stack: Stack, formation: str, enemy: Sequence[Hex]) -> None:
    """Form square, or fall into column, in the hex nearest the enemy (B0.3, B3.5).

    Guns keep their formation, and leaders keep with the stack.
    """
    rally = hexes.nearest(stack[0].at, enemy)
    for leader in battle.leaders_with(stack):
        battle.change_leader(leader, at=rally)
    for unit in stack:
        if unit.arm != "infantry":
            battle.change(unit.id, at=(rally,))
            continue
        turns = formation == "column" and unit.facing % 2
        facing = hexes.turned(unit.facing, 1) if turns else unit.facing
        battle.change(unit.id, at=(rally,), facing=facing, formation=formation)


def tire(battle: Battle, units: Iterable[str]) -> None:
    """After a charge of any kind (B8.8)."""
    for unit in units:
        if battle.unit(unit).readiness == "fresh":
            battle.change(unit, readiness="tired")


def capture_leaders(battle: Battle, riders: Ids) -> None:
    """Cavalry captures a lone enemy leader whose hex it has entered (B10.5)."""
    if not battle.options.leader_casualties:
        return
    first = battle.unit(riders[0])
    for leader in battle.leaders:
        if leader.side == first.side or leader.at not in first.at:
            continue
        if not any(leader.at in unit.at and unit.side == leader.side for unit in battle.units):
            battle.change_leader(leader.id, at=None, state="captured")
            battle.rule("B10.5", "bataille.leader.ridden-down", riders, enemy=(leader.id,))
