"""Finding the promising routes to one target.

It starts with the cheapest route to each kind of contact. Whenever a good one meets a hazard, it
searches again with that hazard's hexes shut, which finds the covered and the roundabout approaches.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count, islice
from math import inf

from chargeline.bataille.legality import SQUARE_RANGE
from chargeline.bataille.planner.estimate import Estimate, Estimator
from chargeline.bataille.routes.hazards import Hazard
from chargeline.bataille.routes.move_range import Approach
from chargeline.bataille.routes.route import side_struck
from chargeline.bataille.routes.search import Arrival, RouteSearch

# A guess this far below the best one is not worth following up.
HOPELESS = 0.6


class Candidates:
    """The routes `found` so far, by their text. Each `find_routes` may add more."""

    def __init__(self, approach: Approach, estimator: Estimator) -> None:
        self.approach, self.estimator = approach, estimator
        self.found: dict[str, Estimate] = {}
        self.best = 0.0
        self.arrivals = 0
        self._order = count()
        self._leads: list[tuple[float, int, frozenset[Hazard]]] = [(-inf, -1, frozenset())]
        self._tried: set[frozenset[Hazard]] = {frozenset()}
        self._regions: dict[Hazard, int] = {}

    @property
    def promise(self) -> float:
        """A guess at the best route still to be found, or 0 if none would be better."""
        hope = -self._leads[0][0] if self._leads else 0
        return hope if hope > self.best else 0

    def find_routes(self, hurried: bool = False) -> int:
        """Search once more, and give the number of routes traced.

        If `hurried`, it finds only the cheapest route.
        """
        _, _, avoided = heappop(self._leads)
        avoid = 0
        for hazard in avoided:
            avoid |= self._region(hazard)
        search = RouteSearch(self.approach, avoid)
        traced = 0
        for hope, arrival in self._kinds_of_contact(search, hurried):
            if hope < self.best * HOPELESS:
                break
            route = search.route(arrival)
            traced += 1
            estimate = self.found.get(route.text()) or self.estimator.estimate(route)
            self.found[route.text()] = estimate
            self.best = max(self.best, estimate.guess)
            self._follow_up(estimate, avoided)
        return traced

    def _kinds_of_contact(self, search: RouteSearch, hurried: bool) -> list[tuple[float, Arrival]]:
        """The cheapest arrival of each kind, with a guess at its worth, best first."""
        arrivals = list(islice(search.arrivals(), 1 if hurried else None))
        self.arrivals = max(self.arrivals, len(arrivals))
        ahead = self.approach.ahead
        arrivals.sort(key=lambda one: (one.cost, not ahead[one.shape] >> one.bit & 1))
        firsts: dict[object, Arrival] = {}
        for arrival in arrivals:
            firsts.setdefault(
                (arrival.bit, arrival.shape[0] % 2, arrival.shape[1], arrival.bonus), arrival
            )
        kinds: dict[object, tuple[float, Arrival]] = {}
        for arrival in firsts.values():
            pose = search.bit_moves.pose(arrival.shape, arrival.bit)
            same_formation = (pose.formation, len(pose.at)) == (search.outset.pose.formation, 1)
            where = pose.at if same_formation else side_struck(self.approach.target, pose)
            if (kind := (where, pose.formation, len(pose.at), arrival.bonus)) not in kinds:
                at_contact = self.estimator.at_contact(pose, arrival.bonus)
                kinds[kind] = (
                    self.estimator.guess(at_contact, (), search.mp - arrival.cost),
                    arrival,
                )
        return sorted(kinds.values(), key=lambda kind: -kind[0])

    def _follow_up(self, estimate: Estimate, avoided: frozenset[Hazard]) -> None:
        """Queue the searches that would avoid some of this route's hazards."""
        route, estimator = estimate.route, self.estimator
        fixed = {*estimator.hazard_map.at_outset(), *estimator.hazard_map.at(route.end), *avoided}
        avoidable = [hazard for hazard in estimate.hazards if hazard not in fixed]
        target = route.target[0].id
        bystanders = [hazard for hazard in avoidable if hazard.id != target]
        leads = [bystanders, self._best_tries(estimate)]
        for kind, id in dict.fromkeys(hazard[:2] for hazard in avoidable):
            if (kind, id) != ("square", target):
                # A bystander's nearest try for square is the one most likely to end in rout.
                its = sorted(hazard for hazard in avoidable if hazard[:2] == (kind, id))
                leads += [its[:1], its]
        for shut in filter(None, leads):
            if (wider := avoided.union(shut)) not in self._tried:
                self._tried.add(wider)
                left = [
                    hazard for hazard in estimate.hazards if hazard in fixed or hazard not in shut
                ]
                hope = estimator.guess(estimate.at_contact, left, route.mp_left)
                heappush(self._leads, (-hope, next(self._order), wider))

    def _best_tries(self, estimate: Estimate) -> list[Hazard]:
        """The distances at which the target's chance of a square is as good as on this route."""
        if not estimate.square:
            return []
        id = estimate.route.target[0].id
        tries = [Hazard("square", id, distance) for distance in range(2, SQUARE_RANGE + 1)]
        return [one for one in tries if self.estimator.square(one)[0] >= estimate.square]

    def _region(self, hazard: Hazard) -> int:
        if hazard not in self._regions:
            board = self.approach.move_range.bit_moves.board
            self._regions[hazard] = board.mask(self.estimator.hazard_map.region(hazard))
        return self._regions[hazard]
