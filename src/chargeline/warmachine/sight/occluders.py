"""What can stand between two bases, and whether one straight line gets past it.

The viewer is at the origin and the target on the x axis. A line is its direction `c, s` and its
`offset` to the left of the origin. Places on it are measured from the origin's foot.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import EPS, BoundedShape, Span, merged

FOREST_DEPTH = 3  # W2.4
_MANY_CORNERS = 12
Line = tuple[float, float, float]


@dataclass(slots=True)
class Occluder:
    """Something that may block sight: a circle, or a counter-clockwise polygon inside that circle.

    An `opaque` one blocks any line across it. Any other blocks a line that crosses more than
    `depth` of it, within the `part` of the way to the target that it is tall enough to hide.
    """

    id: str
    x: float
    y: float
    radius: float
    points: Sequence[Point] = ()
    opaque: bool = True
    depth: float = 0
    part: Span = (0, 1)
    work: int = 0  # The corners looked at so far, for a budget.

    @property
    def extent(self) -> Span:
        """The occluder's least and greatest x."""
        xs = [x for x, _ in self.points] or [self.x - self.radius, self.x + self.radius]
        return min(xs), max(xs)

    def trim(self, left: float, right: float, width: float) -> None:
        """Drop corners whose loss changes nothing between `left` and `right`, within `width`."""
        if len(self.points) < _MANY_CORNERS:
            return
        sides = [
            (x < left) | (x > right) << 1 | (y < -width) << 2 | (y > width) << 3
            for x, y in self.points
        ]
        kept: list[int] = []
        for i, side in enumerate(sides):
            # Of three corners in a row beyond one side of that box, the middle one can go.
            while len(kept) > 1 and sides[kept[-2]] & sides[kept[-1]] & side:
                kept.pop()
            kept.append(i)
        self.points = [self.points[i] for i in kept]

    def blocks(self, line: Line, start: float, end: float) -> bool:
        first, last = self.part
        length = end - start
        return self.excess(line, start + length * first, start + length * last, EPS) > EPS

    def stops(self, line: Line, start: float, end: float, width: float = EPS) -> float:
        """The place by which it has blocked every line within `width` of this one, or `end`."""
        start, left = start + (end - start) * self.part[0], self.depth
        for low, high in self.across(line, width):
            if (crossed := high - max(low, start)) > left:
                return max(low, start) + left
            left -= max(0, crossed)
        return end

    def excess(self, line: Line, start: float, end: float, width: float) -> float:
        """The least by which a line within `width` of this stretch crosses too much of it."""
        crossed = 0.0
        for low, high in self.across(line, width):
            if high > start and low < end and start < end:
                crossed += (high if high < end else end) - (low if low > start else start)
        return crossed - self.depth

    def across(self, line: Line, width: float) -> list[Span]:
        """The stretches where it covers the line, and `width` to either side of it."""
        c, s, offset = line
        aside = abs(self.y * c - self.x * s - offset) + width
        if aside >= self.radius:
            return []
        if not self.points:
            middle, half = self.x * c + self.y * s, sqrt(self.radius**2 - aside * aside)
            return [(middle - half, middle + half)]
        self.work += 20 + len(self.points)
        crossings, ragged = [], []
        x1, y1 = self.points[-1]
        v1 = y1 * c - x1 * s - offset
        for x2, y2 in self.points:
            v2 = y2 * c - x2 * s - offset
            if (v1 < width or v2 < width) and (v1 > -width or v2 > -width):
                u1, u2 = x1 * c + y1 * s, x2 * c + y2 * s
                if v1 != v2:
                    slope = (u2 - u1) / (v2 - v1)
                    if (v1 > 0) != (v2 > 0):
                        crossings.append(u1 - v1 * slope)
                    if not -width <= v2 <= width:
                        u2 += ((width if v2 > 0 else -width) - v2) * slope
                    if not -width <= v1 <= width:
                        u1 += ((width if v1 > 0 else -width) - v1) * slope
                ragged.append((u1, u2) if u1 < u2 else (u2, u1))
            x1, y1, v1 = x2, y2, v2
        if not crossings:
            return []
        if len(ragged) == 2:
            (_, enters), (leaves, _) = sorted(ragged)
            return [(enters, leaves)] if enters < leaves else []
        crossings.sort()
        # Between the edges' stretches the whole width is inside, after an odd number of crossings.
        gaps = [(left[1], right[0]) for left, right in pairwise(merged(ragged))]
        return [(low, high) for low, high in gaps if bisect(crossings, (low + high) / 2) % 2]


def occluder_of(name: str, shape: BoundedShape, origin: Point, c: float, s: float) -> Occluder:
    """A shape as seen from `origin`, with the x axis along the direction `c, s`."""
    ox, oy = origin
    points = [((x - ox) * c + (y - oy) * s, (y - oy) * c - (x - ox) * s) for x, y in shape.points]
    x, y = shape.x - ox, shape.y - oy
    return Occluder(name, x * c + y * s, y * c - x * s, shape.radius, points)


@dataclass(slots=True)
class View:
    """A viewer, a target and the occluders between them.

    The two bases have the radii `near` and `far`, and their centres are `apart`.
    """

    near: float
    far: float
    apart: float
    occluders: list[Occluder]

    def between(self, line: Line, width: float = 0) -> Span | None:
        """The stretch of a line from the viewer's base to the target's, if it touches both.

        With a `width`, it is the shortest such stretch of any line that keeps so near to this one.
        With a negative `width`, it is the longest.
        """
        c, s, offset = line
        first, second = abs(offset) - width, abs(offset + self.apart * s) - width
        near, far = self.near, self.far
        if width >= 0 and (first > near + EPS or second > far + EPS):
            return None
        start = near if first <= 0 else sqrt(near * near - first * first) if first < near else 0
        end = far if second <= 0 else sqrt(far * far - second * second) if second < far else 0
        return start, self.apart * c - end

    def outer_lines(self) -> tuple[Line, Line]:
        """The two lines that touch both bases on the same side. All others lie between them."""
        s = (self.far - self.near) / self.apart
        c = sqrt(1 - s * s)
        return (c, s, self.near), (c, -s, -self.near)

    def blocker(self, line: Line) -> Occluder | None:
        """The first occluder that blocks a line which is known to touch both bases."""
        c, s, offset = line
        span = None
        for occluder in self.occluders:
            radius = occluder.radius
            if EPS - radius < occluder.y * c - occluder.x * s - offset < radius - EPS:
                midway = self.near + radius < occluder.x < self.apart - self.far - radius
                if midway and occluder.opaque and not occluder.points:
                    return occluder
                span = span or self.between(line) or (0, 0)
                if occluder.blocks(line, *span):
                    return occluder
        return None
