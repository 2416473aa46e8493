"""What a moving base can run into, grown by that base's radius so that the mover is a point.

Every place is measured from the mover's start, and a heading is its cosine and sine.
"""

from __future__ import annotations

from math import asin, atan2, hypot, inf, pi, sqrt

from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import (
    EPS,
    Span,
    edges,
    encloses,
    merged,
    nearest_on,
    to_outline,
)

START = (0.0, 0.0)


class Collider:
    """A round thing that a move can meet.

    `through` is the ability that lets the mover pass it, or ignore it if it is rough terrain.
    """

    __slots__ = ("behind", "corners", "id", "near", "radius", "through", "width", "x", "y")

    def __init__(self, id: str, x: float, y: float, radius: float, through: str | None) -> None:
        self.id, self.x, self.y, self.radius, self.through = id, x, y, radius, through
        # For quick rejection. A move misses it if it is shorter than `near`, passes further than
        # `width` from its centre, or starts with that centre no further ahead than `behind`.
        self.width = radius + EPS
        self.near = hypot(x, y) - self.width
        self.behind, self.corners = 0.0, 0

    @property
    def bearings(self) -> tuple[float, float]:
        """Its heading, and how far to either side of that a move could meet it, in radians."""
        if self.near <= EPS:
            return 0, pi
        return atan2(self.y, self.x), asin((self.radius + EPS) / hypot(self.x, self.y)) + EPS

    def gap(self, x: float, y: float) -> float:
        """How far the mover's base would be from it there: negative when they overlap."""
        return hypot(self.x - x, self.y - y) - self.radius

    def meets(self, c: float, s: float) -> float:
        """W4.5: how far the mover goes before contact, or infinity. A graze is contact."""
        ahead, aside = self.x * c + self.y * s, self.y * c - self.x * s
        if ahead <= EPS or abs(aside) > self.radius + EPS:
            return inf
        room = self.radius * self.radius - aside * aside
        return max(0.0, ahead - sqrt(room)) if room > 0 else ahead

    def enters(self, c: float, s: float) -> float:
        """W4.6: how far the mover goes before its base is over it, or infinity."""
        spans = self.covers(c, s)
        return spans[0][0] if spans else inf

    def covers(self, c: float, s: float) -> list[Span]:
        """The stretches of the move, in order, on which the base is over it, not just touching."""
        ahead, aside = self.x * c + self.y * s, self.y * c - self.x * s
        if ahead <= EPS or abs(aside) >= self.radius - EPS:
            return []
        half = sqrt(self.radius * self.radius - aside * aside)
        return [(max(0.0, ahead - half), ahead + half)]


class PolygonCollider(Collider):
    """A polygon, counter-clockwise, inside the circle that `Collider` describes.

    `inner` is how near its edges the mover must come to be moving into it: the radius of the base,
    or less for a base that starts a little over an edge (W1.3).
    """

    __slots__ = ("grown", "inner", "points", "touched")

    def __init__(self, around: Collider, points: list[Point], grown: float) -> None:
        super().__init__(around.id, around.x, around.y, around.radius, around.through)
        self.points, self.grown, self.corners = points, grown, len(points)
        self.inner, self.behind = grown - EPS, -self.width
        self.touched: list[Point] = []
        if self.near <= 0:
            nearest = [nearest_on(a, b, START) for a, b in edges(points)]
            least = min([hypot(*point) for point in nearest])
            if least <= grown + EPS:
                self.inner = min(least, grown) - EPS
                self.touched = [point for point in nearest if hypot(*point) <= least + 1e-12]

    def gap(self, x: float, y: float) -> float:
        least = to_outline(self.points, (x, y))
        return (-least if encloses(self.points, (x, y)) else least) - self.grown

    def meets(self, c: float, s: float) -> float:
        if not self.touched:
            return self._first(c, s, self.grown + EPS)
        if any(x * c + y * s > EPS for x, y in self.touched):
            return 0.0
        return self._first(c, s, self.inner)

    def enters(self, c: float, s: float) -> float:
        return self._first(c, s, self.inner)

    def covers(self, c: float, s: float) -> list[Span]:
        spans: list[Span] = []
        for low, high in merged(self._spans(c, s, self.inner)):
            # Between two edges the base is wholly outside or wholly inside.
            if spans and encloses(self.points, (c * (m := (spans[-1][1] + low) / 2), s * m)):
                low = spans.pop()[0]
            spans.append((low, high))
        return spans

    def _first(self, c: float, s: float, near: float) -> float:
        # Coming from outside, the base first meets an edge that faces it.
        spans = self._spans(c, s, near, facing=not self.touched)
        return min(spans)[0] if spans else inf

    def _spans(self, c: float, s: float, near: float, facing: bool = False) -> list[Span]:
        """For each edge that the mover comes `near`, the stretch on which the base is on it."""
        if abs(self.y * c - self.x * s) > self.radius + EPS:
            return []
        spans = []
        x1, y1 = self.points[-1]
        v1 = y1 * c - x1 * s
        for x2, y2 in self.points:
            v2 = y2 * c - x2 * s
            passed = (v1 <= near or v2 <= near) and (v1 >= -near or v2 >= -near)
            if passed and (v2 <= v1 or not facing):
                u1, u2 = x1 * c + y1 * s, x2 * c + y2 * s
                low, high = _beside(u1, v1, u2, v2, self.grown, EPS)
                if low > 0 and high > 0:
                    spans.append((low, high))
                elif high > 0 and _beside(u1, v1, u2, v2, near, 0)[1] > 0:
                    spans.append((0.0, high))
            x1, y1, v1 = x2, y2, v2
        return spans


def _beside(u1: float, v1: float, u2: float, v2: float, radius: float, graze: float) -> Span:
    """The stretch of the u axis that lies within `radius` of a segment."""
    low, high = inf, -inf
    for u, v in ((u1, v1), (u2, v2)):
        if -radius - graze <= v <= radius + graze:
            room = radius * radius - v * v
            half = sqrt(room) if room > 0 else 0.0
            if u - half < low:
                low = u - half
            if u + half > high:
                high = u + half
    du, dv = u2 - u1, v2 - v1
    if dv:
        scale = radius / hypot(du, dv)
        for side in (scale, -scale):
            share = -(v1 + du * side) / dv
            if 0 <= share <= 1:
                u = u1 - dv * side + du * share
                if u < low:
                    low = u
                if u > high:
                    high = u
    return low, high
