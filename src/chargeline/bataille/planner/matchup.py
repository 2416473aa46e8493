"""One group of cavalry against one target: its routes, and what each is worth."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice

from chargeline.bataille import hexes
from chargeline.bataille.planner.all_routes import AllRoutes
from chargeline.bataille.planner.budget import Allowance
from chargeline.bataille.planner.candidates import Candidates
from chargeline.bataille.planner.estimate import Estimate, Estimator
from chargeline.bataille.referee import State
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.move_range import Approach, MoveRange
from chargeline.bataille.routes.route import Outset
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.valuation import Evaluator
from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import BadScenario, Refusal

# In the budget's states: the cost of one MP of a route search, and of tracing one route.
_SEARCH_COST = 15
_TRACE_COST = 60
# The board grows with the square of the MP, and past this many it slows every search.
_BOARD_COST = 3
_USUAL_MP = 15
# At an effort of 1, a listing of more endings or routes than these could not be valued.
_MOST_ARRIVALS = 150
_MOST_ROUTES = 1500


class ChargeGroup:
    """Units that charge together, and what the searches for all their targets share."""

    def __init__(self, state: State, outset: Outset, leader: str | None) -> None:
        self.state, self.outset, self.leader = state, outset, leader
        self.by = ids(outset.riders)
        self.mapped = False
        self.move_range, self.hazard_map = MoveRange(outset), HazardMap(outset)


@dataclass(frozen=True, slots=True)
class ValuedRoute:
    matchup: Matchup
    estimate: Estimate
    worth: Bounds

    @property
    def rank(self) -> tuple[Fraction, Fraction, float, int]:
        """A sort key, best highest: the proven bounds, then the guess, then fewer hazards."""
        return self.worth.low, self.worth.high, self.estimate.guess, -len(self.estimate.hazards)


class Matchup:
    """One group and one target. `named` is the unit of the target's stack that steps will name."""

    def __init__(
        self, group: ChargeGroup, target: Stack, named: str, goal: str, budget: Budget
    ) -> None:
        self.group, self.target, self.named, self.goal = group, target, named, goal
        self.valued: dict[str, ValuedRoute] = {}
        self.searched = False
        self.lacking: BadScenario | None = None
        self.best: ValuedRoute | None = None
        self._budget = budget
        self._allowance = Allowance(budget)
        self._refused: set[str] = set()
        self._all_routes: list[str] | None = None

    @cached_property
    def candidates(self) -> Candidates:
        estimator = Estimator(self.group.hazard_map, self.target, self.goal)
        return Candidates(Approach(self.group.move_range, self.target), estimator)

    @property
    def distance(self) -> int:
        return hexes.gap(self.group.outset.pose.at, hexes_of(self.target))

    def find_routes(self) -> None:
        self.searched = True
        traced = self.candidates.find_routes(hurried=not self._budget.left)
        mp = max(0, self.group.outset.mp)
        cost = (_SEARCH_COST * (mp + 5) + _TRACE_COST * traced) * max(1, mp // _USUAL_MP)
        with suppress(Exhausted):
            self._budget.spend(cost + (0 if self.group.mapped else _BOARD_COST * mp * mp))
        self.group.mapped = True

    def untried(self) -> list[Estimate]:
        """The routes found that have no value yet, most promising first."""
        left = [
            estimate
            for text, estimate in self.candidates.found.items()
            if text not in self.valued and text not in self._refused
        ]
        return sorted(left, key=lambda one: -one.guess)

    def may_gain_by(self, estimate: Estimate) -> bool:
        """Whether more work on this route could better the best, or narrow its bounds."""
        known = self.valued.get(estimate.route.text())
        return not known or not self.best or known.worth.high > self.best.worth.low

    def has_a_twin(self, estimate: Estimate) -> bool:
        """Whether the same kind of contact has its exact value already, by another route."""
        return any(
            one.worth.exact and one.estimate.kind == estimate.kind for one in self.valued.values()
        )

    def value(self, estimate: Estimate, states: int, if_better: bool = False) -> Bounds | None:
        """Value a route, within so many states. None if it is refused, or needs a statistic.

        With `if_better`, the search stops as soon as it shows that the route is not the best.
        """
        if self.lacks_too_much:
            return None
        text = estimate.route.text()
        to_beat = self.best.worth.low if if_better and self.best else None
        self._allowance.allow(states)
        try:
            worth = self._evaluator.worth(text, to_beat)
        except Refusal:
            # Routes are for the fastest, and do not show where a slower unit drops out.
            if self._rides_as_one:
                raise
            self._refused.add(text)
            return None
        except BadScenario as error:
            self.lacking = self.lacking or error
            self._refused.add(text)
            return None
        cut_short = to_beat is not None and worth.low <= to_beat < worth.high
        if cut_short and text not in self.valued and self.best and self.best.worth.exact:
            # Bounds that show nothing must not displace a plan whose value is known.
            return worth
        if before := self.valued.get(text):
            worth = Bounds(max(worth.low, before.worth.low), min(worth.high, before.worth.high))
        self.valued[text] = valued = ValuedRoute(self, estimate, worth)
        if self.best is None or self.best is before:
            self.best = max(self.valued.values(), key=lambda one: one.rank)
        elif valued.rank > self.best.rank:
            self.best = valued
        return worth

    def list_all_routes(self, states: int, most: int = 0, pooled: bool = True) -> bool:
        """Add every route that could differ in worth. False if there are more than `most`.

        Unless `pooled`, routes that only send the fugitives another way count apart.
        """
        effort = self._budget.effort
        if not self._rides_as_one or self.candidates.arrivals > _MOST_ARRIVALS * effort:
            return False
        most = most or int(_MOST_ROUTES * effort)
        candidates, allowance = self.candidates, Allowance(self._budget).allow(states)
        listing = AllRoutes(
            candidates.approach, self.group.hazard_map, self.goal if pooled else "trade", allowance
        )
        try:
            routes = {route.text(): route for route in islice(listing.routes(), most + 1)}
            if len(routes) > most:
                return False
            for text, route in routes.items():
                allowance.spend(len(route.legs))
                candidates.found.setdefault(text, candidates.estimator.estimate(route))
        except Exhausted:
            return False
        self._all_routes = list(routes)
        return True

    @property
    def lacks_too_much(self) -> bool:
        """Whether the likeliest route, and not only a detour, needs a missing statistic or row."""
        return self.lacking is not None and not self.valued

    @property
    def is_out_of_reach(self) -> bool:
        return self.searched and not self.candidates.arrivals

    def is_proven_within(self, ceiling: Fraction) -> bool:
        """Whether no route to this target can be worth more."""
        return self._all_routes is not None and all(
            text in self.valued and self.valued[text].worth.high <= ceiling
            for text in self._all_routes
        )

    @property
    def _rides_as_one(self) -> bool:
        return len({unit.movement for unit in self.group.outset.riders}) == 1

    @cached_property
    def _evaluator(self) -> Evaluator:
        group = self.group
        return Evaluator(
            group.state, group.by, self.named, self.goal, group.leader, self._allowance
        )
