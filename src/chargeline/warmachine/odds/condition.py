"""The target's changing state as one integer, so that a search can hash and step it cheaply.

From the lowest bit: its boxes; its points for W7.7; knocked down and stationary; `UNSURE`; a flag
for each crippled system that changes a roll; and a bit for each unmarked box of its grid. The
grid's bits are dropped as soon as they cannot matter, which is what keeps the search small.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from chargeline.warmachine.melee.bonuses import guarding_systems
from chargeline.warmachine.melee.points import defence, own_points
from chargeline.warmachine.melee.wounds import boxes_left
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.grid import COLUMNS, MOVEMENT, crippled

BOXES = (1 << 9) - 1
POINT = 1 << 9
POINTS = 31 * POINT
STATUS_FLAGS = {"knocked-down": 1 << 14, "stationary": 1 << 15}
_DOWN = sum(STATUS_FLAGS.values())
# The grid was dropped while it still mattered, so any system may be crippled by now.
UNSURE = 1 << 16
_FIRST_SYSTEM = 17


def status_flags(model: Model) -> int:
    return sum(flag for status, flag in STATUS_FLAGS.items() if status in model.status)


def _paths_to(system: int, columns: list[list[int]]) -> list[tuple[int, int]]:
    """Each box of a system, the furthest first, with the boxes that are marked up to it."""
    boxes = [box for column in columns for box in column]
    paths = zip(boxes, accumulate(boxes), strict=True)
    return [(box, path) for box, path in paths if box & system][::-1]


class Conditions:
    """The conditions that `target` can come to. Those from `gridded` up still have their grid."""

    def __init__(self, target: Model) -> None:
        self.target = target
        self.defence = defence(target)
        grid = target.grid or ()
        unmarked = [
            (column, row, box)
            for column, boxes in enumerate(grid)
            for row, box in enumerate(boxes)
            if not box.islower()
        ]
        standing = sorted({box for _, _, box in unmarked} - {"."} - crippled(target))
        minds = {system for system in standing if self._stops_defence(system)}
        armour = minds | guarding_systems(target)
        matter = [system for system in standing if system in armour or system == MOVEMENT]
        self._flags = {system: 1 << (_FIRST_SYSTEM + i) for i, system in enumerate(matter)}
        self._all_crippled = sum(self._flags.values())
        self._mindless = sum(self._flags[system] for system in minds)
        # Nothing rolls against the DEF of a model that is down.
        self._moot_when_down = sum(self._flags[system] for system in set(matter) - armour)
        self._looks = _DOWN | self._all_crippled
        self.gridded = 1 << (_FIRST_SYSTEM + len(matter))
        self._boxes = [(self.gridded << i, *box) for i, box in enumerate(unmarked) if matter]
        self._systems = [
            (flag, sum(bit for bit, _, _, box in self._boxes if box == system))
            for system, flag in self._flags.items()
        ]
        self.columns = [
            [bit for bit, column, _, _ in self._boxes if column == i] for i in range(COLUMNS)
        ]
        self.plain_columns = frozenset(range(COLUMNS)) - {
            column for column, _, box in unmarked if box in matter
        }
        self._paths = [
            [_paths_to(boxes, self.columns[i:] + self.columns[:i]) for _, boxes in self._systems]
            for i in range(COLUMNS)
        ]
        self._models: dict[int, Model] = {status_flags(target): target}

    @property
    def grid_matters(self) -> bool:
        return bool(self._flags)

    def of(self, model: Model) -> int:
        """The condition of the target, now or after more damage."""
        condition = boxes_left(model) | status_flags(model)
        if defence(model):
            condition += own_points(model) * POINT
        if grid := model.grid:
            condition += sum(bit for bit, i, row, _ in self._boxes if not grid[i][row].islower())
        return condition

    def look(self, condition: int) -> int:
        """The part of a settled condition on which an attack's numbers depend."""
        return condition & self._looks

    def model(self, look: int) -> Model:
        """The target with that look. Its boxes and points mean nothing."""
        if look not in self._models:
            systems = {system for system, flag in self._flags.items() if look & flag}
            statuses = {status for status, flag in STATUS_FLAGS.items() if look & flag}
            self._models[look] = replace(
                self.target,
                crippled=self.target.crippled | systems,
                status=self.target.status | statuses,
            )
        return self._models[look]

    def settle(self, condition: int, attacks: int) -> int:
        """The simplest condition that is as good against so many more attacks."""
        if attacks == 0:
            return condition & BOXES
        if condition & _DOWN:
            condition |= self._moot_when_down
        if condition >= self.gridded:
            for flag, boxes in self._systems:
                if not condition & boxes:
                    condition |= flag
            if attacks == 1 or condition & self._all_crippled == self._all_crippled:
                condition &= self.gridded - 1
        if condition & self._mindless:
            return condition & ~POINTS
        if condition & POINTS > attacks * POINT:
            return condition & ~POINTS | attacks * POINT
        return condition

    def blur(self, condition: int) -> int:
        """Drop a grid that still matters."""
        return condition & (self.gridded - 1) | UNSURE

    def guesses(self, condition: int) -> Iterator[int]:
        """Each set of systems that an `UNSURE` condition may have lost."""
        doubtful = lost = self._all_crippled & ~condition
        while lost:
            yield condition | lost
            lost = (lost - 1) & doubtful
        yield condition

    def markings(self, condition: int, most: int) -> list[tuple[int, ...]]:
        """W7.8: for each damage up to `most`, the condition that each column leaves."""
        marks: list[int] = []
        tops = []
        for column in self.columns:
            tops.append(len(marks))
            marks += [-bit - 1 for bit in column if condition & bit]
        marks += marks
        paths = [accumulate(marks[top : top + most], initial=condition) for top in tops]
        return list(zip(*paths, strict=True))

    def to_cripple(self, condition: int) -> Iterator[tuple[int, ...]]:
        """For each column: the rest of the condition, and the damage that cripples each system."""
        rest = condition & (self.gridded - 1)
        for systems in self._paths:
            found = [rest]
            for paths in systems:
                for box, path in paths:
                    if condition & box:
                        found.append((condition & path).bit_count())
                        break
            yield tuple(found)

    def last_box(self, condition: int) -> int:
        """W7.8: what `tough` leaves."""
        kept = 1 << (condition.bit_length() - 1) if condition >= self.gridded else 0
        return condition & (self.gridded - 1) & ~BOXES | kept | 1

    def _stops_defence(self, system: str) -> bool:
        if not self.defence:
            return False
        return not defence(replace(self.target, crippled=self.target.crippled | {system}))
