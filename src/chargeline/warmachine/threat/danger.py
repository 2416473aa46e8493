"""Where on the table a piece could be charged, cell by cell.

Rays from each enemy mark the cells that it surely reaches and surely sees, and those that it cannot
reach. Only the cells between, and those in shadow, are put to exact lanes and exact sight.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import atan2, ceil, cos, hypot, radians, sin, tau

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.lanes.headings import clear_of, junctions, limit_curves
from chargeline.warmachine.moving.bodies import START, Body
from chargeline.warmachine.moving.course import Course, charge_course, charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight import Lookout
from chargeline.warmachine.sight.engagement import engages
from chargeline.warmachine.table.geometry import EPS, without
from chargeline.warmachine.table.measuring import melee_range, overlap
from chargeline.warmachine.threat.bitmap import Grid
from chargeline.warmachine.threat.sorties import Sortie

_RAY_GAP = 0.4  # Inches between the ends of neighbouring rays.
_UNSEEN = 0.4  # How much further than any ray a move between two rays is taken to go.


@dataclass(slots=True)
class _Fan:
    """One enemy's reach. It has a lane to every cell of `inner`, and to none outside `outer`."""

    enemy: Model
    course: Course
    lookout: Lookout
    horizon: list[float]
    inner: int
    outer: int


