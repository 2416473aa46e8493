"""What the players say happened outside the charge: `set`, `damage` and `remove`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from chargeline.bataille import hexes
from chargeline.bataille.facing import SPREAD_OUT, faces_rightly, is_abreast
from chargeline.bataille.position import FORMATIONS_OF, Unit
from chargeline.bataille.referee import fields, harm, notation, upsets
from chargeline.bataille.referee.desk import Desk
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.steps import Step, whole

_OWN_WORD: dict[str, Any] = {"players-word": True}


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
            upsets.readiness_set(desk, piece)
        upsets.unit_changed(desk, was)
    elif field == "at":
        if len(value) > 1:
            raise _bad("bataille.edit.one-hex", piece)
        desk.change_leader(piece, at=value[0], state="in-play")
        upsets.leader_moved(desk, piece)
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
    upsets.unit_changed(desk, unit)
    return True


def remove(desk: Desk, step: Step) -> bool:
    piece = notation.piece(desk, notation.only_word(step, "remove ID"))
    desk.rule(None, "bataille.edit.remove", (piece,), **_OWN_WORD)
    if piece in desk.setup.places:
        was = desk.unit(piece)
        harm.eliminate(desk, piece)
        upsets.unit_changed(desk, was)
    else:
        desk.change_leader(piece, at=None, state="eliminated")
        upsets.leader_moved(desk, piece)
    return True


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
    if formation not in FORMATIONS_OF[unit.arm]:
        raise _bad("bataille.edit.not-its-formation", unit.id, arm=unit.arm, formation=formation)
    if unit.order == "disordered" and unit.arm == "cavalry":
        raise _bad("bataille.edit.never-disordered", unit.id)
    if field == "order" and unit.order == "disordered" and unit.arm == "infantry":
        formation = "column"
    if formation not in SPREAD_OUT:
        if field == "at" and len(at) > 1:
            raise _bad("bataille.edit.one-hex", unit.id)
        at = at[:1]
    fitting = [
        hour
        for hour in (hexes.turned(facing, hours) for hours in (0, 1, -1, 2, -2, 3))
        if faces_rightly(formation, hour) and (formation != "line" or is_abreast(at, hour))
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


def _check_room(desk: Desk, unit: Unit) -> None:
    if unit.increments == 0:
        raise _bad("bataille.edit.no-increments", unit.id)
    for at in unit.at:
        enemy = any(at in other.at and other.side != unit.side for other in desk.units)
        if enemy or desk.setup.position.map.hexes.get(at) == "impassable":
            raise _bad("bataille.edit.no-room", unit.id, hex=desk.setup.labels.write(at))
