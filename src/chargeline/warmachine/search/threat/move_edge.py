"""Points along the edge of the ground on which a straight move can end, measured from its start.

That edge can turn a corner only at a tangent or where two curves cross, so each gets a ray.
From one such ray to the next the edge is one arc or one straight line.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import atan2, ceil, cos, floor, hypot, sin, tau
from typing import NamedTuple

from chargeline.core.budget import Budget
from chargeline.warmachine.lanes.headings import all_crossings, grazing_headings, limit_curves
from chargeline.warmachine.moving.colliders import START, Collider
from chargeline.warmachine.moving.move_area import MoveArea
from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import EPS, Span, without

SECTORS = 32
_POINT_GAP = 0.4
# Two rays whose ends are no further apart sideways than this count as one.
_RAY_GAP = 0.004
_HAIR = 1e-5


class Ray(NamedTuple):
    """A heading in radians, and the stretches of it on which the move can end."""

    heading: float
    c: float
    s: float
    stretches: list[Span]
    length: float


def cast(area: MoveArea, heading: float) -> Ray:
    c, s = cos(heading), sin(heading)
    stretches = [(0.0, area.furthest(c, s))]
    if area.passable:
        stretches = without(stretches, area.on_top(c, s))
        if not stretches or stretches[0][0] > 0:
            stretches.insert(0, (0.0, 0.0))
    return Ray(heading, c, s, stretches, stretches[-1][1])


def tolerance(area: MoveArea, inches: float) -> float:
    """How much nearer than any of its points the edge may be, to a place about `inches` away."""
    return _POINT_GAP**2 / 8 * (1 / inches + 1 / area.slowed) + 2 * _RAY_GAP


def sectors_around(towards: float, half: float) -> list[int]:
    """The sectors that hold a heading within `half` of `towards`."""
    first, last = floor((towards - half) / tau * SECTORS), floor((towards + half) / tau * SECTORS)
    return [i % SECTORS for i in range(first, last + 1)]


def edge_points(area: MoveArea, wanted: Mapping[int, float], budget: Budget) -> list[Point]:
    """The points in the `wanted` sectors. Each has a distance, short of which none is needed."""

    def in_sectors(colliders: list[Collider]) -> list[Collider]:
        return [c for c in colliders if not wanted.keys().isdisjoint(sectors_around(*c.bearings))]

    solid, passable, rough = map(in_sectors, (area.solid, area.passable, area.rough))
    area = replace(area, solid=solid, passable=passable, rough=rough)
    headings = {sector: [tau * sector / SECTORS, tau * (sector + 1) / SECTORS] for sector in wanted}
    for heading in _corners(area, budget):
        if (sector := floor(heading % tau / tau * SECTORS)) in wanted:
            headings[sector].append(heading % tau)
    points: list[Point] = []
    for sector, some in headings.items():
        rays = [cast(area, heading) for heading in sorted(some)]
        points += _points(area, rays, wanted[sector])
        budget.spend(len(rays) * area.weight)
    return points


def _corners(area: MoveArea, budget: Budget) -> Iterator[float]:
    """The headings at which the edge can turn a corner."""
    yield from grazing_headings(area, blocked_too=True)
    curves = limit_curves(area, START, area.allowance)
    budget.spend(20 + len(curves) + len(curves) ** 2 // 1000)
    for x, y in all_crossings(curves):
        if hypot(x, y) <= area.allowance + EPS:
            # A sliver of clear ground between things that it moves through ends at a crossing.
            yield from (atan2(y, x) + by for by in ((-_HAIR, _HAIR) if area.passable else (0,)))


def _points(area: MoveArea, rays: list[Ray], least: float) -> list[Point]:
    """The points on these rays and between them. `rays` gains those that this has to cast."""
    points: list[Point] = []
    waiting = list(pairwise(rays))
    while waiting:
        first, last = waiting.pop()
        length = first.length if first.length > last.length else last.length
        if length < least or _are_close(first, last):
            continue
        turn = last.heading - first.heading
        if turn * length <= _RAY_GAP:
            # The side of a shadow: what either ray has and the other lacks.
            for ray, other in ((first, last), (last, first)):
                for near, far in without(ray.stretches, [*other.stretches, (0, least)]):
                    points += _along(ray, near, far, _POINT_GAP)
        elif first.stretches == last.stretches == [(0, area.allowance)]:
            count = ceil(turn * length / _POINT_GAP)
            arc = [first.heading + turn * i / count for i in range(1, count)]
            points += [(length * cos(heading), length * sin(heading)) for heading in arc]
        else:
            rays.append(middle := cast(area, first.heading + turn / 2))
            waiting += (first, middle), (middle, last)
    for ray in rays:
        if ray.length >= least:
            points.append((ray.c * ray.stretches[0][1], ray.s * ray.stretches[0][1]))
            for near, far in ray.stretches[1:]:
                points += _along(ray, near, far, 1)
    return points


def _are_close(first: Ray, last: Ray) -> bool:
    """Whether each end of a stretch on one ray is near enough to the same end on the other."""
    if len(first.stretches) != len(last.stretches):
        return False
    for (near, far), (other_near, other_far) in zip(first.stretches, last.stretches, strict=True):
        apart = hypot(first.c * far - last.c * other_far, first.s * far - last.s * other_far)
        if apart > _POINT_GAP or abs(near - other_near) > _POINT_GAP / 2:
            return False
    return True


def _along(ray: Ray, near: float, far: float, gap: float) -> list[Point]:
    count = ceil((far - near) / gap) or 1
    step = (far - near) / count
    return [(ray.c * (inches := near + step * i), ray.s * inches) for i in range(count + 1)]
