"""What the players say happened outside the charge: `set`, `damage` and `remove`.

These may come at any moment, so afterwards whatever was under way is held to the new position.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from chargeline.bataille import hexes, reach
from chargeline.bataille.movement import pose_of
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import fields, harm, notation, outset, targets
from chargeline.bataille.referee.contact import Retire, Stand
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.opportunity import faces_rightly
from chargeline.bataille.referee.reaction import Reactor
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Ride
from chargeline.bataille.referee.shots import Repulsed
from chargeline.bataille.stacks import ids
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.steps import Step, whole

_SPREAD_OUT = ("line", "skirmish", "general")


def set_field(desk: Desk, step: Step) -> bool:
    if len(step.words) < 3:
        raise step.malformed("set ID FIELD VALUE")
    piece, words = notation.piece(desk, step.words[0]), step.words[2:]
    is_unit = piece in desk.setup.places
    field = fields.named(step.words[1], is_unit)
    value = fields.read(desk, field, words, is_unit)
    desk.rule(None, "bataille.edit.set", (piece,), field=field, value=" ".join(words), **_OWN_WORD)
    if is_unit:
        was = desk.unit(piece)
        changes = _changes(desk, was, field, value)
        desk.change(piece, **changes)
        if field == "readiness":
            _forget_readiness(desk, piece)
        _reconcile(desk, was)
    elif field == "at":
        if len(value) > 1:
            raise _bad("bataille.edit.one-hex", piece)
        desk.change_leader(piece, at=value[0], state="in-play")
        _drop_leader(desk, piece)
    else:
        desk.change_leader(piece, **{field: value})
    return True


def damage(desk: Desk, step: Step) -> bool:
    if len(step.words) != 2 or whole(step.words[1]) < 0:
        raise step.malformed("damage ID N")
    unit, loss = notation.unit(desk, step.words[0]), whole(step.words[1])
    if not unit.at:
        raise _bad("bataille.edit.out-of-play", unit.id)
    desk.rule(None, "bataille.edit.damage", (unit.id,), loss=loss, **_OWN_WORD)
    harm.lose(desk, (unit.id,), loss)
    _reconcile(desk, unit)
    return True


def remove(desk: Desk, step: Step) -> bool:
    piece = notation.piece(desk, notation.only_word(step, "remove ID"))
    desk.rule(None, "bataille.edit.remove", (piece,), **_OWN_WORD)
    if piece in desk.setup.places:
        was = desk.unit(piece)
        harm.eliminate(desk, piece)
        _reconcile(desk, was)
    else:
        desk.change_leader(piece, at=None, state="eliminated")
        _drop_leader(desk, piece)
    return True


_OWN_WORD: dict[str, Any] = {"players-word": True}


def _bad(code: str, piece: str, **data: Any) -> BadScenario:
    return BadScenario(Fault(code, {"units": [piece], **data}))


def _changes(desk: Desk, unit: Unit, field: str, value: Any) -> dict[str, Any]:
    """The field, and whatever must change with it for the unit to make sense."""
    if field.startswith("mods."):
        return {"mods": replace(unit.mods, **{field.removeprefix("mods."): value})}
    if field == "increments" and not value:
        return {"increments": 0, "at": (), "state": "eliminated"}
    if field == "increments":
        return {"increments": value, "full": max(value, unit.full or 0)}
    if field == "full" and value < (unit.increments or 1):
        raise _bad("bataille.edit.below-strength", unit.id, least=unit.increments or 1)
    if field == "full" and unit.increments is None:
        return {"increments": value, "full": value}
    if field in ("at", "facing", "formation", "order"):
        return _stance(desk, replace(unit, **{field: value}), field)
    return {field.replace("-", "_"): value}


def _stance(desk: Desk, unit: Unit, field: str) -> dict[str, Any]:
    """One field is set at a time, so the facing and the hexes follow where they must."""
    at, facing, formation = unit.at, unit.facing, unit.formation
    if formation not in fields.FORMATIONS_OF[unit.arm]:
        raise _bad("bataille.edit.not-its-formation", unit.id, arm=unit.arm, formation=formation)
    if unit.order == "disordered" and unit.arm == "cavalry":
        raise _bad("bataille.edit.never-disordered", unit.id)
    if field == "order" and unit.order == "disordered" and unit.arm == "infantry":
        formation = "column"
    if formation not in _SPREAD_OUT:
        if field == "at" and len(at) > 1:
            raise _bad("bataille.edit.one-hex", unit.id)
        at = at[:1]
    fitting = [
        hour
        for hour in (hexes.turned(facing, hours) for hours in (0, 1, -1, 2, -2, 3))
        if faces_rightly(formation, hour) and (formation != "line" or _abreast(at, hour))
    ]
    if not fitting or (field == "facing" and fitting[0] != facing):
        raise _bad("bataille.edit.wrong-facing", unit.id, formation=formation)
    if field == "at":
        _check_room(desk, unit)
    state = "in-play" if at else unit.state
    return {
        "at": at,
        "facing": fitting[0],
        "formation": formation,
        "order": unit.order,
        "state": state,
    }


def _abreast(at: tuple[hexes.Hex, ...], facing: int) -> bool:
    side = hexes.turned(facing, 3)
    return not at or sum(hexes.step(one, side) in at for one in at) == len(at) - 1


def _check_room(desk: Desk, unit: Unit) -> None:
    if unit.increments == 0:
        raise _bad("bataille.edit.no-increments", unit.id)
    for at in unit.at:
        enemy = any(at in other.at and other.side != unit.side for other in desk.units)
        if enemy or desk.setup.position.map.hexes.get(at) == "impassable":
            raise _bad("bataille.edit.no-room", unit.id, hex=desk.setup.labels.write(at))


def _forget_readiness(desk: Desk, unit: str) -> None:
    """The players' word stands, in the melee too, for a unit that is not still charging."""

    def without(before: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
        return tuple(
            [(one, desk.unit(unit).readiness if one == unit else was) for one, was in before]
        )

    desk.melees = tuple([attack._replace(before=without(attack.before)) for attack in desk.melees])
    if desk.charge:
        desk.amend(before=without(desk.charge.before))


def _drop_leader(desk: Desk, leader: str) -> None:
    """A leader who is put elsewhere no longer rides with his cavalry."""
    at = desk.leader(leader).at

    def kept(named: str | None, units: tuple[str, ...]) -> str | None:
        return None if named == leader and at not in desk.unit(units[0]).at else named

    desk.melees = tuple(
        [one._replace(leader=kept(one.leader, one.attackers)) for one in desk.melees]
    )
    if charge := desk.charge:
        exchange = charge.exchange
        if exchange:
            exchange = exchange._replace(leader=kept(exchange.leader, exchange.reactors))
        desk.amend(leader=kept(charge.leader, charge.riders), exchange=exchange)


def _reconcile(desk: Desk, was: Unit) -> None:
    unit = desk.unit(was.id)
    moved = pose_of(unit) != pose_of(was)
    if unit.at != was.at:
        desk.melees = tuple(
            [one._replace(came_from=()) if unit.id in one.attackers else one for one in desk.melees]
        )
    outset.lapse_melees(desk)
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
        desk.agenda = tuple([_without(task, unit.id) for task in desk.agenda])
        return
    retreats = [task for task in desk.agenda if isinstance(task, Retreat)]
    outset.end(desk, "repulsed" if running else "failed")
    desk.push(*retreats)


def _without(task: Any, unit: str) -> Any:
    """Fire that was aimed at the riders spares one who has dropped out."""
    for name in ("targets", "units"):
        if unit in getattr(task, name, ()):
            return replace(
                task, **{name: tuple([one for one in getattr(task, name) if one != unit])}
            )
    return task


def _in_the_square(desk: Desk) -> bool:
    return any(map(desk.ground.has_enemy, desk.pose.at))
