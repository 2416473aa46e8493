"""The node for a damage roll, the defender's best answer to it, and any column or Tough roll."""

from __future__ import annotations

from collections.abc import Callable

from chargeline.warmachine.odds.condition import BOXES, POINT, POINTS
from chargeline.warmachine.odds.nodes import DESTROYED, Node, Row
from chargeline.warmachine.odds.swings import damages
from chargeline.warmachine.points import FIELD, Defence, damage_after
from chargeline.warmachine.wounds import tough_saves

# The conditions that the six faces of a column or Tough die leave: all alike if none is rolled.
Faces = tuple[int, ...]
_FACES = range(1, 7)


class Damage(Node):
    """`tough` is the target's statuses if that saves it, or None if it gets no roll."""

    __slots__ = ("_damages", "_total", "_tough", "after")

    def __init__(self, after: Node, dice: int, margin: int, tough: int | None) -> None:
        super().__init__(after.ledger, after.attacks + 1)
        self.after = after
        self._damages = damages(dice, margin, after.ledger.boxes + FIELD)
        self._total: int = 6**dice
        self._tough = tough

    def settle(self, condition: int) -> int:
        conditions = self.ledger.conditions
        settled = conditions.settle(condition, self.attacks)
        return conditions.blur(settled) if self.attacks <= self.ledger.horizon else settled

    def work_out(self, key: int) -> Row:
        ledger = self.ledger
        how = self._defence(key)
        passes = len(self._damages) * (2 if how else 1)
        if key >= ledger.gridded:
            value_of = self.after.__getitem__
            value = sum([weight * sum(map(value_of, faces)) for weight, faces in self._best(key)])
            ledger.spend(1 + passes // 5)
            return ledger.divide([value], self._total * len(_FACES))
        rows = self._rows_after(key)
        guarded = self._rows_after(key - POINT) if how else rows
        total = [0] * ledger.boxes
        for damage, weight in self._damages:
            if how and damage:
                both = zip(total, rows(damage), guarded(damage_after(how, damage)), strict=True)
                total = [t + weight * (a if a < b else b) for t, a, b in both]
            else:
                total = [t + weight * a for t, a in zip(total, rows(damage), strict=True)]
        ledger.spend_on(passes + 3, total)
        return ledger.divide(total, self._total)

    def pass_on(self, condition: int, share: int, shares: dict[int, int]) -> None:
        """Divide `share` among the conditions that follow when the defender does best."""
        each = share // self._total
        best = self._best(condition)
        self.ledger.spend(1 + len(best) // (4 if self._defence(condition) else 8))
        for weight, faces in best:
            part = each * weight
            if faces[0] == faces[-1] and len(set(faces)) == 1:
                shares[faces[0]] = shares.get(faces[0], 0) + part
                continue
            part //= len(faces)
            for left in faces:
                shares[left] = shares.get(left, 0) + part

    def _defence(self, condition: int) -> Defence | None:
        return self.ledger.conditions.defence if condition & POINTS else None

    def _best(self, condition: int) -> list[tuple[int, Faces]]:
        """The weight of each damage, and what it leaves after the defender's best answer."""
        left = self._left(condition)
        how = self._defence(condition)
        if not how:
            return [(weight, left[damage]) for damage, weight in self._damages]
        guarded = self._left(condition - POINT)
        return [
            (weight, min(left[damage], guarded[damage_after(how, damage)], key=self._worth))
            for damage, weight in self._damages
        ]

    def _left(self, condition: int) -> list[Faces]:
        """What each damage from 0 up leaves, if it gets through."""
        conditions = self.ledger.conditions
        most = self._damages[-1][0]
        survived = min(most, (condition & BOXES) - 1)
        if condition >= conditions.gridded:
            left = conditions.markings(condition, survived)
        else:
            left = [(condition - damage,) * len(_FACES) for damage in range(survived + 1)]
        return left + [self._disabled(condition)] * (most - survived) if most > survived else left

    def _rows_after(self, key: int) -> Callable[[int], Row]:
        """The row after each damage that gets through."""
        size = self.ledger.boxes
        disabled = self.ledger.divide([self._worth(self._disabled(key))], len(_FACES))
        padded = disabled * size + self.after.row(key)
        return lambda damage: padded[max(0, size - damage) : max(size, 2 * size - damage)]

    def _disabled(self, condition: int) -> Faces:
        if self._tough is None:
            return (DESTROYED,) * len(_FACES)
        saved = self.ledger.conditions.last_box(condition) | self._tough
        return tuple(saved if tough_saves(die) else DESTROYED for die in _FACES)

    def _worth(self, faces: Faces) -> int:
        return sum(map(self.after.__getitem__, faces))
