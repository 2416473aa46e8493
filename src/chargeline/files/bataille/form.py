"""The keys of a La Bataille scenario."""

from __future__ import annotations

import re
from typing import Any

from chargeline.bataille import pieces
from chargeline.bataille.terrain import HEX_KINDS, HEXSIDE_KINDS
from chargeline.bataille.turn import PHASES
from chargeline.core.fields import Kind
from chargeline.files.bataille.chart import ANY_CHART, OPTIONS, forms_for
from chargeline.files.bataille.turn import turn_forms
from chargeline.files.common import PROFILE_NAME, scenario_form
from chargeline.files.forms import Form, Wrong, either, named, record, scalar, several
from chargeline.files.spellings import meaning
from chargeline.files.values import (
    EXACT,
    ID,
    TERMS,
    TEXT,
    choice,
    narrow,
    read_term,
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


def _piece_forms(kind: type) -> dict[str, Form]:
    """Files take more spellings of these kinds than steps do."""
    at = Form(_hexes().core, {"type": ["string", "integer", "array"]})
    lenient: dict[Kind, Form] = {
        pieces.HEX: at,
        pieces.HEXES: at,
        pieces.HOUR: whole(1, 12, unit="時|o['’]?clock"),
        pieces.TAGS: TERMS,
        pieces.EXACT: EXACT,
    }
    # A file that we write has its keys in this order, with these first.
    return {"id": ID, "name": TEXT, "side": ID, "profile": PROFILE_NAME} | forms_for(kind, lenient)


def _kinds(known: tuple[str, ...], form: Form) -> Form:
    """Terrain by its kind. Which kinds there are is the chart's to say."""
    optional = either(lambda value: value is None, scalar(lambda _: [], {"type": "null"}), form)
    return named(optional, lambda key: meaning(key, known) or read_term(key))


_UNIT_FIELDS, _LEADER_FIELDS = _piece_forms(pieces.Unit), _piece_forms(pieces.Leader)
UNIT = record(_UNIT_FIELDS, "id")
LEADER = record(_LEADER_FIELDS, "id")
PROFILE = record(
    {key: form for key, form in _UNIT_FIELDS.items() if key not in ("id", "at", "profile")}
    | {"cavalry": _LEADER_FIELDS["cavalry"]}
)
_SIZE = r"[\s,，、x×]+"
_LABELS = record(
    {
        "order": choice("column-row", "row-column"),
        "letters": choice("none", "columns", "rows"),
        "first": several(whole(0, 99), length=2, split=_SIZE).about("First column and first row."),
        "shifted": choice("even", "odd").about("The columns that are lower, or rows to the right."),
        "top": choice("flat", "pointy"),
        "corner": choice("top-left", "top-right", "bottom-left", "bottom-right"),
        "oblique": choice("none", "down-right", "down-left"),
        "separator": scalar(_read_separator, {"enum": ["", ".", "-"]}),
    }
)
_MAP = record(
    {
        "size": several(whole(1, 99, limit="map"), length=2, split=_SIZE).about("Columns, rows."),
        "labels": _LABELS,
        "hexes": _kinds(HEX_KINDS, _hexes()),
        "hexsides": _kinds(HEXSIDE_KINDS, several(_hexes(2))),
    }
)

PIECES = {"units": UNIT, "leaders": LEADER}
SCENARIO = scenario_form(
    {
        "chart": ANY_CHART.about("A built-in chart's name, `{file: NAME}`, or the chart itself."),
        "phase": choice(*PHASES),
        "active": ID.about("The side whose phase it is."),
        "options": OPTIONS,
        "allies": TERMS.about("Nations that a French leader may lead."),
        "map": _MAP,
        "units": several(UNIT, limit="pieces", blanks=True),
        "leaders": several(LEADER, limit="pieces", blanks=True),
        **turn_forms(_hexes()),
    },
    PROFILE,
)
