"""Finding the promising routes to one target.

It starts with the cheapest route to each kind of contact. Whenever a good one meets a hazard, it
sweeps again with that hazard's hexes shut, which finds the covered and the roundabout approaches.
"""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import count, islice
from math import inf

from chargeline.bataille.planner.estimate import Estimate, Estimator
from chargeline.bataille.reach import SQUARE_RANGE
from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.hazards import Hazard
from chargeline.bataille.routes.route import side_struck
from chargeline.bataille.routes.sweep import Ending, Sweep

# A guess this far below the best one is not worth following up.
HOPELESS = 0.6


class Candidates:
    """`found` grows with each `look`, and is keyed by the route's text."""

    def __init__(self, approach: Approach, estimator: Estimator) -> None:
        self.approach, self.estimator = approach, estimator
        self.found: dict[str, Estimate] = {}
        self.best = 0.0
        self.endings = 0
        self._order = count()
        self._leads: list[tuple[float, int, frozenset[Hazard]]] = [(-inf, -1, frozenset())]
        self._tried: set[frozenset[Hazard]] = {frozenset()}
        self._regions: dict[Hazard, int] = {}

    @property
    def promise(self) -> float:
        """The guess for the best route that another look might find. 0 if there is no point."""
        hope = -self._leads[0][0] if self._leads else 0
        return hope if hope > self.best else 0

    def look(self, hurried: bool = False) -> int:
        """Sweep once more. Gives the number of routes traced, as a measure of the work.

        A `hurried` look finds only the cheapest route.
        """
        _, _, shunned = heappop(self._leads)
        avoid = 0
        for hazard in shunned:
            avoid |= self._region(hazard)
        sweep = Sweep(self.approach, avoid)
        traced = 0
        for hope, ending in self._kinds_of_contact(sweep, hurried):
            if hope < self.best * HOPELESS:
                break
            route = sweep.route(ending)
            traced += 1
            estimate = self.found.get(route.text()) or self.estimator.estimate(route)
            self.found[route.text()] = estimate
            self.best = max(self.best, estimate.guess)
            self._follow_up(estimate, shunned)
        return traced

    def _kinds_of_contact(self, sweep: Sweep, hurried: bool) -> list[tuple[float, Ending]]:
        """The cheapest ending of each kind, with the guess for it unopposed, best first."""
        endings = list(islice(sweep.endings(), 1 if hurried else None))
        self.endings = max(self.endings, len(endings))
        ahead = self.approach.ahead
        endings.sort(key=lambda one: (one.cost, not ahead[one.shape] >> one.bit & 1))
        firsts: dict[object, Ending] = {}
        for ending in endings:
            firsts.setdefault(
                (ending.bit, ending.shape[0] % 2, ending.shape[1], ending.bonus), ending
            )
        kinds: dict[object, tuple[float, Ending]] = {}
        for ending in firsts.values():
            pose = sweep.hops.pose(ending.shape, ending.bit)
            same_formation = (pose.formation, len(pose.at)) == (sweep.outset.pose.formation, 1)
            where = pose.at if same_formation else side_struck(self.approach.target, pose)
            if (kind := (where, pose.formation, len(pose.at), ending.bonus)) not in kinds:
                at_contact = self.estimator.at_contact(pose, ending.bonus)
                kinds[kind] = self.estimator.guess(at_contact, (), sweep.mp - ending.cost), ending
        return sorted(kinds.values(), key=lambda kind: -kind[0])

    def _follow_up(self, estimate: Estimate, shunned: frozenset[Hazard]) -> None:
        route, estimator = estimate.route, self.estimator
        fixed = {*estimator.hazard_map.at_outset(), *estimator.hazard_map.at(route.end), *shunned}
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
            if (wider := shunned.union(shut)) not in self._tried:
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
            board = self.approach.field.hops.board
            self._regions[hazard] = board.mask(self.estimator.hazard_map.region(hazard))
        return self._regions[hazard]
