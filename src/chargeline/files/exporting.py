"""The end of a record, written out: as a fresh scenario, or as a table of units."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.files.common import game_files
from chargeline.files.merging import without_record
from chargeline.files.reading import read_scenario
from chargeline.files.scenario import Scenario

_COLUMNS = (
    "id", "name", "side", "nation", "arm", "at", "facing", "formation", "order", "readiness",
    "increments", "full", "movement", "fire", "square-fire", "melee", "lance", "morale",
    "morale-level", "reacted", "tags", "worth", "cavalry",
)  # fmt: skip


def fresh_scenario(scenario: Scenario, state: Any) -> tuple[Json, list[Message]]:
    """The scenario that starts from `state`, with no record and none of the fallen."""
    data = without_record(_updated(scenario, state))
    gone = []
    for key in game_files(scenario.game).PIECES:
        if key in data:
            gone += [piece["id"] for piece in data[key] if "state" in piece]
            data[key] = [piece for piece in data[key] if "state" not in piece]
    try:
        data = read_scenario(data).to_json()
    except BadScenario as error:
        # Such as cavalry half-way through a square.
        raise BadScenario(Fault("export.no-position"), *error.faults) from None
    return data, [Message("export.left-out", {"ids": gone})] if gone else []


def unit_rows(scenario: Scenario, state: Any) -> list[list[Any]]:
    """A header, then a row for each unit and leader, reserves and the fallen among them."""
    if scenario.game != "bataille":
        raise BadScenario(Fault("export.no-units"))
    data = _updated(scenario, state)
    units = [_with_defaults(unit) for unit in data.get("units", ())]
    pieces = [*units, *({**leader, "arm": "leader"} for leader in data.get("leaders", ()))]
    for piece in pieces:
        piece |= {f"mods.{key}": value for key, value in piece.get("mods", {}).items()}
        piece.setdefault("state", "in-play" if piece.get("at") else "reserve")
    more = {key: None for piece in pieces for key in piece if key.startswith(("mods.", "x-"))}
    header = [*_COLUMNS, *(key for key in more if not key.startswith("mods.x-")), "state"]
    return [header, *([_cell(key, piece.get(key)) for key in header] for piece in pieces)]


def _with_defaults(unit: Json) -> Json:
    formation = "unlimbered" if unit["arm"] == "artillery" else "column"
    defaults = {"formation": formation, "order": "good", "readiness": "fresh", "reacted": False}
    return {**defaults, "full": unit.get("increments"), **unit}


def _cell(key: str, value: Any) -> Any:
    if isinstance(value, list):
        return (" " if key == "at" else ", ").join(map(str, value))
    if isinstance(value, str) and key in ("fire", "square-fire", "melee", "lance", "worth"):
        # A spreadsheet would take 7/3 for a date, and reads 2 1/3 rightly.
        return "{} {}".format(*divmod(Fraction(value), 1))
    return str(value).lower() if isinstance(value, bool | dict) else value


def _updated(scenario: Scenario, state: Any) -> Json:
    """The clean scenario, with each piece as it is in `state`. The fallen have a `state` key."""
    # A Warmachine activation lasts until it is ended, even with nothing left to do.
    position = getattr(state, "settled", state.position)
    data = scenario.to_json()
    game_files(scenario.game).update_entries(data, scenario.position, position)
    return data
