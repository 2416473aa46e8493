"""Bringing a scenario's entries up to date with a later position."""

from __future__ import annotations

from chargeline.core.data import Json
from chargeline.core.fields import write_changes
from chargeline.warmachine.position import Position
from chargeline.warmachine.referee.report import templates


def update_entries(data: Json, start: Position, end: Position) -> None:
    """The fallen get a `state`. Keys that did not change stay as the player had them."""
    entries = {entry["id"]: entry for entry in data.get("models", ())}
    for before, after in zip(start.models, end.models, strict=True):
        entry = entries[before.id]
        write_changes(entry, before, after)
        # Far finer than W1.3's millionth of an inch, and still readable.
        entry["at"] = [round(length, 8) for length in entry["at"]]
        if "grid" in entry:
            entry.pop("boxes", None)
        if after.destroyed:
            entry["state"] = "destroyed"
    if start.terrain != end.terrain:
        kept = [entry for entry in data.get("terrain", ()) if "ability" not in entry]
        data["terrain"] = [*kept, *templates(end)]
