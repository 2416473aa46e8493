"""Where a model can advance to, and by what path (W9.1).

Every solid thing is grown by the mover's radius, so that the mover is a point. A shortest path is
then made of straight lines that touch discs, and of arcs around them: each base is a disc, and so
is each outer corner of a building. Dijkstra's search finds the places where such a line arrives.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from math import asin, atan2, ceil, cos, dist, floor, pi, sin, tau
from typing import NamedTuple

from chargeline.core.errors import Refusal
from chargeline.warmachine.moving.advance import Advance, Surroundings, Thing
from chargeline.warmachine.moving.move_area import in_rough
from chargeline.warmachine.position import Model, Point
from chargeline.warmachine.table.geometry import EPS, along, bounded, corners, heading_to, turn

# Points are written with three decimals, so a path keeps this far from what it must not enter.
_MARGIN = 0.002
# An arc becomes straight legs that each turn by no more than this.
_BEND = pi / 12
_SIDES_OF_A_TARGET = 24


class Routes:
    """The advances of one model. Each is one that the referee accepts, as it is written.

    A path is within a few hundredths of an inch of the shortest. None squeezes through a gap by
    the overlap that W1.3 forgives, so finding none does not prove that a typed path cannot.
    """

    def __init__(self, surroundings: Surroundings) -> None:
        self._around = around = surroundings
        model, allowance = around.model, around.allowance
        starts_in = any(
            one.depth(model.at, model.at, model.radius)[0] > EPS for one in around.rough
        )
        self._searches = [] if starts_in else [_Search(around, around.rough, allowance)]
        if around.rough:
            self._searches.append(_Search(around, [], in_rough(allowance)))

    def to(self, point: Point) -> Advance | None:
        """The shortest advance that ends with its centre on `point`."""
        found = [one for search in self._searches if (one := self._legal(search.path_to(point)))]
        return min(found, key=lambda one: one.inches, default=None)

    def within(self, other: Model, inches: float) -> list[Advance]:
        """Advances that end within `inches` of `other`, on all sides of it, shortest first."""
        model = self._around.model
        touching = model.radius + other.radius
        if dist(model.at, other.at) - touching - inches > self._around.allowance:
            return []
        first = heading_to(other.at, model.at)
        headings = [first + 360 * i / _SIDES_OF_A_TARGET for i in range(_SIDES_OF_A_TARGET)]
        headings += [heading_to(other.at, at) for one in self._searches for at in one.turnings]
        ends = dict.fromkeys(
            _written(along(other.at, heading, touching + apart))
            for heading in headings
            for apart in (inches - _MARGIN, inches / 2, _MARGIN)
        )
        found = (self.to(end) for end in ends if dist(end, other.at) <= touching + inches + EPS)
        return sorted(filter(None, found), key=lambda one: one.inches)

    def spots(self, apart: float) -> Iterator[Advance]:
        """An advance to each point that it can reach, of a square grid through its own centre."""
        (x, y), steps = self._around.model.at, floor(self._around.allowance / apart + EPS)
        for row in range(-steps, steps + 1):
            for column in range(-steps, steps + 1):
                if found := self.to(_written((x + column * apart, y + row * apart))):
                    yield found

    def take_work(self) -> int:
        """About how many of a budget's states it has cost since this was last asked."""
        work = sum(search.work for search in self._searches)
        for search in self._searches:
            search.work = 0
        return 1 + work // 8

    def _legal(self, path: Sequence[Point] | None) -> Advance | None:
        if path is not None:
            with suppress(Refusal):
                return self._around.advance((*map(_written, path[1:-1]), path[-1]))
        return None


class _Bend(NamedTuple):
    """A disc that a path turns around. Its radius is negative when the path turns clockwise."""

    centre: Point
    radius: float

    def point(self, heading: float) -> Point:
        """Where a path that goes around it has this heading, in radians."""
        x, y = self.centre
        return x + self.radius * sin(heading), y - self.radius * cos(heading)

    def turned(self, start: float, end: float) -> float:
        angle = ((end - start) if self.radius > 0 else (start - end)) % tau
        return 0 if not self.radius or angle > tau - 1e-9 else angle

    def legs(self, start: float, end: float) -> list[Point]:
        """The corners of straight legs that keep outside the arc between two headings."""
        angle = self.turned(start, end)
        if angle < 1e-9:
            return []
        parts = ceil(angle / _BEND)
        step = angle / parts if self.radius > 0 else -angle / parts
        outer = _Bend(self.centre, self.radius / cos(step / 2))
        return [outer.point(start + step * (i + 0.5)) for i in range(parts)]


