"""Where on the table a piece could be charged, cell by cell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from chargeline.core.budget import Budget
from chargeline.warmachine.moving.move_area import MoveArea, charge_area
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.moving.speed import depends_on_target, speed_elsewhere
from chargeline.warmachine.position import Circle, Model, Mods, Position
from chargeline.warmachine.search.reach.auras import aura_ranges
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.search.threat.charge_cells import ChargeCells
from chargeline.warmachine.table.geometry import EPS, SLACK, along
from chargeline.warmachine.table.measuring import SOLID, in_play

# With more cells than this in doubt, an enemy first tries them in blocks of nine.
_MANY_CELLS = 500


@dataclass(slots=True)
class _Charge:
    """One enemy at one speed, and the cells in its range that are not yet settled."""

    enemy: Model
    area: MoveArea
    cells: int


class ChargeMap:
    """The cells on which `chargers` could charge the piece. `position` is without the piece."""

    def __init__(
        self, position: Position, piece: Model, chargers: list[Model], grid: Grid, budget: Budget
    ) -> None:
        self._position = position
        self._piece, self._grid, self._budget = piece, grid, budget
        self._with_piece = position.with_models(piece)
        self._aura_ranges = aura_ranges(self._with_piece, piece)
        self._charges = [charge for enemy in chargers for charge in self._charges_of(enemy)]
        self._charged = self._in_range = 0
        for charge in self._charges:
            self._in_range |= charge.cells

    def charged(self) -> int:
        """The cells where it can be charged. Any that are not yet settled count, if in range.

        A cell with no room for the piece is like the nearest cell that has room.
        """
        charged = self._charged
        for charge in self._charges:
            charged |= charge.cells
        unknown = self.no_room & self._in_range & ~charged
        safe = self._grid.whole & ~charged & ~unknown
        while unknown and (charged or safe):
            charged |= self._grid.grown(charged, self._grid.cell) & unknown
            safe |= self._grid.grown(safe, self._grid.cell) & unknown & ~charged
            unknown &= ~(charged | safe)
        return charged | unknown

    def settle(self) -> None:
        """Decide every cell. The budget may cut this short.

        Most cells are charged by several enemies, so each has its quick turn before any is exact.
        """
        grid, started = self._grid, []
        lattice = grid.bitmap(
            row * grid.stride + column
            for row in range(1, grid.rows, 3)
            for column in range(1, grid.columns, 3)
        )
        for charge in sorted(self._charges, key=lambda charge: -charge.cells.bit_count()):
            charge.cells &= ~(self._charged | self.no_room)
            if charge.cells:
                enemy, area = charge.enemy, charge.area
                cells = ChargeCells(self._with_piece, enemy, area, self._piece, grid, self._budget)
                if charge.cells.bit_count() > _MANY_CELLS:
                    middles = cells.surely_around(grid.cells(charge.cells & lattice))
                    self._charged |= (
                        grid.grown(grid.bitmap(middles), 1.5 * grid.cell) & charge.cells
                    )
                started.append((charge, cells))
        for charge, cells in started:
            if left := charge.cells & ~self._charged:
                self._charged |= grid.bitmap(cells.surely(grid.cells(left)))
        for charge, cells in started:
            if left := charge.cells & ~self._charged:
                self._charged |= grid.bitmap(cells.exactly(grid.cells(left)))
            charge.cells = 0

    @cached_property
    def no_room(self) -> int:
        """The cells where there is surely no room for the piece."""
        grid, radius = self._grid, self._piece.radius - SLACK - 2 * EPS
        width, height = (side - radius for side in self._position.table)
        table = grid.polygon([(radius, radius), (width, radius), (width, height), (radius, height)])
        found = grid.whole & ~table[0]
        for model in in_play(self._position):
            found |= grid.disc(model.at, model.radius + radius)
        for shape in (one.shape for one in self._position.terrain if one.kind in SOLID):
            if isinstance(shape, Circle):
                found |= grid.disc(shape.at, shape.radius + radius)
            else:
                found |= grid.grown(grid.polygon(shape.points)[0], radius)
        return found

    def _charges_of(self, enemy: Model) -> Iterator[_Charge]:
        """One for each speed that the piece's own abilities give it, by how near the piece is."""
        grid, piece = self._grid, self._piece
        touching = enemy.radius + piece.radius

        def charge(area: MoveArea, cells: int) -> _Charge:
            furthest = area.allowance + longest_weapon(enemy) + touching + EPS
            return _Charge(enemy, area, cells & grid.disc(enemy.at, furthest))

        # Beyond the piece's auras, it may still be the kind of target that speeds a charge.
        if depends_on_target(self._with_piece, enemy):
            plain = self._area_at(enemy, max(self._aura_ranges, default=0) + 1)
        else:
            plain = charge_area(self._position, enemy)
        inner = 0
        for inches in self._aura_ranges:
            area = self._area_at(enemy, inches)
            if inner or area.allowance != plain.allowance:
                disc = grid.disc(enemy.at, touching + inches + EPS)
                yield charge(area, disc & ~inner)
                inner = disc
        yield charge(plain, grid.whole & ~inner)

    def _area_at(self, enemy: Model, inches: float) -> MoveArea:
        """The area of a charge at the piece, when that is so far away."""
        piece = self._piece
        there = piece.moved_to(along(enemy.at, 0, enemy.radius + piece.radius + inches))
        position = self._position.with_models(there)
        if more := speed_elsewhere(position, enemy, there):
            enemy = replace(enemy, mods=enemy.mods + Mods(spd=more))
        return charge_area(position, enemy, {piece.id}, target=there)
