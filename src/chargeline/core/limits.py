"""How large a scenario may be. These may rise, and never fall."""

from chargeline.core.errors import Fault, TooLarge

LIMITS = {
    "file-bytes": 1 << 20,
    "depth": 32,
    "pieces": 500,
    "terrain": 200,
    "vertices": 200,
    "all-vertices": 5000,
    "table": 240,
    "map": 99,
    "points": 30,
    "weapons": 12,
    "dice": 12,
    "boxes": 300,
    "spd": 30,
    "movement": 60,
    "steps": 10_000,
    "step-length": 1000,
    "rows": 20_000,
    "merged-cells": 200_000,
    "workbook-bytes": 4 << 20,
    "profiles-bytes": 32 << 20,
    "vassal-save-bytes": 8 << 20,
    "vassal-game-bytes": 64 << 20,
    "vassal-pieces": 50_000,
    "vassal-module-bytes": 200 << 20,
    "vassal-xml-bytes": 16 << 20,
}


def past_limit(limit: str, found: float, path: str | None = None) -> Fault | None:
    most = LIMITS[limit]
    if found <= most:
        return None
    return Fault("limit.passed", {"limit": limit, "most": most, "found": found}, path)


def within_limit(limit: str, found: float, path: str | None = None) -> None:
    """Raise `TooLarge`, naming the limit, when `found` is past it."""
    if fault := past_limit(limit, found, path):
        raise TooLarge(fault)
