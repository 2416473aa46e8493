"""Setting an army out in rows along one edge of the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.files.importing.army import Army
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import overlap

_GAP = 0.5
_MARGIN = 1.0
# A model, and the width of its base in millimetres.
Based = tuple[Json, int]


def other_side(into: Json) -> str:
    sides = list({fold(model["side"]): model["side"] for model in into.get("models", ())}.values())
    if len(sides) > 1 and set(map(fold, sides)) != {"red", "blue"}:
        raise BadScenario(Fault("import.which-side", {"sides": sides}))
    return "blue" if "red" in map(fold, sides) else "red"


def deploy(
    army: Army, into: Json, position: Position, side: str, edge: str | None
) -> tuple[Json, list[Message]]:
    """The clean scenario `into` with the army on it. With no `edge`, it faces the enemy."""
    width, depth = position.table
    if edge is None:
        low = ((one.at[1] < depth / 2) != (fold(one.side) == fold(side)) for one in position.models)
        edge = "top" if sum(low) * 2 > len(position.models) else "bottom"
    units = [
        [(model, base) for model in unit.models if (base := _base(army.profiles[model["profile"]]))]
        for unit in army.units
        if unit.can_deploy
    ]
    placed: list[Model] = []
    # The rows keep clear of one another until something on the table moves a model out of its row.
    crowded = False
    for (model, base), x, y in _rows(units, width):
        for inward in range(int(depth)):
            at = round(x, 2), round(y + inward if edge == "bottom" else depth - y - inward, 2)
            standing = Model(model["id"], side, at, base=base)
            around = replace(position, models=(*position.models, *placed)) if crowded else position
            if overlap(around, standing, slack=0) is None:
                model["at"] = list(at)
                placed.append(standing)
                break
            crowded = True
    models = army.models
    waiting = [model["id"] for model in models if "at" not in model]
    notes = [Message("import.reserves", {"ids": waiting})] if waiting else []
    return {**into, "profiles": army.profiles, "models": [*into.get("models", ()), *models]}, notes


def _base(profile: Json) -> int | None:
    base: int | None = profile.get("base", None if "base" in profile.get("missing", ()) else 30)
    return base


def _rows(units: list[list[Based]], width: float) -> Iterator[tuple[Based, float, float]]:
    """Each model with its x and its distance from the edge. Rows are centred."""
    rows: list[list[Based]] = [[]]

    def span(row: list[Based]) -> float:
        return sum(base / 25.4 + _GAP for _, base in row)

    for unit in units:
        for i, model in enumerate(unit):
            # A unit starts a new row rather than be split.
            if rows[-1] and span(rows[-1] + (unit if i == 0 else [model])) > width - 2 * _MARGIN:
                rows.append([])
            rows[-1].append(model)
    y = _MARGIN
    for row in filter(None, rows):
        x, depth = (width - span(row) + _GAP) / 2, max(base for _, base in row) / 25.4
        for entry, base in row:
            yield (entry, base), x + base / 50.8, y + depth / 2
            x += base / 25.4 + _GAP
        y += depth + _GAP
