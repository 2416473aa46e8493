"""What attacks have changed, apart from the target's condition, as a value that can be hashed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from chargeline.warmachine.position import Model, Position

# A model's id, a field and its new value. `status` holds only what has been added to it.
Change = tuple[str, str, Any]
Changes = frozenset[Change]

NONE: Changes = frozenset()
# Not fields: the points that a model has spent on spells before its move, how often it has gained
# any, and how many attacks have come of the one that was last declared at it.
SPENT, GAINS, EARNED = "spent", "gains", "earned"
CARRIED = ("effects", "rules", "used", "memory", "tokens", "destroyed", "crippled")
HEALTH = ("boxes", "max_boxes", "grid")
POINTS = ("focus", "fury")


def applied(position: Position, changes: Iterable[Change]) -> Position:
    fields: dict[str, dict[str, Any]] = {}
    for name, field, value in changes:
        if field not in (SPENT, GAINS, EARNED):
            status = position.model(name).status if field == "status" else None
            fields.setdefault(name, {})[field] = value if status is None else status | value
    changed = [replace(position.model(name), **values) for name, values in fields.items()]
    return position.with_models(*changed) if changed else position


def updated(
    changes: Changes, base: Model, before: Model, after: Model, fields: Iterable[str]
) -> Changes:
    """The `changes` to `base`, with those that turn a model from `before` into `after`."""
    new = {
        name: getattr(after, name)
        for name in fields
        if getattr(after, name) != getattr(before, name)
    }
    if after.status != before.status:
        new["status"] = (
            value_of(changes, after.id, "status", frozenset()) | after.status - before.status
        )
    if not new:
        return changes
    kept = (change for change in changes if change[0] != after.id or change[1] not in new)
    fresh = (
        (after.id, name, value)
        for name, value in new.items()
        if name == "status" or value != getattr(base, name)
    )
    return frozenset((*kept, *fresh))


def moves(changes: Changes) -> Changes:
    return only(changes, lambda name, field: field == "at")


def value_of(changes: Changes, model: str, field: str, default: Any) -> Any:
    for name, key, value in changes:
        if name == model and key == field:
            return value
    return default


def with_value(changes: Changes, model: str, field: str, value: Any) -> Changes:
    return only(changes, lambda *key: key != (model, field)) | {(model, field, value)}


def only(changes: Changes, keep: Callable[[str, str], bool]) -> Changes:
    return (
        frozenset([change for change in changes if keep(change[0], change[1])]) if changes else NONE
    )
