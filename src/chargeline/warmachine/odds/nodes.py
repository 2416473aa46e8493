"""The search graph: what the rest of a fight is worth, for each condition of the target.

A value is an integer, out of a scale that every roll divides. Without a grid, a node works out a
whole row at once, one value for each number of boxes from 1 up, and its key is a condition with no
boxes. With a grid, a row has one value and its key is the whole condition.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.odds.condition import BOXES, UNSURE, Conditions

Row = list[int]
# The condition of a target that is destroyed.
DESTROYED = 0
# Attacks that one descent may go through, well inside Python's own limit on recursion.
_DESCENT = 30


class Ledger:
    """What all nodes of one search share. `payoffs` are by boxes left, from 0.

    An exact search needs none of the rest. For a bound, values are rounded `upward` or down, and
    each doubt is settled the same way. Grids `coarsen` once no more than `horizon` attacks follow.
    """

    def __init__(
        self,
        conditions: Conditions,
        payoffs: Row,
        budget: Budget,
        upward: bool = False,
        horizon: int = 0,
    ) -> None:
        self.conditions = conditions
        self.gridded = conditions.gridded
        self.payoffs = payoffs
        self.boxes = len(payoffs) - 1
        self.upward = upward
        self.horizon = horizon
        self.coarsen: Callable[[int], int] = conditions.blur
        self.budget = budget
        self.until = budget.states
        self.floor = 0
        # A pass over one value takes about 1% of a state, and more as values grow long.
        self._pass = (1 + int(payoffs[0]).bit_length() / 700) / 100

    def spend(self, states: int) -> None:
        self.budget.spend(states)
        if self.budget.used > self.until:
            raise Exhausted

    def spend_on(self, passes: int, row: Row) -> None:
        self.spend(1 + int(passes * (len(row) + 12) * self._pass))

    def divide(self, row: Row, by: int) -> Row:
        if self.upward:
            return [-(-value // by) for value in row]
        return [value // by for value in row]

    def value(self, node: Node, condition: int) -> int:
        """A node's value, however many attacks follow it."""
        if not condition & BOXES:
            return self.payoffs[DESTROYED]
        waiting = [(node, condition if condition >= self.gridded else condition & ~BOXES)]
        while waiting:
            deepest, key = waiting[-1]
            self.floor = deepest.attacks - _DESCENT
            try:
                deepest.row(key)
                waiting.pop()
            except _TooDeep as deep:
                waiting.append(deep.args)
        return node[condition]


class _TooDeep(Exception):
    """Work out this node and key first, and then try again."""


class Branch(NamedTuple):
    weight: int
    node: Node
    flags: int = 0


class Options(NamedTuple):
    """The attacker's options. The weights of each one's branches add up to `total`."""

    total: int
    each: list[list[Branch]]


class Node(dict[int, int]):
    """Maps a condition to its value. No more than `attacks` attacks are still to do damage."""

    __slots__ = ("_rows", "attacks", "ledger")

    def __init__(self, ledger: Ledger, attacks: int) -> None:
        self.ledger = ledger
        self.attacks = attacks
        self._rows: dict[int, Row] = {}
        self[DESTROYED] = ledger.payoffs[DESTROYED]

    def __missing__(self, condition: int) -> int:
        settled = self.settle(condition)
        if settled < self.ledger.gridded:
            value = self.row(settled & ~BOXES)[(settled & BOXES) - 1]
        elif settled == condition:
            value = self._descend(condition)[0]
        else:
            value = self[settled]
        self[condition] = value
        return value

    def row(self, key: int) -> Row:
        if key >= self.ledger.gridded:
            return [self[key]]
        row = self._rows.get(key)
        if row is None:
            settled = self.settle(key)
            row = self._rows[key] = self._descend(key) if settled == key else self.row(settled)
        return row

    def settle(self, condition: int) -> int:
        ledger = self.ledger
        settled = ledger.conditions.settle(condition, self.attacks)
        coarse = self.attacks <= ledger.horizon and settled >= ledger.gridded
        return ledger.coarsen(settled) if coarse else settled

    def work_out(self, key: int) -> Row:
        return self.ledger.payoffs[1:]

    def _descend(self, key: int) -> Row:
        if self.attacks < self.ledger.floor:
            raise _TooDeep(self, key)
        return self.work_out(key)


class Pick(Node):
    """The attacker takes the best of the options that the target's look gives it."""

    __slots__ = ("_known", "_offer")

    def __init__(self, ledger: Ledger, attacks: int, offer: Callable[[int], Options]) -> None:
        super().__init__(ledger, attacks)
        self._offer = offer
        self._known: dict[int, Options] = {}

    def options(self, condition: int) -> Options:
        look = self.ledger.conditions.look(condition)
        options = self._known.get(look)
        if options is None:
            options = self._known[look] = self._offer(look)
        return options

    def work_out(self, key: int) -> Row:
        if not key & UNSURE:
            return self._best(key)
        rows = [self._best(self.settle(guess)) for guess in self.ledger.conditions.guesses(key)]
        return list(map(max if self.ledger.upward else min, zip(*rows, strict=True)))

    def best(self, condition: int) -> int:
        """The index of the best option, the first among equals."""
        each = self.options(condition).each
        if len(each) == 1:
            return 0
        values = [
            sum(weight * node[condition | flags] for weight, node, flags in option)
            for option in each
        ]
        return values.index(max(values))

    def _best(self, key: int) -> Row:
        total, each = self.options(key)
        best: Row = []
        for (weight, node, flags), *others in each:
            row = node.row(key | flags)
            for other, node, flags in others:
                pairs = zip(row, node.row(key | flags), strict=True)
                row, weight = [weight * a + other * b for a, b in pairs], 1
            if weight != 1:
                row = [weight * value for value in row]
            best = [a if a > b else b for a, b in zip(best, row, strict=True)] if best else row
        self.ledger.spend_on(3 * len(each) + 3, best)
        return best if total == 1 else self.ledger.divide(best, total)
