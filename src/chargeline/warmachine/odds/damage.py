"""The node for a damage roll, the defender's best answer to it, and any column or Tough roll."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate, repeat
from operator import add, mul, sub

from chargeline.warmachine.melee.points import FIELD, Defence, damage_after
from chargeline.warmachine.melee.wounds import tough_saves
from chargeline.warmachine.odds.condition import BOXES, POINT, POINTS
from chargeline.warmachine.odds.nodes import DESTROYED, Node, Row
from chargeline.warmachine.odds.swings import damages

# The conditions that the six faces of a column or Tough die leave: all alike if none is rolled.
Faces = tuple[int, ...]
_FACES = range(1, 7)


class Damage(Node):
    """`tough` is the target's statuses if that saves it, or None if it gets no roll."""

    __slots__ = ("_by_column", "_damages", "_dice", "_least", "_total", "_tough", "after")

    def __init__(self, after: Node, dice: int, margin: int, tough: int | None) -> None:
        super().__init__(after.ledger, after.attacks + 1)
        self.after = after
        self._damages = damages(dice, margin, after.ledger.boxes + FIELD)
        self._dice, self._least = dice, dice + margin
        self._total: int = 6**dice
        self._tough = tough
        self._by_column: dict[tuple[int, ...], int] = {}

    def work_out(self, key: int) -> Row:
        ledger = self.ledger
        how = self._defence(key)
        passes = len(self._damages) * (2 if how else 1)
        if self._columns_are_apart(key):
            return ledger.divide([self._column_by_column(key)], self._total * len(_FACES))
        if key >= ledger.gridded:
            value_of = self.after.__getitem__
            value = sum([weight * sum(map(value_of, faces)) for weight, faces in self._best(key)])
            ledger.spend(1 + passes // 5)
            return ledger.divide([value], self._total * len(_FACES))
        total = self._defended(key, how) if how else self._undefended(key)
        ledger.spend_on(passes + 3, total)
        return ledger.divide(total, self._total)

    def pass_on(self, given: dict[int, int], shares: dict[int, int]) -> None:
        """Divide each condition's share among those that follow when the defender does best."""
        pooled: dict[tuple[int, ...], list[int]] = {}
        for condition, share in given.items():
            if not self._columns_are_apart(condition):
                self._pass_one_on(condition, share, shares)
                continue
            self.ledger.spend(1)
            for column, alike in enumerate(self.ledger.conditions.to_cripple(condition)):
                pooled.setdefault(alike, [condition, column, 0])[2] += share
        for condition, column, share in pooled.values():
            self.ledger.spend(2)
            each = share // (self._total * len(_FACES))
            for weight, faces in self._best(condition):
                shares[faces[column]] = shares.get(faces[column], 0) + each * weight

    def _pass_one_on(self, condition: int, share: int, shares: dict[int, int]) -> None:
        each = share // self._total
        if condition < self.ledger.gridded and not condition & POINTS and self._tough is None:
            self.ledger.spend(1)
            boxes = condition & BOXES
            for damage, weight in self._damages:
                left = condition - damage if damage < boxes else DESTROYED
                shares[left] = shares.get(left, 0) + each * weight
            return
        best = self._best(condition)
        self.ledger.spend(1 + len(best) // (4 if condition & POINTS else 8))
        for weight, faces in best:
            part = each * weight
            if faces[0] == faces[-1] and len(set(faces)) == 1:
                shares[faces[0]] = shares.get(faces[0], 0) + part
                continue
            part //= len(faces)
            for left in faces:
                shares[left] = shares.get(left, 0) + part

    def _columns_are_apart(self, condition: int) -> bool:
        """With one attack to follow, a column matters only by how soon it cripples each system."""
        gridded = condition >= self.ledger.gridded and self.after.attacks == 1
        return gridded and self._tough is None and not condition & POINTS

    def _column_by_column(self, key: int) -> int:
        total, known = 0, self._by_column
        self.ledger.spend(1)
        for column, alike in enumerate(self.ledger.conditions.to_cripple(key)):
            if alike not in known:
                known[alike] = sum(w * self.after[faces[column]] for w, faces in self._best(key))
                self.ledger.spend(2)
            total += known[alike]
        return total

    def _undefended(self, key: int) -> Row:
        padded, size = self._padded(key), self.ledger.boxes
        if self._least >= 0:
            # No roll is raised to 0, so each die just adds up runs of six neighbours.
            spread = 5 * self._dice
            row = (padded[:1] * (self._least + spread) + padded[size:])[: size + spread]
            for _ in range(self._dice):
                running = list(accumulate(row, initial=0))
                row = list(map(sub, running[6:], running))
            return row
        total: Iterable[int] = repeat(0, size)
        for damage, weight in self._damages:
            start = max(0, size - damage)
            total = map(add, total, map(mul, repeat(weight), padded[start : start + size]))
        return list(total)

    def _defended(self, key: int, how: Defence) -> Row:
        """The defender spends a point wherever that is better, which it never is for no damage."""
        padded, guarded, size = self._padded(key), self._padded(key - POINT), self.ledger.boxes
        total = [0] * size
        for damage, weight in self._damages:
            kept = padded[max(0, size - damage) :]
            spent = guarded[max(0, size - damage_after(how, damage)) :]
            both = zip(total, kept, spent, strict=False)
            total = [t + weight * (a if a <= b else b) for t, a, b in both]
        return total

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

    def _padded(self, key: int) -> Row:
        """The row that follows, behind as many values for being disabled: damage shifts it."""
        disabled = self.ledger.divide([self._worth(self._disabled(key))], len(_FACES))
        return disabled * self.ledger.boxes + self.after.row(key)

    def _disabled(self, condition: int) -> Faces:
        if self._tough is None:
            return (DESTROYED,) * len(_FACES)
        saved = self.ledger.conditions.last_box(condition) | self._tough
        return tuple(saved if tough_saves(die) else DESTROYED for die in _FACES)

    def _worth(self, faces: Faces) -> int:
        return sum(map(self.after.__getitem__, faces))
