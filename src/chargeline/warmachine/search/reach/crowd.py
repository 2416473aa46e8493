"""Where slams, throws and pushes could put the piece's friends, or the piece itself."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from chargeline.core.budget import Budget
from chargeline.warmachine.position import Point
from chargeline.warmachine.search.reach.grid import Grid, union
from chargeline.warmachine.search.reach.open_ground import OpenGround


class Crowd:
    """Every place that the piece's friends could be in during the enemy's turn, as cells."""

    def __init__(self, ground: OpenGround, grid: Grid, budget: Budget) -> None:
        self._ground, self.grid, self.budget = ground, grid, budget
        self._flights: dict[str, dict[float, int]] = {}
        self._reached: dict[tuple[str, float], int] = {}
        self._near: dict[float, int] = {}

    def driven_to(self, at: Point, allowed: Collection[str]) -> int:
        """The cells to which these activations could move the piece from there, if any."""
        radius, start = self._ground.potentials.piece.radius, self.grid.cell_of(at)
        names = [name for name in self._ground.drivers if name in allowed]
        found = dict.fromkeys(names, 0)
        # Each activation has one turn, so there are no more rounds than activations.
        for _ in names:
            before = dict(found)
            for name in names:
                area = start | union(cells for other, cells in before.items() if other != name)
                found[name] = self._driven(name, area, radius)
                for size, landed in self.sent_flying(name).items():
                    if size > radius:
                        found[name] |= self._crowded_out(area, radius, landed, size)
            if found == before:
                break
        return union(found.values())

    @cached_property
    def _displaced(self) -> dict[str | None, dict[float, int]]:
        """The friends' centres by radius: as they stand, and as each unit may put them."""
        still: dict[float, int] = {}
        for friend in self._ground.friends:
            still[friend.radius] = still.get(friend.radius, 0) | self.grid.cell_of(friend.at)
        found: dict[str | None, dict[float, int]] = {None: still}
        for _ in self._ground.drivers:
            before = dict(found)
            for name in self._ground.drivers:
                self.budget.spend(60 * len(still))
                crowd = _merged(before, without=name)
                found[name] = {r: self._driven(name, cells, r) for r, cells in crowd.items()}
            if found == before:
                break
        return found

    @cached_property
    def centres(self) -> dict[float, int]:
        """The cells where a friend's centre may be when an enemy attacks it, by radius."""
        found = _merged(self._displaced)
        landings = [one for name in self._ground.drivers for one in self.sent_flying(name).items()]
        return {
            r: cells
            | union(self._crowded_out(cells, r, at, size) for size, at in landings if size > r)
            for r, cells in found.items()
        }

    def _crowded_out(self, cells: int, radius: float, landed: int, size: float) -> int:
        """W11.6: where a base in these cells is moved, to clear a larger one that lands on it."""
        return self.grid.near(cells & self.grid.near(landed, size + radius), size + radius)

    def sent_flying(self, name: str) -> dict[float, int]:
        """The cells that a friend could pass when this unit slams or throws it, by radius."""
        if name not in self._flights:
            throws = any(one.throws for one in self._ground.units[name])
            crowd = _merged(self._displaced, without=name) if throws else {}
            self._flights[name] = {r: self._driven(name, cells, r) for r, cells in crowd.items()}
        return self._flights[name]

    def _driven(self, name: str, cells: int, radius: float) -> int:
        """The cells to which one activation could move a base whose centre is in these."""
        unit, grid = self._ground.units[name], self.grid
        one, inches = unit[0], sum(one.displaces for one in unit)
        cells = self.within_reach(name, cells, radius + self._ground.moves_past_target(unit))
        if not cells or unit[1:] or one.lead or inches > one.power_attack_throws:
            return grid.near(cells, inches)
        # W11.3: a slam goes directly away from where its model started.
        found, model = 0, one.model
        bases = model.radius + (one.melee or 0) + radius
        if "slamming" in one.moves:
            reached = cells & grid.around(model.at, one.allowance("slamming") + bases)
            found = grid.swept(reached, model.at, inches)
        if "throw" in one.can:
            walk = one.allowance("advancing") if "advancing" in one.moves else 0
            reached = cells if one.step else cells & grid.around(model.at, walk + bases)
            found |= grid.near(reached, inches)
        return found

    def within_reach(self, name: str, cells: int, radius: float) -> int:
        """The cells, of these, in which an activation could attack a base of this radius."""
        if (key := (name, radius)) not in self._reached:
            circles = self._ground.direct(self._ground.units[name])
            self._reached[key] = union(self.grid.around(at, r + radius) for at, r in circles)
        return cells & self._reached[key]

    def near(self, inches: float) -> int:
        """The cells with a point within so many inches of a friend's base."""
        if inches not in self._near:
            self.budget.spend(20 * len(self.centres))
            found = (self.grid.near(cells, r + inches) for r, cells in self.centres.items())
            self._near[inches] = union(found)
        return self._near[inches]


def _merged(crowds: dict[str | None, dict[float, int]], without: str = "") -> dict[float, int]:
    kept = [crowd for name, crowd in crowds.items() if name != without]
    return {radius: union(crowd[radius] for crowd in kept) for radius in crowds[None]}
