"""Spending a budget well: on the exact value if it is within reach, and else on tight bounds."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.kernel.activation import Bound
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.bearing import Bearing, LeftOut
from chargeline.warmachine.kernel.endings import Endings, endings
from chargeline.warmachine.kernel.fight import Fight, Line, parts
from chargeline.warmachine.kernel.search import Search
from chargeline.warmachine.position import Position

# Shares of the budget that is left at the time. Rough bounds come early, in case of Ctrl-C.
_FIRST_TRY = 0.05
_ROUGH = 0.2
_SECOND_TRY = 0.6
_FINE = 0.6
_FOR_OUTCOMES = 0.08
# Ever finer ways to follow a grid: for how many attacks in full, and packed how wide after that.
_PACKED = ((2, 5), (2, 3), (3, 2))
_DROPPED = tuple((tracked, None) for tracked in range(2, 12))
# Ever finer ways to count the boxes of the beasts that take transfers.
_GRAINS = (64, 16, 8, 4, 2)


class Solver:
    """Values fights against one target, with both sides at their best. It remembers its work.

    `fights` hold every `Line` that it will be asked about. Later questions may enter those lines
    by any `Start` in which the target has no more boxes than in `position`. One whose answers are
    told `in_full` breaks ties by the other goal, and keeps some budget for the endings.
    """

    def __init__(
        self,
        position: Position,
        target: str,
        fights: Sequence[Fight],
        goal: str,
        budget: Budget,
        in_full: bool = False,
    ) -> None:
        self.goal, self.budget, self._in_full = goal, budget, in_full
        model = position.model(target)
        self.bearing = Bearing(position, model, fights)
        if model.boxes is None and not any(attackers(one, model.id) for one in self.bearing.lines):
            # Nothing can hurt it, so the answer does not need its boxes.
            self.bearing.target = replace(model, boxes=1)
        self._exact = Search(self.bearing, goal, budget, tie_break=in_full)
        self._doubts_upward: Search | None = None
        self._searches = [self._exact]
        self._tried: set[Fight] = set()
        # The search behind each fight's lower bound.
        self._floors: dict[Fight, Search] = {}

    @property
    def left_out(self) -> LeftOut:
        """What the searches so far have met and could not count.

        Its `doubts` have made a value into bounds. With any `options` or `bystanders`, a value is
        that of good play, and is not proven to be that of the best.
        """
        doubts = set().union(*[search.doubts for search in self._searches])
        return self.bearing.left_out._replace(doubts=doubts)

    def knows(self, *fights: Fight) -> bool:
        """Whether every line of these is one that it may be asked about."""
        lines = (one for one in parts(*fights) if isinstance(one, Line) and one.play.activation)
        return set(self.bearing.lines).issuperset(lines)

    def widened(self, fights: Sequence[Fight]) -> Solver:
        """A new solver, for other fights from the same position."""
        position, target = self.bearing.position, self.bearing.target.id
        return Solver(position, target, fights, self.goal, self.budget, self._in_full)

    def is_within_reach(self, fight: Fight) -> bool:
        """Whether a first, short try finds its exact value."""
        self._exact.ledger.until = self.budget.used + int(self.budget.left * _FIRST_TRY)
        try:
            self._exact.value(fight)
        except Exhausted:
            self._tried.add(fight)
            return False
        finally:
            self._exact.ledger.until = self.budget.states
        return True

    def worth(self, fight: Fight) -> Bounds:
        return self.worths([fight])[0]

    def worths(self, fights: Sequence[Fight], only_lows: bool = False) -> list[Bounds]:
        """Each is exact, or else has proven bounds. The budget may go to `only_lows`."""
        budget, exact = self.budget, self._exact
        lows = [Fraction(0)] * len(fights)
        highs = [Fraction(1 if self.goal == "destroy" else exact.boxes)] * len(fights)
        kept = int(budget.left * _FOR_OUTCOMES) if self._in_full else 0

        def attempt(search: Search, share: float, upper: bool) -> bool:
            spare = budget.left - kept * bool(search.bound)
            search.ledger.until = budget.used + int(spare * share)
            try:
                for i, fight in enumerate(fights):
                    value = search.value(fight)
                    if not upper and value >= lows[i]:
                        lows[i], self._floors[fight] = value, search
                    if upper or not (search.bound or search.doubts):
                        highs[i] = min(highs[i], value)
            except Exhausted:
                return False
            finally:
                search.ledger.until = budget.states
            return True

        begun: dict[Bound, Search] = {}

        def narrow(bound: Bound, share: float) -> bool:
            if only_lows and bound.upper:
                return True
            if budget.left <= kept:
                return False
            if bound not in begun:
                begun[bound] = self._search(bound)
            return attempt(begun[bound], 1 if only_lows else share, bound.upper)

        solved = self._tried.isdisjoint(fights) and attempt(exact, _FIRST_TRY, False)
        if not solved:
            rough = [Bound(upper, rough=True, grain=_GRAINS[0]) for upper in (False, True)]
            unfinished = [bound for bound in rough if not narrow(bound, _ROUGH)]
            solved = attempt(exact, _SECOND_TRY, False)
            # Against transfers, no finer bound is cheaper than a rough one.
            for bound in unfinished if self.bearing.defence == "transfer" and not solved else ():
                narrow(bound, _FINE)
        if solved and exact.doubts and not only_lows:
            solved = attempt(self._upward(), _SECOND_TRY, True)
        if not solved:
            grids = _PACKED if exact.may_pack else _DROPPED if exact.conditions.grid_matters else ()
            grains = _GRAINS if exact.conditions.beast_ids else ()
            finer = [Bound(False, grain=grain) for grain in (*grains, 1)]
            finer += [Bound(False, False, tracked, width) for tracked, width in grids]
            for lower in finer:
                if not all([narrow(lower, _FINE), narrow(replace(lower, upper=True), 1)]):
                    break
            self._searches = list({*self._floors.values(), exact, *self._searches[-2:]})
        return list(map(Bounds, lows, highs))

    def is_solved(self, fight: Fight) -> bool:
        """Whether the exact search has valued it, though it may have met doubts."""
        return self._floors.get(fight) is self._exact

    def score(self, fight: Fight) -> Fraction:
        """A number that ranks fights that are solved, and tells those of equal value apart."""
        return self._exact.score(fight)

    def rank(self, choice: Fight, fight: Fight) -> Fraction:
        """A number that ranks the choices in a fight, by the search behind its lower bound."""
        search = self._floors.get(fight, self._exact)
        search.ledger.until = self.budget.states
        return search.score(choice)

    def endings(self, fight: Fight) -> Endings | None:
        """How a fight that has been valued ends, under the play that gives its lower bound."""
        with suppress(Exhausted):
            if search := self._floors.get(fight):
                return endings(search, fight)
        return None

    def _upward(self) -> Search:
        if self._doubts_upward is None:
            self._doubts_upward = self._search(None)
        return self._doubts_upward

    def _search(self, bound: Bound | None) -> Search:
        """A search for this bound or, with none, one that settles each doubt upward."""
        scripts = self._exact.scripts
        search = Search(
            self.bearing, self.goal, self.budget, upward=True, bound=bound, scripts=scripts
        )
        self._searches.append(search)
        return search


def worth(position: Position, target: str, fight: Fight, goal: str, budget: Budget) -> Bounds:
    """The value of one fight, for those who compare many."""
    return Solver(position, target, [fight], goal, budget).worth(fight)
