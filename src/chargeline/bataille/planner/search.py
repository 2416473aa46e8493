"""Sharing one budget among many charges: find routes, value the promising, then try to prove."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from chargeline.bataille.planner.budget import Allowance
from chargeline.bataille.planner.candidates import HOPELESS
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.planner.matchup import Matchup, ValuedRoute

# The parts of the budget that may go on first finding a route to each target, and on all finding.
_FIRST_SEARCHES = 0.4
_ALL_SEARCHES = 0.25
# One route may take these parts of what is left, but never less than the least share of the whole,
# since a smaller search would prove next to nothing.
_FIRST_TRY = 1 / 3
_SECOND_TRY = 2 / 3
_LEAST_SHARE = 1 / 24
# A target's first route is as urgent as its guess is good. These weigh the others.
_AGAIN = 0.85
_ANOTHER = 0.7
_NOT_CLOSE = 0.2
_CLOSE = 0.9


@dataclass(frozen=True, slots=True)
class PlanSearch:
    """The search for the best route of all these matchups, or with `each`, of every one."""

    matchups: Sequence[Matchup]
    goal: str
    budget: Allowance
    each: bool = False

    def run(self) -> None:
        least = int(self.budget.left * _LEAST_SHARE)
        self._find_candidates()
        self._value_the_promising(least)
        self._value_the_rest()
        # One target that cannot be valued need not spoil the plans for the others.
        for matchup in self.matchups if self.each or not self.best else ():
            if matchup.lacking and matchup.lacks_too_much:
                raise matchup.lacking

    @property
    def best(self) -> ValuedRoute | None:
        bests = [best for matchup in self.matchups if (best := matchup.best)]
        return max(bests, key=lambda one: one.rank, default=None)

    @property
    def is_certain(self) -> bool:
        """Whether the best found cannot be bettered, by any charge at all."""
        return self._is_sure(self.best)

    @property
    def is_proven(self) -> bool:
        if (best := self.best) is None:
            return all(matchup.is_out_of_reach for matchup in self.matchups)
        return self.is_certain or all(
            matchup.is_out_of_reach or matchup.is_proven_within(best.worth.low)
            for matchup in self.matchups
        )

    def _is_sure(self, best: ValuedRoute | None) -> bool:
        return self.goal != "trade" and best is not None and best.worth.low == 1

    def _wants_better(self, matchup: Matchup) -> bool:
        return bool(self.budget.left) and not self._is_sure(
            matchup.best if self.each else self.best
        )

    def _live(self) -> list[Matchup]:
        live = [
            matchup for matchup in self.matchups if matchup.searched and matchup.candidates.found
        ]
        return sorted(live, key=lambda matchup: -matchup.candidates.best)

    def _find_candidates(self) -> None:
        budget, whole, found = self.budget, self.budget.left, False
        for matchup in sorted(self.matchups, key=lambda one: one.distance):
            # A threat left out is worse than a slow answer, so those may overrun the allowance.
            spent = (
                not budget.whole.left if self.each else budget.left < whole * (1 - _FIRST_SEARCHES)
            )
            if found and spent:
                break
            matchup.find_routes()
            found |= bool(matchup.candidates.found)
        live = self._live()
        while live and budget.left > whole * (1 - _ALL_SEARCHES):
            matchup = max(live, key=lambda one: one.candidates.promise)
            if not matchup.candidates.promise:
                break
            matchup.find_routes()

    def _value_the_promising(self, least: int) -> None:
        """Value each target's likeliest route first. One cut short is tried again."""
        live, order = self._live(), count()
        queue: list[tuple[float, int, Matchup, Estimate]] = []

        def later(matchup: Matchup, estimate: Estimate, weight: float) -> None:
            close = estimate.guess >= (matchup if self.each else live[0]).candidates.best * _CLOSE
            urgency = estimate.guess * weight * (1 if close else _NOT_CLOSE)
            heappush(queue, (-urgency, next(order), matchup, estimate))

        for matchup in live:
            first, *others = matchup.untried()
            urgency = first.guess + (live[0].candidates.best if self.each else 0)
            heappush(queue, (-urgency, next(order), matchup, first))
            for other in others:
                if other.guess >= first.guess * HOPELESS:
                    later(matchup, other, _ANOTHER)
        shown = False
        while queue:
            _, _, matchup, estimate = heappop(queue)
            if matchup.best:
                wanted = matchup.may_gain_by(estimate) and self._wants_better(matchup)
            else:
                # Even on an empty budget there must be a plan to show, if only with bounds.
                wanted = bool(self.budget.left) or self.each or not shown
            if wanted:
                states = max(least, int(self.budget.left * self._share(matchup, estimate)))
                worth = matchup.value(estimate, states, self.each or matchup.has_a_twin(estimate))
                shown |= worth is not None
                if worth and not worth.exact and self.budget.left:
                    # Its upper bound may have shown the guess to be too kind.
                    fair = 1 if self.goal == "trade" else float(worth.high) / (estimate.guess or 1)
                    later(matchup, estimate, _AGAIN * min(1, fair))

    def _share(self, matchup: Matchup, estimate: Estimate) -> float:
        """How much of what is left one route may take."""
        if estimate.route.text() in matchup.valued:
            return _SECOND_TRY
        # Every threat gets at least bounds, before any takes much.
        return _FIRST_TRY / len(self.matchups) if self.each and not matchup.best else _FIRST_TRY

    def _value_the_rest(self) -> None:
        """Value all the remaining routes to each target that has few enough of them."""
        for matchup in self._live():
            if matchup.lacks_too_much:
                continue
            if self._wants_better(matchup) and matchup.list_all_routes(self.budget.left // 3):
                for estimate in matchup.untried():
                    if self._wants_better(matchup):
                        matchup.value(estimate, self.budget.left, if_better=True)
