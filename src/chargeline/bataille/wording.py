"""The values that La Bataille's refusals and rulings are worded from."""

from __future__ import annotations

from typing import Any

from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Position, Unit
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.rulings import Json, Message

_DOUBTS = {"transcription": "bataille.check.transcribed", "assumed": "bataille.check.assumed"}


def facts(position: Position, unit: Unit) -> Json:
    """What any `Bar` of `reach` says of the unit that it concerns."""
    return {
        "units": (unit.id,),
        "at": [position.map.labels.write(at) for at in unit.at],
        "arm": unit.arm,
        "formation": unit.formation,
        "order": unit.order,
        "state": unit.state,
    }


def refusal(bar: Bar, position: Position, unit: Unit, **more: Any) -> Refusal:
    return Refusal(bar.rule, bar.code, (unit.id,), {**facts(position, unit), **more})


def not_now(bar: Bar, position: Position, unit: Unit, **more: Any) -> OutOfTurn:
    """A refusal that stands unless a later window accepts the step."""
    return OutOfTurn(bar.rule, bar.code, (unit.id,), {**facts(position, unit), **more})


def basis(position: Position, table: str) -> Json:
    """Where a table's figures come from, with a `caveat` unless they are the publisher's."""
    found = position.chart.basis(table)
    code = _DOUBTS.get(found["confidence"] or "")
    return {**found, "caveat": Message(code) if code else None}
