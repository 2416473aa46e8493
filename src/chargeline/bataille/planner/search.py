"""Sharing one budget among many charges: find routes, value the promising, then try to prove."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.candidates import HOPELESS
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.planner.pairing import Pairing, Valued

# The parts of the budget that may go on the first look at each target, and on all the looks.
_FIRST_LOOKS = 0.4
_ALL_LOOKS = 0.25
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
class Search:
    """With `each`, the best route of every pairing is wanted, and not only the best of all."""

    pairings: Sequence[Pairing]
    goal: str
    budget: Allowance
    each: bool = False

    def run(self) -> None:
        least = int(self.budget.left * _LEAST_SHARE)
        self._find_candidates()
        self._value_the_promising(least)
        self._value_the_rest()
        # One target that cannot be valued need not spoil the plans for the others.
        for pairing in self.pairings if self.each or not self.best else ():
            if pairing.lacking and pairing.lacks_too_much:
                raise pairing.lacking

    @property
    def best(self) -> Valued | None:
        bests = [best for pairing in self.pairings if (best := pairing.best)]
        return max(bests, key=lambda one: one.rank, default=None)

    @property
    def is_certain(self) -> bool:
        """Whether the best found cannot be bettered, by any charge at all."""
        return self._is_sure(self.best)

    @property
    def is_proven(self) -> bool:
        if (best := self.best) is None:
            return all(pairing.is_out_of_reach for pairing in self.pairings)
        return self.is_certain or all(
            pairing.is_out_of_reach or pairing.is_proven_within(best.worth.low)
            for pairing in self.pairings
        )

    def _is_sure(self, best: Valued | None) -> bool:
        return self.goal != "trade" and best is not None and best.worth.low == 1

    def _wants_better(self, pairing: Pairing) -> bool:
        return bool(self.budget.left) and not self._is_sure(
            pairing.best if self.each else self.best
        )

    def _live(self) -> list[Pairing]:
        live = [pairing for pairing in self.pairings if pairing.looked and pairing.candidates.found]
        return sorted(live, key=lambda pairing: -pairing.candidates.best)

    def _find_candidates(self) -> None:
        budget, whole, found = self.budget, self.budget.left, False
        for pairing in sorted(self.pairings, key=lambda one: one.distance):
            # A threat left out is worse than a slow answer, so those may overrun the allowance.
            spent = not budget.whole.left if self.each else budget.left < whole * (1 - _FIRST_LOOKS)
            if found and spent:
                break
            pairing.look()
            found |= bool(pairing.candidates.found)
        live = self._live()
        while live and budget.left > whole * (1 - _ALL_LOOKS):
            pairing = max(live, key=lambda one: one.candidates.promise)
            if not pairing.candidates.promise:
                break
            pairing.look()

    def _value_the_promising(self, least: int) -> None:
        """Each target's likeliest route first. One that is cut short comes round again."""
        live, order = self._live(), count()
        queue: list[tuple[float, int, Pairing, Estimate]] = []

        def later(pairing: Pairing, estimate: Estimate, weight: float) -> None:
            close = estimate.guess >= (pairing if self.each else live[0]).candidates.best * _CLOSE
            urgency = estimate.guess * weight * (1 if close else _NOT_CLOSE)
            heappush(queue, (-urgency, next(order), pairing, estimate))

        for pairing in live:
            first, *others = pairing.untried()
            urgency = first.guess + (live[0].candidates.best if self.each else 0)
            heappush(queue, (-urgency, next(order), pairing, first))
            for other in others:
                if other.guess >= first.guess * HOPELESS:
                    later(pairing, other, _ANOTHER)
        shown = False
        while queue:
            _, _, pairing, estimate = heappop(queue)
            if pairing.best:
                wanted = pairing.may_gain_by(estimate) and self._wants_better(pairing)
            else:
                # Even on an empty budget there must be a plan to show, if only with bounds.
                wanted = bool(self.budget.left) or self.each or not shown
            if wanted:
                states = max(least, int(self.budget.left * self._share(pairing, estimate)))
                worth = pairing.value(estimate, states, self.each or pairing.has_a_twin(estimate))
                shown |= worth is not None
                if worth and not worth.exact and self.budget.left:
                    # Its upper bound may have shown the guess to be too kind.
                    fair = 1 if self.goal == "trade" else float(worth.high) / (estimate.guess or 1)
                    later(pairing, estimate, _AGAIN * min(1, fair))

    def _share(self, pairing: Pairing, estimate: Estimate) -> float:
        """How much of what is left one route may take."""
        if estimate.route.text() in pairing.valued:
            return _SECOND_TRY
        # Every threat gets at least bounds, before any takes much.
        return _FIRST_TRY / len(self.pairings) if self.each and not pairing.best else _FIRST_TRY

    def _value_the_rest(self) -> None:
        """Every route, wherever there are few enough."""
        for pairing in self._live():
            if pairing.lacks_too_much:
                continue
            if self._wants_better(pairing) and pairing.list_all_routes(self.budget.left // 3):
                for estimate in pairing.untried():
                    if self._wants_better(pairing):
                        pairing.value(estimate, self.budget.left, if_better=True)
