"""Where on the table a piece could be charged, cell by cell.

Rays from each enemy mark the cells that it surely reaches and surely sees, and those that it cannot
reach. Only the cells between, and those in shadow, are put to exact lanes and exact sight.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from math import asin, atan2, ceil, cos, dist, floor, hypot, pi, radians, sin, tau
from operator import or_

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.lanes.headings import clear_of, junctions, limit_curves
from chargeline.warmachine.moving.colliders import START, Collider
from chargeline.warmachine.moving.move_area import MoveArea, charge_area
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.position import HEIGHTS, Circle, Model, Point, Position
from chargeline.warmachine.search.reach.auras import aura_ranges
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.search.threat.unit_charges import UnitCharge
from chargeline.warmachine.sight import Viewpoint
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.geometry import EPS, SLACK, along, nearest_on, without
from chargeline.warmachine.table.measuring import SOLID, in_play, melee_range, overlap

_RAY_GAP = 0.4  # Inches between the ends of neighbouring rays.
_UNSEEN = 0.4  # How much further than any ray a move between two rays is taken to go.
_SECTORS = 16
# Sight that is not settled with so many bundles of lines counts as clear.
_BUNDLES = 6


@dataclass(slots=True)
class _Fan:
    """One enemy's reach. It has a lane to every cell of `inner`, and to none outside `outer`."""

    enemy: Model
    area: MoveArea
    viewpoint: Viewpoint
    inner: int
    outer: int


