"""Sharing one budget among many charges: scout them, value the promising, then prove if it can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from chargeline.bataille import hexes
from chargeline.bataille.planner.attempt import Attempt, Valued
from chargeline.bataille.planner.prospect import Prospect
from chargeline.bataille.planner.scout import HOPELESS
from chargeline.bataille.stacks import hexes_of
from chargeline.core.budget import Budget

# The parts of the budget that may go on the first look at each target, and on all the looks.
_FIRST_LOOKS = 0.4
_ALL_LOOKS = 0.25
# No route is valued on less than this part, since a smaller search would prove next to nothing.
_LEAST_SHARE = 1 / 24
# Another route to a target waits for the other targets, unless its guess is this near the best.
_CLOSE = 0.9


@dataclass(frozen=True, slots=True)
class Search:
    """With `each`, the best route of every attempt is wanted, and not only the best of all."""

    attempts: Sequence[Attempt]
    goal: str
    budget: Budget
    each: bool = False

    def run(self) -> None:
        least = int(self.budget.left * _LEAST_SHARE)
        self._scout()
        self._value_the_promising(least)
        self._close_bounds()
        self._value_the_rest()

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
            if found and not self.each and budget.left < whole * (1 - _FIRST_LOOKS):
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
        live = self._live()
        queue: list[tuple[float, Attempt, Prospect]] = []
        for attempt in live:
            first, *others = attempt.untried()
            queue.append((first.guess + self.each * 2 * live[0].scout.best, attempt, first))
            for other in others:
                if other.guess >= first.guess * HOPELESS:
                    close = other.guess >= (attempt if self.each else live[0]).scout.best * _CLOSE
                    queue.append((other.guess * (0.7 if close else 0.1), attempt, other))
        shown = False
        for _, attempt, prospect in sorted(queue, key=lambda job: -job[0]):
            if attempt.valued:
                wanted = self._wants_better(attempt)
            else:
                # Even on an empty budget there must be a plan to show, if only with bounds.
                wanted = bool(self.budget.left) or self.each or not shown
            if wanted:
                attempt.value(prospect, max(least, self.budget.left // min(3, 1 + len(live))))
                shown |= bool(attempt.valued)

    def _close_bounds(self) -> None:
        """Go back to the routes that were cut short and may yet be their target's best."""
        unfinished = [
            valued
            for attempt in self._live()
            for valued in attempt.valued.values()
            if not valued.worth.exact
        ]
        for valued in sorted(unfinished, key=lambda one: -one.prospect.guess):
            best = valued.attempt.best
            if self.budget.left and best and valued.worth.high > best.worth.low:
                valued.attempt.value(valued.prospect, self.budget.left)

    def _value_the_rest(self) -> None:
        """Every route, wherever there are few enough."""
        for attempt in self._live():
            if self._wants_better(attempt) and attempt.take_census(self.budget.left // 3):
                for prospect in attempt.untried():
                    if self._wants_better(attempt):
                        attempt.value(prospect, self.budget.left)


def _distance(attempt: Attempt) -> int:
    return hexes.gap(attempt.party.outset.pose.at, hexes_of(attempt.target))
