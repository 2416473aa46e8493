"""The keys of a La Bataille scenario."""

from __future__ import annotations

import re
from typing import Any

from chargeline.bataille import position
from chargeline.files.bataille.chart import ANY_CHART
from chargeline.files.common import PROFILE_NAME, scenario_form
from chargeline.files.forms import Form, Wrong, record, scalar, several
from chargeline.files.values import (
    EXACT,
    FLAG,
    ID,
    MODIFIER,
    TERM,
    TERMS,
    TEXT,
    choice,
    narrow,
    whole,
)

_BETWEEN_HEXES = r"[\s,，、;；/／]+"


def _read_label(value: Any) -> str:
    """What a label means depends on the map, so it is checked with the position."""
    if isinstance(value, float) and not value.is_integer():
        raise Wrong("file.hex-as-number", word=str(value))
    return narrow(int(value) if isinstance(value, float) else value)[:80]


def _read_separator(value: Any) -> str:
    if not re.fullmatch("[-.]?", separator := narrow(value)):
        raise Wrong("file.unknown-value", word=separator[:80], known=[".", "-"])
    return separator


def _hexes(length: int | None = None) -> Form:
    label = scalar(_read_label, {"type": ["string", "integer"]})
    return several(label, length=length, split=_BETWEEN_HEXES)


_AT = Form(_hexes().core, {"type": ["string", "integer", "array"], "description": "Its hexes."})
_MODS = record(dict.fromkeys(("square", "stand", "morale", "recall", "fire", "melee"), MODIFIER))
_KIND = {
    "nation": TERM.about("Picks the chart's rows. Default: the side."),
    "arm": choice(*position.ARMS),
}
_STATISTICS = {
    "facing": whole(1, 12, unit="時|o['’]?clock").about("A clock hour."),
    "formation": choice(*position.FORMATIONS),
    "order": choice(*position.ORDERS),
    "readiness": choice(*position.READINESS),
    "increments": whole(1),
    "full": whole(1).about("Its increments at full strength. Default: `increments`."),
    "movement": whole(unit="mp", limit="movement"),
    "fire": EXACT,
    "square-fire": EXACT,
    "melee": EXACT,
    "lance": EXACT,
    "morale": whole(0, 66),
    "morale-level": whole(0, 9),
    "reacted": FLAG,
    "tags": TERMS.about("Pick the chart's rows and modifiers."),
    "mods": _MODS,
    "worth": EXACT.about("What one increment counts for in `odds --goal trade`."),
}
_PIECE = {"id": ID, "name": TEXT, "side": ID, "profile": PROFILE_NAME}
UNIT = record({**_PIECE, **_KIND, "at": _AT, **_STATISTICS}, "id")
LEADER = record(
    {
        **_PIECE,
        "nation": TERM,
        "at": _AT,
        "morale": MODIFIER,
        "melee": MODIFIER,
        "cavalry": MODIFIER.about("His cavalry bonus, if he has one."),
    },
    "id",
)
PROFILE = record({"name": TEXT, "side": ID, **_KIND, **_STATISTICS, "cavalry": MODIFIER})
_SIZE = r"[\s,，、x×]+"
_LABELS = record(
    {
        "order": choice("column-row", "row-column"),
        "letters": choice("none", "columns", "rows"),
        "first": several(whole(0, 99), length=2, split=_SIZE).about("First column and first row."),
        "shifted": choice("even", "odd").about("The columns that are lower, or rows to the right."),
        "top": choice("flat", "pointy"),
        "corner": choice("top-left", "top-right", "bottom-left", "bottom-right"),
        "separator": scalar(_read_separator, {"enum": ["", ".", "-"]}),
    }
)
_MAP = record(
    {
        "size": several(whole(1, 99, limit="map"), length=2, split=_SIZE).about("Columns, rows."),
        "labels": _LABELS,
        "hexes": record(dict.fromkeys(position.HEX_KINDS, _hexes())),
        "hexsides": record(dict.fromkeys(position.HEXSIDE_KINDS, several(_hexes(2)))),
    }
)

PIECES = {"units": UNIT, "leaders": LEADER}
SCENARIO = scenario_form(
    {
        "chart": ANY_CHART.about("A built-in chart's name, `{file: NAME}`, or the chart itself."),
        "phase": choice("charge", "movement"),
        "active": ID.about("The side whose phase it is."),
        "options": record(
            {
                "guns": choice("disordered", "eliminated"),
                "trample": choice("after-chase", "first-contact"),
            }
        ),
        "allies": TERMS.about("Nations that a French leader may lead."),
        "map": _MAP,
        "units": several(UNIT, limit="pieces", blanks=True),
        "leaders": several(LEADER, limit="pieces", blanks=True),
    },
    PROFILE,
)
