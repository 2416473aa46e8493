"""A scenario's map, and the hexes that it names."""

from __future__ import annotations

from dataclasses import replace

from chargeline.bataille.hexes import direction
from chargeline.bataille.labels import Labels
from chargeline.bataille.position import HEX_KINDS, HEXSIDE_KINDS, Hex, Map
from chargeline.core.errors import BadScenario
from chargeline.core.rulings import Json
from chargeline.files.document import Place
from chargeline.files.forms import ours
from chargeline.files.inspection import Inspection


def map_of(data: Json, inspection: Inspection) -> Map:
    given = data.get("map", {})
    columns, rows = given.get("size", (40, 40))
    blank = Map((columns, rows), labels=_labels(given, columns, rows, inspection))
    hexes: dict[Hex, str] = {}
    for kind in HEX_KINDS:
        place: Place = ("map", "hexes", kind)
        labels = given.get("hexes", {}).get(kind, [])
        for i, at in enumerate(read_hexes(labels, blank, place, inspection) or ()):
            # Every rule treats woods and a village alike, so a hex may be both.
            if (other := hexes.setdefault(at, kind)) != kind and "impassable" in (other, kind):
                inspection.report(
                    "position.two-kinds", (*place, i), hex=labels[i], kinds=[other, kind]
                )
    hexsides: dict[tuple[Hex, Hex], frozenset[str]] = {}
    for kind in HEXSIDE_KINDS:
        for i, labels in enumerate(given.get("hexsides", {}).get(kind, ())):
            place = ("map", "hexsides", kind, i)
            if not (pair := read_hexes(labels, blank, place, inspection)):
                continue
            one, two = pair
            if direction(one, two) is None:
                inspection.report("position.not-a-hexside", place, hexes=labels)
            else:
                hexsides[one, two] = hexsides[two, one] = hexsides.get((one, two), frozenset()) | {
                    kind
                }
    return replace(blank, hexes=hexes, hexsides=hexsides)


def _labels(given: Json, columns: int, rows: int, inspection: Inspection) -> Labels:
    chosen = ours(given.get("labels", {}))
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
