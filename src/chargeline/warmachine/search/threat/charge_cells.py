"""The cells of the map on which one enemy could charge a piece.

A few rays settle most cells as charged. For the others, points along the edge of the ground where
the move can end tell which have a lane, and each of those is put to exact sight.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from math import atan2, ceil, cos, dist, floor, hypot, pi, remainder, sin, sqrt, tau
from operator import itemgetter

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.lanes import Approach, spread
from chargeline.warmachine.moving.colliders import Collider
from chargeline.warmachine.moving.move_area import MoveArea
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.search.threat import move_edge
from chargeline.warmachine.sight import Viewpoint
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.geometry import EPS, nearest_on
from chargeline.warmachine.table.measuring import melee_range

# A ray passes within this share of the piece's radius of the centre of each cell that it serves.
_BESIDE_A_RAY = 0.8
# Rays that look for where a forest hides the piece are so many times as close together.
_FINER = 3
# With no more cells than this in doubt, exact lanes for each are quicker than finding the edge.
_FEW_CELLS = 5
# Sight that is not settled with so many bundles of lines counts as clear.
_BUNDLES = 4
_LINES_KEPT = 6


class ChargeCells:
    """Decides on which cells one enemy could charge the piece.

    `area` is that of the enemy's charge, with the piece not in its way.
    """

    def __init__(
        self,
        position: Position,
        enemy: Model,
        area: MoveArea,
        piece: Model,
        grid: Grid,
        budget: Budget,
    ) -> None:
        self._position, self._enemy, self._piece = position, enemy, piece
        self._whole_area, self._area = area, replace(area, solid=area.exposed)
        self._grid, self._budget = grid, budget
        self._reach = enemy.radius + longest_weapon(enemy) + piece.radius
        self._tolerance = move_edge.tolerance(area, self._reach)
        self._furthest = area.allowance + self._reach
        # Within this distance the piece may engage the enemy, which then cannot charge (W3.4).
        self._engaging = enemy.radius + piece.radius + (melee_range(piece) or 0) + EPS
        in_view = self._furthest + piece.radius + 3
        self._viewpoint = Viewpoint(position, enemy, "charging", {piece.id}, in_view)
        self._rays = ceil(pi * self._furthest / (_BESIDE_A_RAY * piece.radius))
        # By ray: how far its cells surely have a lane, how far they are surely seen, and from
        # where they are surely hidden.
        self._lane, self._seen = _Lazy(self._lane_along), _Lazy(self._seen_along)
        self._hidden = _Lazy(self._hidden_along)
        budget.spend(30)

    def surely_around(self, cells: Sequence[int]) -> list[int]:
        """The cells that rays show to be charged, each with all its eight neighbours."""
        lane, seen, count, spare = self._lane, self._seen, self._rays, 2 * self._grid.blur
        # Nearer than this, a cell's neighbours may belong to rays that are further aside.
        least = max(self._engaging + spare, spare / sin(tau / count))
        return [
            cell
            for cell, ray, apart in self._polar(cells)
            if least < apart
            and (far := apart + spare) <= lane[ray]
            and far <= seen[ray]
            and far <= lane[left := (ray + 1) % count]
            and far <= lane[right := (ray - 1) % count]
            and far <= seen[left]
            and far <= seen[right]
        ]

    def surely(self, cells: Sequence[int]) -> list[int]:
        """The cells that a ray shows to be charged. Others may be charged too."""
        lane, seen, engaging = self._lane, self._seen, self._engaging
        polar = self._polar(cells)
        return [
            cell for cell, ray, far in polar if engaging < far <= lane[ray] and far <= seen[ray]
        ]

    def exactly(self, cells: Sequence[int]) -> Iterator[int]:
        """The cells that are charged, by exact lanes and sight."""
        polar = self._polar(cells)
        doubtful = [one for one in polar if one[2] > self._lane[one[1]]]
        no_lane = {cell for cell, _, _ in doubtful} - self._with_lanes(doubtful)
        # A line to a far cell often serves for the nearer ones beside the same ray.
        polar.sort(key=lambda one: (one[1], -one[2]))
        lines: list[tuple[Point, Point]] = []
        for cell, _, apart in polar:
            if cell not in no_lane:
                at = self._grid.centre(cell)
                if not (apart <= self._engaging and self._is_engaged_from(at)):
                    yield from [cell] if self._is_seen(at, apart, lines) else ()

    def _polar(self, cells: Sequence[int]) -> list[tuple[int, int, float]]:
        """Each cell, with its nearest ray and its distance."""
        size, stride, rays = self._grid.cell, self._grid.stride, self._rays
        x, y = (one / size - 0.5 for one in self._enemy.at)
        per_radian, middle = rays / tau, rays + 0.5
        self._budget.spend(len(cells) // 25)
        return [
            (
                cell,
                floor(
                    atan2(dy := cell // stride - y, dx := cell % stride - x) * per_radian + middle
                )
                % rays,
                hypot(dx, dy) * size,
            )
            for cell in cells
        ]

    def _lane_along(self, ray: int) -> float:
        # So far past the end of a move, a cell beside the ray is still in melee range.
        arm = sqrt(self._reach**2 - (_BESIDE_A_RAY * self._piece.radius) ** 2)
        self._budget.spend(self._area.weight)
        lane = 0.0
        for near, far in move_edge.cast(self._area, tau * ray / self._rays).stretches:
            if near - arm <= lane:
                lane = far + arm
        return lane

    def _seen_along(self, ray: int) -> float:
        heading, piece = tau * ray / self._rays, self._piece
        horizon = self._viewpoint.horizon(piece, cos(heading), sin(heading), self._lane[ray])
        self._budget.spend(self._viewpoint.take_work())
        return horizon + piece.radius * sqrt(1 - _BESIDE_A_RAY**2)

    def _hidden_along(self, ray: int) -> float:
        count = _FINER * self._rays
        c, s, aside = cos(tau * ray / count), sin(tau * ray / count), self._furthest * pi / count
        return self._viewpoint.hidden_beyond(self._piece, c, s, aside, 2 * self._furthest)

    def _with_lanes(self, polar: Sequence[tuple[int, int, float]]) -> set[int]:
        """The cells that are in melee range of some place where the move can end."""
        grid, reach, (x, y) = self._grid, self._reach, self._enemy.at
        if len(polar) <= _FEW_CELLS:
            return {cell for cell, _, _ in polar if self._has_lane(grid.centre(cell))}
        if not (sectors := self._sectors(polar)):
            return set()
        edge = move_edge.edge_points(self._area, sectors, self._budget)
        points = [(x + dx, y + dy) for dx, dy in edge]
        size, stride = grid.cell, grid.stride
        ends = grid.bitmap([int(py / size) * stride + int(px / size) for px, py in points])
        cells = grid.bitmap([cell for cell, _, _ in polar])
        cells &= grid.grown(ends, reach + grid.blur + self._tolerance)
        sure = cells and cells & grid.grown(ends, reach - grid.blur)
        found = set(grid.cells(sure))
        for cell in grid.cells(cells & ~sure):
            at = grid.centre(cell)
            self._budget.spend(1 + len(points) // 200)
            nearest = min(map(dist, points, repeat(at)))
            if nearest <= reach or (nearest <= reach + self._tolerance and self._has_lane(at)):
                found.add(cell)
        return found

    def _sectors(self, polar: Iterable[tuple[int, int, float]]) -> dict[int, float]:
        """Each sector from which a move could reach one of these cells, and the least such move."""
        nearest = {ray: apart for _, ray, apart in sorted(polar, key=itemgetter(2), reverse=True)}
        found: dict[int, float] = {}
        for ray, apart in sorted(nearest.items(), key=itemgetter(1), reverse=True):
            half = spread(apart, self._reach + self._tolerance, self._area.allowance)
            half += pi / self._rays
            towards, least = remainder(tau * ray / self._rays, tau), apart - self._reach
            if not self._whole_area.is_blocked(towards, half, least - EPS):
                for sector in move_edge.sectors_around(towards, half + EPS):
                    found[sector] = least - self._tolerance
        return found

    def _has_lane(self, at: Point) -> bool:
        enemy, area, piece = self._enemy, self._whole_area, self._piece.moved_to(at)
        if area.passable:
            # It may have to go on past something that it cannot end on, and so meet the piece.
            x, y = at[0] - enemy.at[0], at[1] - enemy.at[1]
            base = Collider(piece.id, x, y, piece.radius + enemy.radius, None)
            if "model" in passes(self._position, enemy, "charging", other=piece):
                area = replace(area, passable=[*area.passable, base])
            else:
                area = replace(area, solid=[*area.solid, base])
        approach = Approach(self._position, enemy, piece, area)
        reachable = approach.reachable
        self._budget.spend(approach.take_work() + area.weight)
        return reachable

    def _is_engaged_from(self, at: Point) -> bool:
        self._budget.spend(5)
        return engages(self._position, self._piece.moved_to(at), self._enemy)

    def _is_seen(self, at: Point, apart: float, lines: list[tuple[Point, Point]]) -> bool:
        """Whether the enemy sees the piece there. `lines` keeps the latest clear lines to reuse."""
        radius = self._piece.radius
        for start, end in lines:
            if dist(nearest_on(start, end, at), at) <= radius:
                return True
        x, y = self._enemy.at
        if apart > self._hidden[round(atan2(at[1] - y, at[0] - x) / tau * _FINER * self._rays)]:
            return False
        sight = self._viewpoint.sight(self._piece.moved_to(at), _BUNDLES)
        self._budget.spend(self._viewpoint.take_work())
        if sight.line:
            lines[:] = sight.line, *lines[: _LINES_KEPT - 1]
        return sight.clear or not sight.settled


class _Lazy(dict[int, float]):
    """A table that works out each entry when it is first read."""

    def __init__(self, work_out: Callable[[int], float]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> float:
        value = self[key] = self._work_out(key)
        return value
