"""The tags and nations that a chart knows. Any others count for nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from chargeline.bataille.charts import Chart
from chargeline.files.spellings import is_term, term

_BY_NATION = ("square", "stand", "recall")


@lru_cache(8)
def listed(chart: Chart, *keys: str) -> frozenset[str]:
    """Every name that the chart lists under one of `keys`."""

    def under(table: Mapping[str, Any]) -> Iterator[str]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from value if key in keys else under(value)

    return frozenset(under({table: chart.data.get(table, {}) for table in _BY_NATION}))


def parted(terms: Sequence[str], chart: Chart) -> list[str]:
    """`Old Guard` is one term, but `guard grenadier` is two that lack their comma."""
    tags, nations = listed(chart, "tags"), listed(chart, "rows", "nations")

    def is_known(word: str) -> bool:
        return word in tags or word in nations or is_term(word)

    found: list[str] = []
    for word in dict.fromkeys(terms):
        parts = word.split("-")
        several = len(parts) > 1 and not is_known(word) and all(map(is_known, parts))
        found += map(term, parts) if several else [word]
    return list(dict.fromkeys(found))
