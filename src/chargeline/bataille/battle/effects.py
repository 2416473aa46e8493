"""What many rules do to a stack: losses, disorder, surrender and fatigue (B0.3, B0.8)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from chargeline.bataille import hexes
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.turn import Ids
from chargeline.core.errors import need


def lose(battle: Battle, units: Ids, increments: int) -> int:
    """Take increments from each unit in turn, and return how many were taken."""
    left = increments
    for unit in battle.in_play(units):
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
    for unit in battle.in_play(units):
        battle.change(unit.id, at=(), state="surrendered")


def set_order(battle: Battle, units: Ids, order: str) -> None:
    for unit in battle.in_play(units):
        if unit.order != order:
            battle.change(unit.id, order=order)


def disorder_in_place(battle: Battle, stack: Stack, enemy: Sequence[Hex]) -> None:
    gather(battle, stack, "column", enemy)
    set_order(battle, ids(stack), "disordered")


def gather(battle: Battle, stack: Stack, formation: str, enemy: Sequence[Hex]) -> None:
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
    """Make fresh units tired, as any kind of charge does (B8.8)."""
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
