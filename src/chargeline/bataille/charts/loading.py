"""Building a chart: one of the files in `data`, or a player's own laid over one of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from chargeline.bataille.charts.chart import Chart, merged
from chargeline.bataille.charts.results import read_ratio, read_result
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown

SERIES = "series"
_FOLDER = Path(__file__).parent / "data"
_BY_NATION = (("square", "rows"), ("square", "nations"), ("stand", "nations"), ("recall", "rows"))


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


def built_in(name: str) -> Chart:
    if fold(name) not in names():
        raise unknown(name, names(), "chart")
    return _built_in(fold(name))


@cache
def _built_in(name: str) -> Chart:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    data = _tidy(yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), loader))
    return Chart(_extended({} if name == SERIES else _parent(data), data))


def build(mapping: Mapping[Any, Any]) -> Chart:
    """The chart for a mapping whose own keys and values have been checked.

    Raises `BadScenario` for the faults that show only once it is merged with what it extends.
    """
    own = _tidy(mapping)
    data = _extended(_parent(own), own)
    if faults := [*_alias_faults(data), *_combat_faults(data)]:
        raise BadScenario(*faults)
    return Chart(data, own)


def _parent(data: Mapping[str, Any]) -> Mapping[str, Any]:
    return built_in(data.get("extends", SERIES)).data


def _extended(parent: Mapping[str, Any], data: Mapping[str, Any]) -> dict[str, Any]:
    whole = merged(parent, data)
    whole.pop("extends", None)
    for table, part in _BY_NATION:
        entries = whole.get(table, {}).get(part, {})
        if aliases := {key: fold(to) for key, to in entries.items() if isinstance(to, str)}:
            whole[table] = merged(whole[table], {part: aliases})
    rows = {
        roll: " ".join(row.split() if isinstance(row, str) else row)
        for roll, row in whole["melee"]["rows"].items()
    }
    whole["melee"] = {**whole["melee"], "rows": rows}
    return whole


def _tidy(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {fold(str(key)): _tidy(item) for key, item in value.items() if item is not None}
    return list(value) if isinstance(value, list | tuple) else value


def _alias_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    for table, part in _BY_NATION:
        entries = data.get(table, {}).get(part, {})
        sound = {name for name, entry in entries.items() if not isinstance(entry, str)}
        for name in entries:
            chain, last = set(), name
            while last in entries and last not in sound and last not in chain:
                chain.add(last)
                last = entries[last]
            if last not in sound:
                code = "bataille.charts.circular" if last in chain else "bataille.charts.no-entry"
                yield Fault(code, {"name": name, "other": last}, f"{table}.{part}.{name}")
                break
            sound |= chain


def _combat_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    for table in ("fire", "melee"):
        seen: dict[object, str] = {}
        path = f"{table}.columns"
        if not data[table]["columns"]:
            yield Fault("bataille.charts.no-columns", {}, path)
        for heading in data[table]["columns"]:
            if (ratio := read_ratio(heading)) is None:
                yield Fault("bataille.charts.not-a-ratio", {"word": heading}, path)
            elif ratio in seen:
                yield Fault(
                    "bataille.charts.same-ratio", {"word": heading, "other": seen[ratio]}, path
                )
            seen[ratio] = heading
    columns = len(data["melee"]["columns"])
    for roll, row in data["melee"]["rows"].items():
        path, cells = f"melee.rows.{roll}", row.split()
        if len(cells) != columns:
            counts = {"roll": roll, "found": len(cells), "columns": columns}
            yield Fault("bataille.charts.row-length", counts, path)
        for cell in cells:
            if read_result(cell) is None:
                yield Fault("bataille.charts.not-a-result", {"word": cell}, path)
