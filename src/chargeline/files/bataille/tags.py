"""The tags and nations that a chart knows, and the words that are typos for them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from chargeline.bataille.charts import Chart
from chargeline.bataille.pieces import Typo, Unit
from chargeline.bataille.position import Position
from chargeline.core.errors import BadScenario, Fault
from chargeline.files.spellings import is_term, one_slip_from, term

_MOST_COMPARED = 60
_BY_NATION = ("square", "stand", "recall")


@lru_cache(8)
def listed(chart: Chart, *keys: str) -> frozenset[str]:
    """Every name that the chart lists under one of `keys`."""

    def under(table: Mapping[str, Any]) -> Iterator[str]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from value if key in keys else under(value)

    return frozenset(under({table: chart.data.get(table, {}) for table in _BY_NATION}))


def checked_tags(terms: Sequence[str], chart: Chart) -> list[str]:
    """The tags that a `set` step gives. One that is a typo is an error at once."""
    tags = separated(terms, chart)
    for tag in tags:
        if near := _meant(tag, listed(chart, "tags")):
            raise BadScenario(Fault("file.misspelt-value", {"word": tag, "guess": near}))
    return tags


def separated(terms: Sequence[str], chart: Chart) -> list[str]:
    """Split terms that lack their comma: `guard grenadier` is two, but `Old Guard` is one."""
    tags, nations = listed(chart, "tags"), listed(chart, "rows", "nations")

    def is_known(word: str) -> bool:
        return word in tags or word in nations or is_term(word)

    found: list[str] = []
    for word in dict.fromkeys(terms):
        parts = word.split("-")
        several = len(parts) > 1 and not is_known(word) and all(map(is_known, parts))
        found += map(term, parts) if several else [word]
    return list(dict.fromkeys(found))


def with_slips(position: Position) -> Position:
    """Each unit with the tags and nations that are one letter from what the chart would take."""
    chart, nations = position.chart, frozenset([unit.nation for unit in position.units])
    tags = listed(chart, "tags") | ({"cossack"} if position.options.cossacks else set())
    # By the nation that was meant.
    allies = {_meant(ally, nations): ally for ally in sorted(position.allies)}

    def typos(unit: Unit) -> Iterator[Typo]:
        yield from (Typo("tags", tag, near) for tag in unit.tags if (near := _meant(tag, tags)))
        if unit.nation in position.allies:
            return
        if near := _meant(unit.nation, listed(chart, "rows", "nations")):
            yield Typo("nation", unit.nation, near)
        elif unit.nation in allies:
            yield Typo("allies", allies[unit.nation], unit.nation)

    marked = (
        replace(unit, typos=found) if (found := tuple(typos(unit))) else unit
        for unit in position.units
    )
    return replace(position, units=tuple(marked))


@lru_cache(1024)
def _meant(word: str, known: frozenset[str]) -> str | None:
    if word in known or is_term(word):
        return None
    # Comparing is slow, and no real chart lists this many.
    alike = sorted(name for name in known if abs(len(name) - len(word)) <= 1)
    return one_slip_from(word, tuple(alike[:_MOST_COMPARED]))
