"""Sharing one budget among many charges: scout them, value the promising, then prove if it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from chargeline.bataille import hexes
from chargeline.bataille.planner.attempt import Attempt, Valued
from chargeline.bataille.planner.prospect import Prospect
from chargeline.bataille.planner.ration import Ration
from chargeline.bataille.planner.scout import HOPELESS
from chargeline.bataille.stacks import hexes_of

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
    """With `each`, the best route of every attempt is wanted, and not only the best of all."""

    attempts: Sequence[Attempt]
    goal: str
    budget: Ration
    each: bool = False

    def run(self) -> None:
        least = int(self.budget.left * _LEAST_SHARE)
        self._scout()
        self._value_the_promising(least)
        self._value_the_rest()
        # One target that cannot be valued need not spoil the plans for the others.
        for attempt in self.attempts if self.each or not self.best else ():
            if attempt.lacking and attempt.lacks_too_much:
                raise attempt.lacking

    @property
    def best(self) -> Valued | None:
        bests = [best for attempt in self.attempts if (best := attempt.best)]
        return max(bests, key=lambda one: one.rank, default=None)

    @property
    def is_certain(self) -> bool:
        """Whether the best found cannot be bettered, by any charge at all."""
        return self._is_sure(self.best)

    @property
    def is_proven(self) -> bool:
        if (best := self.best) is None:
            return all(attempt.is_out_of_reach for attempt in self.attempts)
        return self.is_certain or all(
            attempt.is_out_of_reach or attempt.is_proven_within(best.worth.low)
            for attempt in self.attempts
        )

    def _is_sure(self, best: Valued | None) -> bool:
        return self.goal != "trade" and best is not None and best.worth.low == 1

    def _wants_better(self, attempt: Attempt) -> bool:
        return bool(self.budget.left) and not self._is_sure(
            attempt.best if self.each else self.best
        )

    def _live(self) -> list[Attempt]:
        live = [attempt for attempt in self.attempts if attempt.looked and attempt.scout.found]
        return sorted(live, key=lambda attempt: -attempt.scout.best)

    def _scout(self) -> None:
        budget, whole, found = self.budget, self.budget.left, False
        for attempt in sorted(self.attempts, key=_distance):
            # A threat left out is worse than a slow answer, so those may overrun the ration.
            spent = not budget.whole.left if self.each else budget.left < whole * (1 - _FIRST_LOOKS)
            if found and spent:
                break
            attempt.look()
            found |= bool(attempt.scout.found)
        live = self._live()
        while live and budget.left > whole * (1 - _ALL_LOOKS):
            attempt = max(live, key=lambda one: one.scout.promise)
            if not attempt.scout.promise:
                break
            attempt.look()

    def _value_the_promising(self, least: int) -> None:
        """Each target's likeliest route first. One that is cut short comes round again."""
        live, order = self._live(), count()
        queue: list[tuple[float, int, Attempt, Prospect]] = []

        def later(attempt: Attempt, prospect: Prospect, weight: float) -> None:
            close = prospect.guess >= (attempt if self.each else live[0]).scout.best * _CLOSE
            urgency = prospect.guess * weight * (1 if close else _NOT_CLOSE)
            heappush(queue, (-urgency, next(order), attempt, prospect))

        for attempt in live:
            first, *others = attempt.untried()
            urgency = first.guess + (live[0].scout.best if self.each else 0)
            heappush(queue, (-urgency, next(order), attempt, first))
            for other in others:
                if other.guess >= first.guess * HOPELESS:
                    later(attempt, other, _ANOTHER)
        shown = False
        while queue:
            _, _, attempt, prospect = heappop(queue)
            if attempt.best:
                wanted = attempt.may_gain_by(prospect) and self._wants_better(attempt)
            else:
                # Even on an empty budget there must be a plan to show, if only with bounds.
                wanted = bool(self.budget.left) or self.each or not shown
            if wanted:
                states = max(least, int(self.budget.left * self._share(attempt, prospect)))
                worth = attempt.value(prospect, states, self.each or attempt.has_a_twin(prospect))
                shown |= worth is not None
                if worth and not worth.exact and self.budget.left:
                    # Its upper bound may have shown the guess to be too kind.
                    fair = 1 if self.goal == "trade" else float(worth.high) / (prospect.guess or 1)
                    later(attempt, prospect, _AGAIN * min(1, fair))

    def _share(self, attempt: Attempt, prospect: Prospect) -> float:
        """How much of what is left one route may take."""
        if prospect.route.text() in attempt.valued:
            return _SECOND_TRY
        # Every threat gets at least bounds, before any takes much.
        return _FIRST_TRY / len(self.attempts) if self.each and not attempt.best else _FIRST_TRY

    def _value_the_rest(self) -> None:
        """Every route, wherever there are few enough."""
        for attempt in self._live():
            if attempt.lacks_too_much:
                continue
            if self._wants_better(attempt) and attempt.take_census(self.budget.left // 3):
                for prospect in attempt.untried():
                    if self._wants_better(attempt):
                        attempt.value(prospect, self.budget.left, if_better=True)


def _distance(attempt: Attempt) -> int:
    return hexes.gap(attempt.party.outset.pose.at, hexes_of(attempt.target))
