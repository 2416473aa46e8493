"""The search: each roll is averaged, and each side takes the choice that is best for it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from chargeline.bataille.battle.tasks import Action, Roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.valuation.rules import ALL_ROLLS, SearchRules
from chargeline.bataille.valuation.transposition import transposition_key
from chargeline.core.budget import Budget, Exhausted

# In the budget's states: what it costs to rule on one roll or step.
STEP_COST = 12
# Each level is a few of Python's frames.
_DEEPEST = 200


class Node(NamedTuple):
    """Proven bounds on a moment's value, and how it goes on under best play.

    Each of `branches` has its share of `ALL_ROLLS`. An ending has none, and keeps its `battle`.
    At a choice, `step` is the one taken.
    """

    low: Fraction
    high: Fraction
    branches: tuple[tuple[int, Node], ...] = ()
    battle: Battle | None = None
    step: Action | None = None

    def shifted(self, by: Fraction) -> Node:
        if not by:
            return self
        low = self.low + by
        return Node(low, low if self.low is self.high else self.high + by, *self[2:])


class Cutoffs(NamedTuple):
    """The alpha-beta window. A value outside it needs only bounds that show that it is."""

    to_beat: Fraction | None = None
    enough: Fraction | None = None

    def settles(self, node: Node) -> bool:
        too_low = self.to_beat is not None and node.high <= self.to_beat
        return too_low or (self.enough is not None and node.low >= self.enough)


OPEN = Cutoffs()


class Search:
    """Expectiminimax with alpha-beta cuts. What it remembers serves all routes to one target.

    Moments with one `key` have one value. With a `guide`, it makes only the guide's best choices. A
    `continuation` values each moment at which the charge is over.
    """

    def __init__(
        self,
        rules: SearchRules,
        budget: Budget,
        key: Callable[[Battle], Hashable] | None = None,
        guide: Search | None = None,
        continuation: Callable[[Battle, int, Cutoffs], Node] | None = None,
    ) -> None:
        self._key, self._guide = key or partial(transposition_key, rules.goal), guide
        self._continuation = continuation
        self.rules = rules
        self.goal = rules.goal
        self._budget = budget
        self._known: dict[Hashable, Node] = {}

    def solve(self, battle: Battle, depth: int = 0, cutoffs: Cutoffs = OPEN) -> Node:
        """Value a battle, which it changes.

        Past the budget, the bounds are wider but still true.
        """
        while True:
            if not self.rules.run_on(battle):
                if self._continuation:
                    return self._continuation(battle, depth, cutoffs)
                value = self.goal.value(battle)
                return Node(value, value, battle=battle)
            if depth > _DEEPEST or not self._spend():
                return self.unknown(battle)
            if isinstance(battle.top, Roll):
                break
            choices = self.rules.choices(battle)
            steps = [*islice(choices, 2)]
            if steps[1:]:
                break
            steps[0].take(battle)
        # What is remembered is the value still to come, which is all that the key settles.
        key, so_far = self._key(battle), self.goal.value(battle)
        if (known := self._known.get(key)) is not None:
            known = known.shifted(so_far)
            if known.low == known.high or cutoffs.settles(known):
                return known
        if isinstance(task := battle.top, Roll):
            node = self._roll(battle, task, depth, cutoffs)
        elif self._guide:
            node = self._follow(self._guide, battle, depth)
        elif self.rules.is_ours(battle):
            node = self._maximise(battle, chain(steps, choices), depth, cutoffs)
        else:
            node = self._minimise(battle, chain(steps, choices), depth, cutoffs)
        if key is not None and (node.low == node.high or cutoffs.settles(node)):
            self._known[key] = node.shifted(-so_far)
        return node

    def after(self, battle: Battle, step: Action, depth: int = 0, cutoffs: Cutoffs = OPEN) -> Node:
        after = battle.copy()
        step.take(after)
        return self.solve(after, depth + 1, cutoffs)

    def unknown(self, battle: Battle) -> Node:
        return Node(*self.goal.bounds(battle), battle=battle)

    def _spend(self) -> bool:
        try:
            self._budget.spend(STEP_COST)
        except Exhausted:
            return False
        return True

    def _roll(self, battle: Battle, task: Roll, depth: int, cutoffs: Cutoffs) -> Node:
        branches: list[tuple[int, Node]] = []
        left = ALL_ROLLS
        for count, after in self.rules.rolls(battle, task):
            self._spend()
            left -= count
            # The costliest branch comes last, when the others have shown what it must make up.
            last = OPEN if left else _made_up(cutoffs, branches, count)
            branches.append((count, self.solve(after, depth + 1, last)))
        low = _mean([(count, node.low) for count, node in branches])
        exact = all(node.low is node.high or node.low == node.high for _, node in branches)
        high = low if exact else _mean([(count, node.high) for count, node in branches])
        return Node(low, high, tuple(branches))

    def _follow(self, guide: Search, battle: Battle, depth: int) -> Node:
        best = guide.solve(battle.copy(), depth)
        if best.low != best.high:
            return self.unknown(battle)
        futile = best.low == self.goal.floor and self.rules.is_ours(battle)
        steps = [*guide.rules.choices(battle)]
        if futile or guide.rules.is_settled(battle):
            step = next(self.rules.choices(battle))
        else:
            step = best.step if best.step and steps[1:] else steps[0]
        return self.after(battle, step, depth)

    def _maximise(
        self, battle: Battle, steps: Iterable[Action], depth: int, cutoffs: Cutoffs
    ) -> Node:
        nodes: list[Node] = []
        to_beat, enough = cutoffs
        for step in steps:
            if (enough is not None and nodes and nodes[-1].low >= enough) or not self._spend():
                nodes.append(self.unknown(battle))
                break
            node = self.after(battle, step, depth, Cutoffs(to_beat, enough))._replace(step=step)
            if node.low == self.goal.ceiling:
                return node
            nodes.append(node)
            to_beat = node.low if to_beat is None else max(to_beat, node.low)
        return best_of(nodes, True)

    def _minimise(
        self, battle: Battle, steps: Iterable[Action], depth: int, cutoffs: Cutoffs
    ) -> Node:
        nodes: list[Node] = []
        to_beat, enough = cutoffs
        for step in steps:
            if (to_beat is not None and nodes and nodes[-1].high <= to_beat) or not self._spend():
                nodes.append(self.unknown(battle))
                break
            if nodes and enough is not None and self._is_futile(battle, step, depth, enough):
                nodes.append(Node(enough, max(enough, nodes[0].high)))
                continue
            node = self.after(battle, step, depth, Cutoffs(to_beat, enough))._replace(step=step)
            if node.high == self.goal.floor:
                return node
            nodes.append(node)
            enough = node.high if enough is None else min(enough, node.high)
        return best_of(nodes, False)

    def _is_futile(self, battle: Battle, step: Action, depth: int, best: Fraction) -> bool:
        """Whether the enemy can be shown to gain nothing on `best` by this try.

        A roll that merely uses the try up leaves him no better off than he is now. So only the
        roll that changes the charge need be searched, and only until it is seen not to help him.
        """
        if (attempt := self.rules.attempt(battle, step)) is None:
            return False
        if attempt.after is None:
            return True
        needed = best - attempt.cost
        return self.solve(attempt.after, depth + 1, Cutoffs(None, needed)).low >= needed


def _made_up(cutoffs: Cutoffs, others: list[tuple[int, Node]], count: int) -> Cutoffs:
    """The cutoffs for a roll's last branch, which has this share of its rolls."""
    to_beat, enough = cutoffs
    if to_beat is not None:
        to_beat = (to_beat - _mean([(ways, one.high) for ways, one in others])) * ALL_ROLLS / count
    if enough is not None:
        enough = (enough - _mean([(ways, one.low) for ways, one in others])) * ALL_ROLLS / count
    return Cutoffs(to_beat, enough)


def best_of(nodes: list[Node], ours: bool) -> Node:
    """The node of a choice: the option with the surest value, under the bounds of them all."""
    if ours:
        best = max(nodes, key=lambda node: node.low)
        return best._replace(high=max([node.high for node in nodes]))
    best = min(nodes, key=lambda node: node.high)
    return best._replace(low=min([node.low for node in nodes]))


def _mean(terms: list[tuple[int, Fraction]]) -> Fraction:
    """The mean of these values, summed in whole numbers since each sum of fractions is slow."""
    above, below = 0, 1
    for count, value in terms:
        under = value.denominator
        if below % under:
            above, below = above * under, below * under
        above += count * value.numerator * (below // under)
    return Fraction(above, below * ALL_ROLLS)
