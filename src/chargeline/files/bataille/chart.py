"""A scenario's chart: built in, written inline, or in a file of its own."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chargeline.bataille import charts, pieces
from chargeline.bataille.charts.chart import NONE
from chargeline.bataille.position import Options
from chargeline.core.errors import BadScenario
from chargeline.core.fields import Kind, declared
from chargeline.core.rulings import Json
from chargeline.files.common import HEADING
from chargeline.files.declared import form_of
from chargeline.files.document import Document, Place
from chargeline.files.forms import Form, Wrong, either, is_extension, named, record, scalar, several
from chargeline.files.inspection import Inspection
from chargeline.files.spellings import squash
from chargeline.files.values import (
    COMMAS_OR_SPACES,
    EXACT,
    FLAG,
    MODIFIER,
    TERM,
    TEXT,
    choice,
    narrow,
    read_number,
    read_term,
    whole,
)


def _read_roll(value: Any) -> int:
    if not re.fullmatch("[1-6][1-6]", found := str(read_number(value))):
        raise Wrong("file.bad-roll", word=found[:30])
    return int(found)


def _read_distance(value: str) -> str:
    if (found := read_number(value)) not in (1, 2, 3, 4):
        raise Wrong("file.out-of-range", found=str(found)[:30], least=1, most=4)
    return str(found)


def _read_ratio(value: Any) -> str:
    return narrow(value).replace(" ", "").replace(",", ".")


def _read_results(value: Any) -> str:
    cells = value if isinstance(value, list) else [value]
    text = " ".join("-" if cell is None else narrow(cell) or "-" for cell in cells)
    return re.sub("[—―ー]", "-", re.sub("[,、] ?", " ", text)).upper()


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and not narrow(value).lstrip("+-")[:1].isdigit()


def _or_alias(form: Form) -> Form:
    """A nation's entry, or the name of another nation whose entry it shares."""
    return named(either(_is_name, TERM, form), read_term)


def _table(fields: dict[str, Form]) -> Form:
    return record({"source": TEXT, "confidence": choice(*charts.CONFIDENCES), **fields})


def _or_none(form: Form) -> Form:
    """`none` takes out what the chart would inherit."""
    return either(
        lambda value: isinstance(value, str) and squash(value) == NONE, choice(NONE), form
    )


def forms_for(declaring: type, lenient: Mapping[Kind, Form]) -> dict[str, Form]:
    """The form of each declared field, with these forms for these kinds."""
    chosen = {pieces.FLAG: FLAG, **lenient}
    forms = {one: chosen.get(one.kind) or form_of(one.kind) for one in declared(declaring)}
    return {one.key: form.about(one.about) if one.about else form for one, form in forms.items()}


OPTIONS = record(forms_for(Options, {}))
_EFFECTS = {"charge": FLAG, "retreat": FLAG, "blocks-sight": FLAG}
_HEX = record({**_EFFECTS, "cover": FLAG, "cost": whole(1, 99)})
_HEXSIDE = record({**_EFFECTS, "like": choice(*charts.HEXSIDE_CONDITIONS), "cost": whole(0, 99)})
_ROLL = scalar(_read_roll, {"type": "integer", "minimum": 11, "maximum": 66})
_DISTANCES = named(_or_none(several(_ROLL, length=2, split=r"[\s,，、/／]+")), _read_distance)
_FIGURE = _or_none(MODIFIER)
_MODIFIERS = record(
    {**dict.fromkeys(charts.CONDITIONS, _FIGURE), "tags": named(_FIGURE, read_term)}
)
_MODIFIED = {"modifiers": _MODIFIERS, "nations": _or_alias(_MODIFIERS)}
_DIE = _or_none(whole(0, 9))
_RECALL = either(
    lambda value: isinstance(value, dict),
    record({"light": _DIE, "heavy": _DIE, "any": _DIE, "tags": named(_DIE, read_term)}),
    _DIE,
)
_BUILT_IN = choice(*charts.names())

CHART = record(
    {
        **HEADING,
        "extends": _BUILT_IN,
        "charge-mp": whole(0, 60, limit="movement"),
        "terrain": _table(
            {
                **dict.fromkeys(charts.HEXSIDE_CONDITIONS, whole(0, 99)),
                "hexes": named(_HEX, read_term),
                "hexsides": named(_HEXSIDE, read_term),
            }
        ),
        "options": OPTIONS,
        "square": _table(
            {
                "rows": _or_alias(record(dict.fromkeys(("column", "line", "any"), _DISTANCES))),
                **_MODIFIED,
            }
        ),
        "stand": _table(_MODIFIED),
        "recall": _table({"rows": _or_alias(_RECALL)}),
        "fire": _table(
            {
                "defence": record(dict.fromkeys(charts.DEFENCES, whole(1, 99))),
                "columns": named(_or_none(several(_ROLL, split=COMMAS_OR_SPACES)), _read_ratio),
            }
        ),
        "melee": _table(
            {
                "factors": record(dict.fromkeys(charts.FACTORS, EXACT)),
                "columns": several(scalar(_read_ratio, {"type": "string"}), split=COMMAS_OR_SPACES),
                "rows": named(
                    scalar(_read_results, {"type": ["string", "array"]}),
                    lambda key: str(_read_roll(key)),
                ),
            }
        ),
    }
)
ANY_CHART = either(
    lambda value: not isinstance(value, dict),
    _BUILT_IN,
    either(lambda value: "file" in map(squash, value), record({"file": TEXT}, "file"), CHART),
)


def chart_of(data: Json, inspection: Inspection) -> charts.Chart:
    """The scenario's chart. One from a file is written into `data`, to travel with it."""
    given = data.get("chart", "series")
    if isinstance(given, str):
        return charts.built_in(given)
    document: Document | None = inspection.document
    place: Place = ("chart",)
    if "file" in given:
        document, place = inspection.open(given["file"], ("chart", "file")), ()
        if document:
            given, faults = CHART.check(document.tree, document)
            inspection.faults += faults
    if document and given is not None:
        data["chart"] = given
        try:
            return charts.build(_tables(given))
        except BadScenario as error:
            for fault in error.faults:
                located = document.fault(fault.code, (*place, *_steps(given, fault.path or "")))
                inspection.faults.append(replace(located, data=fault.data))
    return charts.built_in("series")


def _tables(value: Any, top: bool = True) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        key: _tables(item, top=False)
        for key, item in value.items()
        if not (is_extension(key) or (top and key in ("format", "game", "note")))
    }


def _steps(node: Any, path: str) -> Place:
    """A dotted path as keys. A ratio such as `1.5:1` has a dot of its own."""
    for key in node if isinstance(node, dict) else ():
        if path == key or path.startswith((f"{key}.", f"{key}[")):
            return (key, *_steps(node[key], path[len(key) + 1 :]))
    return (path,) if path[:1].isalnum() and not path.endswith("]") else ()
