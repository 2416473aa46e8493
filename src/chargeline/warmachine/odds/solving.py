"""Spending a budget well: on the exact value if it is within reach, and else on tight bounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from chargeline.core.answers import Worth
from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.odds.fight import Fight, lines
from chargeline.warmachine.odds.graph import Bound
from chargeline.warmachine.odds.search import Search
from chargeline.warmachine.position import Model

# Shares of the budget that is left at the time. Rough bounds come early, in case of Ctrl-C.
_FIRST_TRY = 0.05
_ROUGH = 0.2
_SECOND_TRY = 0.6
_FINE = 0.6
_FOR_OUTCOMES = 0.08
# Ever finer ways to follow a grid: for how many attacks in full, and packed how wide after that.
_PACKED = ((2, 5), (2, 3), (3, 2))
_DROPPED = tuple((tracked, None) for tracked in range(2, 12))


@dataclass(frozen=True, slots=True)
class Solution:
    """The worth of each fight. `search` is the exact search, if that solved them all.

    If not, `floor` is the search behind the first fight's lower bound.
    """

    worths: tuple[Worth, ...]
    search: Search | None
    harm_helps: bool
    floor: Search | None = None


def solve(
    target: Model, fights: Sequence[Fight], goal: str, budget: Budget, in_full: bool = False
) -> Solution:
    """An answer that is told `in_full` breaks ties, and leaves some budget for its outcomes."""
    if target.boxes is None and not any(line.strikers for line in lines(*fights)):
        # Nothing can hurt it, so the answer does not need its boxes.
        target = replace(target, boxes=1)
    exact = Search(target, fights, goal, budget, tie_break=in_full)
    harm_helps = exact.graph.harm_helps
    lows = [Fraction(0)] * len(fights)
    highs = [Fraction(1 if goal == "destroy" else exact.boxes)] * len(fights)
    floors: list[Search] = []
    kept = int(budget.left * _FOR_OUTCOMES) if in_full else 0

    def attempt(search: Search, share: float) -> bool:
        bound = search.graph.bound
        search.ledger.until = budget.used + int((budget.left - kept * bool(bound)) * share)
        try:
            for i, fight in enumerate(fights):
                value = search.value(fight)
                if not (bound and bound.upper):
                    if i == 0 and value >= lows[0]:
                        floors[:] = [search]
                    lows[i] = max(lows[i], value)
                if not bound or bound.upper:
                    highs[i] = min(highs[i], value)
        except Exhausted:
            return False
        finally:
            search.ledger.until = budget.states
        return True

    def narrow(bound: Bound, share: float) -> bool:
        if budget.left <= kept:
            return False
        return attempt(Search(target, fights, goal, budget, bound=bound), share)

    solved = attempt(exact, _FIRST_TRY)
    if not solved:
        narrow(Bound(upper=False, rough=True), _ROUGH)
        narrow(Bound(upper=True, rough=True), _ROUGH)
        solved = attempt(exact, _SECOND_TRY)
    if solved:
        return Solution(tuple(map(Worth, lows, highs)), exact, harm_helps)
    grids = _PACKED if exact.may_pack else _DROPPED if exact.conditions.grid_matters else ()
    del exact
    for tracked, width in ((1, None), *grids):
        lower, upper = (Bound(side, False, tracked, width) for side in (False, True))
        if not all([narrow(lower, _FINE), narrow(upper, 1)]):
            break
    return Solution(tuple(map(Worth, lows, highs)), None, harm_helps, *floors)
