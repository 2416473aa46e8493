"""Coarser grids, for bounds.

Damage spills to the right. Among neighbouring columns with no system that matters, moving marks to
the right can only bring a crippling sooner, and to the left only later. Packing them one way leaves
far fewer grids to search, and bounds the value wherever crippling sooner is better.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate

from chargeline.warmachine.kernel.condition import Conditions
from chargeline.warmachine.table.grid import COLUMNS


def packing(conditions: Conditions, width: int, sooner: bool) -> Callable[[int], int]:
    """Packs the marks of up to `width` columns at a time."""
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
