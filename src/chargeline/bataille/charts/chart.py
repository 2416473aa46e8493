"""One game's tables, and looking a unit up in them. A missing row is never guessed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from chargeline.bataille.charts.results import Result, read_ratio, read_result
from chargeline.bataille.pieces import Unit, is_light
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message

CONFIDENCES = ("publisher", "transcription", "assumed")
HEXSIDE_CONDITIONS = ("stream", "slope")
CONDITIONS = (
    *("always", "leader"),
    *("column", "line", "square", "skirmish", "general", "limbered", "unlimbered"),
    *("disordered", "routed", "half-strength", "morale-level"),
    *("vs-light", "vs-heavy", "vs-lancers", "flank", "rear", *HEXSIDE_CONDITIONS),
)
DEFENCES = (
    *("column", "line", "square", "skirmish"),
    *("disordered", "routed", "limbered", "unlimbered"),
)
FACTORS = (
    *("charge-bonus", "heavy-on-light", "heavy-in-line", "vs-square", "flank", "rear", "stream"),
    *("tired", "exhausted", "disordered", "skirmish", "routed", "routed-cavalry", "unrecalled"),
)
# In place of a figure or a row, this takes out the one that a chart would inherit.
NONE = "none"


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Lay `changes` over `base`. Mappings merge at every depth, and anything else replaces."""
    whole = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict):
            inherited = whole.get(key)
            whole[key] = merged(inherited if isinstance(inherited, dict) else {}, value)
        elif value == NONE and key not in ("title", "source"):
            whole.pop(key, None)
        else:
            whole[key] = value
    return whole


