"""Points, discs and polygons, with no rule in them but W1.3's tolerances."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, cos, degrees, dist, hypot, inf, radians, sin, sqrt

from chargeline.warmachine.position import Circle, Point, Polygon

EPS = 1e-6  # Lengths that differ by less are equal.
SLACK = 0.05  # A typed position may overlap something by this much, and is then touching it.

Span = tuple[float, float]
Shape = Circle | Polygon


def heading_to(start: Point, end: Point) -> float:
    """W1.6: the heading from one centre to another, from 0 up to 360."""
    # A tiny negative angle comes out of the first modulo as 360 itself.
    return degrees(atan2(end[1] - start[1], end[0] - start[0])) % 360 % 360


def direction(heading: float) -> Point:
    angle = radians(heading % 360)
    return cos(angle), sin(angle)


def along(start: Point, heading: float, inches: float) -> Point:
    c, s = direction(heading)
    return start[0] + c * inches, start[1] + s * inches


def rectangle(at: Point, size: Point, angle: float = 0) -> Polygon:
    """The rectangle centred on `at`, turned counter-clockwise by `angle` degrees."""
    c, s = direction(angle)
    w, h = size[0] / 2, size[1] / 2
    corners = ((-w, -h), (w, -h), (w, h), (-w, h))
    return Polygon(tuple((at[0] + x * c - y * s, at[1] + x * s + y * c) for x, y in corners))


def edges(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Each edge, as the corner before and the corner itself."""
    return zip((points[-1], *points), points, strict=False)


def nearest_on(a: Point, b: Point, point: Point) -> Point:
    """The point of the segment from `a` to `b` that is nearest to `point`."""
    x, y = a
    dx, dy = b[0] - x, b[1] - y
    share = (point[0] - x) * dx + (point[1] - y) * dy
    if share <= 0:
        return a
    length = dx * dx + dy * dy
    return b if share >= length else (x + dx * share / length, y + dy * share / length)