class ChargeMap:
    """`chargers` are the enemies that are free to charge once the piece has left its place."""

    def __init__(
        self, position: Position, piece: Model, chargers: list[Model], grid: Grid, budget: Budget
    ) -> None:
        self.position = position = position.with_models(replace(piece, destroyed=True))
        self.piece, self.grid, self.budget = piece, grid, budget
        self._stand_ins: dict[int, Model | None] = {}
        self._charged = 0
        # For each charger, and each speed that the piece gives it, the cells not yet settled.
        self._doubtful = [
            (enemy, area, ring & grid.disc(enemy.at, area.allowance + self._reach(enemy) + EPS))
            for enemy in chargers
            for area, ring in _areas(position, piece, enemy, grid)
        ]

    def charged(self) -> int:
        """The cells where it can be charged. Any that are not yet settled count, if in range."""
        return reduce(or_, (cells for _, _, cells in self._doubtful), self._charged)

    def settle(self) -> None:
        """Decide every cell, for the chargers in their order. The budget may cut this short."""
        fans = {}
        for i, (enemy, area, cells) in enumerate(self._doubtful):
            if cells & ~self._charged:
                fans[i] = fan = self._fan(enemy, area)
                self._doubtful[i] = enemy, area, cells & fan.outer
                self._charged |= self._in_plain_sight(fan, cells & fan.inner & ~self._charged)
        taken = self._taken()
        for i, (enemy, area, cells) in enumerate(self._doubtful):
            if i in fans:
                fan = fans[i]
                self._charged |= cells & taken & fan.inner
                self._charged |= self._exactly(fan, cells & ~self._charged & ~taken)
            self._doubtful[i] = enemy, area, 0

    def _reach(self, enemy: Model) -> float:
        return enemy.radius + longest_weapon(enemy) + self.piece.radius

    def _fan(self, enemy: Model, area: MoveArea) -> _Fan:
        grid, reach = self.grid, self._reach(enemy)
        area = replace(area, solid=area.exposed)
        ends = grid.bitmap(self._ends(enemy, area))
        furthest = area.allowance + reach + self.piece.radius + 3
        inner = grid.grown(ends, reach - grid.blur)
        outer = grid.grown(ends, reach + grid.blur + _UNSEEN)
        self.budget.spend(50)
        return _Fan(
            enemy, area, Viewpoint(self.position, enemy, True, reach=furthest), inner, outer
        )

    def _ends(self, enemy: Model, area: MoveArea) -> list[int]:
        """Cells where its move can end: the far end of every ray, and all along some of them."""
        count = ceil(tau * area.allowance / _RAY_GAP)
        rays = [(tau * i / count, i % 3 == 0) for i in range(count)]
        rays += [(heading, True) for heading in clear_of(area)]
        curves = limit_curves(area, START, area.allowance)
        # A sliver of clear ground between things that it moves through has a notch at either end.
        rays += [
            (atan2(y, x) + hair, False)
            for x, y in junctions(curves)
            if hypot(x, y) <= area.allowance + EPS
            for hair in ((-1e-5, 1e-5) if area.passable else (0,))
        ]
        self.budget.spend(len(curves) + len(curves) ** 2 // 1000 + len(rays) * area.weight // 2)
        sectors, found = _by_sector(area), []
        cell, stride = self.grid.cell, self.grid.stride
        x, y = enemy.at[0] / cell, enemy.at[1] / cell
        for angle, whole in rays:
            c, s = cos(angle), sin(angle)
            part = sectors[int(angle % tau / tau * _SECTORS) % _SECTORS]
            stretches = [(0.0, part.furthest(c, s))]
            if part.passable:
                stretches = without(stretches, part.on_top(c, s))
            for near, far in stretches or [(0, 0)]:
                steps = ceil(far - near) if whole or near else 0
                inches, apart = far / cell, (far - near) / cell / (steps or 1)
                for _ in range(steps + 1):
                    found.append(int(y + s * inches) * stride + int(x + c * inches))
                    inches -= apart
        return found

    def _in_plain_sight(self, fan: _Fan, cells: int) -> int:
        """The cells that a ray from the enemy's centre shows to be in sight."""
        if not cells:
            return 0
        grid, piece, (x, y) = self.grid, self.piece, fan.enemy.at
        furthest = fan.area.allowance + self._reach(fan.enemy)
        count = ceil(tau * furthest / (0.8 * piece.radius))
        horizon = fan.viewpoint.horizon(piece, count)
        self.budget.spend(30 + fan.viewpoint.take_work())
        # Both rays of a sector pass within 0.8 radii of a centre, and meet the rim 0.6 before it.
        outline, last = [], None
        for i in range(count):
            seen = min(max(horizon[i], horizon[i - 1]) + 0.6 * piece.radius, 1.1 * furthest)
            for ray in (i - 1, i) if seen != last else (i,) if i % 8 == 0 else ():
                if last and ray < i:
                    outline.append(along((x, y), 360 * ray / count, last))
                outline.append(along((x, y), 360 * ray / count, seen))
            last = seen
        outline.append(along((x, y), -360 / count, seen))
        close = fan.enemy.radius + piece.radius + (melee_range(piece) or 0) + EPS
        return cells & grid.polygon(outline)[0] & ~grid.disc((x, y), close)

    def _taken(self) -> int:
        """Cells where there is surely no room for the piece."""
        grid, radius = self.grid, self.piece.radius - SLACK - 2 * EPS
        discs = (grid.disc(one.at, one.radius + radius) for one in in_play(self.position))
        width, height = (side - radius for side in self.position.table)
        table = grid.polygon([(radius, radius), (width, radius), (width, height), (radius, height)])
        found = reduce(or_, discs, grid.whole & ~table[0])
        for terrain in self.position.terrain:
            if terrain.kind in SOLID and not isinstance(terrain.shape, Circle):
                found |= grid.grown(grid.polygon(terrain.shape.points)[0], radius)
        return found

    def _exactly(self, fan: _Fan, cells: int) -> int:
        """Those of the cells that it can charge. A block of nine may be ruled out at once."""
        grid, found = self.grid, []
        inner = set(grid.cells(cells & fan.inner))
        blocks: dict[int, list[int]] = {}
        for cell in grid.cells(cells):
            row, column = divmod(cell, grid.stride)
            blocks.setdefault(
                (row - row % 3 + 1) * grid.stride + column - column % 3 + 1, []
            ).append(cell)
        try:
            for middle, block in blocks.items():
                if len(block) > 2 and self._is_hidden(fan, middle):
                    continue
                lines: list[tuple[Point, Point]] = []
                found += [one for one in block if self._can_charge(fan, one, one in inner, lines)]
        finally:
            self._charged |= grid.bitmap(found)
        return self._charged

    def _is_hidden(self, fan: _Fan, middle: int) -> bool:
        """Whether a larger base, which would cover the piece on any cell of a block, is hidden."""
        least = self.piece.base + 50.8 * 2 * self.grid.blur
        if (base := next((one for one in HEIGHTS if one >= least), None)) is None or self._hilly:
            return False
        larger = replace(self.piece, at=self.grid.centre(middle), base=base)
        sight = fan.viewpoint.sight(larger, _BUNDLES // 2)
        self.budget.spend(2 + fan.viewpoint.take_work())
        return sight.settled and not sight.clear

    @cached_property
    def _hilly(self) -> bool:
        return any(terrain.kind == "hill" for terrain in self.position.terrain)

    def _can_charge(
        self, fan: _Fan, cell: int, has_lane: bool, lines: list[tuple[Point, Point]]
    ) -> bool:
        """`lines` are clear lines of sight to the cells beside it, which may serve again."""
        enemy, at, piece = fan.enemy, self.grid.centre(cell), self.piece
        seen = any(dist(nearest_on(*line, at), at) <= piece.radius for line in lines)
        close = dist(at, enemy.at) <= enemy.radius + piece.radius + (melee_range(piece) or 0) + EPS
        if seen and has_lane and not close:
            return True
        if (there := self._stand_in(cell)) is None:
            return has_lane
        if close and engages(self.position, there, enemy):
            return False
        if not (has_lane or self._has_lane(fan, there)):
            return False
        if seen:
            return True
        sight = fan.viewpoint.sight(there, _BUNDLES)
        self.budget.spend(fan.viewpoint.take_work())
        lines += [sight.line] if sight.line else []
        return sight.clear or not sight.settled

    def _has_lane(self, fan: _Fan, piece: Model) -> bool:
        enemy, area = fan.enemy, fan.area
        x, y = piece.at[0] - enemy.at[0], piece.at[1] - enemy.at[1]
        collider = Collider(piece.id, x, y, piece.radius + enemy.radius, None)
        if area.passable and "model" in passes(self.position, enemy, "charging"):
            area = replace(area, passable=[*area.passable, collider])
        elif area.passable:
            area = replace(area, solid=[*area.solid, collider])
        approach = Approach(self.position, enemy, piece, area)
        reachable = approach.reachable
        self.budget.spend(approach.take_work() + area.weight)
        return reachable

    def _stand_in(self, cell: int) -> Model | None:
        """The piece, standing on the cell, or None if there is no room for it there."""
        if cell not in self._stand_ins:
            self.budget.spend(2)
            piece = replace(self.piece, at=self.grid.centre(cell))
            self._stand_ins[cell] = None if overlap(self._terrain, piece) else piece
        return self._stand_ins[cell]

    @cached_property
    def _terrain(self) -> Position:
        solid = tuple(one for one in self.position.terrain if one.kind in SOLID)
        return Position((), solid, self.position.table)


def _areas(
    position: Position, piece: Model, enemy: Model, grid: Grid
) -> Iterator[tuple[MoveArea, int]]:
    """The enemy's course, and the cells for which it holds: the piece's abilities may change it."""
    plain, inner = charge_area(position, enemy), 0
    for radius in aura_ranges(position.with_models(piece), piece):
        apart = enemy.radius + piece.radius + radius
        there = position.with_models(replace(piece, at=along(enemy.at, 0, apart)))
        area, disc = charge_area(there, enemy, {piece.id}), grid.disc(enemy.at, apart + EPS)
        if inner or area.allowance != plain.allowance:
            yield area, disc & ~inner
            inner = disc
    yield plain, grid.whole & ~inner


def _by_sector(area: MoveArea) -> list[MoveArea]:
    """The parts of a course that a move into each sector can touch."""
    sectors = [replace(area, solid=[], passable=[], rough=[]) for _ in range(_SECTORS)]
    for kind in ("solid", "passable", "rough"):
        for collider in getattr(area, kind):
            apart, towards = hypot(collider.x, collider.y), atan2(collider.y, collider.x)
            half = asin((collider.radius + EPS) / apart) + EPS if collider.near > EPS else pi
            first, last = (floor((towards + side) / tau * _SECTORS) for side in (-half, half))
            for i in range(first, min(last + 1, first + _SECTORS)):
                getattr(sectors[i % _SECTORS], kind).append(collider)
    return sectors


def within_placing(grid: Grid, unit_charges: list[UnitCharge], budget: Budget) -> int:
    """The cells that a placed trooper could reach, if it had room and sight."""
    ends: dict[float, set[int]] = {}
    for charge in unit_charges:
        approach = charge.approach
        cells = ends.setdefault(charge.reach, set())
        x, y = approach.charger.at
        for low, high in approach.lanes:
            steps = ceil(radians(high - low) * (approach.apart + approach.reach) / _RAY_GAP / 2)
            budget.spend((steps + 10) * approach.area.weight)
            for i in range(steps + 1):
                heading = low + (high - low) * (0.001 + 0.998 * i / (steps or 1))
                c, s = cos(radians(heading)), sin(radians(heading))
                for near, far in approach.stopping_ranges(heading):
                    for inches in (near, (near + far) / 2, far):
                        cells.add(grid.index(x + c * inches, y + s * inches))
    bitmap = 0
    for reach, cells in ends.items():
        bitmap |= grid.grown(grid.bitmap(cells), reach + grid.blur)
    return bitmap
