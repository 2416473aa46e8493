"""The values that La Bataille's refusals and rulings are worded from."""

from __future__ import annotations

from typing import Any

from chargeline.bataille.ground import Bar
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.rulings import Json


def facts(position: Position, unit: Unit) -> Json:
    """What any `Bar` of `reach` says of the unit that it concerns."""
    return {
        "units": (unit.id,),
        "at": [position.map.labels.write(at) for at in unit.at],
        "arm": unit.arm,
        "formation": unit.formation,
        "order": unit.order,
        "state": unit.state,
        "phase": position.phase,
    }


def refusal(bar: Bar, position: Position, unit: Unit, **more: Any) -> Refusal:
    return Refusal(bar.rule, bar.code, (unit.id,), {**facts(position, unit), **more})


def not_now(bar: Bar, position: Position, unit: Unit, **more: Any) -> OutOfTurn:
    """A refusal that stands unless a later window accepts the step."""
    return OutOfTurn(bar.rule, bar.code, (unit.id,), {**facts(position, unit), **more})
