"""The search graph: what the rest of a fight is worth, for each condition of the target.

A value is an integer, out of a scale that every roll divides. Without a grid, a node works out a
whole row at once: for one key, the value of each number of boxes from 1 up. With a grid it works
out a batch of conditions at once. Where an attack can earn itself again, or a grid's damage can be
answered, it works out one value at a time.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property, partial
from itertools import filterfalse
from math import gcd, lcm
from typing import NamedTuple, cast

from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.kernel.condition import (
    BOXES,
    DESTROYED,
    GRID,
    KEY,
    POINT,
    UNSURE,
    Conditions,
)
from chargeline.warmachine.kernel.grids import Grids

Row = list[int]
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

    @cached_property
    def grids(self) -> Grids:
        return Grids(self.conditions)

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
        """One value divided, and rounded as `divide` does. In a loop it may be a fraction."""
        if not self.loops:
            return -(-value // by) if self.upward else value // by
        if type(value) is int and not value % by:
            return value // by
        self.spend(3)
        return cast(int, Fraction(value, by))

    def value(self, node: Node, condition: int) -> int:
        """A node's value, however many nodes follow it."""
        first = node.settle(condition)
        waiting: list[Callable[[], object]] = [
            partial(node.__getitem__, first)
            if self.loops or not first
            else partial(node.row_for, [first])
        ]
        while waiting:
            self.depth = 0
            try:
                waiting[-1]()
                waiting.pop()
            except _TooDeep as deep:
                waiting.append(deep.args[0])
        return node[first]


