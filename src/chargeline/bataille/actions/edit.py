"""What the players say happened outside the charge: `set`, `damage` and `remove`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Self

from chargeline.bataille import hexes
from chargeline.bataille.actions import after_edit
from chargeline.bataille.battle import effects, notation
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.facing import SPREAD_OUT, faces_rightly, is_abreast
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import FORMATIONS_OF, HEX, HEXES, HOUR, Unit
from chargeline.bataille.turn import Ids
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.fields import Setting, Word, read_typed, setting
from chargeline.core.machine import ANYONE
from chargeline.core.names import fold
from chargeline.core.steps import Step, whole

_OWN_WORD: dict[str, Any] = {"players-word": True}


class Edit(Action):
    """A step that either player may record, about any piece, at any moment."""

    __slots__ = ()

    def actor(self, battle: Battle) -> str:
        return ANYONE


@dataclass(frozen=True, slots=True)
class SetField(Edit):
    verb = "set"

    piece: str
    field: Setting
    value: Any
    text: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) < 3:
            raise step.malformed("set ID FIELD VALUE")
        piece, text = notation.piece(battle, step.words[0]), " ".join(step.words[2:])
        known = battle.unit(piece) if piece in battle.setup.places else battle.leader(piece)
        field = setting(known, step.words[1].replace("_", "-"))
        return cls(piece, field, _read(battle, field, text), text)

    def words(self, battle: Battle) -> Ids:
        return self.piece, self.field.path, self.text

    def take(self, battle: Battle) -> bool:
        piece, path, value = self.piece, self.field.path, self.value
        code = "bataille.edit.set"
        if isinstance(self.field.kind, Word):
            code = (
                "bataille.edit.set-formation" if path == "formation" else "bataille.edit.set-state"
            )
        battle.rule(None, code, (piece,), field=path, value=self.text, **_OWN_WORD)
        if piece in battle.setup.places:
            was = battle.unit(piece)
            battle.change(piece, **_changes(battle, was, self.field, value))
            if path == "increments" and value < (was.increments or 0):
                battle.exert((piece,))
            if path == "readiness":
                after_edit.readiness_set(battle, piece)
            after_edit.unit_changed(battle, was)
        elif path == "at":
            if len(value) > 1:
                raise _bad("bataille.edit.one-hex", piece)
            battle.change_leader(piece, at=value[0], state="in-play")
            after_edit.leader_moved(battle, piece)
        else:
            unstated = battle.leader(piece).unstated - {path}
            battle.change_leader(piece, **{path: value}, unstated=unstated)
        return True


def _read(battle: Battle, field: Setting, text: str) -> Any:
    if field.kind is HOUR:
        return notation.facing(battle, text)
    if field.kind in (HEX, HEXES):
        labels = read_typed(HEXES, text) or [text]
        return tuple(dict.fromkeys(_hex(battle, label) for label in labels))
    # A file leaves these two out, where a step has to say something.
    if field.path == "cavalry" and fold(text) in ("none", "null"):
        return None
    if (field.path, text) == ("increments", "0"):
        return 0
    value = read_typed(field.kind, text)
    return tuple(dict.fromkeys(value)) if isinstance(value, tuple) else value


def _hex(battle: Battle, label: str) -> Hex:
    at = battle.labels.read(label)
    if not battle.position.map.holds(at):
        raise BadScenario(Fault("bataille.edit.off-map", {"hex": label}))
    return at


@dataclass(frozen=True, slots=True)
class Damage(Edit):
    verb = "damage"

    unit: str
    loss: int

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) != 2 or whole(step.words[1]) < 0:
            raise step.malformed("damage ID N")
        return cls(notation.unit(battle, step.words[0]).id, whole(step.words[1]))

    def words(self, battle: Battle) -> Ids:
        return self.unit, str(self.loss)

    def take(self, battle: Battle) -> bool:
        if not (unit := battle.unit(self.unit)).at:
            raise _bad("bataille.edit.out-of-play", unit.id)
        battle.rule(None, "bataille.edit.damage", (unit.id,), loss=self.loss, **_OWN_WORD)
        effects.lose(battle, (unit.id,), self.loss)
        after_edit.unit_changed(battle, unit)
        return True


@dataclass(frozen=True, slots=True)
class Remove(Edit):
    verb = "remove"

    piece: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(notation.piece(battle, notation.only_word(step, "remove ID")))

    def words(self, battle: Battle) -> Ids:
        return (self.piece,)

    def take(self, battle: Battle) -> bool:
        battle.rule(None, "bataille.edit.remove", (self.piece,), **_OWN_WORD)
        if self.piece in battle.setup.places:
            was = battle.unit(self.piece)
            effects.eliminate(battle, self.piece)
            after_edit.unit_changed(battle, was)
        else:
            battle.change_leader(self.piece, at=None, state="eliminated")
            after_edit.leader_moved(battle, self.piece)
        return True


def _bad(code: str, piece: str, **data: Any) -> BadScenario:
    return BadScenario(Fault(code, {"units": [piece], **data}))


def _changes(battle: Battle, unit: Unit, named: Setting, value: Any) -> dict[str, Any]:
    """The field, and whatever must change with it for the unit to make sense."""
    field = named.path
    if field.startswith("mods."):
        return {"mods": named.applied(unit, value).mods}
    if field in ("tags", "nation"):
        return {field: value, "typos": tuple([one for one in unit.typos if one.field != field])}
    if field == "increments" and not value:
        return {"increments": 0, "at": (), "state": "eliminated"}
    if field == "increments":
        return {"increments": value, "full": max(value, unit.full or 0)}
    if field == "full" and value < (unit.increments or 1):
        raise _bad("bataille.edit.below-strength", unit.id, least=unit.increments or 1)
    if field == "full" and unit.increments is None:
        return {"increments": value, "full": value}
    if field in ("at", "facing", "formation", "order"):
        return _stance(battle, replace(unit, **{field: value}), field)
    return {field.replace("-", "_"): value}


def _stance(battle: Battle, unit: Unit, field: str) -> dict[str, Any]:
    """The hexes, facing and formation that go with a new value of one of them, or of `order`."""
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
        _check_room(battle, unit)
    state = "in-play" if at else unit.state
    return {
        "at": at,
        "facing": fitting[0],
        "formation": formation,
        "order": unit.order,
        "state": state,
    }


def _check_room(battle: Battle, unit: Unit) -> None:
    if unit.increments == 0:
        raise _bad("bataille.edit.no-increments", unit.id)
    for at in unit.at:
        enemy = any(at in other.at and other.side != unit.side for other in battle.units)
        if enemy or at in battle.position.map.impassable:
            raise _bad("bataille.edit.no-room", unit.id, hex=battle.labels.write(at))
