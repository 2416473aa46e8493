"""The geometry behind a ruling, as marks that can be drawn with no knowledge of the rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from chargeline.bataille import hexes, legality
from chargeline.bataille.facing import ALL_FRONT
from chargeline.bataille.ground import Ground
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import Stack, hexes_of
from chargeline.core.rulings import Mark, Message

Tone = Literal["allowed", "barred", "guide"]


class Marker:
    """Makes the marks of one position. A `label` is a key of the catalogue's `marks`."""

    def __init__(self, position: Position) -> None:
        self._map = position.map

    def area(self, at: Iterable[Hex], tone: Tone, label: str = "", **data: Any) -> Iterator[Mark]:
        if shown := sorted(one for one in at if self._map.holds(one)):
            yield Mark("area", tone, _label(label, data), hexes=self._spell(shown))

    def arrow(
        self, path: Sequence[Hex], tone: Tone, label: str = "", **data: Any
    ) -> Iterator[Mark]:
        if path[1:]:
            yield Mark("arrow", tone, _label(label, data), hexes=self._spell(path))

    def front(self, unit: Unit, tone: Tone = "guide") -> Iterator[Mark]:
        if unit.at and unit.formation not in ALL_FRONT:
            yield from self.area(hexes.front(unit.at, unit.facing), tone, "front")

    def reaction_zone(self, unit: Unit) -> Iterator[Mark]:
        if unit.at and unit.movement is not None:
            yield from self.area(legality.reaction_zone(unit), "guide", "reaction-zone")

    def distance(self, some: Sequence[Hex], others: Sequence[Hex], tone: Tone) -> Iterator[Mark]:
        near = hexes.nearest(some, others)
        ends = near, hexes.nearest(others, (near,))
        label = _label("distance", {"distance": hexes.distance(*ends)})
        yield Mark("measure", tone, label, hexes=self._spell(ends))

    def sight(self, ground: Ground, start: Sequence[Hex], stack: Stack) -> Iterator[Mark]:
        """One clear line of sight, or else every line with what blocks it."""
        ends = [(one, other) for one in start for other in hexes_of(stack)]
        lines = {line: ground.obstacle(*line, stack) for line in ends}
        if clear := [line for line, obstacle in lines.items() if not obstacle]:
            line = min(clear, key=lambda pair: hexes.distance(*pair))
            label = _label("in-sight", {"distance": hexes.distance(*line)})
            yield Mark("line", "allowed", label, hexes=self._spell(line))
            return
        yield from (Mark("line", "barred", hexes=self._spell(line)) for line in lines)
        yield from self.area(
            {at for some in lines.values() for at in some}, "barred", "blocks-sight"
        )

    def mp_left(self, at: Iterable[Hex], mp: int) -> Iterator[Mark]:
        return self.area(at, "allowed" if mp >= 0 else "barred", "mp", mp=mp)

    def _spell(self, at: Iterable[Hex]) -> tuple[str, ...]:
        return tuple(map(self._map.labels.write, at))


def _label(key: str, data: dict[str, Any]) -> Message | None:
    return Message(f"bataille.marks.{key}", data) if key else None