class _Arrival(NamedTuple):
    """A path of `inches` that has just met a bend. It has come through `corners` to get `at`."""

    inches: float
    bend: _Bend
    heading: float
    corners: tuple[Point, ...]
    at: Point


class _Search:
    """Shortest paths of up to `limit`, around all that is solid and all of `avoided`."""

    def __init__(self, around: Surroundings, avoided: Sequence[Thing], limit: float) -> None:
        self._around, self._limit = around, limit
        self._start, self._radius = around.model.at, around.model.radius
        self._things = [*around.solid, *avoided]
        # A base may start a little over another (W1.3), and must then go no deeper.
        self._depths = [
            max(0.0, thing.depth(self._start, self._start, self._radius)[0]) + EPS
            for thing in self._things
        ]
        self.work = len(self._things)

    @property
    def turnings(self) -> list[Point]:
        return [arrival.at for arrival in self._arrivals[1:]]

    def path_to(self, end: Point) -> tuple[Point, ...] | None:
        if dist(self._start, end) > self._limit + EPS or not self._is_clear((end, end)):
            return None
        if self._is_clear((self._start, end)):
            return self._start, end
        ways = (self._onward(arrival, _Bend(end, 0)) for arrival in self._arrivals[1:])
        for way, last in sorted(filter(None, ways), key=lambda found: found[0].inches):
            if self._is_clear(last):
                return (*way.corners, end)
        return None

    @cached_property
    def _arrivals(self) -> list[_Arrival]:
        bends = list(self._bends())
        first = _Arrival(0, _Bend(self._start, 0), 0, (self._start,), self._start)
        order = count()
        waiting: list[tuple[float, int, _Arrival, tuple[Point, ...]]] = [
            (0, next(order), first, ())
        ]
        kept: dict[_Bend, list[_Arrival]] = {}
        while waiting:
            _, _, arrival, last = heappop(waiting)
            earlier = kept.get(arrival.bend, [])
            if any(self._leads_on(one, arrival) for one in earlier) or not self._is_clear(last):
                continue
            kept[arrival.bend] = [*earlier, arrival]
            self.work += len(bends)
            for bend in bends:
                if found := self._onward(arrival, bend):
                    heappush(waiting, (found[0].inches, next(order), *found))
        return [arrival for arrivals in kept.values() for arrival in arrivals]

    def _bends(self) -> Iterator[_Bend]:
        for thing in self._things:
            shape = bounded(thing.shape)
            outer = [
                at for before, at, after in _corners(shape.points) if turn(before, at, after) > 0
            ]
            grown = self._radius + (0 if shape.points else shape.radius)
            grown += 0 if thing in self._around.solid else _MARGIN
            for centre in outer or [(shape.x, shape.y)]:
                apart = dist(self._start, centre)
                if apart - grown < self._limit:
                    radius = min(grown, apart - 1e-9)
                    yield from (_Bend(centre, radius), _Bend(centre, -radius))

    def _onward(self, last: _Arrival, bend: _Bend) -> tuple[_Arrival, tuple[Point, ...]] | None:
        """The way on to another bend, if it is short enough, and the points of its new part."""
        here = last.bend
        apart, wider = dist(here.centre, bend.centre), bend.radius - here.radius
        if apart < EPS or abs(wider) > apart + EPS:
            return None
        (x, y), (to_x, to_y) = here.centre, bend.centre
        aside = asin(max(-1.0, min(1.0, wider / apart)))
        heading = atan2(to_y - y, to_x - x) - aside
        arc = abs(here.radius) * here.turned(last.heading, heading)
        if (inches := last.inches + arc + apart * cos(aside)) > self._limit + EPS:
            return None
        legs, at = here.legs(last.heading, heading), bend.point(heading)
        return _Arrival(inches, bend, heading, (*last.corners, *legs), at), (last.at, *legs, at)

    def _leads_on(self, earlier: _Arrival, later: _Arrival) -> bool:
        """Whether following the bend from `earlier` gets to where `later` arrives, no later."""
        bend = earlier.bend
        arc = abs(bend.radius) * bend.turned(earlier.heading, later.heading)
        return earlier.inches + arc <= later.inches + EPS and self._is_clear(
            (earlier.at, *bend.legs(earlier.heading, later.heading), later.at)
        )

    def _is_clear(self, points: Sequence[Point]) -> bool:
        over_edge = self._around.over_edge
        if any(over_edge(at) > max(0, over_edge(self._start)) + EPS for at in points):
            return False
        for start, end in pairwise(points):
            self.work += len(self._things)
            for thing, most in zip(self._things, self._depths, strict=True):
                if thing.depth(start, end, self._radius)[0] > most:
                    return False
        return True


def _corners(points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    return corners(points) if points else iter(())


def _written(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
