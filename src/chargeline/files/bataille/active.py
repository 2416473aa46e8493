"""Whose phase it is. A file need not say, if its record or its cavalry leave no doubt."""

from __future__ import annotations

from chargeline.core.data import Json
from chargeline.core.names import closest, fold
from chargeline.files.inspection import Inspection, entries

_STEPS_OF_THE_ACTIVE = ("declare", "charge", "march")


def active_side(data: Json, inspection: Inspection) -> str:
    """The side in its one spelling, which is written into `data`."""
    pieces = [entry for key in ("units", "leaders") for _, entry in entries(data, key)]
    sides = {fold(entry["side"]): entry["side"] for entry in pieces if "side" in entry}
    active: str | None = data.get("active") or _inferred(data, list(sides.values()))
    if active is None:
        if sides:
            inspection.report("position.no-active", ("active",), sides=list(sides.values()))
        return ""
    # A map with one side on it may simply be half set up.
    if fold(active) not in sides and (len(sides) > 1 or closest(active, sides.values())):
        inspection.unknown(active, sides.values(), "side", ("active",))
    data["active"] = sides.get(fold(active), active)
    return str(data["active"])


def _inferred(data: Json, sides: list[str]) -> str | None:
    units = {fold(unit["id"]): unit for _, unit in entries(data, "units") if "side" in unit}
    for step in filter(None, data.get("play", ())):
        verb, unit, *_ = (*fold(step).split(), "", "")
        if verb in _STEPS_OF_THE_ACTIVE and unit in units:
            return str(units[unit]["side"])
    mounted = {unit["side"] for unit in units.values() if unit.get("arm") == "cavalry"}
    # In the movement phase it is the inactive side that charges (B1.1).
    charges = data.get("phase", "charge") == "charge"
    fitting = [side for side in sides if (side in mounted) == charges or len(sides) == 1]
    return fitting[0] if len(fitting) == 1 else None
