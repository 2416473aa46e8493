"""Bringing a charge or a melee under way into line with a `set`, `damage` or `remove` step."""

from __future__ import annotations

from dataclasses import replace

from chargeline.bataille import legality
from chargeline.bataille.actions.casualties import ForcedCheck, LeaderLost, LeaderRoll, Repulsed
from chargeline.bataille.actions.contact import Stand
from chargeline.bataille.actions.fire import AfterFire, Shot
from chargeline.bataille.actions.move import Ride
from chargeline.bataille.actions.retire import RetireWindow
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.actions.target import keep_or_lapse
from chargeline.bataille.battle import charges, effects, melees
from chargeline.bataille.battle.tasks import Mover
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.movement import pose_of
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Ids, ReadinessBefore
from chargeline.core.agenda import Task


def readiness_set(battle: Battle, unit: str) -> None:
    """Make a unit's new readiness the one that counts in its melee (B8.3)."""

    def amended(before: ReadinessBefore) -> ReadinessBefore:
        return tuple(
            [(one, battle.unit(unit).readiness if one == unit else was) for one, was in before]
        )

    battle.melees = tuple(
        [attack._replace(before=amended(attack.before)) for attack in battle.melees]
    )
    if battle.charge:
        battle.amend(before=amended(battle.charge.before))


def leader_moved(battle: Battle, leader: str) -> None:
    """Take a leader out of his charge and melee, if he has been put in another hex."""
    at = battle.leader(leader).at

    def kept(named: str | None, units: Ids) -> str | None:
        return None if named == leader and at not in battle.unit(units[0]).at else named

    battle.melees = tuple(
        [one._replace(leader=kept(one.leader, one.attackers)) for one in battle.melees]
    )
    if charge := battle.charge:
        exchange = charge.exchange
        if exchange:
            exchange = exchange._replace(leader=kept(exchange.leader, exchange.reactors))
        battle.amend(leader=kept(charge.leader, charge.riders), exchange=exchange)


def unit_changed(battle: Battle, was: Unit) -> None:
    """Lapse melees and targets, and drop the unit from a charge or reaction, as need be."""
    unit = battle.unit(was.id)
    moved = pose_of(unit) != pose_of(was)
    if unit.at != was.at:
        battle.melees = tuple(
            [
                one._replace(came_from=()) if unit.id in one.attackers else one
                for one in battle.melees
            ]
        )
    melees.lapse(battle)
    if battle.charge and unit.id in battle.charge.riders:
        _recount_riders(battle, unit, moved)
    if not battle.charge:
        return
    exchange = battle.charge.exchange
    if exchange and unit.id in exchange.reactors:
        unfit = legality.fitness_barred(unit, "B6.2") or (moved and len(exchange.reactors) > 1)
        left = tuple([one for one in exchange.reactors if one != unit.id or not unfit])
        effects.tire(battle, [unit.id] if unfit else [])
        battle.amend(exchange=exchange._replace(reactors=left) if left else None)
        if not left and isinstance(battle.top, Mover):
            battle.go_to("resume")
    if isinstance(battle.top, Ride) or (
        isinstance(battle.top, Stand | RetireWindow) and (moved or unit.order != was.order)
    ):
        battle.go_to("contact")
    elif battle.charge.kind == "charge" and battle.pose.at and not _in_the_square(battle):
        keep_or_lapse(battle)


def _recount_riders(battle: Battle, unit: Unit, moved: bool) -> None:
    """Drop this unit from the charge if it is unfit or has been parted from the others."""
    charge = battle.charging
    running = any(isinstance(task, Repulsed) for task in battle.agenda)
    others = ids(one for one in battle.in_play(charge.riders) if one.id != unit.id)
    fit = bool(unit.at) and (
        running or not legality.fitness_barred(replace(unit, readiness="fresh"), "B2.1")
    )
    if fit and not (moved and others):
        if moved:
            battle.report_charge(charge.number, {"pose": pose_of(unit)})
            battle.amend(run=0)
        return
    battle.rule(None, "bataille.edit.drops-out", (unit.id,))
    if others:
        battle.set_charge(charge._replace(riders=others))
        effects.tire(battle, (unit.id,))
        battle.agenda = tuple([_sparing(task, unit.id) for task in battle.agenda])
        return
    retreats = [task for task in battle.agenda if isinstance(task, Retreat)]
    charges.end(battle, "repulsed" if running else "failed")
    battle.push(*retreats)


def _sparing(task: Task[Battle], unit: str) -> Task[Battle]:
    """A copy of a task that no longer affects a unit that has dropped out of the charge."""
    if isinstance(task, Shot | AfterFire):
        return replace(task, targets=_without(task.targets, unit))
    if isinstance(task, ForcedCheck | LeaderRoll | Retreat):
        return replace(task, units=_without(task.units, unit))
    if isinstance(task, LeaderLost):
        return LeaderLost(replace(task.check, units=_without(task.check.units, unit)))
    return task


def _without(units: Ids, unit: str) -> Ids:
    return tuple([one for one in units if one != unit])


def _in_the_square(battle: Battle) -> bool:
    return any(map(battle.ground.has_enemy, battle.pose.at))
