"""The target's condition as one integer, so that a search can hash and step it cheaply.

From the lowest bit: its boxes; how many each column of its grid has left; its points for W7.7;
`UNSURE`; a number for the boxes that its warbeasts have left; and a flag for each crippled system
that matters. The grid is dropped as soon as it cannot matter, which keeps a search small. It lies
low because a dict is slow when its keys differ only in their high bits.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from operator import add
from typing import NamedTuple

from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.play.damage_boxes import boxes_left
from chargeline.warmachine.play.points import own_points
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import COLUMNS, MOVEMENT, crippled

BOXES = (1 << 9) - 1
GRID = ((1 << 40) - 1) << 9
POINT = 1 << 49
POINTS = 31 * POINT
# The grid was dropped while it still mattered, so any system may be crippled by now.
UNSURE = 1 << 54
_HERD = 1 << 55
_HERDS = ((1 << 20) - 1) * _HERD
_FIRST_SYSTEM = 75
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


class Column(NamedTuple):
    """The `boxes` that a column has at first, from the top. How many are left lies at `shift`."""

    boxes: str
    shift: int

    @property
    def mask(self) -> int:
        return ((1 << len(self.boxes).bit_length()) - 1) << self.shift

    def below(self, system: str) -> int:
        """How many boxes it has left once all those of the system are marked."""
        return len(self.boxes) - 1 - self.boxes.rfind(system)


class _Memo(dict[int, int]):
    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        self[key] = found = self._work_out(key)
        return found


class Conditions:
    """The conditions that the target can come to.

    `systems` are those whose crippling matters, and the `vital` models those whose loss does. If
    `harm_helps`, the defender has no use for any but its largest warbeasts. For a bound, a beast's
    boxes after a transfer are rounded to a multiple of `grain`: down, or up if it is negative.
    """

    def __init__(
        self,
        position: Position,
        target: Model,
        systems: Collection[str],
        vital: Collection[str] = (),
        harm_helps: bool = False,
        grain: int = 1,
    ) -> None:
        self.target = target
        self.defence = taking_damage.defence_with_a_point(position, target)
        self._vital, self._harm_helps, self._grain = vital, harm_helps, grain
        self.beast_ids: set[str] = set()
        self.lost_a_vital_beast = False
        self._herds: list[tuple[Beast, ...]] = [()]
        self._herd_numbers: dict[tuple[Beast, ...], int] = {(): 0}
        self._answers: dict[tuple[int, int], list[Answer]] = {}
        unmarked = [[box for box in boxes if not box.islower()] for boxes in target.grid or ()]
        matter = sorted((set().union(*unmarked) - crippled(target)).intersection(systems))
        self._flags = {system: 1 << (_FIRST_SYSTEM + i) for i, system in enumerate(matter)}
        self.looks = sum(self._flags.values())
        # Nothing rolls against the DEF that is printed for a model that is down.
        shared = MOVEMENT in [
            getattr(one, "location", None) for one in (*target.weapons, *target.guns)
        ]
        self.moot_when_down = (
            0 if shared or target.type == "warbeast" else self._flags.get(MOVEMENT, 0)
        )
        self.columns: list[Column] = []
        shift = BOXES.bit_length()
        for boxes in unmarked if matter else ():
            self.columns.append(Column("".join(boxes), shift))
            shift += len(boxes).bit_length()
        self.plain_columns = frozenset(
            i for i, column in enumerate(self.columns) if set(column.boxes).isdisjoint(matter)
        )
        # For each system's flag, the most that each of its columns can have left once it is lost.
        self._systems = [
            (
                flag,
                [
                    (one.mask, one.below(system) << one.shift)
                    for one in self.columns
                    if system in one.boxes
                ],
            )
            for system, flag in self._flags.items()
        ]
        units = [(column.mask, 1 << column.shift) for column in self.columns]
        self._marks = [_Memo(partial(self._mark, units[i:] + units[:i])) for i in range(len(units))]

    @property
    def grid_matters(self) -> bool:
        return bool(self._flags)

    def of(self, position: Position) -> int:
        """The target's condition in a position, where it may have taken more damage."""
        model = position.model(self.target.id)
        condition = boxes_left(model)
        if taking_damage.defence(position, model):
            condition += own_points(position, model) * POINT
            if self.defence == "transfer" and not taking_damage.is_sketch(position, model):
                condition = self._with_herd(condition, self._herd(position, model))
        for column, boxes in zip(self.columns, model.grid or (), strict=False):
            condition += sum(not box.islower() for box in boxes) << column.shift
        return condition

    def crippled(self, look: int) -> set[str]:
        """A look is the part of a settled condition on which an attack's numbers depend."""
        return {system for system, flag in self._flags.items() if look & flag}

    def settle(self, condition: int, attacks: int, moot: int = 0) -> int:
        """The simplest condition that is as good against so many more damage rolls."""
        if attacks == 0:
            return condition & BOXES
        condition |= moot
        if condition & GRID:
            for flag, limits in self._systems:
                for mask, most in limits:
                    if condition & mask > most:
                        break
                else:
                    condition |= flag
            if attacks == 1 or condition & self.looks == self.looks:
                condition &= ~GRID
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
            left = max(0, damage - taking_damage.FIELD) if self.defence == "field" else 0
            return [Answer(condition - POINT, left)]
        rest, part = condition & ~(POINTS | _HERDS), condition & (POINTS | _HERDS)
        if (found := self._answers.get((part, damage))) is None:
            found = self._answers[part, damage] = self._transfers(part, damage)
        return (
            [Answer(rest | one, left, doubtful) for one, left, doubtful in found] if rest else found
        )

    def most_absorbed(self) -> int:
        """Damage beyond this and the target's boxes is no different from any other."""
        return max([taking_damage.FIELD, *(beast.boxes for herd in self._herds for beast in herd)])

    def disarmed(self, condition: int) -> int:
        """The same, with no point to spend."""
        return condition & ~(POINTS | _HERDS)

    def blur(self, condition: int) -> int:
        """Drop a grid that still matters."""
        return condition & ~GRID | UNSURE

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

    def marked_from(self, condition: int, column: int, most: int) -> list[int]:
        """What each damage from 0 to `most` leaves when marked in a column, while a box is left."""
        mark, found = self._marks[column], [condition]
        for _ in range(min(most, (condition & BOXES) - 1)):
            found.append(condition := mark[condition])
        return found

    def to_cripple(self, conditions: list[int]) -> Iterator[list[int]]:
        """For each column, a number for each condition that tells all that a hit there depends on.

        That is all but its grid, and the damage that would cripple each system.
        """
        counts = [
            [(one & mask) >> shift for one in conditions]
            for mask, shift in ((column.mask, column.shift) for column in self.columns)
        ]
        rests = [one & ~GRID for one in conditions]
        for first in range(COLUMNS):
            kinds = rests
            for system in self._flags:
                order = [*range(first, COLUMNS), *range(first)]
                while system not in self.columns[order[-1]].boxes:
                    order.pop()
                before = needed = [0] * len(conditions)
                for i in order:
                    if system in self.columns[i].boxes:
                        below, each = (
                            self.columns[i].below(system),
                            zip(before, counts[i], needed, strict=True),
                        )
                        needed = [
                            a + left - below if left > below else was for a, left, was in each
                        ]
                    before = before if i == order[-1] else list(map(add, before, counts[i]))
                kinds = [kind << 9 | damage for kind, damage in zip(kinds, needed, strict=True)]
            yield kinds

    def last_box(self, condition: int) -> int:
        """W7.8: what a save leaves."""
        kept = [1 << column.shift for column in self.columns if condition & column.mask][-1:]
        return condition & ~(GRID | BOXES) | sum(kept) | 1

    def _mark(self, columns: list[tuple[int, int]], condition: int) -> int:
        """The condition with a box marked in the first of these columns that has one."""
        for mask, unit in columns:
            if condition & mask:
                return self.settle(condition - unit - 1, _MANY)
        return condition - 1

    def _herd(self, position: Position, warlock: Model) -> list[Beast]:
        found = taking_damage.beasts(position, warlock)
        self.beast_ids.update(beast.id for beast in found)
        herd = [
            Beast(
                boxes_left(one),
                one.id in self._vital or bool(taking_damage.save_of(position, one, None)),
            )
            for one in found
        ]
        return [self._after(beast, 0) for beast in herd] if self._grain < 0 else herd

    def _after(self, beast: Beast, damage: int) -> Beast:
        grain = 1 if beast.vital else self._grain
        return Beast((beast.boxes - damage) // grain * grain, beast.vital)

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
            after = (*herd[:i], self._after(herd[i], damage), *herd[i + 1 :])
            left = self._with_herd(condition - POINT, after)
            found.append(Answer(left, max(0, damage - boxes), vital and damage >= boxes))
        return list(dict.fromkeys(found))
