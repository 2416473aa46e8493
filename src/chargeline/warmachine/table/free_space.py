"""The ground around a mover on which the centre of one base can stand.

Everything solid is grown by the base's radius, so that the base is a point. Any ground that is
left has a corner where two grown outlines cross, or else a whole outline for its border.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, combinations, product
from math import ceil, dist, tau

from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import (
    EPS,
    Shape,
    along,
    bounded,
    circles_cross,
    edges,
    encloses,
    nearest_on,
    reaches,
    segment_crosses_circle,
    segments_cross,
)
from chargeline.warmachine.table.measuring import SOLID, near

Ring = tuple[Point, float]
Segment = tuple[Point, Point]


@dataclass(slots=True)
class Outlines:
    rings: list[Ring] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.rings) + len(self.segments)

    def __add__(self, other: Outlines) -> Outlines:
        return Outlines(self.rings + other.rings, self.segments + other.segments)

    def parts(self) -> Iterator[Outlines]:
        """Each ring and each segment by itself."""
        yield from (Outlines([ring]) for ring in self.rings)
        yield from (Outlines([], [segment]) for segment in self.segments)

    def meeting(self, other: Outlines) -> Iterator[Point]:
        """The points at which these outlines cross the `other` outlines."""
        for first, second in product(self.rings, other.rings):
            yield from circles_cross(*first, *second)
        for segment, ring in chain(
            product(self.segments, other.rings), product(other.segments, self.rings)
        ):
            yield from segment_crosses_circle(*segment, *ring)
        for one, another in product(self.segments, other.segments):
            yield from segments_cross(*one, *another)

    def crossings(self) -> Iterator[Point]:
        yield from Outlines([], self.segments).meeting(Outlines(self.rings))
        for first, second in combinations(self.rings, 2):
            yield from circles_cross(*first, *second)
        for one, other in combinations(self.segments, 2):
            yield from segments_cross(*one, *other)

    def points(self, apart: float) -> Iterator[Point]:
        """Points along every outline, no more than `apart` from the next."""
        for centre, radius in self.rings:
            count = max(4, ceil(tau * radius / apart))
            yield from (along(centre, 360 * i / count, radius) for i in range(count))
        for (x1, y1), (x2, y2) in self.segments:
            count = max(1, ceil(dist((x1, y1), (x2, y2)) / apart))
            for i in range(count + 1):
                yield x1 + (x2 - x1) * i / count, y1 + (y2 - y1) * i / count


class FreeSpace:
    """The places within `inches` of `mover` where a base of `radius` fits.

    The models of `ignore` are taken off the table.
    """

    def __init__(
        self,
        position: Position,
        mover: Model,
        radius: float,
        inches: float,
        ignore: Collection[str],
    ) -> None:
        self.centre, self.radius, self.table = mover.at, radius, position.table
        self.outer = mover.radius + radius + inches
        around = near(position, mover, inches + 2 * radius)
        others = (model for model in around if model.id not in ignore)
        self.discs = [
            (model.at, model.radius + radius)
            for model in (mover, *others)
            if dist(model.at, mover.at) < self.outer + model.radius + radius
        ]
        self.walls: list[tuple[Point, ...]] = []
        self.sides: list[Segment] = []
        for terrain in position.terrain:
            if terrain.kind in SOLID and reaches(terrain.shape, mover.at, self.outer + radius):
                shape = bounded(terrain.shape)
                if shape.points:
                    self.walls.append(shape.points)
                    self.sides += self._near_sides(shape.points, radius)
                else:
                    self.discs.append(((shape.x, shape.y), shape.radius + radius))

    def is_free(self, point: Point, margin: float = -EPS) -> bool:
        """Whether the base fits here, with `margin` to spare on every side."""
        if dist(point, self.centre) > self.outer - margin:
            return False
        for centre, radius in self.discs:
            if dist(point, centre) < radius + margin:
                return False
        (x, y), room = point, self.radius + margin
        if x < room or y < room or self.table[0] - x < room or self.table[1] - y < room:
            return False
        for a, b in self.sides:
            if dist(nearest_on(a, b, point), point) < room:
                return False
        return not (self.walls and any(encloses(points, point) for points in self.walls))

    def borders(self, margin: float = 0) -> Outlines:
        """Outlines that hold the whole border of the ground that is free by `margin`."""
        room = self.radius + margin
        (width, height), (x, y), outer = self.table, self.centre, self.outer
        lines = [((at, y - outer), (at, y + outer)) for at in (room, width - room)]
        lines += [((x - outer, at), (x + outer, at)) for at in (room, height - room)]
        rings = [(centre, radius + margin) for centre, radius in self.discs]
        rings.append((self.centre, outer - margin))
        edge = [line for line in lines if self._is_near(line, 0)]
        return Outlines(rings, edge) + _beside(self.sides, room)

    def around(self, shape: Shape, inches: float) -> Outlines:
        """The outline of a shape that is grown by `inches`, where it comes near."""
        around = bounded(shape)
        if around.points:
            return _beside(self._near_sides(around.points, inches), inches)
        return Outlines([((around.x, around.y), around.radius + inches)])

    def _near_sides(self, points: tuple[Point, ...], inches: float) -> list[Segment]:
        return [side for side in edges(points) if self._is_near(side, inches)]

    def _is_near(self, side: Segment, inches: float) -> bool:
        return dist(nearest_on(*side, self.centre), self.centre) <= self.outer + inches


def _beside(sides: Iterable[Segment], inches: float) -> Outlines:
    """What bounds the ground within `inches` of the sides of a counter-clockwise outline."""
    corners: dict[Point, float] = {}
    segments = []
    for a, b in sides:
        scale = inches / dist(a, b)
        dx, dy = (b[1] - a[1]) * scale, (a[0] - b[0]) * scale
        segments.append(((a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)))
        corners[a] = corners[b] = inches
    return Outlines(list(corners.items()), segments)
