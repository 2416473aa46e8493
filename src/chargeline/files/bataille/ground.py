"""A scenario's map, and the hexes that it names."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from chargeline.bataille.charts import Chart
from chargeline.bataille.hexes import Hex, direction
from chargeline.bataille.labels import Labels
from chargeline.bataille.terrain import Map, lay_out
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario
from chargeline.files.document import Place
from chargeline.files.inspection import Inspection
from chargeline.files.validation import Unknown, without_extensions


def map_of(data: Json, chart: Chart, inspection: Inspection) -> Map:
    given = data.get("map", {})
    columns, rows = given.get("size", (40, 40))
    blank = Map((columns, rows), labels=_labels(given, columns, rows, inspection))
    hexes: dict[Hex, list[str]] = {}
    for kind, labels, place in _by_kind(given, "hexes", chart, inspection):
        for i, at in enumerate(read_hexes(labels, blank, place, inspection) or ()):
            kinds = hexes.setdefault(at, [])
            if kinds and kinds[0] != kind and "impassable" in (kinds[0], kind):
                both = [kinds[0], kind]
                inspection.report("position.two-kinds", (*place, i), hex=labels[i], kinds=both)
            kinds.append(kind)
    hexsides: dict[tuple[Hex, Hex], set[str]] = {}
    for kind, pairs, place in _by_kind(given, "hexsides", chart, inspection):
        for i, labels in enumerate(pairs):
            if not (pair := read_hexes(labels, blank, (*place, i), inspection)):
                continue
            if direction(*pair) is None:
                inspection.report("position.not-a-hexside", (*place, i), hexes=labels)
            else:
                for side in (pair[0], pair[1]), (pair[1], pair[0]):
                    hexsides.setdefault(side, set()).add(kind)
    return lay_out(blank, chart, hexes, hexsides)


def _by_kind(
    given: Json, part: str, chart: Chart, inspection: Inspection
) -> Iterator[tuple[str, list[Any], Place]]:
    """What the map lists of each kind that the chart has, in the chart's order."""
    listed, known = without_extensions(given.get(part, {})), tuple(chart.terrain(part))
    for kind in listed:
        if kind not in known:
            wrong = Unknown("key", kind, known).explained()
            inspection.report(wrong.code, ("map", part, kind), **wrong.data)
    return ((kind, listed[kind], ("map", part, kind)) for kind in known if kind in listed)


def _labels(given: Json, columns: int, rows: int, inspection: Inspection) -> Labels:
    chosen = without_extensions(given.get("labels", {}))
    labels = Labels(**{**chosen, "first": tuple(chosen.get("first", (1, 1)))})
    lettered = {"columns": labels.first[0], "rows": labels.first[1]}.get(labels.letters)
    last = max(labels.first[0] + columns, labels.first[1] + rows) - 1
    if lettered == 0 or last > 99:
        inspection.report("position.bad-first", ("map", "labels", "first"))
    return labels


def read_hexes(
    labels: list[str],
    ground: Map,
    place: Place,
    inspection: Inspection,
    ids: list[str] | None = None,
) -> tuple[Hex, ...] | None:
    """The hexes, if all are on the map. Each label is given its clean spelling."""
    found = []
    for i, label in enumerate(labels):
        if inspection.is_full:
            break
        try:
            at = ground.labels.read(label)
        except BadScenario as error:
            inspection.report(
                error.faults[0].code, (*place, i), **error.faults[0].data, ids=ids or []
            )
            continue
        labels[i] = ground.labels.write(at)
        if ground.labels.on_map(at, ground.size):
            found.append(at)
        else:
            first, last = (
                ground.labels.write(ground.labels.hex_at(*c)) for c in ((1, 1), ground.size)
            )
            data = {"hex": labels[i], "first": first, "last": last, "ids": ids or []}
            inspection.report("position.off-map", (*place, i), **data)
    return tuple(found) if len(found) == len(labels) else None
