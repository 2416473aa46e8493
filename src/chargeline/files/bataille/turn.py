"""The keys that carry a turn from one file to the next: melees due, orders, and what units did."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chargeline.bataille.hexes import gap
from chargeline.bataille.position import Position
from chargeline.bataille.turn import Attack, Ids, Order, SoFar
from chargeline.core.data import Json
from chargeline.core.names import fold
from chargeline.files.bataille.ground import read_hexes
from chargeline.files.document import Place
from chargeline.files.inspection import Inspection
from chargeline.files.spellings import term
from chargeline.files.validation import without_extensions

TURN_KEYS = ("phase", "active", "first", "turn", "standing", "melees", "so-far")
_FLAGS = ("bonus", "optional", "unrecalled")
_SETS, _PAIRS = ("named", "charged", "stopped", "rallied", "exerted"), ("missed", "fired")


class _Names:
    """Gives each id its one spelling, and reports those that name nothing."""

    def __init__(self, names: Iterable[str], inspection: Inspection, kind: str = "id") -> None:
        self._known = {fold(name): name for name in names}
        self._inspection, self._kind = inspection, kind

    def all(self, words: Iterable[str], place: Place) -> Ids:
        words = list(words)
        for word in words:
            if fold(word) not in self._known:
                self._inspection.unknown(word, self._known.values(), self._kind, place)
        return tuple([self._known[fold(word)] for word in words if fold(word) in self._known])

    def keyed(self, values: Json, place: Place) -> list[tuple[str, Any]]:
        pairs = without_extensions(values).items()
        return [(name, value) for word, value in pairs for name in self.all([word], (*place, word))]


def with_turn(position: Position, data: Json, inspection: Inspection) -> Position:
    sides, unit_ids = position.sides, [unit.id for unit in position.units]
    units = _Names(unit_ids, inspection)
    given = _Names(sides, inspection, "side").all(filter(None, [data.get("first")]), ("first",))
    holders = _Names((*sides, *unit_ids), inspection).keyed(data.get("standing", {}), ("standing",))
    orders = [
        Order(holder, *order)
        for holder, own in holders
        for order in without_extensions(own).items()
    ]
    listed = data.get("melees", ())
    attacks = (
        _attack(position, entry, i - len(listed), ("melees", i), units, inspection)
        for i, entry in enumerate(listed)
    )
    return replace(
        position,
        first=given[0] if given else _usual_first(position),
        turn=data.get("turn", 1),
        orders=tuple(sorted(orders)),
        melees=tuple(filter(None, attacks)),
        so_far=_so_far(data.get("so-far", {}), units),
    )


def _usual_first(position: Position) -> str:
    return next((side for side in position.sides if term(side) == "french"), position.active)


def _attack(
    position: Position,
    entry: Json,
    number: int,
    place: Place,
    units: _Names,
    inspection: Inspection,
) -> Attack | None:
    attackers, defenders, countercharged = (
        units.all(entry.get(key, ()), (*place, key))
        for key in ("attackers", "defenders", "countercharged")
    )
    pairs = [
        (one, other)
        for one in position.units
        if one.id in attackers
        for other in position.units
        if other.id in defenders
    ]
    if not any(one.side != other.side and gap(one.at, other.at) <= 1 for one, other in pairs):
        inspection.report("bataille.file.no-contact", place)
        return None
    leaders = _Names((leader.id for leader in position.leaders), inspection)
    leader = leaders.all(filter(None, [entry.get("leader")]), (*place, "leader"))
    return Attack(
        number,
        entry.get("rule", "B3.4"),
        attackers,
        defenders,
        leader[0] if leader else None,
        tuple(units.keyed(entry.get("before", {}), (*place, "before"))),
        countercharged,
        came_from=read_hexes(entry.get("from", []), position.map, (*place, "from"), inspection)
        or (),
        **{key: entry.get(key, False) for key in _FLAGS},
    )


def _so_far(given: Json, units: _Names) -> SoFar:
    fields: Json = {"begun": given.get("begun", False)}
    for key in given.keys() & _SETS:
        fields[key] = frozenset(units.all(given[key], ("so-far", key)))
    for key in given.keys() & _PAIRS:
        pairs = (units.all(pair, ("so-far", key)) for pair in given[key])
        fields[key] = frozenset([pair for pair in pairs if len(pair) == 2])
    marched = units.keyed(given.get("marched", {}), ("so-far", "marched"))
    return SoFar(**fields, marched=frozenset(marched))


def turn_entries(position: Position) -> Json:
    """The turn in a file's keys. Pieces that are out of play are left out, as they are there."""
    pieces = {piece.id for piece in position.units if piece.at}
    pieces.update(leader.id for leader in position.leaders if leader.at)
    sides = {one.side for one in position.units if one.at} | {position.active}
    so_far = position.so_far._asdict()
    done: Json = {key: sorted(pieces.intersection(so_far[key] or ())) for key in _SETS}
    for key in _PAIRS:
        # A unit that has fired stays so when its target is gone, and is then paired with itself.
        pairs = {(one, other if other in pieces else one) for one, other in so_far[key]}
        done[key] = [list(pair) for pair in sorted(pairs) if pair[0] in pieces]
    done["begun"] = so_far["begun"]
    done["marched"] = {unit: count for unit, count in sorted(so_far["marched"]) if unit in pieces}
    named_nobody: Json = {"named": []} if so_far["named"] is not None else {}
    standing: Json = {}
    for holder, window, answer in position.orders:
        if holder in pieces or holder in sides:
            standing.setdefault(holder, {})[window] = int(answer) if answer.isdigit() else answer
    usual = position.first == _usual_first(position) or position.first not in sides
    entries = {
        "phase": position.phase,
        "active": position.active,
        "first": not usual and position.first,
        "turn": position.turn > 1 and position.turn,
        "standing": standing,
        "melees": [_melee_entry(position, attack, pieces) for attack in position.melees],
        "so-far": named_nobody | _filled(done),
    }
    return _filled(entries)


def _melee_entry(position: Position, attack: Attack, pieces: set[str]) -> Json:
    fields = attack._asdict()
    entry = {
        **{
            key: [unit for unit in fields[key] if unit in pieces]
            for key in ("attackers", "defenders", "countercharged")
        },
        "leader": attack.leader in pieces and attack.leader,
        "rule": attack.rule,
        "before": {unit: readiness for unit, readiness in attack.before if unit in pieces},
        "from": [position.map.labels.write(at) for at in attack.came_from],
        **{key: fields[key] for key in _FLAGS},
    }
    return _filled(entry)


def _filled(entry: Json) -> Json:
    return {key: value for key, value in entry.items() if value}