class ThreatMap:
    """`position` lacks the piece, and `chargers` are the enemies that are free to charge."""

    def __init__(
        self, position: Position, piece: Model, chargers: list[Model], grid: Grid, budget: Budget
    ) -> None:
        self.position, self.piece, self.grid, self.budget = position, piece, grid, budget
        self._circles = [(enemy, grid.around(enemy.at, self._range(enemy))) for enemy in chargers]
        self._fans: dict[str, _Fan] = {}
        self._stand_ins: dict[int, Model | None] = {}
        self._charged: set[int] = set()
        self._settled = 0

    def charged(self) -> int:
        """The cells where it can be charged. Any that are not yet settled count, if in range."""
        doubtful = 0
        for enemy, circle in self._circles:
            doubtful |= fan.outer if (fan := self._fans.get(enemy.id)) else circle
        return self.grid.bitmap(self._charged) | doubtful & ~self._settled

    def settle(self, area: int) -> None:
        """Decide every cell of `area`. The budget may cut this short."""
        area &= ~self._settled
        fans = [self._fan(enemy) for enemy, circle in self._circles if circle & area]
        for fan in fans:
            self._mark_plain(fan, self._open(fan.inner & area))
        for fan in fans:
            for cell in self._open(fan.outer & area):
                if self._can_charge(fan, cell):
                    self._charged.add(cell)
        self._settled |= area

    def _open(self, area: int) -> list[int]:
        cells = self.grid.cells(area)
        self.budget.spend(5 + len(cells) // 100)
        return [cell for cell in cells if cell not in self._charged]

    def _reach(self, enemy: Model) -> float:
        return enemy.radius + longest_weapon(enemy) + self.piece.radius

    def _range(self, enemy: Model) -> float:
        return charge_distance(self.position, enemy) + self._reach(enemy) + EPS

    def _fan(self, enemy: Model) -> _Fan:
        if enemy.id not in self._fans:
            grid, course = self.grid, charge_course(self.position, enemy)
            course = replace(course, solid=course.exposed)
            ends = grid.bitmap(set(self._ends(enemy, course)))
            reach, furthest = self._reach(enemy), self._range(enemy)
            lookout = Lookout(self.position, enemy, True, reach=furthest + self.piece.radius + 3)
            horizon = lookout.horizon(self.piece, ceil(tau * furthest / (0.8 * self.piece.radius)))
            inner = grid.grown(ends, reach - grid.blur)
            outer = grid.grown(ends, reach + grid.blur + _UNSEEN) & grid.around(enemy.at, furthest)
            self.budget.spend(100 + lookout.take_work())
            self._fans[enemy.id] = _Fan(enemy, course, lookout, horizon, inner, outer)
        return self._fans[enemy.id]

    def _ends(self, enemy: Model, course: Course) -> Iterator[int]:
        """Cells where its move can end: the far end of every ray, and all along some of them."""
        count = ceil(tau * course.allowance / _RAY_GAP)
        rays = [(tau * i / count, i % 3 == 0) for i in range(count)]
        rays += [(heading, True) for heading in clear_of(course)]
        curves = limit_curves(course, START, course.allowance)
        self.budget.spend(len(curves) + len(curves) ** 2 // 1000)
        # A sliver of clear ground between things that it moves through has a notch at either end.
        rays += [
            (atan2(y, x) + hair, False)
            for x, y in junctions(curves)
            if hypot(x, y) <= course.allowance + EPS
            for hair in ((-1e-5, 1e-5) if course.passable else (0,))
        ]
        (x, y), index, weight = enemy.at, self.grid.index, course.weight
        for angle, whole in rays:
            self.budget.spend(weight)
            c, s = cos(angle), sin(angle)
            stretches = [(0.0, course.furthest(c, s))]
            if course.passable:
                stretches = without(stretches, course.on_top(c, s))
            for near, far in stretches or [(0, 0)]:
                steps = ceil(far - near) if whole or near else 0
                for i in range(steps + 1):
                    inches = far - (far - near) * i / (steps or 1)
                    yield index(x + c * inches, y + s * inches)

    def _mark_plain(self, fan: _Fan, cells: list[int]) -> None:
        """Mark the cells that a ray from the enemy's centre shows to be in sight."""
        self.budget.spend(len(cells) // 6)
        (x, y), horizon, radius = fan.enemy.at, fan.horizon, self.piece.radius
        close = fan.enemy.radius + radius + (melee_range(self.piece) or 0) + EPS
        scale, count = len(horizon) / tau, len(horizon)
        for cell in cells:
            cx, cy = self.grid.centre(cell)
            apart, ray = hypot(cx - x, cy - y), int(atan2(cy - y, cx - x) % tau * scale)
            # Both rays pass within 0.8 radii of the centre, so they meet the rim 0.6 before it.
            seen = max(horizon[ray % count], horizon[(ray + 1) % count]) > apart - 0.6 * radius
            if seen and apart > close:
                self._charged.add(cell)

    def _can_charge(self, fan: _Fan, cell: int) -> bool:
        surely = bool(fan.inner >> cell & 1)
        if (piece := self._stand_in(cell)) is None:
            return surely
        enemy, course = fan.enemy, fan.course
        sight = fan.lookout.sight(piece)
        self.budget.spend(fan.lookout.take_work())
        if (sight.settled and not sight.clear) or engages(self.position, piece, enemy):
            return False
        if surely:
            return True
        x, y = piece.at[0] - enemy.at[0], piece.at[1] - enemy.at[1]
        body = Body(piece.id, x, y, piece.radius + enemy.radius, None)
        if course.passable and "model" in passes(self.position, enemy, "charging"):
            course = replace(course, passable=[*course.passable, body])
        elif course.passable:
            course = replace(course, solid=[*course.solid, body])
        approach = Approach(self.position, enemy, piece, course)
        reachable = approach.reachable
        self.budget.spend(approach.take_work() + course.weight)
        return reachable

    def _stand_in(self, cell: int) -> Model | None:
        """The piece, standing on the cell, or None if there is no room for it there."""
        if cell not in self._stand_ins:
            self.budget.spend(2 + len(self.position.models) // 50)
            piece = replace(self.piece, at=self.grid.centre(cell))
            self._stand_ins[cell] = None if overlap(self.position, piece) else piece
        return self._stand_ins[cell]


def within_placing(grid: Grid, sorties: list[Sortie], budget: Budget) -> int:
    """The cells that a placed trooper could reach, if it had room and sight."""
    ends: dict[float, set[int]] = {}
    for sortie in sorties:
        approach = sortie.approach
        cells = ends.setdefault(sortie.reach, set())
        x, y = approach.charger.at
        for low, high in approach.lanes:
            steps = ceil(radians(high - low) * (approach.apart + approach.reach) / _RAY_GAP / 2)
            budget.spend((steps + 10) * approach.course.weight)
            for i in range(steps + 1):
                heading = low + (high - low) * (0.001 + 0.998 * i / (steps or 1))
                c, s = cos(radians(heading)), sin(radians(heading))
                for near, far in approach.stops(heading):
                    for inches in (near, (near + far) / 2, far):
                        cells.add(grid.index(x + c * inches, y + s * inches))
    bitmap = 0
    for reach, cells in ends.items():
        bitmap |= grid.grown(grid.bitmap(cells), reach + grid.blur)
    return bitmap
