"""Every cell that a move could end in, straight or by any path. It may give more, never fewer.

Each thing in the way is grown by the mover's radius, and replaced by a ring of walls that lies
inside that. The mover is then a point, and a shortest path bends only at the rings' corners.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import atan2, cos, dist, inf, pi, sin, tau

from chargeline.core.budget import Budget
from chargeline.warmachine.position import Point
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.table.geometry import (
    EPS,
    SLACK,
    Shape,
    bounded,
    corners,
    edges,
    nearest_on,
    turn,
)

Wall = tuple[Point, Point]
_SIDES_OF_A_CIRCLE = 12
_SECTORS = 8
# A ring's walls lie this far inside its corners, so that a path along it is not blocked.
_INSET = 0.01
# Leaving out a wall only adds to the ground, so past this number the shortest are left out.
_MOST_WALLS = 160


class Obstacles:
    """What is in the way of a base of `radius` that moves up to `inches` from `start`."""

    def __init__(
        self, grid: Grid, shapes: Iterable[Shape], start: Point, radius: float, inches: float
    ) -> None:
        self.grid, self.start, self.inches = grid, start, inches
        self.walls: list[Wall] = []
        self.bends: list[tuple[Point, Point, Point]] = []
        # W1.3 lets a base pass a little over things.
        grown = radius - SLACK - 4 * EPS
        for shape in shapes:
            self.walls += [
                wall
                for wall in edges(_ring(shape, grown - _INSET))
                if dist(nearest_on(*wall, start), start) < inches
            ]
            self.bends += [
                bend
                for bend in corners(_ring(shape, grown))
                if turn(*bend) > 0 and dist(bend[1], start) < inches and self._on_table(bend[1])
            ]
        self.walls = sorted(self.walls, key=lambda wall: -dist(*wall))[:_MOST_WALLS]

    def straight(self, budget: Budget) -> int:
        budget.spend(10 + len(self.walls))
        return _View(self.start, self.inches, self.walls).cells(self.grid)

    def by_any_path(self, budget: Budget) -> int:
        """Dijkstra's search over the corners, and the ground in view of each."""
        found, done = 0, set()
        waiting = [(0.0, self.start)]
        while waiting:
            spent, at = heappop(waiting)
            if at in done:
                continue
            done.add(at)
            budget.spend(10 + len(self.walls))
            view = _View(at, self.inches - spent, self.walls)
            found |= view.cells(self.grid)
            for before, corner, after in self.bends:
                further = spent + dist(at, corner)
                if further >= self.inches or corner in done:
                    continue
                grazes = turn(at, corner, before) * turn(at, corner, after) >= -EPS
                if grazes and view.sees(corner):
                    heappush(waiting, (further, corner))
        return found

    def _on_table(self, point: Point) -> bool:
        grid = self.grid
        return 0 <= point[0] <= grid.columns * grid.cell and 0 <= point[1] <= grid.rows * grid.cell


class _View:
    """The ground within `inches` of a point and before any wall, as sectors between corners."""

    def __init__(self, origin: Point, inches: float, walls: Iterable[Wall]) -> None:
        self.origin, self.inches = origin, inches
        x, y = origin
        facing = [
            (atan2(b[1] - y, b[0] - x), atan2(a[1] - y, a[0] - x), (a, b))
            for a, b in walls
            if turn(a, b, origin) < -EPS and dist(nearest_on(a, b, origin), origin) < inches
        ]
        even = (tau * i / _SECTORS - pi for i in range(_SECTORS + 1))
        self.angles = angles = sorted({*even, *(angle for one in facing for angle in one[:2])})
        self.sectors: list[list[Wall]] = [[] for _ in angles[1:]]
        for start, end, wall in facing:
            first, last = bisect_left(angles, start), bisect_left(angles, end)
            if end < start - pi / 2:
                first -= len(self.sectors)
            for i in range(first, last):
                self.sectors[i].append(wall)

    def sees(self, point: Point) -> bool:
        angle = atan2(point[1] - self.origin[1], point[0] - self.origin[0])
        sector = min(bisect_right(self.angles, angle), len(self.sectors)) - 1
        return all(turn(a, b, point) <= EPS for a, b in self.sectors[sector])

    def cells(self, grid: Grid) -> int:
        disc = grid.around(self.origin, self.inches)
        if not any(self.sectors):
            return disc
        inside, border = grid.polygon([*self._outline()])
        return (inside | border) & disc

    def _outline(self) -> Iterator[Point]:
        (x, y), open_ground = self.origin, self.inches / cos(pi / _SECTORS)
        last = None
        for (start, end), walls in zip(pairwise(self.angles), self.sectors, strict=True):
            wall = min(walls, key=lambda one: self._meets(one, (start + end) / 2), default=None)
            for angle in (end,) if wall is last and start > -pi else (start, end):
                far = self._meets(wall, angle) if wall else open_ground
                yield x + far * cos(angle), y + far * sin(angle)
            last = wall

    def _meets(self, wall: Wall, angle: float) -> float:
        (ax, ay), (bx, by) = wall
        (x, y), dx, dy = self.origin, bx - ax, by - ay
        slant = cos(angle) * dy - sin(angle) * dx
        along = ((ax - x) * dy - (ay - y) * dx) / slant if slant else inf
        return min(abs(along), max(dist(self.origin, end) for end in wall))


def _ring(shape: Shape, grown: float) -> list[Point]:
    """An outline, counter-clockwise, with no point further than `grown` from the shape."""
    found = bounded(shape)
    if not found.points:
        angles = (tau * i / _SIDES_OF_A_CIRCLE for i in range(_SIDES_OF_A_CIRCLE))
        radius = found.radius + grown
        return [(found.x + radius * cos(one), found.y + radius * sin(one)) for one in angles]
    ring = []
    for before, (x, y), after in corners(found.points):
        first = atan2(before[0] - x, y - before[1])
        turned = (atan2(x - after[0], after[1] - y) - first + pi) % tau - pi
        for share in (0, 0.5, 1) if abs(turned) > pi / 6 else (0, 1) if turned else (0,):
            angle = first + share * turned
            ring.append((x + grown * cos(angle), y + grown * sin(angle)))
    return ring
