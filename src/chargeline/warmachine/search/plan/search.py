"""Valuing ever larger trees, for a plan early and a better one while the budget lasts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf

from chargeline.core.answers import Worth
from chargeline.core.budget import Budget, Exhausted, Share
from chargeline.warmachine.kernel.fight import Doubt, Fight, Fork, Line, Start, parts
from chargeline.warmachine.kernel.solving import Solver
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan.choices import Choices
from chargeline.warmachine.search.plan.moves import Move
from chargeline.warmachine.search.plan.openings import is_starting, openings
from chargeline.warmachine.search.plan.tree import Option, Tree

# No larger tree is tried once a run is this likely to succeed.
_AS_GOOD_AS_SURE = Fraction(9995, 10000)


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
        self.state, self.target, self.goal = state, state.position.model(target), goal
        self.choices = Choices(state.position, target, allowed, all_out, budget)
        self._variants = variants
        self.most = Fraction(1 if goal == "destroy" else self.target.boxes or 1)
        self.valued: list[Valued] = []
        # The tree that has every move that the policy would try, once it has been valued.
        self.whole: Valued | None = None

    def run(self, budget: Budget) -> None:
        """It may be run again, with more budget."""
        for narrow, horizon, part in self._stages(budget):
            with suppress(Exhausted):
                found = self._value(Tree(self.choices, narrow, horizon), Elastic(budget, part))
                self.valued.append(found)
                if not found.tree.is_cut:
                    self.whole = found
            if self.is_settled or (self.valued and not budget.left):
                return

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
        for i in range(max(1, len(self._variants))):
            low = self.best(i).worths[i].low
            found.append(
                Worth(low, max(low, self.whole.worths[i].high) if self.whole else self.most)
            )
        return found

    def _stages(self, budget: Budget) -> Iterator[tuple[bool, float, float]]:
        """Whether each tree is narrow, its horizon, and its part of the budget that is left."""
        count = self._count(budget)
        if count <= 1:
            yield False, inf, 0.9 if self.valued or count else 1
            if not self.valued:
                yield True, 1, 1
            return
        if not self.valued:
            yield True, 1, 0.15
        if count <= 3:
            yield False, inf, 0.8
            if not self.whole:
                yield True, inf, 1
            return
        for horizon in (2, 4, 7):
            if horizon < count:
                yield True, horizon, 0.45
        yield True, inf, 0.7
        yield False, inf, 1

    def _count(self, budget: Budget) -> int:
        self.choices.budget = share = Elastic(budget, 1)
        share.stretch(Budget.STATES)
        return self.choices.remaining(self.state)

    def _value(self, tree: Tree, budget: Elastic) -> Valued:
        allowed = budget.states
        # The first tree is laid out whatever it costs, so that there is always a plan.
        first = not self.valued and tree.horizon == 1
        self.choices.budget = building = Elastic(budget, 1)
        if first:
            building.stretch(max(allowed, 10 * Budget.STATES))
        root = self._root(tree)
        self.choices.budget = budget
        fights = [self._against(tree, root, one, {}) for one in self._variants] or [root]
        position = self.state.position
        solver = Solver(position, self.target.id, fights, self.goal, budget, not self._variants)
        return Valued(tree, fights, solver, solver.worths(fights), budget)

    def _root(self, tree: Tree) -> Fight:
        state, target = self.state, self.target
        if not (self.choices.all_out and is_starting(state, target) and state.awaiting is None):
            return tree.fight(state)
        found = openings(state, target, self.choices.allowed)
        tree.is_cut |= tree.narrow and len(found) > 1
        if tree.narrow or not self.choices.at(state.after(*found[0])).small:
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