def encloses(points: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    x1, y1 = points[-1]
    for x2, y2 in points:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
        x1, y1 = x2, y2
    return inside


def clearance(shape: Shape, point: Point) -> float:
    """How far `point` is from the outline: negative inside it."""
    if isinstance(shape, Circle):
        return dist(shape.at, point) - shape.radius
    gap = to_outline(shape.points, point)
    return -gap if encloses(shape.points, point) else gap


def to_outline(points: Sequence[Point], point: Point) -> float:
    """The distance to the nearest edge. It is `nearest_on` written out, since it runs so often."""
    x, y = point
    least, x1, y1 = inf, points[-1][0] - x, points[-1][1] - y
    for x2, y2 in points:
        x2, y2 = x2 - x, y2 - y
        dx, dy = x2 - x1, y2 - y1
        if x1 * dx + y1 * dy < 0 < x2 * dx + y2 * dy:
            gap = abs(x1 * dy - y1 * dx) / hypot(dx, dy)
            if gap < least:
                least = gap
        if (gap := hypot(x2, y2)) < least:
            least = gap
        x1, y1 = x2, y2
    return least


def closest_approach(shape: Shape, start: Point, end: Point) -> tuple[float, Point]:
    """The least `clearance` of a segment, or 0 where it crosses a polygon, and where that is."""
    if isinstance(shape, Circle):
        at = nearest_on(start, end, shape.at)
        return dist(at, shape.at) - shape.radius, at
    if encloses(shape.points, start):
        return 0, start
    if cuts := [cut for side in edges(shape.points) for cut in segments_cross(start, end, *side)]:
        return 0, min(cuts, key=lambda cut: dist(start, cut))
    pairs = [(corner, nearest_on(start, end, corner)) for corner in shape.points]
    pairs += [(nearest_on(*side, at), at) for side in edges(shape.points) for at in (start, end)]
    return min((dist(*pair), pair[1]) for pair in pairs)


def meet(one: Shape, other: Shape) -> bool:
    """Whether two shapes touch or overlap."""
    first, second = bounded(one), bounded(other)
    if hypot(first.x - second.x, first.y - second.y) > first.radius + second.radius + EPS:
        return False
    if isinstance(one, Circle):
        return clearance(other, one.at) <= one.radius + EPS
    if isinstance(other, Circle):
        return meet(other, one)
    return encloses(one.points, other.points[0]) or any(
        closest_approach(other, *side)[0] <= EPS
        for side in edges(one.points)
        if dist(nearest_on(*side, (second.x, second.y)), (second.x, second.y))
        <= second.radius + EPS
    )


def is_simple(points: Sequence[Point]) -> bool:
    """Whether the outline encloses some ground, and neither crosses nor touches itself."""
    count = len(points)
    if count < 3 or abs(_area(points)) < EPS * EPS:
        return False
    sides = sorted((min(a[0], b[0]), i, a, b) for i, (a, b) in enumerate(edges(points)))
    for n, (_, i, a, b) in enumerate(sides):
        right, low, high = max(a[0], b[0]) + EPS, min(a[1], b[1]) - EPS, max(a[1], b[1]) + EPS
        for left, j, c, d in sides[n + 1 :]:
            if left > right:
                break
            if (c[1] < low and d[1] < low) or (c[1] > high and d[1] > high):
                continue
            # Neighbours share a corner, so only their other ends can show a fault.
            if (j - i) % count == 1:
                ends = [(c, d, a), (a, b, d)]
            elif (i - j) % count == 1:
                ends = [(c, d, b), (a, b, c)]
            elif segments_cross(a, b, c, d):
                return False
            else:
                ends = [(c, d, a), (c, d, b), (a, b, c), (a, b, d)]
            if any(dist(nearest_on(p, q, end), end) < EPS for p, q, end in ends):
                return False
    return True


def _area(points: Sequence[Point]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(points)) / 2


@dataclass(frozen=True, slots=True)
class BoundedShape:
    """A shape made ready for measuring: a circle around it, and any corners, counter-clockwise."""

    x: float
    y: float
    radius: float
    points: tuple[Point, ...] = ()


@lru_cache(maxsize=1024)
def bounded(shape: Shape) -> BoundedShape:
    if isinstance(shape, Circle):
        return BoundedShape(*shape.at, shape.radius)
    points = shape.points if _area(shape.points) > 0 else shape.points[::-1]
    xs, ys = zip(*points, strict=True)
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return BoundedShape(*centre, max(dist(centre, point) for point in points), points)


def corners(points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """Each corner, between the one before it and the one after."""
    return zip((points[-1], *points), points, (*points[1:], points[0]), strict=False)


def turn(a: Point, b: Point, c: Point) -> float:
    """Positive when the way from `a` through `b` to `c` bends to the left."""
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def reaches(shape: Shape, point: Point, inches: float) -> bool:
    """Whether the shape comes nearer to `point` than `inches`. Quick when it is far away."""
    around = bounded(shape)
    if hypot(around.x - point[0], around.y - point[1]) - around.radius >= inches:
        return False
    return clearance(shape, point) < inches


def circles_cross(a: Point, a_radius: float, b: Point, b_radius: float) -> tuple[Point, ...]:
    dx, dy = b[0] - a[0], b[1] - a[1]
    apart = dx * dx + dy * dy
    if not (a_radius - b_radius) ** 2 < apart <= (a_radius + b_radius) ** 2:
        return ()
    share = (apart + a_radius * a_radius - b_radius * b_radius) / (2 * apart)
    aside = sqrt(max(0.0, a_radius * a_radius / apart - share * share))
    x, y = a[0] + dx * share, a[1] + dy * share
    return (x - dy * aside, y + dx * aside), (x + dy * aside, y - dx * aside)


def segment_crosses_circle(a: Point, b: Point, centre: Point, radius: float) -> list[Point]:
    dx, dy, x, y = b[0] - a[0], b[1] - a[1], centre[0] - a[0], centre[1] - a[1]
    length = dx * dx + dy * dy
    room = radius * radius * length - (x * dy - y * dx) ** 2
    if room <= 0:
        return []
    middle, half = (x * dx + y * dy) / length, sqrt(room) / length
    return [
        (a[0] + dx * share, a[1] + dy * share)
        for share in (middle - half, middle + half)
        if -1e-9 <= share <= 1 + 1e-9
    ]


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> tuple[Point, ...]:
    ex, ey, fx, fy = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    slant = ex * fy - ey * fx
    if abs(slant) < 1e-12:
        return ()
    x, y = c[0] - a[0], c[1] - a[1]
    first, second = (x * fy - y * fx) / slant, (x * ey - y * ex) / slant
    if -1e-9 <= first <= 1 + 1e-9 and -1e-9 <= second <= 1 + 1e-9:
        return ((a[0] + ex * first, a[1] + ey * first),)
    return ()


def merged(spans: list[Span], gap: float = 0) -> list[Span]:
    """The same ground in order, with spans that overlap or lie within `gap` joined."""
    joined: list[Span] = []
    for low, high in sorted(spans):
        if not joined or low > joined[-1][1] + gap:
            joined.append((low, high))
        elif high > joined[-1][1]:
            joined[-1] = joined[-1][0], high
    return joined


def without(spans: list[Span], holes: list[Span]) -> list[Span]:
    """What is left of `spans` outside `holes`."""
    for start, end in holes:
        left = []
        for low, high in spans:
            if end <= low or start >= high:
                left.append((low, high))
                continue
            if low < start:
                left.append((low, start))
            if end < high:
                left.append((end, high))
        spans = left
    return spans
