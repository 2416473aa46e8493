"""The `charges` and `pieces` that `resolve` shows."""

from __future__ import annotations

from dataclasses import asdict
from fractions import Fraction

from chargeline.bataille.labels import Labels
from chargeline.bataille.position import Leader, Unit
from chargeline.bataille.referee.desk import Desk
from chargeline.core.rulings import Json


def charges(desk: Desk) -> list[Json]:
    notes, note = [], desk.notes
    while note:
        notes.append(note)
        note = note.before
    labels = desk.setup.labels
    blank = dict.fromkeys(("by", "target", "kind", "result", "mp-left", "recalled", "melee"))
    listed: list[Json] = [{**blank, "path": []} for _ in range(desk.charges)]
    for number, news, _ in reversed(notes):
        listed[number].update({key: value for key, value in news.items() if key != "pose"})
        if pose := news.get("pose"):
            at, facing = [labels.write(at) for at in pose.at], labels.write_facing(pose.facing)
            listed[number]["path"].append({"at": at, "facing": facing})
    if desk.charge:
        listed[-1]["mp-left"] = desk.mp_left
    return [{**charge, "by": list(charge["by"])} for charge in listed]


def pieces(desk: Desk) -> Json:
    labels = desk.setup.labels
    return {
        **{unit.id: _unit(unit, labels) for unit in desk.units},
        **{leader.id: _leader(leader, labels) for leader in desk.leaders},
    }


def _unit(unit: Unit, labels: Labels) -> Json:
    given = {
        "name": unit.name,
        "full": unit.full,
        "movement": unit.movement,
        "fire": _figure(unit.fire),
        "square-fire": _figure(unit.square_fire),
        "melee": _figure(unit.melee),
        "morale": unit.morale,
    }
    return {
        "side": unit.side,
        "nation": unit.nation,
        "arm": unit.arm,
        "at": [labels.write(at) for at in unit.at],
        "facing": labels.write_facing(unit.facing),
        "formation": unit.formation,
        "order": unit.order,
        "readiness": unit.readiness,
        "increments": unit.increments,
        "reacted": unit.reacted,
        **{key: value for key, value in given.items() if value is not None},
        "lance": _figure(unit.lance),
        "morale-level": unit.morale_level,
        "tags": list(unit.tags),
        "mods": {key: value for key, value in asdict(unit.mods).items() if value},
        "worth": _figure(unit.worth),
        "state": unit.state,
    }


def _leader(leader: Leader, labels: Labels) -> Json:
    given = {"name": leader.name, "cavalry": leader.cavalry}
    return {
        "side": leader.side,
        "nation": leader.nation,
        "at": [labels.write(leader.at)] if leader.at else [],
        "morale": leader.morale,
        "melee": leader.melee,
        **{key: value for key, value in given.items() if value is not None},
        "state": leader.state,
    }


def _figure(value: Fraction | None) -> float | None:
    """A printed value, as the file writes it."""
    if value is None:
        return None
    return value.numerator if value.denominator == 1 else float(value)
