"""The target's condition as one integer, so that a search can hash and step it cheaply.

From the lowest bit: its boxes; its points for W7.7; `UNSURE`; a number for the boxes that its
warbeasts have left; a flag for each crippled system that matters; and a bit for each unmarked box
of its grid. The grid's bits are dropped as soon as they cannot matter, which keeps a search small.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import accumulate, chain
from typing import NamedTuple

from chargeline.warmachine.attack import injury
from chargeline.warmachine.play.points import own_points
from chargeline.warmachine.play.wounds import boxes_left
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import COLUMNS, MOVEMENT, crippled

BOXES = (1 << 9) - 1
POINT = 1 << 9
POINTS = 31 * POINT
# The grid was dropped while it still mattered, so any system may be crippled by now.
UNSURE = 1 << 14
_HERD = 1 << 15
_HERDS = ((1 << 20) - 1) * _HERD
_FIRST_SYSTEM = 35
_MANY = 1000


class Beast(NamedTuple):
    """One that can take a transfer. What follows the loss of one that is `vital` is not known."""

    boxes: int
    vital: bool = False


class Answer(NamedTuple):
    """What spending a point on some damage leaves: a condition, and the damage still to suffer."""

    condition: int
    damage: int
    doubtful: bool = False


def _paths_to(system: int, columns: list[list[int]]) -> list[tuple[int, int]]:
    """Each box of a system, the furthest first, with the boxes that are marked up to it."""
    boxes = [box for column in columns for box in column]
    paths = zip(boxes, accumulate(boxes), strict=True)
    return [(box, path) for box, path in paths if box & system][::-1]


def _reaching(paths: list[tuple[int, int]], conditions: list[int]) -> list[int]:
    """The damage that marks the furthest box of a system that each condition has left."""
    (box, path), *nearer = paths
    found = [(one & path).bit_count() if one & box else 0 for one in conditions]
    if nearer and 0 in found:
        return [a or b for a, b in zip(found, _reaching(nearer, conditions), strict=True)]
    return found


class _Memo(dict[int, int]):
    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = found = self._work_out(key)
        return found


class Conditions:
    """The conditions that the target can come to. Those from `gridded` up still have their grid.

    `systems` are those whose crippling matters, and the `vital` models those whose loss does. If
    `harm_helps`, the defender has no use for any but its largest warbeasts.
    """

    def __init__(
        self,
        position: Position,
        target: Model,
        systems: Collection[str],
        vital: Collection[str] = (),
        harm_helps: bool = False,
    ) -> None:
        self.target = target
        self.defence = injury.defence_with_a_point(position, target)
        self._vital, self._harm_helps = vital, harm_helps
        self.beast_ids: set[str] = set()
        self.lost_a_vital_beast = False
        self._herds: list[tuple[Beast, ...]] = [()]
        self._herd_numbers: dict[tuple[Beast, ...], int] = {(): 0}
        self._answers: dict[tuple[int, int], list[Answer]] = {}
        unmarked = [
            (column, row, box)
            for column, boxes in enumerate(target.grid or ())
            for row, box in enumerate(boxes)
            if not box.islower()
        ]
        matter = sorted(({box for _, _, box in unmarked} - crippled(target)).intersection(systems))
        self._flags = {system: 1 << (_FIRST_SYSTEM + i) for i, system in enumerate(matter)}
        self.looks = sum(self._flags.values())
        # Nothing rolls against the DEF that is printed for a model that is down.
        shared = MOVEMENT in [
            getattr(one, "location", None) for one in (*target.weapons, *target.guns)
        ]
        self.moot_when_down = (
            0 if shared or target.type == "warbeast" else self._flags.get(MOVEMENT, 0)
        )
        self.gridded = 1 << (_FIRST_SYSTEM + len(matter))
        if matter:
            self._lay_out(unmarked)

    def _lay_out(self, unmarked: list[tuple[int, int, str]]) -> None:
        self._boxes = [(self.gridded << i, *box) for i, box in enumerate(unmarked)]
        self._systems = [
            (flag, sum(bit for bit, _, _, box in self._boxes if box == system))
            for system, flag in self._flags.items()
        ]
        self.columns = [
            [bit for bit, column, _, _ in self._boxes if column == i] for i in range(COLUMNS)
        ]
        self.plain_columns = frozenset(range(COLUMNS)) - {
            column for column, _, box in unmarked if box in self._flags
        }
        orders = [self.columns[i:] + self.columns[:i] for i in range(COLUMNS)]
        self._paths = [[_paths_to(boxes, order) for _, boxes in self._systems] for order in orders]
        self._marks = [_Memo(partial(self._mark, list(chain(*order)))) for order in orders]

    @property
    def grid_matters(self) -> bool:
        return bool(self._flags)

    def of(self, position: Position) -> int:
        """The target's condition in a position, where it may have taken more damage."""
        model = position.model(self.target.id)
        condition = boxes_left(model)
        if injury.defence(position, model):
            condition += own_points(position, model) * POINT
            if self.defence == "transfer" and not injury.is_sketch(position, model):
                condition = self._with_herd(condition, self._herd(position, model))
        if self._flags and (grid := model.grid):
            condition += sum(bit for bit, i, row, _ in self._boxes if not grid[i][row].islower())
        return condition

    def crippled(self, look: int) -> set[str]:
        """A look is the part of a settled condition on which an attack's numbers depend."""
        return {system for system, flag in self._flags.items() if look & flag}

    def settle(self, condition: int, attacks: int, moot: int = 0) -> int:
        """The simplest condition that is as good against so many more damage rolls."""
        if attacks == 0:
            return condition & BOXES
        condition |= moot
        if condition >= self.gridded:
            for flag, boxes in self._systems:
                if not condition & boxes:
                    condition |= flag
            if attacks == 1 or condition & self.looks == self.looks:
                condition &= self.gridded - 1
        if condition & POINTS > attacks * POINT:
            condition = condition & ~POINTS | attacks * POINT
            return (
                self._with_herd(condition, self._herd_of(condition))
                if condition & _HERDS
                else condition
            )
        return condition

    def answers(self, condition: int, damage: int) -> list[Answer]:
        """W7.7, W12.2: each way to spend a point on this damage."""
        if not condition & _HERDS:
            left = max(0, damage - injury.FIELD) if self.defence == "field" else 0
            return [Answer(condition - POINT, left)]
        rest, part = condition & ~(POINTS | _HERDS), condition & (POINTS | _HERDS)
        if (found := self._answers.get((part, damage))) is None:
            found = self._answers[part, damage] = self._transfers(part, damage)
        return (
            [Answer(rest | one, left, doubtful) for one, left, doubtful in found] if rest else found
        )

    def most_absorbed(self) -> int:
        """Damage beyond this and the target's boxes is no different from any other."""
        return max([injury.FIELD, *(beast.boxes for herd in self._herds for beast in herd)])

    def disarmed(self, condition: int) -> int:
        """The same, with no point to spend."""
        return condition & ~(POINTS | _HERDS)

    def blur(self, condition: int) -> int:
        """Drop a grid that still matters."""
        return condition & (self.gridded - 1) | UNSURE

    def guesses(self, condition: int) -> Iterator[int]:
        """Each set of systems that an `UNSURE` condition may have lost."""
        doubtful = lost = self.looks & ~condition
        while lost:
            yield condition | lost
            lost = (lost - 1) & doubtful
        yield condition

    def markings(self, conditions: list[int], most: int) -> list[list[list[int]]]:
        """W7.8: for each damage from 1 to `most`, and each column, what these conditions become."""
        found, columns = [], [conditions] * COLUMNS
        for _ in range(most):
            pairs = zip(self._marks, columns, strict=True)
            columns = [list(map(mark.__getitem__, before)) for mark, before in pairs]
            found.append(columns)
        return found

    def _mark(self, boxes: list[int], condition: int) -> int:
        """The condition with the first of these boxes that is left marked."""
        for box in boxes if condition >= self.gridded else ():
            if condition & box:
                return self.settle(condition - box - 1, _MANY)
        return condition - 1

    def to_cripple(self, conditions: list[int]) -> Iterator[list[tuple[int, ...]]]:
        """For each column and condition: all but its grid, and the damage that cripples each system."""
        low = self.gridded - 1
        rests = [condition & low for condition in conditions]
        for systems in self._paths:
            yield list(
                zip(rests, *(_reaching(paths, conditions) for paths in systems), strict=True)
            )

    def last_box(self, condition: int) -> int:
        """W7.8: what a save leaves."""
        kept = 1 << (condition.bit_length() - 1) if condition >= self.gridded else 0
        return condition & (self.gridded - 1) & ~BOXES | kept | 1

    def _herd(self, position: Position, warlock: Model) -> list[Beast]:
        found = injury.beasts(position, warlock)
        self.beast_ids.update(beast.id for beast in found)
        return [
            Beast(
                boxes_left(one), one.id in self._vital or bool(injury.save_of(position, one, None))
            )
            for one in found
        ]

    def _herd_of(self, condition: int) -> tuple[Beast, ...]:
        return self._herds[(condition & _HERDS) // _HERD]

    def _with_herd(self, condition: int, beasts: Collection[Beast]) -> int:
        """With no beast left, its points are of no use, and with no point its beasts."""
        herd = tuple(sorted((beast for beast in beasts if beast.boxes > 0), reverse=True))
        if self._harm_helps and not any(beast.vital for beast in herd):
            herd = herd[: (condition & POINTS) // POINT]
        if not (herd and condition & POINTS):
            return self.disarmed(condition)
        if herd not in self._herd_numbers:
            self._herd_numbers[herd] = len(self._herds)
            self._herds.append(herd)
        return condition & ~_HERDS | self._herd_numbers[herd] * _HERD

    def _transfers(self, condition: int, damage: int) -> list[Answer]:
        herd, found = self._herd_of(condition), []
        for i, (boxes, vital) in enumerate(herd):
            after = (*herd[:i], Beast(boxes - damage, vital), *herd[i + 1 :])
            left = self._with_herd(condition - POINT, after)
            found.append(Answer(left, max(0, damage - boxes), vital and damage >= boxes))
        return list(dict.fromkeys(found))
