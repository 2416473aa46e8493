"""The search graph: what the rest of a fight is worth, for each condition of the target.

A value is an integer, out of a scale that every roll divides. Without a grid, a node works out a
whole row at once, one value for each number of boxes from 1 up, and its key is a condition with no
boxes. With a grid it works out all the conditions that it is asked for together, where it can.
Where an attack can earn itself again, it works out one value at a time.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import filterfalse, repeat
from math import lcm
from operator import add, mul
from typing import NamedTuple, cast

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.kernel.condition import BOXES, GRID, UNSURE, Conditions

Row = list[int]
# The condition of a target that is destroyed.
DESTROYED = 0
# Nodes that one descent may go through, well inside Python's own limit on recursion.
_DESCENT = 60
_MOST_ROUNDS = 40


class Ledger:
    """What all nodes of one search share. `payoffs` are by boxes left, from 0.

    Each doubt is settled `upward` or down. For a bound, values are `rounded` the same way, and
    grids `coarsen` once no more than `horizon` attacks follow. In a fight that `loops`, a value
    that the scale does not divide becomes a fraction.
    """

    def __init__(
        self,
        conditions: Conditions,
        payoffs: Row,
        budget: Budget,
        *,
        upward: bool = False,
        rounded: bool = False,
        loops: bool = False,
    ) -> None:
        self.conditions = conditions
        self.payoffs = payoffs
        self.boxes = len(payoffs) - 1
        self.upward, self.rounded, self.loops = upward, rounded, loops
        self.horizon = 0
        self.coarsen: Callable[[int], int] = conditions.blur
        self.budget = budget
        self.until = budget.states
        self.depth = 0
        # By node, what `least_scale` has found.
        self.scales: dict[int, int] = {}
        # In a loop: a guess for each value being worked out, and the guesses that have been read.
        self.guesses: dict[tuple[int, int], int] = {}
        self.read: set[tuple[int, int]] = set()
        # A pass over one value takes about 1% of a state, and more as values grow long.
        self._pass = (1 + payoffs[0].bit_length() / 700) / 100

    def spend(self, states: int) -> None:
        self.budget.spend(states)
        if self.budget.used > self.until:
            raise Exhausted

    def spend_on(self, passes: int, row: Row) -> None:
        self.spend(1 + int(passes * (len(row) + 12) * self._pass))

    def divide(self, row: Row, by: int) -> Row:
        if self.upward and self.rounded:
            return [-(-value // by) for value in row]
        return [value // by for value in row]

    def share(self, value: int, by: int) -> int:
        """As `divide`, for one value."""
        if self.rounded or not self.loops:
            return -(-value // by) if self.upward else value // by
        if type(value) is int and not value % by:
            return value // by
        self.spend(3)
        return cast(int, Fraction(value, by))

    def unknown(self, boxes: int) -> int:
        """The value of a target with these boxes, when what follows cannot be counted."""
        return self.payoffs[DESTROYED if self.upward else boxes]

    def value(self, node: Node, condition: int) -> int:
        """A node's value, however many nodes follow it."""
        waiting = [(node, condition)]
        while waiting:
            deepest, key = waiting[-1]
            self.depth = 0
            try:
                deepest.fill([deepest.settle(key)])
                deepest[key]
                waiting.pop()
            except _TooDeep as deep:
                waiting.append(deep.args)
        return node[condition]


class _TooDeep(Exception):
    """Work out this node and condition first, and then try again."""


class Branch(NamedTuple):
    weight: int
    node: Node


class Options(NamedTuple):
    """One side's options. The weights of each one's branches add up to `total`."""

    total: int
    each: list[list[Branch]]
    by_defender: bool = False