class _TooDeep(Exception):
    """Call its argument first, and then try again."""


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
        settled = self.settle(condition)
        if self.ledger.loops:
            return self._in_a_loop(settled)
        if not settled & GRID:
            value = self.row(settled & KEY)[(settled & BOXES) - 1]
        else:
            value = self._descend(condition) if settled == condition else self[settled]
        self[condition] = value
        return value

    def row(self, key: int) -> Row:
        row = self._rows.get(key)
        if row is None:
            ledger = self.ledger
            if key | self.moot and (settled := self.settle(key)) != key:
                row = self.row(settled)
            elif ledger.depth > _DESCENT:
                raise _TooDeep(partial(self.row, key))
            else:
                ledger.depth += 1
                row = self.work_out_row(key)
                ledger.depth -= 1
            self._rows[key] = row
        return row

    def row_for(self, batch: list[int]) -> Row:
        """The value of each condition of a batch, with or without grids."""
        ledger, first = self.ledger, self.settle(batch[0])
        if not first & GRID:
            row = [0, *self.row(first & KEY)]
            return [row[one & BOXES] for one in batch]
        batch = self.settled(batch)
        if missing := list(filterfalse(self.__contains__, batch)):
            if ledger.depth > _DESCENT:
                raise _TooDeep(partial(self.row_for, missing))
            ledger.spend(1 + len(missing) // 16)
            if self.attacks <= ledger.horizon:
                missing = list(set(missing))
            ledger.depth += 1
            found = self.work_out_batch(missing)
            ledger.depth -= 1
            self.update(zip(missing, found, strict=True))
            if missing == batch:
                return found
        return list(map(self.__getitem__, batch))

    def settle(self, condition: int) -> int:
        """The simplest condition that is worth the same here."""
        ledger = self.ledger
        settled = ledger.conditions.settle(condition, self.attacks, self.moot)
        coarse = self.attacks <= ledger.horizon and settled & GRID
        return ledger.coarsen(settled) if coarse else settled

    def settled(self, batch: list[int]) -> list[int]:
        """A batch with each condition settled. All their keys change as the first one's does."""
        first = self.settle(batch[0])
        if first & ~BOXES != batch[0] & ~BOXES:
            key, kept = first & KEY, GRID | BOXES if first & GRID else BOXES
            batch = [one & kept | key for one in batch]
        if first & GRID and self.attacks <= self.ledger.horizon:
            self.ledger.spend(len(batch) // 8)
            return list(map(self.ledger.coarsen, batch))
        return batch

    def work_out_batch(self, batch: list[int]) -> Row:
        return list(map(self.work_out, batch))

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
            raise _TooDeep(partial(self.__getitem__, condition))
        ledger.depth += 1
        value = self.work_out(condition)
        ledger.depth -= 1
        return value

    def _in_a_loop(self, condition: int) -> int:
        """A value that may depend on itself. It is guessed until the guess is right."""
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
            value = given(0)
            if key in ledger.read:
                value = _fixed_point(given, 0, value)
        finally:
            del ledger.guesses[key]
            guessed = ledger.read - {key}
            ledger.read = outer | guessed
        if not guessed:
            self[condition] = value
        return value


def _fixed_point(given: Callable[[int], int], guess: int, value: int) -> int:
    """The value that `given` leaves as it is.

    `given` is linear in pieces, so two steps along one piece point at its fixed point.
    """
    for _ in range(_MOST_ROUNDS):
        if value == guess:
            return value
        following = given(value)
        step, next_step = value - guess, following - value
        if abs(next_step) >= abs(step):
            guess, value = value, following
        else:
            guess = cast(int, guess + Fraction(step * step, step - next_step))
            value = given(guess)
    raise Exhausted


class Unknown(Node):
    """What follows cannot be counted, for the abilities in `doubts`.

    If the target `may_heal`, even its damage may be undone.
    """

    __slots__ = ("_may_heal", "doubts")

    def __init__(self, ledger: Ledger, may_heal: bool) -> None:
        super().__init__(ledger, 0)
        self._may_heal = may_heal
        self.doubts: set[str] = set()

    def because(self, *doubts: str) -> Unknown:
        self.doubts.update(doubts)
        return self

    def work_out_row(self, key: int) -> Row:
        return [self.work_out(boxes) for boxes in range(1, self.ledger.boxes + 1)]

    def work_out(self, condition: int) -> int:
        boxes = self.ledger.boxes if self._may_heal else condition & BOXES
        return self.ledger.payoffs[DESTROYED if self.ledger.upward else boxes]


class Destroyed(Node):
    """The target is destroyed, whatever its condition."""

    __slots__ = ()

    def work_out_row(self, key: int) -> Row:
        return [self[DESTROYED]] * self.ledger.boxes

    def work_out(self, condition: int) -> int:
        return self[DESTROYED]


class Gain(Node):
    """The target gains so many points, or loses them, and `then` follows."""

    __slots__ = ("change", "then")

    def __init__(self, points: int, then: Node) -> None:
        # It has one more attack than `then`, so that it keeps whatever `then` may need.
        super().__init__(then.ledger, then.attacks + 1)
        self.change, self.then = points * POINT, then

    def children(self) -> Iterable[tuple[int, Node]]:
        return [(1, self.then)]

    def work_out(self, condition: int) -> int:
        return self.then[condition + self.change]

    def work_out_row(self, key: int) -> Row:
        return self.then.row(key + self.change)

    def work_out_batch(self, batch: list[int]) -> Row:
        return self.then.row_for([one + self.change for one in batch])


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
            (total // gcd(weight, total), node)
            for total, each, _ in self._known.values()
            for option in each
            for weight, node in option
        ]

    def work_out_row(self, key: int) -> Row:
        if not key & UNSURE:
            return self.sure_row(key)
        rows = map(self.sure_row, self.guesses(key))
        return list(map(max if self.ledger.upward else min, zip(*rows, strict=True)))

    def work_out(self, condition: int) -> int:
        if not condition & UNSURE:
            return self.sure_value(condition)
        return (max if self.ledger.upward else min)(map(self.sure_value, self.guesses(condition)))

    def work_out_batch(self, batch: list[int]) -> Row:
        return self._best(self.options(batch[0]), lambda node: node.row_for(batch))

    def guesses(self, condition: int) -> list[int]:
        return list(map(self.settle, self.ledger.conditions.guesses(condition)))

    def sure_row(self, key: int) -> Row:
        """The row if the target has lost just the systems that are flagged."""
        return self._best(self.options(key), lambda node: node.row(key))

    def sure_value(self, condition: int) -> int:
        total, each, by_defender = self.options(condition)
        values = [sum([weight * node[condition] for weight, node in option]) for option in each]
        self.ledger.spend(1)
        value = min(values) if by_defender else max(values)
        return value if total == 1 else self.ledger.share(value, total)

    def best(self, batch: list[int]) -> list[int]:
        """For each condition, the index of the best option: the first among equals."""
        _, each, by_defender = self.options(batch[0])
        if len(each) == 1:
            return [0] * len(batch)

        def read(node: Node) -> Row:
            return list(map(node.__getitem__, batch)) if self.ledger.loops else node.row_for(batch)

        pick, rows = min if by_defender else max, [_weighted(option, read) for option in each]
        return [values.index(pick(values)) for values in zip(*rows, strict=True)]

    def _best(self, options: Options, read: Callable[[Node], Row]) -> Row:
        total, each, by_defender = options
        best, passes = _weighted(each[0], read), 3 + len(each[0])
        for option in each[1:]:
            pairs = zip(best, _weighted(option, read), strict=True)
            if by_defender:
                best = [a if a < b else b for a, b in pairs]
            else:
                best = [a if a > b else b for a, b in pairs]
            passes += 1 + len(option)
        self.ledger.spend_on(passes, best)
        return best if total == 1 else self.ledger.divide(best, total)


def _weighted(option: list[Branch], read: Callable[[Node], Row]) -> Row:
    weight, node = option[0]
    row = read(node)
    for other, node in option[1:]:
        row, weight = [weight * a + other * b for a, b in zip(row, read(node), strict=True)], 1
    return row if weight == 1 else [weight * value for value in row]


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
