"""The target's condition as one integer, so that a search can hash and step it cheaply.

From the lowest bit: its boxes; how many each column of its grid has left; its points for W7.7;
`UNSURE`; a number for the boxes that its warbeasts have left; and a flag for each crippled system
that matters. All but the boxes and the grid is its key. The grid is dropped as soon as it cannot
matter, which keeps a search small. It lies low because a dict is slow when its keys differ only in
their high bits.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.play.damage_boxes import boxes_left
from chargeline.warmachine.play.points import currency
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import MOVEMENT, crippled, has_two_grids

DESTROYED = 0
BOXES = (1 << 9) - 1
GRID = ((1 << 40) - 1) << 9
POINT = 1 << 49
POINTS = 31 * POINT
# The grid was dropped while it still mattered, so any system may be crippled by now.
UNSURE = 1 << 54
_HERD = 1 << 55
_HERDS = ((1 << 20) - 1) * _HERD
_FIRST_SYSTEM = 75
KEY = ~(GRID | BOXES)


class Beast(NamedTuple):
    """A warbeast that can take a transfer. What follows the loss of a `vital` one is not known."""

    boxes: int
    vital: bool = False


class Answer(NamedTuple):
    """What spending a point on some damage leaves: a condition, and the damage still to suffer."""

    condition: int
    damage: int
    doubtful: bool = False


class Column(NamedTuple):
    """The `boxes` that a column has at first, from the top. How many are left lies in `mask`."""

    boxes: str
    shift: int
    mask: int

    def below(self, system: str) -> int:
        """How many boxes it has left once all those of the system are marked."""
        return len(self.boxes) - 1 - self.boxes.rfind(system)


class Conditions:
    """The conditions that the target can come to.

    `systems` are those whose crippling matters, and the `vital` models those whose loss does. Its
    points are `shown` to the attacks if an ability reads or changes them. If
    `harm_helps`, it has no use for any but its largest warbeasts. For a bound, a beast's boxes
    after a transfer are rounded to a multiple of `grain`: down, or up if it is negative.
    """

    def __init__(
        self,
        position: Position,
        target: Model,
        systems: Collection[str] = (),
        *,
        shown: bool = False,
        vital: Collection[str] = (),
        harm_helps: bool = False,
        grain: int = 1,
    ) -> None:
        self.target, self.grain = target, grain
        self.defence = taking_damage.defence_with_a_point(position, target)
        self.currency = self.defence and currency(position, target)
        self.other_points = tuple(one for one in ("focus", "fury") if one != self.currency)
        self.shows_points = shown and self.defence is not None
        self._vital, self._keeps_largest = vital, harm_helps and not shown
        self.beast_ids: set[str] = set()
        # Number 0 is for a target whose transfers, if it has any, always find a beast.
        self._herds: list[tuple[Beast, ...]] = [()]
        self._herd_numbers: dict[tuple[Beast, ...], int] = {}
        self._answers: dict[tuple[int, int], list[Answer]] = {}
        self._flags: dict[str, int] = {}
        self.columns: list[Column] = []
        # For each system's flag, the most that each of its columns can have left once it is lost.
        self._limits: list[tuple[int, list[tuple[int, int]]]] = []
        self.moot_when_down = 0
        self.is_unsure = False
        if systems:
            self._lay_out(systems)
        self.all_systems = sum(self._flags.values())
        # The part of a condition on which an attack's numbers depend, called its look.
        self.looks = self.all_systems | POINTS * self.shows_points

    def _lay_out(self, systems: Collection[str]) -> None:
        target, shift = self.target, BOXES.bit_length()
        unmarked = [[box for box in boxes if not box.islower()] for boxes in target.grid or ()]
        matter = sorted((set().union(*unmarked) - crippled(target)).intersection(systems))
        # Two grids are not followed, so their systems are `UNSURE` from the start.
        self.is_unsure = bool(matter) and has_two_grids(target)
        for boxes in unmarked if matter and not self.is_unsure else ():
            width = len(boxes).bit_length()
            self.columns.append(Column("".join(boxes), shift, ((1 << width) - 1) << shift))
            shift += width
        for i, system in enumerate(matter):
            flag = self._flags[system] = 1 << (_FIRST_SYSTEM + i)
            its = (one for one in self.columns if system in one.boxes)
            self._limits.append((flag, [(one.mask, one.below(system) << one.shift) for one in its]))
        # Nothing rolls against the DEF that is printed for a model that is down.
        locations = [one.location for one in target.weapons] + [one.location for one in target.guns]
        if MOVEMENT not in locations and target.type != "warbeast":
            self.moot_when_down = self._flags.get(MOVEMENT, 0)

    @property
    def grid_matters(self) -> bool:
        return bool(self._flags)

    @property
    def plain_columns(self) -> frozenset[int]:
        """The columns with no system that matters."""
        columns = enumerate(self.columns)
        return frozenset(i for i, one in columns if self._flags.keys().isdisjoint(one.boxes))

    def of(self, position: Position) -> int:
        """The target's condition in a position, where it may have taken more damage."""
        model = position.model(self.target.id)
        condition = boxes_left(model) + UNSURE * self.is_unsure
        if self.currency:
            condition += getattr(model, self.currency) * POINT
        transfers = self.defence == "transfer" and (condition & POINTS or self.shows_points)
        if transfers and not taking_damage.is_sketch(position, model):
            condition = self._with_herd(condition, self._herd(position, model))
        for column, boxes in zip(self.columns, model.grid or (), strict=False):
            condition += sum(not box.islower() for box in boxes) << column.shift
        return condition

    def seen(self, target: Model, look: int) -> Model:
        """The target as an attack finds it."""
        lost = {system for system, flag in self._flags.items() if look & flag}
        fields: dict[str, Any] = {"crippled": target.crippled | lost}
        if self.shows_points and self.currency:
            fields[self.currency] = (look & POINTS) // POINT
        return replace(target, **fields)

    def intact(self, condition: int) -> dict[int, str]:
        """The systems that matter and are not flagged as crippled, by their flags."""
        return {flag: system for system, flag in self._flags.items() if not condition & flag}

    def flagged(self, condition: int) -> int:
        """The condition with a flag for each system lost, and with no grid once all are."""
        if not condition & GRID:
            return condition if condition & BOXES else DESTROYED
        for flag, limits in self._limits:
            for mask, most in limits:
                if condition & mask > most:
                    break
            else:
                condition |= flag
        return condition & ~GRID if condition & self.all_systems == self.all_systems else condition

    def settle(self, condition: int, attacks: int, moot: int = 0) -> int:
        """The simplest condition that is as good against so many more damage rolls."""
        if attacks == 0:
            return condition & BOXES
        condition |= moot
        if condition & GRID:
            condition = self.flagged(condition)
            if attacks == 1:
                condition &= ~GRID
        if condition & POINTS > attacks * POINT and not self.shows_points:
            condition = condition & ~POINTS | attacks * POINT
            if condition & _HERDS:
                return self._with_herd(condition, self._herd_of(condition))
        return condition

    def last_box(self, condition: int) -> int:
        """W7.8: what a save leaves."""
        kept = [1 << column.shift for column in self.columns if condition & column.mask][-1:]
        return self.flagged(condition & KEY | sum(kept) | 1)

    def answers(self, condition: int, damage: int) -> list[Answer]:
        """W7.7, W12.2: each way to spend a point on this damage."""
        if not condition & _HERDS:
            left = max(0, damage - taking_damage.FIELD) if self.defence == "field" else 0
            return [Answer(condition - POINT, left)]
        rest, part = condition & ~(POINTS | _HERDS), condition & (POINTS | _HERDS)
        if (found := self._answers.get((part, damage))) is None:
            found = self._answers[part, damage] = self._transfers(part, damage)
        return [Answer(rest | one, left, lost) for one, left, lost in found] if rest else found

    def most_absorbed(self) -> int:
        """Damage beyond this and the target's boxes is no different from any other."""
        if self.defence is None:
            return 0
        return max([taking_damage.FIELD, *(herd[0].boxes for herd in self._herds if herd)])

    def disarmed(self, condition: int) -> int:
        """The same, with no point to spend."""
        return condition & ~(POINTS | _HERDS)

    def blur(self, condition: int) -> int:
        """Drop a grid that still matters."""
        return condition & ~GRID | UNSURE

    def guesses(self, condition: int) -> Iterator[int]:
        """Each set of systems that an `UNSURE` condition may have lost."""
        doubtful = lost = self.all_systems & ~condition
        while lost:
            yield condition | lost
            lost = (lost - 1) & doubtful
        yield condition

    def _herd(self, position: Position, warlock: Model) -> list[Beast]:
        found = taking_damage.beasts(position, warlock)
        self.beast_ids.update(beast.id for beast in found)
        herd = []
        for one in found:
            vital = one.id in self._vital or bool(taking_damage.save_of(position, one, None))
            herd.append(Beast(boxes_left(one), vital))
        return [self._after(beast, 0) for beast in herd] if self.grain < 0 else herd

    def _after(self, beast: Beast, damage: int) -> Beast:
        grain = 1 if beast.vital else self.grain
        return Beast((beast.boxes - damage) // grain * grain, beast.vital)

    def _herd_of(self, condition: int) -> tuple[Beast, ...]:
        return self._herds[(condition & _HERDS) // _HERD]

    def _with_herd(self, condition: int, beasts: Collection[Beast]) -> int:
        """The condition with these beasts. Without both a beast and a point, it keeps neither."""
        herd = tuple(sorted([beast for beast in beasts if beast.boxes > 0], reverse=True))
        if self._keeps_largest and not any(beast.vital for beast in herd):
            herd = herd[: (condition & POINTS) // POINT]
        if not (self.shows_points or (herd and condition & POINTS)):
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
