"""A scenario's chart: built in, written inline, or in a file of its own."""

# pydantic copies a mutable default, which ruff cannot know.
# ruff: noqa: RUF012
import re
from dataclasses import replace
from typing import Annotated, Any

from chargeline.bataille import charts, pieces
from chargeline.bataille.charts.chart import NONE
from chargeline.bataille.position import Options
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario
from chargeline.files.common import Heading
from chargeline.files.document import Document, Place
from chargeline.files.inspection import Inspection
from chargeline.files.spellings import squash
from chargeline.files.validation import (
    IS_A_MAPPING,
    A,
    Either,
    Entry,
    Invalid,
    Lazy,
    Named,
    Read,
    entry,
    field_types,
    first_if,
    is_extension,
    listed,
    validate_in,
)
from chargeline.files.values import (
    COMMAS_OR_SPACES,
    Exact,
    Flag,
    Modifier,
    Term,
    Text,
    choice,
    declared_types,
    narrow,
    read_number,
    whole,
)


def _read_roll(value: Any) -> int:
    if not re.fullmatch("[1-6][1-6]", found := str(read_number(value))):
        raise Invalid("file.bad-roll", word=found[:30])
    return int(found)


def _read_distance(value: str) -> str:
    if (found := read_number(value)) not in (1, 2, 3, 4):
        raise Invalid("file.out-of-range", found=str(found)[:30], least=1, most=4)
    return str(found)


def _read_ratio(value: Any) -> str:
    return narrow(value).replace(" ", "").replace(",", ".")


def _read_results(value: Any) -> str:
    cells = value if isinstance(value, list) else [value]
    text = " ".join("-" if cell is None else narrow(cell) or "-" for cell in cells)
    return re.sub("[—―ー]", "-", re.sub("[,、] ?", " ", text)).upper()


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and not narrow(value).lstrip("+-")[:1].isdigit()


def _is_none(value: Any) -> bool:
    return isinstance(value, str) and squash(value) == NONE


# A nation's entry, or the name of another nation whose entry it shares.
_ByNation = Named[Term, Annotated[Either[Term, A], first_if(_is_name)]]
# `none` takes out what the chart would inherit.
_OrNone = Annotated[Either[Annotated[str, choice(NONE)], A], first_if(_is_none)]
_Roll = Annotated[int, Read(_read_roll, {"type": "integer", "minimum": 11, "maximum": 66})]
_Ratio = Annotated[str, Read(_read_ratio, {"type": "string"})]
_Cost = Annotated[int, whole(0, 99)]
_Die = _OrNone[Annotated[int, whole(0, 9)]]
_Distances = Named[
    Annotated[str, Read(_read_distance, {"type": "string"})],
    _OrNone[Annotated[list[_Roll], listed(r"[\s,，、/／]+", length=2)]],
]
_Figure = _OrNone[Modifier]
_Tags = Named[Term, _Figure]
_BuiltIn = Annotated[str, choice(*charts.names())]

RuleOptions: Any = entry("RuleOptions", declared_types(Options, {pieces.FLAG: Flag}))
_Modifiers: Any = entry("Modifiers", dict.fromkeys(charts.CONDITIONS, _Figure) | {"tags": _Tags})
_Defences: Any = entry("Defences", dict.fromkeys(charts.DEFENCES, Annotated[int, whole(1, 99)]))
_Factors: Any = entry("Factors", dict.fromkeys(charts.FACTORS, Exact))


class _TerrainEffects(Entry):
    charge: Flag | None = None
    retreat: Flag | None = None
    blocks_sight: Flag | None = None


class HexKind(_TerrainEffects):
    cover: Flag | None = None
    cost: Annotated[int, whole(1, 99)] | None = None


class HexsideKind(_TerrainEffects):
    like: Annotated[str, choice(*charts.HEXSIDE_CONDITIONS)] | None = None
    cost: _Cost | None = None


class _Table(Entry):
    source: Text = ""
    confidence: Annotated[str, choice(*charts.CONFIDENCES)] | None = None


class StandTable(_Table):
    modifiers: _Modifiers = None
    nations: _ByNation[_Modifiers] = {}


class SquareRow(Entry):
    column: _Distances = {}
    line: _Distances = {}
    any: _Distances = {}


class SquareTable(StandTable):
    rows: _ByNation[SquareRow] = {}


class RecallRow(Entry):
    light: _Die | None = None
    heavy: _Die | None = None
    any: _Die | None = None
    tags: Named[Term, _Die] = {}


class RecallTable(_Table):
    rows: _ByNation[Annotated[Either[RecallRow, _Die], IS_A_MAPPING]] = {}


class FireTable(_Table):
    defence: _Defences = None
    columns: Named[_Ratio, _OrNone[Annotated[list[_Roll], listed(COMMAS_OR_SPACES)]]] = {}


class MeleeTable(_Table):
    factors: _Factors = None
    columns: Annotated[list[_Ratio], listed(COMMAS_OR_SPACES)] = []
    rows: Named[
        Annotated[str, Read(lambda key: str(_read_roll(key)), {"type": "string"})],
        Annotated[str, Read(_read_results, {"type": ["string", "array"]})],
    ] = {}


_TerrainTable: Any = entry(
    "TerrainTable",
    field_types(_Table)
    | dict.fromkeys(charts.HEXSIDE_CONDITIONS, _Cost)
    | {"hexes": Named[Term, HexKind], "hexsides": Named[Term, HexsideKind]},
)


class Chart(Heading):
    extends: _BuiltIn | None = None
    charge_mp: Annotated[int, whole(0, 60, limit="movement")] | None = None
    terrain: _TerrainTable = None
    options: RuleOptions = None
    square: SquareTable | None = None
    stand: StandTable | None = None
    recall: RecallTable | None = None
    fire: FireTable | None = None
    melee: MeleeTable | None = None


class ChartFile(Entry):
    file: Text


_Written = Annotated[
    Either[ChartFile, Lazy[Chart]], first_if(lambda value: "file" in map(squash, value))
]
AnyChart = Annotated[Either[_Written, _BuiltIn], IS_A_MAPPING]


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
            given, faults = validate_in(document, Chart, document.tree)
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
