"""Valuing ever larger trees, for a plan early and a better one while the budget lasts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import NamedTuple

from chargeline.core.answers import Worth
from chargeline.core.budget import Budget, Exhausted, Share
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
# A run of more activations than this is first valued with only so many.
_FEW = 3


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


@dataclass(frozen=True, eq=False)
class Valued:
    """One tree, and its worth against each variant of the target."""

    tree: Tree
    fights: Sequence[Fight]
    solver: Solver
    worths: Sequence[Worth]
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
        self._variants, self._is_alone = variants, False
        self.most = Fraction(1 if goal == "destroy" else self.target.boxes or 1)
        self.valued: list[Valued] = []
        self._done: set[_Stage] = set()
        # The tree that has every move that the policy would try, once it has been valued.
        self.whole: Valued | None = None

    def run(self, budget: Budget) -> None:
        """Value ever larger trees. It may be run again, with more budget."""
        count = self._count(budget)
        self._is_alone = count <= 1 and not self.choices.all_out
        failed_at = inf
        for stage in _stages(count, self.choices.all_out):
            if self.is_settled or (self.valued and not budget.left):
                break
            # A tree that is no smaller than one which was too large would fare no better.
            is_too_large = stage.breadth != "plain" and stage.horizon >= failed_at < inf
            if stage in self._done or is_too_large:
                continue
            if self._value(Tree(self.choices, stage.breadth, stage.horizon), budget, stage.part):
                self._done.add(stage)
            elif stage.breadth != "plain":
                failed_at = min(stage.horizon, count)
        if not self.valued:
            self._value(Tree(self.choices, "plain", 1), budget, 1)

    @property
    def is_settled(self) -> bool:
        if self.whole and self.whole.solver.is_solved(self.whole.fights[0]):
            return True
        return (
            bool(self.valued)
            and min(one.low for one in self.worths) >= _AS_GOOD_AS_SURE * self.most
        )

    def best(self, variant: int = 0) -> Valued:
        """The tree with the best chance that can surely be played. Among equals, the largest."""
        return max(reversed(self.valued), key=lambda one: (one.worths[variant].low, one.attacks))

    @property
    def worths(self) -> list[Worth]:
        """For each variant, bounds on what following the policy is worth."""
        found = []
        whole = self.whole if self.whole and not self.whole.tree.caught else None
        for i in range(max(1, len(self._variants))):
            low = self.best(i).worths[i].low
            found.append(Worth(low, max(low, whole.worths[i].high) if whole else self.most))
        return found

    def _count(self, budget: Budget) -> int:
        self.choices.budget = share = Elastic(budget, 1)
        share.stretch(Budget.STATES)
        return self.choices.remaining(self.state)

    def _value(self, tree: Tree, budget: Budget, part: float) -> bool:
        """Whether this `part` of the budget was enough to tell anything about the tree."""
        models = len(self.state.position.models)
        # The first tree is laid out whatever it costs, so that there is always a plan.
        first = not self.valued and (tree.horizon == 1 or self._is_alone)
        building = Elastic(budget, part)
        if first:
            building.stretch(10 * Budget.STATES)
        self.choices.budget = _OnTable(building, models)
        try:
            root = self._root(tree)
        except Exhausted:
            return False
        solving = Elastic(budget, part)
        if first and budget.states and tree.horizon == 1:
            solving.stretch(max(solving.states, int(_FOR_THE_FIRST_VALUE * min(1, budget.effort))))
        self.choices.budget = _OnTable(solving, models)
        fights = [self._against(tree, root, one, {}) for one in self._variants] or [root]
        position, in_full = self.state.position, not self._variants
        solver = Solver(position, self.target.id, fights, self.goal, solving, in_full)
        worths = solver.worths(fights, only_lows=tree.is_cut or not in_full)
        self.valued.append(found := Valued(tree, fights, solver, worths, solving))
        if not tree.is_cut:
            self.whole = found
        return any(one != Worth(Fraction(0), self.most) for one in worths)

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


class _Stage(NamedTuple):
    """One tree to value, with its `part` of the budget that is left."""

    breadth: Breadth
    horizon: float
    part: float


def _stages(count: int, all_out: bool) -> Iterator[_Stage]:
    """The trees for so many activations. The cheap ones give a good floor early."""
    if count > 1:
        yield _Stage("plain", 1, 0.15)
    if count > _FEW:
        yield _Stage("plain", _FEW, 0.3)
    if count > 1 and (all_out or count > _FEW):
        yield _Stage("plain", inf, 0.4)
    if count > _FEW:
        yield _Stage("narrow", _FEW, 0.5)
    if count > 1 and all_out:
        yield _Stage("narrow", inf, 0.7)
    yield _Stage("wide", inf, 1)
