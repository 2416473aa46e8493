"""Valuing ever larger trees, for a plan early and a better one while the budget lasts."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import NamedTuple

from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Exhausted, Share
from chargeline.warmachine.attack.taking_damage import defence
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Line, Start, parts
from chargeline.warmachine.kernel.solving import Solver
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.allocation import is_starting
from chargeline.warmachine.search.plan.choices import Choices
from chargeline.warmachine.search.plan.incomplete import without_incomplete
from chargeline.warmachine.search.plan.moves import Move
from chargeline.warmachine.search.plan.openings import openings
from chargeline.warmachine.search.plan.tree import Breadth, Option, Tree

# No larger tree is tried once a run is this likely to succeed.
_AS_GOOD_AS_SURE = Fraction(9995, 10000)
# In a budget's states: the least that the dice of the first tree are given.
_FOR_THE_FIRST_VALUE = 20_000
# Shares of the budget that is left at the time: for the dice of the first tree, and for laying out
# and valuing a later one.
_FOR_THE_FIRST = 0.15
_FOR_MOVES = 0.35
_FOR_DICE = 0.85
# For so few activations, every order is tried at once.
_FEW = 3
# The longest tree that can be laid out of each group is valued.
_HORIZONS = ((2, 3, 4), (6, inf))


class Elastic(Share):
    """A share that can be stretched, for work that an answer cannot do without."""

    _is_stretched = False

    def stretch(self, states: int) -> None:
        self.states, self._is_stretched = self.used + states, True

    def spend(self, states: int = 1) -> None:
        if not self._is_stretched:
            super().spend(states)
            return
        with suppress(Exhausted):
            self._whole.spend(min(states, self._whole.left))
        Budget.spend(self, states)


class _OnTable(Budget):
    """Moving models costs more on a crowded table. Another budget pays."""

    def __init__(self, whole: Budget, models: int) -> None:
        super().__init__(whole.effort)
        self._whole, self._rate = whole, 1 + models / 150

    def spend(self, states: int = 1) -> None:
        self._whole.spend(int(states * self._rate))


class _LaidOut(NamedTuple):
    tree: Tree
    root: Fight


@dataclass(frozen=True, eq=False)
class Valued:
    """One tree, and its worth against each variant of the target."""

    tree: Tree
    fights: Sequence[Fight]
    solver: Solver
    worths: Sequence[Bounds]
    budget: Elastic

    @property
    def attacks(self) -> bool:
        """Whether any play in it attacks the target."""
        found = parts(self.fights[0])
        return self.worths[0].low > 0 or any(isinstance(one, Line | Doubt) for one in found)


class RunSearch:
    """The best run at `target` by the activations that are `allowed`.

    `variants` are the target with other numbers of points, each valued against the same moves.
    For them the budget goes to the lower bounds.
    """

    def __init__(
        self,
        state: State,
        target: str,
        allowed: Collection[str],
        goal: str,
        all_out: bool,
        budget: Budget,
        variants: Sequence[Model] = (),
    ) -> None:
        state = without_incomplete(state, state.position.model(target)) if all_out else state
        self.state, self.target, self.goal = state, state.position.model(target), goal
        self.choices = Choices(state.position, target, allowed, all_out, budget)
        self._variants = variants
        self.most = Fraction(1 if goal == "destroy" else self.target.boxes or 1)
        self.valued: list[Valued] = []
        # The tree that has every move that the policy would try, once it has been valued.
        self.whole: Valued | None = None

    def run(self, budget: Budget) -> None:
        """Value ever larger trees. It may be run again, with more budget."""
        count = self._count(budget)
        if count <= 1 and not self.choices.all_out:
            # One activation's charges make a small tree, which is always laid out.
            self._every_order(budget, 1, is_needed=True)
            return
        if count > 1 and not self.valued:
            self._first(budget)
        # Against transfers, the dice of every order could use up the budget with nothing to show.
        transfers = defence(self.state.position, self.target) == "transfer"
        if count <= (1 if transfers else _FEW) and not self._variants:
            self._every_order(budget, _FOR_MOVES if count > 1 else _FOR_DICE)
        if not self.valued:
            self._first(budget)
        if (count > 1 or not self.whole) and self._one_order(count, budget) and not self.whole:
            self._every_order(budget, 1)

    def _every_order(self, budget: Budget, part: float, is_needed: bool = False) -> None:
        """Value the whole tree, if this `part` of the budget can lay it out."""
        tree = Tree(self.choices)
        if not self.is_settled and (laid := self._lay_out(tree, budget, part, is_needed)):
            self._value(laid, budget, max(part, _FOR_DICE))

    def _first(self, budget: Budget) -> None:
        """Value the strongest attack alone, whatever that costs, so that there is always a plan."""
        laid = self._lay_out(Tree(self.choices, "plain", 1), budget, 1, is_needed=True)
        assert laid is not None
        least = _FOR_THE_FIRST_VALUE * min(1, budget.effort) if budget.states else 0
        self._value(laid, budget, _FOR_THE_FIRST, int(least))

    def _one_order(self, count: int, budget: Budget) -> bool:
        """Value ever longer runs in one order. Whether the budget was enough for them all."""
        breadths: list[Breadth] = ["plain"] if count > 1 else []
        breadths += ["narrow"] if self.choices.all_out else []
        for horizons in _HORIZONS[: 1 + (count > _HORIZONS[0][-1])]:
            if self.is_settled or not budget.left:
                return False
            longest = (self._longest(one, horizons, count, budget) for one in breadths)
            trees = list(filter(None, longest))
            if trees[1:] and trees[1].tree.includes(trees[0].tree):
                del trees[0]
            for i, laid in enumerate(trees, 1):
                if not self.is_settled:
                    self._value(laid, budget, _FOR_DICE if i == len(trees) else _FOR_DICE / 2)
            last = self.valued[-1]
            is_longest = trees and trees[-1].tree.horizon >= min(count, horizons[-1])
            if not (is_longest and last.solver.is_solved(last.fights[-1])):
                return False
        return True

    def _longest(
        self, breadth: Breadth, horizons: Sequence[float], count: int, budget: Budget
    ) -> _LaidOut | None:
        """The tree with the furthest of these horizons that a part of the budget can lay out."""
        share, found = Share(budget, _FOR_MOVES if count > 1 else _FOR_DICE), None
        for horizon in horizons:
            tree = Tree(self.choices, breadth, horizon if horizon < count else inf)
            if (laid := self._lay_out(tree, share, 1)) is None or horizon >= count:
                return laid or found
            found = laid
        return found

    @property
    def is_settled(self) -> bool:
        if self.whole and self.whole.solver.is_solved(self.whole.fights[0]):
            return True
        return (
            bool(self.valued)
            and min(one.low for one in self.worths) >= _AS_GOOD_AS_SURE * self.most
        )

    @property
    def is_cut_short(self) -> bool:
        """Whether the budget ended before a run of full length was laid out and valued exactly."""
        return not any(
            one.tree.horizon == inf and one.solver.is_solved(one.fights[0]) for one in self.valued
        )

    def best(self, variant: int = 0) -> Valued:
        """The tree with the best chance that can surely be played. Among equals, the largest."""
        return max(reversed(self.valued), key=lambda one: (one.worths[variant].low, one.attacks))

    @property
    def worths(self) -> list[Bounds]:
        """The bounds on what following the policy is worth, for each variant."""
        found = []
        whole = self.whole if self.whole and not self.whole.tree.caught else None
        for i in range(max(1, len(self._variants))):
            low = self.best(i).worths[i].low
            found.append(Bounds(low, max(low, whole.worths[i].high) if whole else self.most))
        return found

    def _count(self, budget: Budget) -> int:
        self.choices.budget = share = Elastic(budget, 1)
        share.stretch(Budget.STATES)
        return self.choices.remaining(self.state)

    def _lay_out(
        self, tree: Tree, budget: Budget, part: float, is_needed: bool = False
    ) -> _LaidOut | None:
        """The tree's fight, unless it takes more than this `part` of the budget."""
        share = Elastic(budget, part)
        if is_needed and not self.valued:
            share.stretch(10 * Budget.STATES)
        self.choices.budget = _OnTable(share, len(self.state.position.models))
        with suppress(Exhausted):
            return _LaidOut(tree, self._root(tree))
        return None

    def _value(self, laid: _LaidOut, budget: Budget, part: float, least: int = 0) -> None:
        """Count a tree's dice, with this `part` of the budget but at `least` so many states."""
        tree, position, in_full = laid.tree, self.state.position, not self._variants
        share = Elastic(budget, part)
        if least > share.states:
            share.stretch(least)
        self.choices.budget = _OnTable(share, len(position.models))
        fights = [self._against(tree, laid.root, one, {}) for one in self._variants] or [laid.root]
        solver = Solver(position, self.target.id, fights, self.goal, share, in_full)
        worths = solver.worths(fights, only_lows=tree.is_cut or not in_full)
        self.valued.append(found := Valued(tree, fights, solver, worths, share))
        if not tree.is_cut:
            self.whole = found

    def _root(self, tree: Tree) -> Fight:
        state, target = self.state, self.target
        if not (self.choices.all_out and is_starting(state, target) and state.awaiting is None):
            return tree.fight(state)
        found = openings(state, target, self.choices.allowed)
        tree.is_cut |= tree.breadth != "wide" and len(found) > 1
        if tree.breadth != "wide" or not self.choices.at(state.after(*found[0])).small:
            found = found[:1]
        branches = []
        for steps in found:
            move = Move(steps[0].split()[1], "allocate", target.id, steps) if steps else None
            after = state.after(*steps)
            branches.append((Option(steps, move, state, after), tree.fight(after)))
        return tree.fork("attacker", branches)

    def _against(
        self, tree: Tree, fight: Fight, variant: Model, known: dict[Fight, Fight]
    ) -> Fight:
        """The same fight, with the target holding the variant's points."""
        if fight not in known:
            if isinstance(fight, Start):
                now = fight.position.model(variant.id)
                spent = self.target.focus - now.focus, self.target.fury - now.fury
                focus, fury = max(0, variant.focus - spent[0]), max(0, variant.fury - spent[1])
                position = fight.position.with_models(replace(now, focus=focus, fury=fury))
                known[fight] = replace(fight, position=position)
            elif isinstance(fight, Fork):
                branches = tuple(self._against(tree, one, variant, known) for one in fight.branches)
                known[fight] = fork = replace(fight, branches=branches)
                tree.options[fork] = tree.options.get(fight, ())
        return known.get(fight, fight)
