"""Sharing one budget among many charges: scout them, value the promising, then prove if it can."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.bataille import hexes
from chargeline.bataille.planner.attempt import Attempt, Valued
from chargeline.bataille.planner.scout import HOPELESS
from chargeline.bataille.stacks import hexes_of
from chargeline.core.budget import Budget

# The parts of the budget that may go on the first look at each target, and on all the looks.
_FIRST_LOOKS = 0.4
_ALL_LOOKS = 0.3
# No charge is valued on less than this part, since a smaller search would prove next to nothing.
_LEAST_SHARE = 1 / 16


def search(attempts: Sequence[Attempt], goal: str, budget: Budget, each: bool = False) -> bool:
    """Fill in the attempts' values. True if the best of them is proven to be the best there is.

    With `each`, the best route of every attempt is wanted, and not only the best of all.
    """
    whole = budget.left
    _scout(attempts, budget, each)
    live = sorted((one for one in attempts if one.looked), key=lambda one: -one.scout.best)
    live = [attempt for attempt in live if attempt.scout.found]
    for place, attempt in enumerate(live):
        share = max(budget.left // min(len(live) - place + 1, 6), int(whole * _LEAST_SHARE))
        # The first is valued even on an empty budget, so that there is a plan to show.
        while not attempt.valued and attempt.untried() and (budget.left or each or not place):
            attempt.value(attempt.untried()[0], share)
    contenders = [attempt for attempt in live if not (each and _is_certain([attempt], goal))]
    if each or not _is_certain(live, goal):
        _improve(contenders, goal, budget, whole, each)
    for attempt in contenders:
        if not budget.left or (not each and _is_certain(live, goal)):
            break
        if attempt.take_census(budget.left // 4):
            _value_all(attempt, goal, budget)
        elif not each:
            break
    if _is_certain(live, goal):
        return True
    best = leading(live)
    return all(
        attempt.is_proven_within(best.worth.low) if best else attempt.looked for attempt in attempts
    ) and (best is not None or not live)


def leading(attempts: Sequence[Attempt]) -> Valued | None:
    bests = [best for attempt in attempts if (best := attempt.best)]
    return max(bests, key=lambda one: one.rank, default=None)


def _is_certain(attempts: Sequence[Attempt], goal: str) -> bool:
    best = leading(attempts)
    return goal != "trade" and best is not None and best.worth.low == 1


def _scout(attempts: Sequence[Attempt], budget: Budget, each: bool) -> None:
    whole = budget.left

    def distance(attempt: Attempt) -> int:
        return hexes.gap(attempt.party.outset.pose.at, hexes_of(attempt.target))

    found = False
    for attempt in sorted(attempts, key=distance):
        if found and not each and budget.left < whole * (1 - _FIRST_LOOKS):
            break
        attempt.look()
        found |= bool(attempt.scout.found)
    scouted = [attempt for attempt in attempts if attempt.looked]
    while scouted and budget.left > whole * (1 - _ALL_LOOKS):
        attempt = max(scouted, key=lambda one: one.scout.promise)
        if not attempt.scout.promise:
            break
        attempt.look()


def _improve(
    attempts: Sequence[Attempt], goal: str, budget: Budget, whole: int, each: bool
) -> None:
    """Value the other routes that look nearly as good, and close the bounds of the leaders."""
    rivals = [
        (prospect, attempt)
        for attempt in attempts
        for prospect in attempt.untried()
        if prospect.guess >= attempt.scout.best * HOPELESS
    ]
    unfinished = [best for attempt in attempts if (best := attempt.best) and not best.worth.exact]
    for best in sorted(unfinished, key=lambda one: -one.prospect.guess):
        if budget.left:
            best.attempt.value(best.prospect, budget.left)
    for prospect, attempt in sorted(rivals, key=lambda rival: -rival[0].guess):
        if budget.left and not _is_certain([attempt] if each else attempts, goal):
            attempt.value(prospect, whole // 4)


def _value_all(attempt: Attempt, goal: str, budget: Budget) -> None:
    for prospect in attempt.untried():
        if not budget.left:
            break
        attempt.value(prospect, budget.left)
        if goal != "trade" and attempt.valued[prospect.route.text()].worth.low == 1:
            break
