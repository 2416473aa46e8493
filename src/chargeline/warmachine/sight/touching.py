"""W2.1: things that touch leave no gap between them, and forests that touch are one forest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import hypot

from chargeline.warmachine.position import Circle, Point, Polygon, Position, Terrain
from chargeline.warmachine.sight.occluders import FOREST_DEPTH, Line, Occluder, View
from chargeline.warmachine.table.geometry import EPS, Span, clearance, meet, merged

_GRAZE = 3 * EPS
_SEAL_RADIUS = 20 * EPS


def seal_between(view: View, line: Line) -> Occluder | None:
    """A tiny occluder that closes the point where two blockers touch, if the line passes there.

    Its id is the two blockers' ids, with a space between.
    """
    grazed = [
        (one, at)
        for one in view.occluders
        if not one.depth and " " not in one.id
        for at in _grazed(one, line)
    ]
    if len(grazed) < 2:
        return None
    span = view.between(line) or (0, 0)
    for (first, at), (second, other) in combinations(grazed, 2):
        for x, y in (at, other) if first is not second else ():
            if _touches(first, (x, y)) and _touches(second, (x, y)):
                part = max(first.part[0], second.part[0]), min(first.part[1], second.part[1])
                name, opaque = f"{first.id} {second.id}", first.opaque and second.opaque
                found = Occluder(name, x, y, _SEAL_RADIUS, opaque=opaque, part=part)
                if found.blocks(line, *span):
                    return found
    return None


def _grazed(occluder: Occluder, line: Line) -> Sequence[Point]:
    """The points of its outline that lie on the line."""
    c, s, offset = line
    aside = occluder.y * c - occluder.x * s - offset
    if (beyond := abs(aside) - occluder.radius) > _GRAZE:
        return ()
    if occluder.points:
        return [(x, y) for x, y in occluder.points if abs(y * c - x * s - offset) <= _GRAZE]
    return [(occluder.x + aside * s, occluder.y - aside * c)] if beyond >= -_GRAZE else ()


def _touches(occluder: Occluder, point: Point) -> bool:
    points = tuple(occluder.points)
    shape = Polygon(points) if points else Circle((occluder.x, occluder.y), occluder.radius)
    return clearance(shape, point) <= _GRAZE


@lru_cache(maxsize=16)
def _forests(terrain: tuple[Terrain, ...]) -> dict[str, tuple[Terrain, ...]]:
    forests = [one for one in terrain if one.kind == "forest"]
    joined: dict[str, tuple[Terrain, ...]] = {one.id: (one,) for one in forests}
    for one, other in combinations(forests, 2):
        if joined[one.id] is not joined[other.id] and meet(one.shape, other.shape):
            whole = joined[one.id] + joined[other.id]
            joined |= {part.id: whole for part in whole}
    return joined


def whole_forests(position: Position) -> Mapping[str, tuple[Terrain, ...]]:
    """Map each forest's id to it and all the forests that it touches, however indirectly."""
    if "forests" not in position.memo:
        position.memo["forests"] = _forests(position.terrain)
    found: Mapping[str, tuple[Terrain, ...]] = position.memo["forests"]
    return found


def whole_forest(position: Position, forest: Terrain) -> tuple[Terrain, ...]:
    return whole_forests(position)[forest.id]


@dataclass(slots=True)
class Forest(Occluder):
    """Several forests that are seen into as one. Its id is theirs, with spaces between."""

    parts: Sequence[Occluder] = ()

    @classmethod
    def of(cls, parts: Sequence[Occluder]) -> Forest:
        x, y = parts[0].x, parts[0].y
        radius = max(hypot(part.x - x, part.y - y) + part.radius for part in parts)
        name = " ".join(part.id for part in parts)
        return cls(name, x, y, radius, opaque=False, depth=FOREST_DEPTH, parts=parts)

    def across(self, line: Line, width: float) -> list[Span]:
        c, s, offset = line
        self.work += sum(20 + len(part.points) for part in self.parts)
        spans = self._union(line, width)
        if width <= EPS:
            # A line along a seam is in neither part, but those a hair to each side of it are.
            left, right = (self._union((c, s, offset + by), width) for by in (_GRAZE, -_GRAZE))
            shared = ((max(a, x), min(b, y)) for a, b in left for x, y in right)
            spans = merged([*spans, *(span for span in shared if span[0] < span[1])])
        return spans

    def _union(self, line: Line, width: float) -> list[Span]:
        return merged([span for part in self.parts for span in part.across(line, width)])
