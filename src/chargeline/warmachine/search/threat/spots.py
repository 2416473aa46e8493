"""Where a piece can advance to: the spots that are safe, and the least dangerous."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.moving.advance import Surroundings
from chargeline.warmachine.moving.routes import Routes
from chargeline.warmachine.position import Point, Position
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.reach.zones import Reach, Way, Zone
from chargeline.warmachine.search.threat.details import Spot
from chargeline.warmachine.table.measuring import overlap

MOST_SPOTS = 24
SPACING = 1.0
# Room for a tape measure's error.
MARGIN = 0.5
_MOST_RANKED = 5
_KINDS: dict[Way, str] = {
    "charged": "melee",
    "troopers": "melee",
    "advanced": "melee",
    "shot": "ranged",
    "cast": "magic",
}
# Rough weights for ranking: a charge costs a point or adds a die, and collateral damage is light.
_WEIGHTS: dict[Way, float] = {"charged": 0.9, "troopers": 0.7}
_COLLATERAL = 1.0


class Spots:
    """The places within `inches` of the piece. `danger` has the cells that any enemy can reach."""

    def __init__(
        self, position: Position, reach: Reach, inches: float, danger: int, budget: Budget
    ) -> None:
        self._position, self._reach, self._budget = position, reach, budget
        self._piece = piece = reach.piece
        self._inches, self._danger = inches, danger
        through = passes(position, piece, "advancing")
        self._routes = Routes(Surroundings(position, piece, inches, through))
        self._damage: dict[tuple[str, Way], float] = {}
        self.is_complete = True

    def safe(self) -> list[Point]:
        """The safe spots: its own place, then the nearest with room to spare, then the nearest."""
        grid, here = self._reach.grid, self._piece.at
        near = grid.disc(here, self._inches) & ~self._danger
        edge = grid.grown(self._danger, MARGIN)
        found = [] if self._reach.covering(here) else [here]
        for area in (near & ~edge, near & edge):
            places = sorted(map(grid.centre, grid.cells(area)), key=lambda at: dist(at, here))
            found += self._spread(places, found, MOST_SPOTS, SPACING)
        return found

    def safest(self, safe: Sequence[Point]) -> list[Spot]:
        """The least dangerous spots, by the rough mean damage of all that can reach each."""
        if len(safe) >= _MOST_RANKED:
            return [Spot(at, (), 0) for at in safe[:_MOST_RANKED]]
        grid, here = self._reach.grid, self._piece.at
        step = round(0.5 / grid.cell)
        cells = grid.cells(grid.disc(here, self._inches) & self._danger)
        places = [
            here,
            *(grid.centre(i) for i in cells if i % step == 0 == i // grid.stride % step),
        ]
        zones = [
            zone
            for name in self._reach.near(here, self._inches)
            for zone in self._reach.zones(name)
        ]
        covered = [
            (zone, set(grid.cells(self._reach.cells(zone) & grid.around(here, self._inches))))
            for zone in zones
        ]
        spots = {
            at: self._spot(at, (zone for zone, inside in covered if grid.index(*at) in inside))
            for at in places[1:]
        }
        spots[here] = self._spot(here, self._reach.covering(here))
        places.sort(key=lambda at: (spots[at].damage, dist(at, here)))
        chosen = self._spread(places, safe, _MOST_RANKED, 2 * SPACING)
        return [*(Spot(at, (), 0) for at in safe), *(spots[at] for at in chosen)]

    def _spread(
        self, places: Sequence[Point], taken: Sequence[Point], most: int, apart: float
    ) -> list[Point]:
        """The first that it can advance to, and that are so far `apart`, to make up `most`."""
        found: list[Point] = []
        try:
            for at in places:
                if len(taken) + len(found) >= most:
                    break
                if all(dist(at, other) >= apart for other in (*taken, *found)) and self._can_reach(
                    at
                ):
                    found.append(at)
        except Exhausted:
            self.is_complete = False
        return found

    def _can_reach(self, at: Point) -> bool:
        if at == self._piece.at:
            return True
        self._budget.spend(3 + self._routes.take_work())
        return not overlap(self._position, replace(self._piece, at=at)) and bool(
            self._routes.to(at)
        )

    def _spot(self, at: Point, zones: Iterable[Zone]) -> Spot:
        worst: dict[str, float] = {}
        for zone in zones:
            worst[zone.by] = max(worst.get(zone.by, 0), self._mean(zone.by, zone.way))
        return Spot(at, tuple(worst), round(sum(worst.values()), 1))

    def _mean(self, name: str, way: Way) -> float:
        if (name, way) not in self._damage:
            position, target = (
                self._reach.potentials.position,
                estimates.at_full_health(self._piece),
            )
            members = (one.model for one in self._reach.units[name])
            means = (estimates.with_means(position, one, target, {_KINDS[way]}) for one in members)
            self._damage[name, way] = (
                sum(means) * _WEIGHTS.get(way, 1) if way in _KINDS else _COLLATERAL
            )
        return self._damage[name, way]
