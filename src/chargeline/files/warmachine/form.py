"""The keys of a Warmachine scenario."""

from __future__ import annotations

import re
from typing import Any

from chargeline.files.common import PROFILE_NAME, scenario_form
from chargeline.files.forms import Form, Wrong, hold_to_limit, record, scalar, several
from chargeline.files.values import (
    COMMAS,
    COMMAS_OR_SPACES,
    DEGREES,
    ID,
    INCHES,
    MILLIMETRES,
    MODIFIER,
    TEXT,
    choice,
    choices,
    narrow,
    number,
    read_number,
    whole,
)
from chargeline.warmachine import position

# Terrain may lie off the table, but not so far that lengths lose their precision.
_FURTHEST = 10_000


def _read_base(value: Any) -> int:
    if (width := read_number(value, MILLIMETRES)) not in position.HEIGHTS:
        raise Wrong("file.bad-base", found=str(width)[:30], known=list(position.HEIGHTS))
    return int(width)


def _read_letter(value: Any) -> str:
    if not re.fullmatch("[A-Za-z]", letter := narrow(value)):
        raise Wrong("file.bad-letter", word=letter[:80])
    return letter.upper()


def _read_column(value: Any) -> str:
    # An editor makes one character of three full stops.
    column = narrow(value).replace("…", "...").replace("‥", "..").replace("×", "x")
    column = re.sub("[。・]", ".", column)
    hold_to_limit("boxes", len(column))
    if not re.fullmatch("[.A-WYZa-z]*", column):
        raise Wrong("file.bad-column", word=column[:80])
    return column


def _pair(form: Form) -> Form:
    return several(form, length=2, split=r"^[(（]|[)）]$|\s*[,，、x×]\s*|\s+(?=[-+.\d])")


_POINT = _pair(number(-_FURTHEST, _FURTHEST, unit=INCHES)).about("x and y, in inches.")
_LENGTH = number(0.0001, _FURTHEST, unit=INCHES)
_REACH = number(0, _FURTHEST, unit=INCHES)
_POINTS = whole(limit="points")
_LETTER = scalar(_read_letter, {"type": "string", "pattern": "^[A-Za-z]$"})
_DICE = whole(-99, 99, limit="dice")
_ROLL_MODS = {"attack": MODIFIER, "damage": MODIFIER, "attack-dice": _DICE, "damage-dice": _DICE}
_MODS = record(
    {
        "spd": number(-99, 99, unit=INCHES, limit="spd"),
        "def": MODIFIER,
        "arm": MODIFIER,
        **_ROLL_MODS,
    }
)
_ATTACK = {
    "rules": choices(*position.WEAPON_RULES),
    "on-hit": choices(*position.EFFECTS),
    "on-crit": choices(*position.EFFECTS),
    "mods": record(_ROLL_MODS),
}
WEAPON = record(
    {
        "id": ID,
        "name": TEXT,
        "range": _REACH.about("In inches. Default 1."),
        "pow": whole(),
        "mat": whole().about("In place of the model's."),
        "count": whole(1, limit="weapons"),
        "location": _LETTER.about("The system that cripples it."),
        **_ATTACK,
    },
    "id",
)
_WEAPONS = several(WEAPON, limit="weapons")
_RULES = choices(*position.MODEL_RULES)
_UNMODELLED = several(TEXT, split=COMMAS).about("Abilities that chargeline does not count.")
_STATISTICS = {
    "base": scalar(
        _read_base, {"enum": [*position.HEIGHTS, *(f"{mm}mm" for mm in position.HEIGHTS)]}
    ),
    "spd": number(unit=INCHES, limit="spd"),
    "mat": whole(),
    "def": whole(),
    "arm": whole(),
    "boxes": whole(1, limit="boxes").about("Undamaged boxes left. Default 1."),
    "grid": several(
        scalar(_read_column, {"type": "string"}), length=6, split=COMMAS_OR_SPACES
    ).about(
        "Six columns from the top: `.` a box, a capital a system, `x` or a small letter marked."
    ),
    "focus": _POINTS,
    "fury": _POINTS,
    "max-fury": _POINTS,
    "tokens": _POINTS,
    "weapons": _WEAPONS,
    "specials": several(record({"id": ID, "name": TEXT, "weapon": ID, **_ATTACK}, "id", "weapon")),
    "rules": _RULES,
    "mods": _MODS,
    "status": choices(*position.STATUSES),
    "crippled": several(_LETTER, split=COMMAS_OR_SPACES),
    "aura": record(
        {"id": ID, "range": _REACH, "on": choice("enemies", "friends"), "mods": _MODS},
        "id",
        "range",
        "on",
        "mods",
    ),
    "unmodelled": _UNMODELLED,
    "missing": choices("base", "boxes").about("Statistics that are unknown, and take no default."),
}
_TYPE = choice(*position.TYPES)
_OPTION = record(
    {"slot": TEXT, "name": TEXT, "weapons": _WEAPONS, "rules": _RULES, "unmodelled": _UNMODELLED},
    "name",
)
PROFILE = record(
    {
        "name": TEXT,
        "side": ID,
        "type": _TYPE,
        **_STATISTICS,
        "size": whole(1, limit="pieces").about("For army lists: how many models it has."),
        "members": several(PROFILE_NAME).about("For army lists: its other models' profiles."),
        "joins": TEXT.about("For army lists: the unit that it is attached to."),
        "options": several(_OPTION).about("For army lists: what a warjack may be fitted with."),
    }
)
MODEL = record(
    {
        "id": ID,
        "name": TEXT,
        "side": ID,
        "profile": PROFILE_NAME,
        "type": _TYPE,
        "unit": ID.about("The unit that it is a trooper of."),
        "at": _POINT,
        **_STATISTICS,
    },
    "id",
)
_TERRAIN = record(
    {
        "id": ID,
        "name": TEXT,
        "kind": choice(*position.TERRAIN_KINDS),
        "height": _REACH,
        "polygon": several(_POINT, limit="vertices"),
        "circle": record({"at": _POINT, "diameter": _LENGTH}, "at", "diameter"),
        "rect": record(
            {"at": _POINT, "size": _pair(_LENGTH), "angle": number(-3600, 3600, unit=DEGREES)},
            "at",
            "size",
        ),
    },
    "id",
    "kind",
)

PIECES = {"models": MODEL}
SCENARIO = scenario_form(
    {
        "table": _pair(number(1, 240, unit=INCHES, limit="table")).about("Default 48 by 48."),
        "options": record({"charge-attacks": choice("unit", "model")}),
        "models": several(MODEL, limit="pieces", blanks=True),
        "terrain": several(_TERRAIN, limit="terrain", blanks=True),
    },
    PROFILE,
)
