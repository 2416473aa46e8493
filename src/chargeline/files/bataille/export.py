"""Bringing a scenario's entries up to date with a later position."""

from __future__ import annotations

from fractions import Fraction

from chargeline.bataille.pieces import Leader, Unit, to_entry
from chargeline.bataille.position import Position
from chargeline.core.data import Json
from chargeline.core.fields import write_changes
from chargeline.files.bataille.turn import TURN_KEYS, turn_entries
from chargeline.files.values import spell_exact


def update_entries(data: Json, start: Position, end: Position) -> None:
    """The fallen get a `state`. Keys that did not change stay as the player had them."""
    entries = {one["id"]: one for key in ("units", "leaders") for one in data.get(key, ())}
    before: tuple[Unit | Leader, ...] = (*start.units, *start.leaders)
    after: tuple[Unit | Leader, ...] = (*end.units, *end.leaders)
    for was, piece in zip(before, after, strict=True):
        entry, now = entries[was.id], to_entry(piece, end.map.labels)
        write_changes(entry, was, piece)
        entry |= {key: spell_exact(one) for key, one in entry.items() if isinstance(one, Fraction)}
        entry |= {key: now[key] for key in ("at", "facing") if key in now}
        if now.get("increments") != now.get("full"):
            entry["full"] = now["full"]
        if piece.state != "in-play":
            entry["state"] = piece.state
    turn = turn_entries(end)
    for key in set(TURN_KEYS) - set(turn):
        data.pop(key, None)
    data |= turn
