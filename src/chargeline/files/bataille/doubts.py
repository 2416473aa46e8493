"""What a La Bataille position may hold, but the player may not have meant."""

from __future__ import annotations

from collections.abc import Iterator

from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import ids, is_overfull
from chargeline.core.names import closest
from chargeline.core.rulings import Message
from chargeline.files.bataille.tags import listed
from chargeline.files.spellings import is_term

# Looking for a near miss is slow, and no battle has this many nations.
_MOST_COMPARED = 30


def doubts(position: Position) -> Iterator[Message]:
    units = [unit for unit in position.units if unit.at]
    if idle := {tag for unit in units for tag in unit.tags} - listed(position.chart, "tags"):
        yield Message("check.idle-tags", {"tags": sorted(idle)})
    # A misspelt nation would take the chart's `other` rows, and none of its own modifiers.
    nations = listed(position.chart, "rows", "nations")
    unlisted = {unit.nation for unit in units} - nations - position.allies
    for nation in sorted(unlisted)[:_MOST_COMPARED]:
        if nations and not is_term(nation) and (near := _misspells(nation, nations)):
            yield Message("check.near-nation", {"nation": nation, "guess": near})
    for unit in units:
        if unit.arm == "cavalry" and unit.order == "disordered":
            yield Message("check.disordered-cavalry", {"id": unit.id})
        if any(at in position.map.impassable for at in unit.at):
            yield Message("check.impassable", {"id": unit.id})
    yield from _overfull(position)


def _overfull(position: Position) -> Iterator[Message]:
    held: dict[tuple[Hex, str], list[Unit]] = {}
    for unit in position.units:
        for at in unit.at:
            held.setdefault((at, unit.side), []).append(unit)
    for (at, _), units in held.items():
        if is_overfull(units):
            data = {"hex": position.map.labels.write(at), "units": ids(units)}
            yield Message("bataille.file.overfull", data)


def _misspells(nation: str, nations: frozenset[str]) -> str | None:
    alike = sorted(name for name in nations if abs(len(name) - len(nation)) <= 1)
    return closest(nation, alike[:_MOST_COMPARED])
