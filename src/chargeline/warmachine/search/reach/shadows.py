"""The cells where terrain hides a model from everywhere that a viewer could stand (W2.4, W2.5).

A chord is a straight line inside a piece of terrain. What lies behind it, as seen from every
corner of an outline around the viewer, lies behind it from all of that outline.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import atan2, cos, dist, hypot, pi, sin, tau

from chargeline.core.budget import Budget
from chargeline.warmachine.position import Model, Point, Position, Terrain
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.sight.touching import whole_forest
from chargeline.warmachine.sight.viewpoint import HUGE
from chargeline.warmachine.table.geometry import (
    EPS,
    BoundedShape,
    bounded,
    edges,
    encloses,
    segments_cross,
    turn,
)
from chargeline.warmachine.table.hills import hill_height

Chord = tuple[Point, Point]
HIDING = ("cloud", "forest", "obstruction")
_SIDES = 12
_DIRECTIONS = [(cos(tau * i / _SIDES), sin(tau * i / _SIDES)) for i in range(_SIDES)]
_MOST_CORNERS = 12
_CHORDS_KEPT = 16
_CHORDS_USED = 3
# A line that only touches an outline is clear.
_GRAZE = 0.001


class Shadows:
    """The cells where terrain hides one `piece`. Models are not counted, since they may be gone."""

    def __init__(self, grid: Grid, position: Position, piece: Model, budget: Budget) -> None:
        self.grid, self.position, self.piece, self.budget = grid, position, piece, budget
        hills = (hill_height(one) for one in position.terrain if one.kind == "hill")
        self._highest_ground = max(hills, default=0)
        self._areas: dict[tuple[str, float], int] = {}

    def hidden(self, viewer: Model, stands: int, inches: float, through: Collection[str]) -> int:
        """From a viewer whose centre is in `stands`, and that looks up to `inches` from there."""
        grid, found = self.grid, 0
        outline = _around(grid.row_ends(stands), viewer.radius + grid.blur) if stands else []
        if not outline:
            return 0
        middle = sum(x for x, _ in outline) / _SIDES, sum(y for _, y in outline) / _SIDES
        furthest = max(dist(middle, corner) for corner in outline) + inches + self.piece.radius
        furthest = min(furthest, 2 * hypot(*self.position.table))
        self.budget.spend(30)
        for terrain in self.position.terrain:
            if terrain.kind in through or not self._hides(terrain, viewer):
                continue
            shape = bounded(terrain.shape)
            depth = furthest + shape.radius - dist(middle, (shape.x, shape.y))
            is_area = terrain.kind != "obstruction"
            if depth <= 0 or (is_area and stands & self._in(terrain, viewer.radius)):
                continue
            dark = 0
            for chord in _widest(shape, outline, middle):
                self.budget.spend(20)
                inside, border = grid.polygon(_umbra(chord, outline, depth + 2 * shape.radius))
                dark |= inside & ~border
            if dark:
                dark &= ~grid.near(grid.whole & ~dark, self.piece.radius)
                found |= dark & ~self._in(terrain, self.piece.radius) if is_area else dark
        return found

    def _hides(self, terrain: Terrain, viewer: Model) -> bool:
        if terrain.kind == "obstruction":
            top = max(viewer.height, self.piece.height) + self._highest_ground
            return terrain.height is None or terrain.height >= top
        return terrain.kind in ("cloud", "forest") and self.piece.base != HUGE

    def _in(self, terrain: Terrain, radius: float) -> int:
        """The cells where a base may be in a cloud or a forest, and so see or be seen in it."""
        if (terrain.id, radius) not in self._areas:
            parts = whole_forest(self.position, terrain) if terrain.kind == "forest" else (terrain,)
            cells = 0
            for part in parts:
                self.budget.spend(10 + len(bounded(part.shape).points))
                cells |= self.grid.touched(part.shape)
            self._areas[terrain.id, radius] = self.grid.near(cells, radius)
        return self._areas[terrain.id, radius]


def _around(points: Sequence[Point], margin: float) -> list[Point]:
    """The corners of a convex outline that holds every point, with `margin` to spare."""
    sides = [(c, s, max([x * c + y * s for x, y in points]) + margin) for c, s in _DIRECTIONS]
    slant = sin(tau / _SIDES)
    return [
        ((far * s2 - other * s1) / slant, (other * c1 - far * c2) / slant)
        for (c1, s1, far), (c2, s2, other) in zip(sides, [*sides[1:], sides[0]], strict=True)
    ]


def _widest(shape: BoundedShape, outline: Sequence[Point], middle: Point) -> list[Chord]:
    """The chords that look widest, of those that have the whole outline on their right."""
    chords: Sequence[Chord] = _chords(shape)
    if not shape.points:
        across = atan2(shape.y - middle[1], shape.x - middle[0]) + pi / 2
        x, y = shape.radius * cos(across), shape.radius * sin(across)
        chords = [((shape.x - x, shape.y - y), (shape.x + x, shape.y + y))]
    turned = ((a, b) if turn(a, b, middle) < 0 else (b, a) for a, b in chords)
    found = [(a, b) for a, b in turned if all(turn(a, b, corner) < -EPS for corner in outline)]
    found.sort(key=lambda chord: -_angle(middle, *chord))
    return found[:_CHORDS_USED]


@lru_cache(maxsize=256)
def _chords(shape: BoundedShape) -> list[Chord]:
    found = [*edges(shape.points), *_diagonals(shape.points)] if shape.points else []
    return sorted(found, key=lambda chord: -dist(*chord))[:_CHORDS_KEPT]


def _diagonals(points: Sequence[Point]) -> Iterator[Chord]:
    sides = list(edges(points))
    for a, b in combinations(points[:: 1 + len(points) // _MOST_CORNERS], 2):
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        if (a, b) not in sides and (b, a) not in sides and encloses(points, middle):
            others = (side for side in sides if a not in side and b not in side)
            if not any(segments_cross(a, b, *side) for side in others):
                yield a, b


def _angle(origin: Point, a: Point, b: Point) -> float:
    first, second = (atan2(y - origin[1], x - origin[0]) for x, y in (a, b))
    return (first - second) % tau


def _umbra(chord: Chord, outline: Sequence[Point], depth: float) -> list[Point]:
    """The ground behind a chord from every corner, to about `depth` beyond it."""
    (ax, ay), (bx, by) = chord
    along = atan2(by - ay, bx - ax)
    # Angles from the chord's own direction, between 0 and pi.
    from_a = min((atan2(ay - y, ax - x) - along) % tau for x, y in outline) - _GRAZE
    from_b = max((atan2(by - y, bx - x) - along) % tau for x, y in outline) + _GRAZE
    if from_a <= 0 or from_b >= pi:
        return [*chord]

    def out(start: Point, angle: float, inches: float) -> Point:
        return start[0] + inches * cos(along + angle), start[1] + inches * sin(along + angle)

    a, b = chord
    if from_b > from_a:
        to_tip = dist(a, b) * sin(from_b) / sin(from_b - from_a)
        return [a, b, out(a, from_a, to_tip)]
    middle = out(((ax + bx) / 2, (ay + by) / 2), (from_a + from_b) / 2, 1.5 * depth)
    return [a, b, out(b, from_b, 1.5 * depth), middle, out(a, from_a, 1.5 * depth)]