class Node(dict[int, int]):
    """Maps a condition to its value. No more than `attacks` damage rolls are still to come.

    The systems flagged in `moot` no longer matter. In an attack, `hand` is what the attacker will
    have left after it. A plain node is the end of the fight.
    """

    __slots__ = ("_rows", "attacks", "hand", "ledger", "moot")

    def __init__(self, ledger: Ledger, attacks: int, moot: int = 0) -> None:
        self.ledger, self.attacks, self.moot = ledger, attacks, moot
        self.hand: object = None
        self._rows: dict[int, Row] = {}
        self[DESTROYED] = ledger.payoffs[DESTROYED]

    def __missing__(self, condition: int) -> int:
        ledger = self.ledger
        settled = self.settle(condition)
        if not (settled & GRID or ledger.loops):
            value = self.row(settled & ~BOXES)[(settled & BOXES) - 1]
        elif ledger.loops:
            return self._in_a_loop(settled)
        elif settled == condition:
            value = self._descend(condition)
        else:
            value = self[settled]
        self[condition] = value
        return value

    def row(self, key: int) -> Row:
        row = self._rows.get(key)
        if row is None:
            ledger = self.ledger
            if (settled := self.settle(key)) != key:
                row = self.row(settled)
            elif ledger.depth > _DESCENT:
                raise _TooDeep(self, key | 1)
            else:
                ledger.depth += 1
                row = self.work_out_row(key)
                ledger.depth -= 1
            self._rows[key] = row
        return row

    def fill(self, conditions: Iterable[int]) -> None:
        """Work out the values of many grids at once. Their crippled systems are already flagged."""
        ledger = self.ledger
        if ledger.loops or ledger.depth > _DESCENT:
            return
        missing = [one for one in filterfalse(self.__contains__, conditions) if one & GRID]
        if not missing:
            return
        ledger.spend(1 + len(missing) // 5)
        # Mostly a grid is settled by what lies beside it, so one speaks for all that are alike.
        samples = {one & ~GRID: one for one in missing} if self.attacks > ledger.horizon else {}
        simpler = {rest: self.settle(one) for rest, one in samples.items()}
        if samples and not any(one & GRID for one in simpler.values()):
            values = {rest: self[one] for rest, one in simpler.items()}
            self.update({one: values[one & ~GRID] for one in missing})
            return
        settled = missing if samples and simpler == samples else list(map(self.settle, missing))
        grids = missing
        if settled is not missing:
            grids = [one for one in filterfalse(self.__contains__, set(settled)) if one & GRID]
        ledger.depth += 1
        self.update(zip(grids, self.work_out_all(grids) if grids else (), strict=True))
        ledger.depth -= 1
        if settled is not missing:
            self.update(zip(missing, map(self.__getitem__, settled), strict=True))

    def work_out_all(self, conditions: list[int]) -> list[int]:
        return list(map(self.work_out, conditions))

    def settle(self, condition: int) -> int:
        ledger = self.ledger
        settled = ledger.conditions.settle(condition, self.attacks, self.moot)
        coarse = self.attacks <= ledger.horizon and settled & GRID
        return ledger.coarsen(settled) if coarse else settled

    def work_out_row(self, key: int) -> Row:
        return self.ledger.payoffs[1:]

    def work_out(self, condition: int) -> int:
        return self.ledger.payoffs[condition & BOXES]

    def children(self) -> Iterable[tuple[int, Node]]:
        """The nodes that it is known to lead to, each with what its values are divided by."""
        return ()

    def _descend(self, condition: int) -> int:
        ledger = self.ledger
        if ledger.depth > _DESCENT and not ledger.read:
            raise _TooDeep(self, condition)
        ledger.depth += 1
        value = self.work_out(condition)
        ledger.depth -= 1
        return value

    def _in_a_loop(self, condition: int) -> int:
        """A value that is met while it is being worked out is guessed, until the guess is right."""
        ledger, key = self.ledger, (id(self), condition)
        if condition in self:
            return self[condition]
        if key in ledger.guesses:
            ledger.read.add(key)
            return ledger.guesses[key]
        outer, ledger.read = ledger.read, set()

        def given(guess: int) -> int:
            ledger.guesses[key] = guess
            return self._descend(condition)

        try:
            first = ledger.payoffs[DESTROYED] if ledger.rounded and ledger.upward else 0
            value = given(first)
            if key in ledger.read:
                value = _fixed_point(given, first, value, ledger.rounded)
        finally:
            del ledger.guesses[key]
            guessed = ledger.read - {key}
            ledger.read = outer | guessed
        if not guessed:
            self[condition] = value
        return value


def _fixed_point(given: Callable[[int], int], guess: int, value: int, rounded: bool) -> int:
    """`given` is linear in pieces, so two steps along one piece point at its fixed point.

    A rounded search only takes steps, and each of them is a bound.
    """
    for _ in range(_MOST_ROUNDS):
        if value == guess:
            return value
        following = given(value)
        step, next_step = value - guess, following - value
        if rounded or abs(next_step) >= abs(step):
            guess, value = value, following
        else:
            guess = cast(int, guess + Fraction(step * step, step - next_step))
            value = given(guess)
    if rounded:
        return value
    raise Exhausted


class Unknown(Node):
    """What follows cannot be counted. If the target `may_heal`, even its damage may be undone."""

    __slots__ = ("_may_heal",)

    def __init__(self, ledger: Ledger, may_heal: bool) -> None:
        super().__init__(ledger, 0)
        self._may_heal = may_heal

    def work_out_row(self, key: int) -> Row:
        return [self.work_out(boxes) for boxes in range(1, self.ledger.boxes + 1)]

    def work_out(self, condition: int) -> int:
        ledger = self.ledger
        return ledger.unknown(ledger.boxes if self._may_heal else condition & BOXES)


class Pick(Node):
    """One side takes the best of the options that the target's look gives it."""

    __slots__ = ("_known", "_offer")

    def __init__(
        self, ledger: Ledger, attacks: int, offer: Callable[[int], Options], moot: int = 0
    ) -> None:
        super().__init__(ledger, attacks, moot)
        self._offer = offer
        self._known: dict[int, Options] = {}

    def options(self, condition: int) -> Options:
        look = condition & self.ledger.conditions.looks
        options = self._known.get(look)
        if options is None:
            options = self._known[look] = self._offer(look)
            if id(self) in self.ledger.scales:
                self.ledger.scales.clear()
        return options

    def children(self) -> Iterable[tuple[int, Node]]:
        return [
            (options.total, node)
            for options in self._known.values()
            for option in options.each
            for _, node in option
        ]

    def work_out_row(self, key: int) -> Row:
        if not key & UNSURE:
            return self._best_row(key)
        guesses = self.ledger.conditions.guesses(key)
        rows = [self._best_row(self.settle(guess)) for guess in guesses]
        return list(map(max if self.ledger.upward else min, zip(*rows, strict=True)))

    def work_out(self, condition: int) -> int:
        if not condition & UNSURE:
            return self._best_value(condition)
        guesses = self.ledger.conditions.guesses(condition)
        return (max if self.ledger.upward else min)(map(self._best_value, guesses))

    def best(self, condition: int) -> int:
        """The index of the best option, the first among equals."""
        _, each, by_defender = self.options(condition)
        if len(each) == 1:
            return 0
        values = [sum([weight * node[condition] for weight, node in option]) for option in each]
        return values.index(min(values) if by_defender else max(values))

    def work_out_all(self, conditions: list[int]) -> list[int]:
        found: dict[int, int] = {}
        for group in self.by_look(conditions):
            total, _, by_defender = self.options(group[0])
            first, *others = self.option_values(group)
            values = list(map(min if by_defender else max, first, *others)) if others else first
            values = values if total == 1 else self.ledger.divide(values, total)
            if len(group) == len(conditions):
                return values
            found.update(zip(group, values, strict=True))
        return list(map(found.__getitem__, conditions))

    def by_look(self, conditions: list[int]) -> Iterable[list[int]]:
        looks = self.ledger.conditions.looks
        if not looks or len({one & looks for one in conditions}) == 1:
            return [conditions]
        groups: dict[int, list[int]] = {}
        for condition in conditions:
            groups.setdefault(condition & looks, []).append(condition)
        return groups.values()

    def option_values(self, conditions: list[int]) -> list[list[int]]:
        """For each option, its weighted value in each of some conditions that have one look."""
        found = []
        has_grids = self.ledger.conditions.looks
        for option in self.options(conditions[0]).each:
            total: Iterable[int] | None = None
            for weight, node in option:
                if has_grids:
                    node.fill(conditions)
                values: Iterable[int] = map(node.__getitem__, conditions)
                values = values if weight == 1 else map(mul, repeat(weight), values)
                total = values if total is None else map(add, total, values)
            found.append(list(total or ()))
        return found

    def _best_value(self, condition: int) -> int:
        total, each, by_defender = self.options(condition)
        values = []
        for option in each:
            value = 0
            for weight, node in option:
                value += weight * node[condition]
            values.append(value)
        self.ledger.spend(1)
        value = min(values) if by_defender else max(values)
        return value if total == 1 else self.ledger.share(value, total)

    def _best_row(self, key: int) -> Row:
        total, each, by_defender = self.options(key)
        best: Row = []
        passes = 3
        for (weight, node), *others in each:
            row = node.row(key)
            for other, node in others:
                pairs = zip(row, node.row(key), strict=True)
                row, weight = [weight * a + other * b for a, b in pairs], 1
            if weight != 1:
                row = [weight * value for value in row]
            if not best:
                best = row
            elif by_defender:
                best = [a if a < b else b for a, b in zip(best, row, strict=True)]
            else:
                best = [a if a > b else b for a, b in zip(best, row, strict=True)]
            passes += 2 + len(others)
        self.ledger.spend_on(passes, best)
        return best if total == 1 else self.ledger.divide(best, total)


def least_scale(root: Node) -> int:
    """A scale that every division on every way down from this node leaves whole."""
    scales = root.ledger.scales
    stack: list[tuple[Node, list[tuple[int, Node]] | None]] = [(root, None)]
    while stack:
        node, children = stack.pop()
        if children is not None:
            scales[id(node)] = lcm(*[by * scales[id(child)] for by, child in children])
        elif id(node) not in scales:
            children = list(node.children())
            stack.append((node, children))
            stack += [(child, None) for _, child in children if id(child) not in scales]
    return scales[id(root)]
