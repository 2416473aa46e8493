"""Marking many damage grids at once, and packing them for bounds.

A batch is a list of conditions that are alike but for their boxes and grids. Each condition gets a
small number, so that marking a box in a whole batch is one pass of list lookups.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import accumulate, filterfalse
from operator import itemgetter

from chargeline.warmachine.kernel.condition import BOXES, DESTROYED, KEY, Conditions
from chargeline.warmachine.table.grid import COLUMNS

Numbers = tuple[int, ...]
# The number of `DESTROYED`. 0 stands for a marking that is not worked out yet.
GONE = 1
_FIELD = BOXES.bit_length()


class Grids:
    """Numbers the conditions that damage leads to. `conditions` has each number's condition."""

    def __init__(self, conditions: Conditions) -> None:
        self._layout = conditions
        self.conditions = [DESTROYED, DESTROYED]
        self._numbers = {DESTROYED: GONE}
        self._keys = [0, 0]
        # For each column, and each number: the number that marking one box there leads to.
        self._marked = [[0, GONE] for _ in conditions.columns]
        self._profiles: dict[int, Numbers] = {}
        self._left: dict[tuple[int, int], list[int]] = {}

    def markings(self, batch: Iterable[int], most: int) -> list[list[Numbers]]:
        """W7.8: the numbers that a batch becomes, for each damage from 1 to `most` and column.

        Each tuple ends with an extra `GONE`, since an `itemgetter` of one item gives no tuple.
        """
        first = (*[self._numbers.get(one) or self._number(one) for one in batch], GONE)
        for column in range(COLUMNS):
            self._mark_to_the_end(first, column)
        found, columns = [], [first] * COLUMNS
        for _ in range(most):
            pairs = zip(columns, self._marked, strict=True)
            columns = [itemgetter(*numbers)(marked) for numbers, marked in pairs]
            found.append(columns)
        return found

    def batches(self, numbers: Iterable[int]) -> Iterable[list[int]]:
        """Some numbers, by the batches that their conditions make."""
        found, keys = defaultdict(list), self._keys
        for number in numbers:
            found[keys[number]].append(number)
        return found.values()

    def profiles(self, batch: list[int]) -> list[Numbers]:
        """For each grid, a number for each column that tells all that one hit there can do.

        It holds the grid's boxes and, for each system, the boxes left once that is crippled.
        """
        if missing := list(filterfalse(self._profiles.__contains__, batch)):
            columns = [[one & BOXES for one in missing]] * COLUMNS
            for i, system in enumerate(self._layout.intact(missing[0]).values(), 1):
                pairs = zip(columns, self._left_when_crippled(missing, system), strict=True)
                shift = i * _FIELD
                columns = [[a | b << shift for a, b in zip(*pair, strict=True)] for pair in pairs]
            self._profiles.update(zip(missing, zip(*columns, strict=True), strict=True))
        return list(map(self._profiles.__getitem__, batch))

    def left_by(self, profile: int, key: int) -> list[int]:
        """The condition, without its grid, that each damage from 0 leaves while a box is left."""
        if (found := self._left.get((profile, key))) is None:
            found = [key | boxes for boxes in range(profile & BOXES, 0, -1)]
            for i, flag in enumerate(self._layout.intact(key), 1):
                left = profile >> i * _FIELD & BOXES
                found = [one | flag if one & BOXES <= left else one for one in found]
            self._left[profile, key] = found
        return found

    def _number(self, condition: int) -> int:
        """Number a new condition. It shares the number of the same with its systems flagged."""
        if (flagged := self._layout.flagged(condition)) != condition:
            number = self._numbers.get(flagged) or self._number(flagged)
        else:
            number = len(self.conditions)
            self.conditions.append(condition)
            self._keys.append(condition & KEY)
            if number == len(self._marked[0]):
                for marked in self._marked:
                    marked += [0] * number
        self._numbers[condition] = number
        return number

    def _mark_to_the_end(self, numbers: Numbers, column: int) -> None:
        """W7.8: mark box after box, from this column on to the right, until the rest is known."""
        marked, known, columns = self._marked[column], self._numbers.get, self._layout.columns
        order = [(one.mask, 1 + (1 << one.shift)) for one in columns[column:] + columns[:column]]
        order.append((BOXES, 1))
        for number in filterfalse(marked.__getitem__, numbers):
            while not marked[number]:
                condition = self.conditions[number]
                for mask, box in order:
                    if condition & mask:
                        condition -= box
                        break
                marked[number] = number = known(condition) or self._number(condition)

    def _left_when_crippled(self, batch: list[int], system: str) -> list[list[int]]:
        """For a hit in each column, the boxes that each grid has left as it loses the system.

        Those are the boxes between that column and the system's nearest box to its left.
        """
        columns = self._layout.columns
        its = [i for i, column in enumerate(columns) if system in column.boxes]
        found, left = [[0]] * COLUMNS, [0] * len(batch)
        for i in range(its[0], its[-1] + COLUMNS):
            column = columns[i % COLUMNS]
            mask, shift, each = column.mask, column.shift, zip(batch, left, strict=True)
            if system in column.boxes:
                below = column.below(system)
                left = [below if (n := (g & mask) >> shift) > below else a + n for g, a in each]
            else:
                left = [a + ((g & mask) >> shift) for g, a in each]
            found[(i + 1) % COLUMNS] = left
        return found


def packing(conditions: Conditions, width: int, sooner: bool) -> Callable[[int], int]:
    """Packs the marks of up to `width` neighbouring columns that have no system that matters.

    Damage spills to the right, so moving marks to the right can only bring a crippling `sooner`,
    and to the left only later. Either leaves far fewer grids to search.
    """
    tables = []
    for group in _groups(conditions.plain_columns, width):
        columns = [conditions.columns[i] for i in group]
        boxes = [1 << column.shift for column in columns for _ in column.boxes]
        unmarked = list(accumulate(boxes if sooner else boxes[::-1], initial=0))
        fields = [(column.mask, column.shift) for column in columns]
        tables.append((sum(mask for mask, _ in fields), fields, unmarked))

    def pack(condition: int) -> int:
        for whole, fields, unmarked in tables:
            left = sum([(condition & mask) >> shift for mask, shift in fields])
            condition = condition & ~whole | unmarked[left]
        return condition

    return pack


def _groups(plain: frozenset[int], width: int) -> list[list[int]]:
    """Runs of plain columns, wrapping. What is left over is nearest a system, where it counts."""
    first = min(set(range(COLUMNS)) - plain)
    groups: list[list[int]] = [[]]
    for column in ((first + i) % COLUMNS for i in range(COLUMNS)):
        if column not in plain or len(groups[-1]) == width:
            groups.append([])
        if column in plain:
            groups[-1].append(column)
    return [group for group in groups if len(group) > 1]
