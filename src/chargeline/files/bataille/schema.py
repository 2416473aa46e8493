"""The keys of a La Bataille scenario."""

# pydantic copies a mutable default, which ruff cannot know.
# ruff: noqa: RUF012
import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from chargeline.bataille import pieces
from chargeline.bataille.terrain import HEX_KINDS, HEXSIDE_KINDS
from chargeline.bataille.turn import ANSWERS, PHASES
from chargeline.core.fields import Kind
from chargeline.files.bataille.chart import AnyChart, RuleOptions
from chargeline.files.common import GameRecord, Heading, ProfileName, ProfilesOf
from chargeline.files.spellings import meaning
from chargeline.files.validation import Entry, Invalid, Lazy, Named, Read, entry, listed
from chargeline.files.values import (
    COMMAS_OR_SPACES,
    Exact,
    Flag,
    Id,
    Terms,
    choice,
    declared_types,
    narrow,
    read_term,
    whole,
)

_BETWEEN_HEXES = r"[\s,，、;；/／]+"
# The rules that bring a melee about.
_MELEE_RULES = (
    "B3.4", "B3.6", "B3.7", "B3.9", "B3.10", "B4.5", "B4.6", "B6.5", "B7.5", "B7.7", "B7.8",
)  # fmt: skip


def _read_label(value: Any) -> str:
    """What a label means depends on the map, so it is checked with the position."""
    if isinstance(value, float) and not value.is_integer():
        raise Invalid("file.hex-as-number", word=str(value))
    return narrow(int(value) if isinstance(value, float) else value)[:80]


def _read_separator(value: Any) -> str:
    if not re.fullmatch("[-.]?", separator := narrow(value)):
        raise Invalid("file.unknown-value", word=separator[:80], known=[".", "-"])
    return separator


def _read_terrain(key: str) -> str:
    """Which other kinds there are is the chart's to say."""
    return meaning(key, (*HEX_KINDS, *HEXSIDE_KINDS)) or read_term(key)


_Label = Annotated[str, Read(_read_label, {"type": ["string", "integer"]})]
_Hexes = Annotated[
    list[_Label], listed(_BETWEEN_HEXES), WithJsonSchema({"type": ["string", "integer", "array"]})
]
_Hexsides = Annotated[list[Annotated[list[_Label], listed(_BETWEEN_HEXES, length=2)]], listed()]
_Terrain = Annotated[str, Read(_read_terrain, {"type": "string"})]
_OR_BLANK = BeforeValidator(lambda value: [] if value is None else value)
_PAIR = listed(r"[\s,，、x×]+", length=2)
_Ids = Annotated[list[Id], listed(COMMAS_OR_SPACES, limit="pieces")]
_IdPairs = Annotated[list[Annotated[list[Id], listed(length=2)]], listed()]
# Files take more spellings of these than steps do.
_LENIENT: dict[Kind, Any] = {
    pieces.HEX: _Hexes,
    pieces.HEXES: _Hexes,
    pieces.HOUR: Annotated[int, whole(1, 12, unit="時|o['’]?clock")],
    pieces.TAGS: Terms,
    pieces.EXACT: Exact,
    pieces.FLAG: Flag,
}
_UNIT, _LEADER = (declared_types(one, _LENIENT) for one in (pieces.Unit, pieces.Leader))

Unit: Any = entry("Unit", {**_UNIT, "profile": ProfileName}, "id")
Leader: Any = entry("Leader", {**_LEADER, "profile": ProfileName}, "id")
Profile: Any = entry(
    "Profile", {key: kind for key, kind in (_LEADER | _UNIT).items() if key not in ("id", "at")}
)
_Orders: Any = entry("Orders", {key: Annotated[str, choice(*one)] for key, one in ANSWERS.items()})


class Labels(Entry):
    order: Annotated[str, choice("column-row", "row-column")] = "column-row"
    letters: Annotated[str, choice("none", "columns", "rows")] = "none"
    first: Annotated[list[Annotated[int, whole(0, 99)]], _PAIR] = Field(
        [1, 1], description="First column and first row."
    )
    shifted: Annotated[str, choice("even", "odd")] = Field(
        "even", description="The columns that are lower, or rows to the right."
    )
    top: Annotated[str, choice("flat", "pointy")] = "flat"
    corner: Annotated[str, choice("top-left", "top-right", "bottom-left", "bottom-right")] = (
        "top-left"
    )
    oblique: Annotated[str, choice("none", "down-right", "down-left")] = "none"
    separator: Annotated[str, Read(_read_separator, {"enum": ["", ".", "-"]})] = ""


class Map(Entry):
    size: Annotated[list[Annotated[int, whole(1, 99, limit="map")]], _PAIR] = Field(
        [40, 40], description="Columns, rows."
    )
    labels: Lazy[Labels] | None = None
    hexes: Named[_Terrain, Annotated[_Hexes, _OR_BLANK]] = {}
    hexsides: Named[_Terrain, Annotated[_Hexsides, _OR_BLANK]] = {}


class Melee(Entry):
    attackers: _Ids
    defenders: _Ids
    countercharged: _Ids = []
    leader: Id | None = None
    rule: Annotated[str, choice(*_MELEE_RULES)] = "B3.4"
    before: Named[Id, Annotated[str, choice(*pieces.READINESS)]] = Field(
        {}, description="Readiness before the charge."
    )
    from_: _Hexes = Field([], description="For cavalry in a square's hex: where it came from.")
    bonus: Flag = False
    optional: Flag = False
    unrecalled: Flag = False


class SoFar(Entry):
    """What units have done this turn."""

    named: _Ids | None = None
    charged: _Ids = []
    stopped: _Ids = []
    rallied: _Ids = []
    exerted: _Ids = []
    missed: _IdPairs = []
    fired: _IdPairs = []
    begun: Flag = False
    marched: Named[Id, Annotated[int, whole(1, 999_999)]] = {}


class _Battle(Entry):
    profiles: ProfilesOf[Lazy[Profile]] = Field(
        {}, description="Statistics that pieces share, by name."
    )
    chart: AnyChart = Field("series", description="A built-in one, `{file: NAME}`, or the chart.")
    phase: Annotated[str, choice(*PHASES)] = "charge"
    active: Id | None = Field(None, description="The side whose phase it is.")
    options: RuleOptions = None
    allies: Terms = Field([], description="Nations that a French leader may lead.")
    map: Map | None = None
    units: Annotated[list[Unit | None], listed(limit="pieces")] = []
    leaders: Annotated[list[Leader | None], listed(limit="pieces")] = []
    first: Id | None = Field(
        None, description="The side that begins a game turn. Default: the French, else `active`."
    )
    turn: Annotated[int, whole(1, 99_999)] = 1
    standing: Named[Id, Lazy[_Orders]] = Field({}, description="Standing orders, by unit or side.")
    melees: Annotated[list[Lazy[Melee]], listed(limit="pieces")] = []
    so_far: Lazy[SoFar] | None = None


class Scenario(GameRecord, _Battle, Heading):
    """A La Bataille scenario."""


PIECES: dict[str, Any] = {"units": Unit, "leaders": Leader}
