"""The critical headings: those at which the outcome of a charge can change.

The places where a charge can end are bounded by the circle of melee range, the circles of the
move's limits, grown outlines and their shadows. Seen from the start, that ground can begin or end
only at a tangent to an outline, or where two of those curves cross.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import acos, asin, atan2, cos, dist, hypot, pi, sin
from typing import NamedTuple

from chargeline.warmachine.moving.colliders import START, Collider, PolygonCollider
from chargeline.warmachine.moving.move_area import RUN_UP, MoveArea
from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import (
    EPS,
    circles_cross,
    corners,
    nearest_on,
    segment_crosses_circle,
    segments_cross,
    turn,
)

HAIR = 1e-9  # Radians: enough to be on one side of a critical heading.
_NEARLY = 1e-5


class Arc(NamedTuple):
    """A circle; or, around a corner, the part of it that faces away from the corners `beside`."""

    at: Point
    radius: float
    beside: tuple[Point, ...] = ()

    def holds(self, point: Point) -> bool:
        x, y = self.at
        dx, dy = point[0] - x, point[1] - y
        return all(dx * (bx - x) + dy * (by - y) <= _NEARLY for bx, by in self.beside)


class Side(NamedTuple):
    a: Point
    b: Point


Curve = Arc | Side


def critical_headings(
    area: MoveArea, target: Point, reach: float, goal: Arc | None = None
) -> list[float]:
    """The headings at which the outcome can change, in radians and unsorted.

    The target is in melee range within `reach` of its centre. A `goal` adds the headings at which
    the move starts or stops being able to end inside that circle.
    """
    headings: list[float] = []
    for collider in area.solid:
        headings += tangents(collider, EPS)
    for collider in (*area.rough, *area.passable):
        headings += tangents(collider, -EPS)
    # A move must get to one of `needs`, and can get only as far as one of `limits`.
    needs: list[Curve] = [Arc(target, reach + EPS)]
    if hypot(*target) - reach < RUN_UP:
        needs.append(Arc(START, RUN_UP - EPS))
    for collider in area.passable:
        needs += _curves(collider, target, reach)
    if goal:
        needs.append(goal)
        headings += tangents(Collider("", *goal.at, goal.radius, None), 0)
    limits: list[Curve] = [Arc(START, area.allowance)]
    if area.rough or area.starts_in:
        limits.append(Arc(START, area.slowed))
    for collider in (*area.solid, *area.rough):
        limits += _curves(collider, target, reach)
    for side, outward in _table_edges(area, target, reach):
        limits.append(side)
        headings += _square_to(outward, 1)
    furthest = area.allowance + _NEARLY
    # Two limits crossing change nothing, but among many curves it is quicker to find every pair.
    points = (
        all_crossings(needs + limits)
        if len(needs) > 20
        else [
            p
            for i, a in enumerate(needs)
            for b in needs[i + 1 :] + limits
            for p in _crossings(a, b)
        ]
    )
    for point in points:
        if hypot(*point) <= furthest and dist(point, target) <= reach + _NEARLY:
            headings.append(atan2(point[1], point[0]))
    if len(needs) > 1:
        # A move is kept within the exact range, though it counts as in range a hair outside it.
        for curve in needs[1:]:
            headings += [atan2(y, x) for x, y in _crossings(Arc(target, reach), curve)]
    return headings


def limit_curves(area: MoveArea, centre: Point, reach: float) -> list[Curve]:
    """Every curve on which a move can be brought up short, within `reach` of `centre`."""
    curves: list[Curve] = [Arc(START, area.allowance)]
    if area.rough or area.starts_in:
        curves.append(Arc(START, area.slowed))
    for collider in (*area.solid, *area.rough, *area.passable):
        curves += _curves(collider, centre, reach)
    return curves + [side for side, _ in _table_edges(area, centre, reach)]


def all_crossings(curves: list[Curve]) -> Iterator[Point]:
    """The points at which any two of the curves cross."""
    boxes = sorted(((*_box(curve), curve) for curve in curves), key=lambda box: box[0])
    for i, (_, right, bottom, top, first) in enumerate(boxes):
        for j in range(i + 1, len(boxes)):
            left, _, low, high, second = boxes[j]
            if left > right:
                break
            if low <= top and high >= bottom:
                yield from _crossings(first, second)


def _box(curve: Curve) -> tuple[float, float, float, float]:
    if isinstance(curve, Arc):
        (x, y), radius = curve.at, curve.radius
        return x - radius, x + radius, y - radius, y + radius
    (x1, y1), (x2, y2) = curve
    return min(x1, x2), max(x1, x2), min(y1, y2), max(y1, y2)


def grazing_headings(area: MoveArea, blocked_too: bool = False) -> list[float]:
    """The headings that only just get past something, and perhaps those that only just do not."""
    left, bottom, right, top = area.bounds
    edges: list[float] = [pi / 2, -pi / 2] if left > -EPS or right < EPS else []
    edges += (0, pi) if bottom > -EPS or top < EPS else ()
    found = list(edges)
    for colliders, graze in ((area.solid, EPS), (area.rough, -EPS), (area.passable, -EPS)):
        for collider in colliders:
            touching = tangents(collider, graze)
            if blocked_too or isinstance(collider, PolygonCollider):
                edges += touching
            else:
                found += touching[0] - HAIR, touching[1] + HAIR
    return found + [heading + hair for heading in edges for hair in (-HAIR, HAIR)]


def tangents(collider: Collider, graze: float) -> Sequence[float]:
    """The headings that just touch it, when it is grown by `graze` more."""
    if not isinstance(collider, PolygonCollider):
        apart, towards = hypot(collider.x, collider.y), atan2(collider.y, collider.x)
        if apart <= collider.radius + graze + EPS * EPS:
            return _square_to(towards, apart)
        half = asin((collider.radius + graze) / apart)
        return towards - half, towards + half
    headings = [h for x, y in collider.touched for h in _square_to(atan2(y, x), hypot(x, y))]
    radius = collider.inner if collider.touched else collider.grown + graze
    for (ax, ay), (x, y), (bx, by) in corners(collider.points):
        # Only a corner that sticks out can be on the skyline, and only on a side that it faces.
        apart = hypot(x, y)
        if apart <= radius or (x - ax) * (by - y) < (y - ay) * (bx - x):
            continue
        towards, half = atan2(y, x), asin(radius / apart)
        for side in (1, -1):
            heading = towards + side * half
            nx, ny = -side * sin(heading), side * cos(heading)
            if collider.touched or (
                (ax - x) * nx + (ay - y) * ny <= _NEARLY
                and (bx - x) * nx + (by - y) * ny <= _NEARLY
            ):
                headings.append(heading)
    return headings


def _square_to(towards: float, apart: float) -> tuple[float, float]:
    """The headings that neither close with something already touched, nor leave it."""
    half = acos(EPS / max(apart, EPS))
    return towards - half, towards + half


def _curves(collider: Collider, target: Point, reach: float) -> list[Curve]:
    """The parts of its grown outline that come into melee range of the target."""
    if dist((collider.x, collider.y), target) > collider.radius + reach + _NEARLY:
        return []
    if not isinstance(collider, PolygonCollider):
        return [Arc((collider.x, collider.y), collider.radius)]
    curves: list[Curve] = []
    near = collider.grown + reach + _NEARLY
    for before, corner, after in corners(collider.points):
        if dist(nearest_on(before, corner, target), target) > near:
            continue
        scale = collider.grown / dist(before, corner)
        dx, dy = (corner[1] - before[1]) * scale, (before[0] - corner[0]) * scale
        curves.append(Side((before[0] + dx, before[1] + dy), (corner[0] + dx, corner[1] + dy)))
        if dist(corner, target) <= near and turn(before, corner, after) > 0:
            curves.append(Arc(corner, collider.grown, (before, after)))
    return curves


def _table_edges(area: MoveArea, target: Point, reach: float) -> Iterator[tuple[Side, float]]:
    left, bottom, right, top = area.bounds
    (x, y), reach = target, reach + _NEARLY
    for edge, outward, near in ((left, pi, x - reach < left), (right, 0, x + reach > right)):
        if near:
            yield Side((edge, y - reach), (edge, y + reach)), outward
    for edge, outward, near in ((bottom, -pi, y - reach < bottom), (top, pi, y + reach > top)):
        if near:
            yield Side((x - reach, edge), (x + reach, edge)), outward / 2


def _crossings(first: Curve, second: Curve) -> Sequence[Point]:
    if isinstance(first, Side):
        if isinstance(second, Side):
            return segments_cross(*first, *second)
        return _crossings(second, first)
    points: Sequence[Point]
    if isinstance(second, Side):
        points = segment_crosses_circle(second.a, second.b, first.at, first.radius)
    else:
        points = circles_cross(first.at, first.radius, second.at, second.radius)
        if points and second.beside:
            points = [point for point in points if second.holds(point)]
    return [point for point in points if first.holds(point)] if points and first.beside else points
