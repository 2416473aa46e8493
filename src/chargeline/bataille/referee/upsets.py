"""The players' word may come at any moment, so whatever was under way is held to the new facts."""

from __future__ import annotations

from dataclasses import replace

from chargeline.bataille import reach
from chargeline.bataille.movement import pose_of
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import due, harm, outset, targets
from chargeline.bataille.referee.charge import Before, Ids
from chargeline.bataille.referee.contact import Retire, Stand
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.reaction import Reactor
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Ride
from chargeline.bataille.referee.shots import Nerve, Repulsed, Shot
from chargeline.bataille.referee.tasks import Task
from chargeline.bataille.stacks import ids


def readiness_set(desk: Desk, unit: str) -> None:
    """The new readiness counts in a melee, in place of that before the charge (B8.3)."""

    def amended(before: Before) -> Before:
        return tuple(
            [(one, desk.unit(unit).readiness if one == unit else was) for one, was in before]
        )

    desk.melees = tuple([attack._replace(before=amended(attack.before)) for attack in desk.melees])
    if desk.charge:
        desk.amend(before=amended(desk.charge.before))


def leader_moved(desk: Desk, leader: str) -> None:
    """A leader who is put elsewhere no longer rides with his cavalry."""
    at = desk.leader(leader).at

    def kept(named: str | None, units: Ids) -> str | None:
        return None if named == leader and at not in desk.unit(units[0]).at else named

    desk.melees = tuple(
        [one._replace(leader=kept(one.leader, one.attackers)) for one in desk.melees]
    )
    if charge := desk.charge:
        exchange = charge.exchange
        if exchange:
            exchange = exchange._replace(leader=kept(exchange.leader, exchange.reactors))
        desk.amend(leader=kept(charge.leader, charge.riders), exchange=exchange)


def unit_changed(desk: Desk, was: Unit) -> None:
    """Melees and a target may lapse, and the unit may drop out of a charge or a reaction."""
    unit = desk.unit(was.id)
    moved = pose_of(unit) != pose_of(was)
    if unit.at != was.at:
        desk.melees = tuple(
            [one._replace(came_from=()) if unit.id in one.attackers else one for one in desk.melees]
        )
    due.lapse(desk)
    if desk.charge and unit.id in desk.charge.riders:
        _recount_riders(desk, unit, moved)
    if not desk.charge:
        return
    exchange = desk.charge.exchange
    if exchange and unit.id in exchange.reactors:
        unfit = reach.fitness_bar(unit, "B6.2") or (moved and len(exchange.reactors) > 1)
        left = tuple([one for one in exchange.reactors if one != unit.id or not unfit])
        harm.tire(desk, [unit.id] if unfit else [])
        desk.amend(exchange=exchange._replace(reactors=left) if left else None)
        if not left and isinstance(desk.top, Ride | Reactor):
            desk.go_to("resume")
    if isinstance(desk.top, Ride) or (
        isinstance(desk.top, Stand | Retire) and (moved or unit.order != was.order)
    ):
        desk.go_to("contact")
    elif desk.charge.kind == "charge" and desk.pose.at and not _in_the_square(desk):
        targets.keep_or_lapse(desk)


def _recount_riders(desk: Desk, unit: Unit, moved: bool) -> None:
    charge = desk.charging
    running = any(isinstance(task, Repulsed) for task in desk.agenda)
    others = ids(one for one in desk.living(charge.riders) if one.id != unit.id)
    fit = bool(unit.at) and (
        running or not reach.fitness_bar(replace(unit, readiness="fresh"), "B2.1")
    )
    if fit and not (moved and others):
        if moved:
            desk.note(charge.number, {"pose": pose_of(unit)})
            desk.amend(run=0)
        return
    desk.rule(None, "bataille.edit.drops-out", (unit.id,))
    if others:
        desk.set_charge(charge._replace(riders=others))
        harm.tire(desk, (unit.id,))
        desk.agenda = tuple([_sparing(task, unit.id) for task in desk.agenda])
        return
    retreats = [task for task in desk.agenda if isinstance(task, Retreat)]
    outset.end(desk, "repulsed" if running else "failed")
    desk.push(*retreats)


def _sparing(task: Task, unit: str) -> Task:
    """Fire that was aimed at the riders, and what comes of it, spares one who has dropped out."""
    if isinstance(task, Shot):
        return replace(task, targets=_without(task.targets, unit))
    if isinstance(task, Nerve | Retreat):
        return replace(task, units=_without(task.units, unit))
    return task


def _without(units: Ids, unit: str) -> Ids:
    return tuple([one for one in units if one != unit])


def _in_the_square(desk: Desk) -> bool:
    return any(map(desk.ground.has_enemy, desk.pose.at))