@dataclass(frozen=True, eq=False)
class Chart:
    """One game's tables.

    `data` is laid out as a chart file is, with all that it extends merged in. `own` is the part
    that the player wrote.
    """

    data: Mapping[str, Any]
    own: Mapping[str, Any] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @cached_property
    def charge_mp(self) -> int:
        return int(self.data["charge-mp"])

    def terrain(self, part: str) -> Mapping[str, Mapping[str, Any]]:
        """The kinds of `hexes` or of `hexsides`, and what each does (B10.8)."""
        kinds: Mapping[str, Mapping[str, Any]] = self.data["terrain"][part]
        return kinds

    def crossing(self, kind: str) -> int:
        """The MP added for a hexside of this kind (B2.7)."""
        usual = self.data["terrain"][kind] if kind in HEXSIDE_CONDITIONS else 0
        return int(self.terrain("hexsides")[kind].get("cost", usual))

    def defence(self, unit: Unit) -> int:
        """A unit's defence against fire. Disorder and rout override its formation (B9.3)."""
        formation = "skirmish" if unit.formation == "general" else unit.formation
        return int(self.data["fire"]["defence"][formation if unit.order == "good" else unit.order])

    @cached_property
    def factors(self) -> Mapping[str, Fraction]:
        """What each condition multiplies a melee value by (B8.3)."""
        return {why: Fraction(str(by)) for why, by in self.data["melee"]["factors"].items()}

    def basis(self, table: str, unit: Unit | None = None, allies: Collection[str] = ()) -> Json:
        """Where a table's numbers, or its row for `unit`, come from, and how far to trust them."""
        own = self.own.get(table, {})
        typed = own.keys() - {"source", "confidence"}
        if unit and table in ("square", "recall"):
            typed &= (
                {"rows"} if self._row_name(table, unit, allies) in own.get("rows", ()) else set()
            )
        # Figures that the player has typed are not those of the chart that his extends.
        described = own if typed else self._table(table)
        return {key: described.get(key) for key in ("source", "confidence")}

    def modifiers(self, table: str, unit: Unit, allies: Collection[str]) -> Mapping[str, Any]:
        """The `square` or `stand` figures for this unit's nation, by condition, and `tags`."""
        figures = self._figures(table, unit, allies)
        if unit.typos and (figures.get("tags") or self._table(table).get("nations")):
            raise _misspelt(unit)
        return figures

    def tags_for(self, unit: Unit, allies: Collection[str]) -> list[str]:
        """The tags that would change one of this unit's rolls."""
        tables = [self._figures("stand", unit, allies)]
        if unit.arm == "infantry":
            tables.append(self._figures("square", unit, allies))
        elif unit.arm == "cavalry":
            row = _entry(self._table("recall").get("rows", {}), unit, allies)[1]
            tables += [row] if isinstance(row, dict) else []
        return sorted({tag for table in tables for tag in table.get("tags", ())})

    def takes_other(self, unit: Unit, allies: Collection[str]) -> bool:
        """Whether its square or recall row is the one for nations that are not listed."""
        rows = self._table("recall" if unit.arm == "cavalry" else "square").get("rows", {})
        listed = unit.nation in rows or (unit.nation in allies and "allies" in rows)
        return unit.arm != "artillery" and "other" in rows and not listed

    def square_row(self, unit: Unit, allies: Collection[str], distance: int) -> tuple[int, int]:
        """The highest roll that forms square, and the highest that does not rout."""
        if unit.typos:
            raise _misspelt(unit)
        nation, entry = _entry(self._table("square").get("rows", {}), unit, allies)
        rows = entry or {}
        for formation in (unit.formation, "any"):
            if row := rows.get(formation, {}).get(str(distance)):
                if row[0] > row[1]:
                    raise BadScenario(_reversed(nation, formation, str(distance), row))
                return row[0], row[1]
        path = f"square.rows.{nation}.{unit.formation}"
        path += f".{distance}" if unit.formation in rows else ""
        data = {"nation": nation, "formation": unit.formation, "distance": distance}
        raise self._missing(path, Message("bataille.charts.square-row", data), unit)

    def reversed_cells(self) -> Iterator[Fault]:
        """The cells of the square table whose two rolls are the wrong way round."""
        for nation, entry in self._table("square").get("rows", {}).items():
            for formation, cells in entry.items() if isinstance(entry, dict) else ():
                for distance, row in cells.items():
                    if row[0] > row[1]:
                        yield _reversed(nation, formation, distance, row)

    def recall_on(self, unit: Unit, allies: Collection[str]) -> int:
        """The lowest roll of one die that recalls this unit."""
        if unit.typos:
            raise _misspelt(unit)
        nation, row = _entry(self._table("recall").get("rows", {}), unit, allies)
        if isinstance(row, int):
            return row
        path, kind = f"recall.rows.{nation}", "cavalry"
        if row is not None:
            for tag in unit.tags:
                if tag in row.get("tags", ()):
                    return int(row["tags"][tag])
            kind = "light" if is_light(unit) else "heavy"
            if (least := row.get(kind, row.get("any"))) is not None:
                return int(least)
            path += f".{kind}"
        wanted = Message("bataille.charts.recall-row", {"nation": nation, "kind": kind})
        raise self._missing(path, wanted, unit)

    def column(self, table: str, ratio: Fraction | None) -> str:
        """The `fire` or `melee` column for a ratio, rounding down. None takes the highest."""
        columns = self._columns[table]
        for least, heading in columns:
            if ratio is None or ratio >= least:
                return heading
        return columns[-1][1]

    def fire_losses(self, column: str, roll: int) -> int:
        return sum([roll >= least for least in self.data["fire"]["columns"][column]])

    def melee_result(self, column: str, roll: int) -> Result:
        melee = self.data["melee"]
        return _result_in(melee["rows"][str(roll)], melee["columns"].index(column))

    @cached_property
    def _columns(self) -> dict[str, list[tuple[Fraction, str]]]:
        return {
            table: sorted(
                ((read_ratio(text) or Fraction(0), text) for text in self.data[table]["columns"]),
                reverse=True,
            )
            for table in ("fire", "melee")
        }

    def _table(self, table: str) -> Mapping[str, Any]:
        found: Mapping[str, Any] = self.data.get(table, {})
        return found

    def _row_name(self, table: str, unit: Unit, allies: Collection[str]) -> str:
        return _entry(self._table(table).get("rows", {}), unit, allies)[0]

    def _figures(self, table: str, unit: Unit, allies: Collection[str]) -> Mapping[str, Any]:
        common: Mapping[str, Any] = self._table(table).get("modifiers", {})
        _, own = _entry(self._table(table).get("nations", {}), unit, allies)
        return merged(common, own) if own else common

    def _missing(self, row: str, wanted: Message, unit: Unit) -> BadScenario:
        data = {"row": row, "wanted": wanted, "chart": self.title, "piece": unit.id}
        return BadScenario(Fault("bataille.charts.missing-row", data, piece=unit.id))


@lru_cache(maxsize=1 << 10)
def _result_in(row: str, place: int) -> Result:
    result = read_result(row.split()[place])
    assert result is not None
    return result


def _misspelt(unit: Unit) -> BadScenario:
    return BadScenario(*(typo.fault(unit.id) for typo in unit.typos))


def _reversed(nation: str, formation: str, distance: str, row: list[int]) -> Fault:
    data = {"nation": nation, "distance": int(distance), "forms": row[0], "holds": row[1]}
    path = f"chart.square.rows.{nation}.{formation}.{distance}"
    return Fault("bataille.charts.reversed", data, path)


def _entry(entries: Mapping[str, Any], unit: Unit, allies: Collection[str]) -> tuple[str, Any]:
    """The one entry that a unit takes, and its name, following any that stand for another."""
    allied = ("allies",) if unit.nation in allies else ()
    for name in (unit.nation, *allied, "other"):
        if name in entries:
            while isinstance(entries[name], str):
                name = entries[name]
            return name, entries[name]
    return unit.nation, None
