"""The search: each roll is averaged, and each side takes the choice that is best for it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action, Roll
from chargeline.bataille.valuation.play import ALL_ROLLS, Play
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
        return self._replace(low=self.low + by, high=self.high + by) if by else self


class Search:
    """It remembers every exact value, so the routes to one target share their work.

    Moments with one `key` have one value. With a `guide`, it makes only the guide's best choices.
    """

    def __init__(
        self,
        rules: Play,
        budget: Budget,
        key: Callable[[Battle], Hashable] | None = None,
        guide: Search | None = None,
    ) -> None:
        self._key, self._guide = key or partial(transposition_key, rules.goal), guide
        self.play = rules
        self.goal = rules.goal
        self._budget = budget
        self._known: dict[Hashable, Node] = {}

    def solve(self, battle: Battle, depth: int = 0, to_beat: Fraction | None = None) -> Node:
        """It takes the battle for its own. Past the budget, the bounds are wider but still true.

        It also settles for bounds once the enemy is shown to hold the value to `to_beat` or less.
        """
        while True:
            if not self.play.run_on(battle):
                value = self.goal.value(battle)
                return Node(value, value, battle=battle)
            if depth > _DEEPEST or not self._spend():
                return self.unknown(battle)
            if isinstance(battle.top, Roll):
                break
            choices = self.play.choices(battle)
            first, second = next(choices), next(choices, None)
            if second is not None:
                break
            first.take(battle)
        # What is remembered is the value still to come, which is all that the key settles.
        key, so_far = self._key(battle), self.goal.value(battle)
        if (known := self._known.get(key)) is not None:
            return known.shifted(so_far)
        if isinstance(task := battle.top, Roll):
            node = self._roll(battle, task, depth, to_beat)
        elif self._guide:
            node = self._follow(self._guide, battle, depth)
        else:
            node = self._choose(battle, depth, to_beat)
        if node.low == node.high and key is not None:
            self._known[key] = node.shifted(-so_far)
        return node

    def after(
        self, battle: Battle, step: Action, depth: int = 0, to_beat: Fraction | None = None
    ) -> Node:
        after = battle.copy()
        step.take(after)
        return self.solve(after, depth + 1, to_beat)

    def unknown(self, battle: Battle) -> Node:
        return Node(*self.goal.bounds(battle), battle=battle)

    def _spend(self) -> bool:
        try:
            self._budget.spend(STEP_COST)
        except Exhausted:
            return False
        return True

    def _roll(self, battle: Battle, task: Roll, depth: int, to_beat: Fraction | None) -> Node:
        branches: list[tuple[int, Node]] = []
        left = ALL_ROLLS
        for count, after in self.play.rolls(battle, task):
            self._spend()
            left -= count
            # The likeliest branch comes last, when the others have shown what it must make up.
            needed = None
            if to_beat is not None and not left:
                others = _mean([(ways, node.high) for ways, node in branches])
                needed = (to_beat - others) * ALL_ROLLS / count
            branches.append((count, self.solve(after, depth + 1, needed)))
        low = _mean([(count, node.low) for count, node in branches])
        exact = all(node.low == node.high for _, node in branches)
        high = low if exact else _mean([(count, node.high) for count, node in branches])
        return Node(low, high, tuple(branches))

    def _follow(self, guide: Search, battle: Battle, depth: int) -> Node:
        best = guide.solve(battle.copy(), depth)
        if best.low != best.high:
            return self.unknown(battle)
        futile = best.low == self.goal.floor and self.play.is_ours(battle)
        steps = [*guide.play.choices(battle)]
        if futile or guide.play.is_settled(battle):
            step = next(self.play.choices(battle))
        else:
            step = best.step if best.step and steps[1:] else steps[0]
        return self.after(battle, step, depth)

    def _choose(self, battle: Battle, depth: int, to_beat: Fraction | None) -> Node:
        ours, nodes = self.play.is_ours(battle), []
        for step in self.play.choices(battle):
            if not self._spend():
                nodes.append(self.unknown(battle))
                break
            node = self.after(battle, step, depth, to_beat)._replace(step=step)
            if node.low == node.high == (self.goal.ceiling if ours else self.goal.floor):
                return node
            nodes.append(node)
            if not ours and to_beat is not None and node.high <= to_beat:
                nodes.append(self.unknown(battle))
                break
        return best_of(nodes, ours)


def best_of(nodes: list[Node], ours: bool) -> Node:
    """The chooser's node: the first that it can be surest of, within the bounds of them all."""
    if ours:
        best = max(nodes, key=lambda node: node.low)
        return best._replace(high=max([node.high for node in nodes]))
    best = min(nodes, key=lambda node: node.high)
    return best._replace(low=min([node.low for node in nodes]))


def _mean(terms: list[tuple[int, Fraction]]) -> Fraction:
    """On whole numbers, since a `Fraction` reduces itself after every sum."""
    above, below = 0, 1
    for count, value in terms:
        under = value.denominator
        if below % under:
            above, below = above * under, below * under
        above += count * value.numerator * (below // under)
    return Fraction(above, below * ALL_ROLLS)
