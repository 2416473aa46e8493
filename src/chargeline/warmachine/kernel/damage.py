"""The node for a damage roll, the defender's best answer to it, and any column or save."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain, filterfalse, repeat
from operator import add, mul, sub

from chargeline.warmachine.attack.dice import Pool, totals
from chargeline.warmachine.attack.modifiers import DamageRule
from chargeline.warmachine.kernel.condition import BOXES, GRID, POINTS, Answer
from chargeline.warmachine.kernel.nodes import DESTROYED, Node, Row

# Where each of the six faces of a column or save die leads: all alike if none is rolled.
Faces = list[tuple[Node, int]]
FACES = 6


class Wound:
    """Damage on its way to the target, and the nodes that follow it. Many rolls share one.

    It is `saved` on so many `faces`. `column` is the side that picks the column, if either does.
    `unknown` follows the loss of a warbeast that matters.
    """

    def __init__(
        self,
        unharmed: Node,
        damaged: Node,
        saved: Node | None,
        faces: int,
        answers: bool,
        column: str | None,
        unknown: Node,
    ) -> None:
        self.ledger = damaged.ledger
        self.unharmed, self.damaged, self.saved = unharmed, damaged, saved
        self._faces, self._answers, self._unknown = faces, answers, unknown
        self._pick = {"attacker": max, "defender": min}.get(column or "")
        self.attacks = 1 + max(unharmed.attacks, damaged.attacks, saved.attacks if saved else 0)
        self._padded: dict[int, Row] = {}
        self._defended: dict[tuple[int, int], Row] = {}

    @property
    def rolls_a_die(self) -> bool:
        return self.saved is not None or self.ledger.conditions.grid_matters

    def is_defended(self, condition: int) -> bool:
        return self._answers and bool(condition & POINTS)

    def is_plain(self, condition: int) -> bool:
        """Whether damage does nothing but mark boxes, by a column that is rolled."""
        return not (self.saved is not None or self._pick or self.is_defended(condition))

    def padded(self, key: int) -> Row:
        """The row that follows, behind as many values for being disabled: damage shifts it."""
        if (row := self._padded.get(key)) is None:
            disabled = self.ledger.payoffs[DESTROYED]
            if self.saved is not None:
                disabled = self.ledger.share(self._worth(self._disabled(key)), FACES)
            row = self._padded[key] = [disabled] * self.ledger.boxes + self.damaged.row(key)
        return row

    def row(self, key: int, damage: int) -> Row:
        """The defender spends a point wherever that is better, which it never is for no damage."""
        if not (damage and self.is_defended(key)):
            return self._through(key, damage)
        if (row := self._defended.get((key, damage))) is None:
            row = self._through(key, damage)
            for answer in self.ledger.conditions.answers(key, damage):
                spent = self._doubted(damage) if answer.doubtful else self._through(*answer[:2])
                row = [a if a <= b else b for a, b in zip(row, spent, strict=True)]
                self.ledger.spend_on(1, row)
            self._defended[key, damage] = row
        return row

    def values(self, condition: int, damages: Iterable[int], most: int) -> list[int]:
        """Six times the value after each damage, of which `most` is the greatest."""
        if self.is_defended(condition) or condition & GRID:
            return [self._worth(faces) for faces in self.outcomes(condition, damages, most)]
        boxes = condition & BOXES
        disabled = self._worth(self._disabled(condition)) if most >= boxes else 0
        return [
            disabled
            if one >= boxes
            else FACES * (self.damaged if one else self.unharmed)[condition - one]
            for one in damages
        ]

    def result(self, condition: int, damage: int) -> tuple[Node, int]:
        """As `outcomes`, for one damage, where no die is rolled after it."""
        if not damage:
            return self.unharmed, condition
        damaged = self.damaged
        best = damaged, condition - damage if damage < condition & BOXES else DESTROYED
        if self.is_defended(condition):
            least = damaged[best[1]]
            for start, left, doubtful in self.ledger.conditions.answers(condition, damage):
                node = self._unknown if doubtful else damaged if left else self.unharmed
                after = start if doubtful else start - left if left < start & BOXES else DESTROYED
                if (value := node[after]) < least:
                    best, least = (node, after), value
        return best

    def outcomes(self, condition: int, damages: Iterable[int], most: int) -> list[Faces]:
        """What each damage leaves after the defender's best answer."""
        known: dict[int, list[list[int]]] = {}

        def left(start: int, damage: int) -> Faces:
            if not damage:
                return [(self.unharmed, start)] * FACES
            if damage >= start & BOXES:
                return self._disabled(start)
            if not start & GRID:
                return [(self.damaged, start - damage)] * FACES
            if start not in known:
                marked = self.ledger.conditions.marked_from
                known[start] = [marked(start, column, most) for column in range(FACES)]
            columns = [column[damage] for column in known[start]]
            if self._pick:
                columns = [self._pick(columns, key=self.damaged.__getitem__)] * FACES
            return [(self.damaged, one) for one in columns]

        def answered(answer: Answer) -> Faces:
            if not answer.doubtful:
                return left(*answer[:2])
            self.ledger.conditions.lost_a_vital_beast = True
            return [(self._unknown, answer.condition)] * FACES

        if not self.is_defended(condition):
            return [left(condition, damage) for damage in damages]
        answers = self.ledger.conditions.answers
        return [
            min(left(condition, one), *map(answered, answers(condition, one)), key=self._worth)
            if one
            else left(condition, 0)
            for one in damages
        ]

    def _through(self, key: int, damage: int) -> Row:
        if not damage:
            return self.unharmed.row(key)
        size = self.ledger.boxes
        start = max(0, size - damage)
        return self.padded(key)[start : start + size]

    def _doubted(self, damage: int) -> Row:
        self.ledger.conditions.lost_a_vital_beast = True
        return self._unknown.row(0)

    def _disabled(self, condition: int) -> Faces:
        destroyed = [(self.damaged, DESTROYED)] * (FACES - self._faces)
        if self.saved is None:
            return destroyed
        return destroyed + [(self.saved, self.ledger.conditions.last_box(condition))] * self._faces

    def _worth(self, faces: Faces) -> int:
        return sum([node[condition] for node, condition in faces])


class Damage(Node):
    __slots__ = ("_by_column", "_least", "_pool", "damages", "total", "weights", "wound")

    def __init__(self, wound: Wound, pool: Pool, rule: DamageRule) -> None:
        ledger = wound.ledger
        super().__init__(ledger, wound.attacks)
        self.wound = wound
        most = ledger.boxes + ledger.conditions.most_absorbed()
        self.damages, self.weights = _damages(pool, rule, most)
        self.total: int = 6**pool.dice
        # Whether each die just adds its face to the damage, and the least that they come to.
        is_sum = pool[1:] == (0, 0) and rule.times == 1 and rule.most is None
        least = pool.dice + rule.margin
        alike = wound.unharmed is wound.damaged
        self._pool = pool.dice if is_sum and least >= max(rule.least, 0 if alike else 1) else 0
        self._least = least
        self._by_column: dict[int, int] = {}

    def children(self) -> Iterable[tuple[int, Node]]:
        wound = self.wound
        by = self.total * (FACES if wound.rolls_a_die else 1)
        return [
            (by, one) for one in (wound.unharmed, wound.damaged, wound.saved) if one is not None
        ]

    def work_out_row(self, key: int) -> Row:
        ledger, wound = self.ledger, self.wound
        if self.total == 1:
            return wound.row(key, self.damages[0])
        if self._pool and not wound.is_defended(key):
            total = self._running_sums(wound.padded(key))
        else:
            rows = map(wound.row, repeat(key), self.damages)
            added: Iterable[int] = repeat(0, ledger.boxes)
            for weight, row in zip(self.weights, rows, strict=True):
                added = map(add, added, map(mul, repeat(weight), row))
            total = list(added)
        ledger.spend_on(len(self.damages) + 3, total)
        return ledger.divide(total, self.total)

    def work_out(self, condition: int) -> int:
        ledger, wound = self.ledger, self.wound
        values = wound.values(condition, self.damages, self.damages[-1])
        is_slow = wound.is_defended(condition) or condition & GRID
        ledger.spend(1 + len(values) // (2 if is_slow else 6))
        return ledger.share(sum(map(mul, self.weights, values)), self.total * FACES)

    def work_out_all(self, conditions: list[int]) -> list[int]:
        if not all(map(self.wound.is_plain, {one & POINTS for one in conditions})):
            return super().work_out_all(conditions)
        if self.attacks == 2:
            return self.ledger.divide(self._column_by_column(conditions), self.total * FACES)
        wound, groups = self.wound, self.marked(conditions)
        wound.damaged.fill(
            {one for _, marked in groups for columns in marked for one in chain(*columns)}
        )
        if not self.damages[0]:
            wound.unharmed.fill(conditions)
        found: dict[int, int] = {}
        for group, marked in groups:
            totals, disabled = [0] * len(group), 0
            for damage, weight in zip(self.damages, self.weights, strict=True):
                if damage > len(marked):
                    disabled += weight * FACES * self.ledger.payoffs[DESTROYED]
                    continue
                if damage:
                    columns = [map(wound.damaged.__getitem__, one) for one in marked[damage - 1]]
                    values = [
                        a + b + c + d + e + f for a, b, c, d, e, f in zip(*columns, strict=True)
                    ]
                else:
                    weight, values = weight * FACES, list(map(wound.unharmed.__getitem__, group))
                totals = [
                    total + weight * value for total, value in zip(totals, values, strict=True)
                ]
            totals = [total + disabled for total in totals] if disabled else totals
            found.update(zip(group, self.ledger.divide(totals, self.total * FACES), strict=True))
        return list(map(found.__getitem__, conditions))

    def marked(self, conditions: Iterable[int]) -> list[tuple[list[int], list[list[list[int]]]]]:
        """The grids with each number of boxes, and their `markings` for the damage they survive."""
        groups: dict[int, list[int]] = {}
        for condition in conditions:
            groups.setdefault(condition & BOXES, []).append(condition)
        found = []
        for boxes, group in groups.items():
            most = min(self.damages[-1], boxes - 1)
            self.ledger.spend(1 + most * (len(group) + 16) // 24)
            found.append((group, self.ledger.conditions.markings(group, most)))
        return found

    def outcomes(self, condition: int) -> Iterable[tuple[int, Faces]]:
        """The weight of each damage, and what it leaves."""
        found = self.wound.outcomes(condition, self.damages, self.damages[-1])
        return zip(self.weights, found, strict=True)

    def in_column(self, condition: int, column: int) -> Iterator[tuple[int, Node, int]]:
        """The weight of each damage and what it leaves, without its grid, when marked there."""
        wound, left = (
            self.wound,
            self.ledger.conditions.marked_from(condition, column, self.damages[-1]),
        )
        for damage, weight in zip(self.damages, self.weights, strict=True):
            after = left[damage] & ~GRID if damage < len(left) else DESTROYED
            yield weight, wound.damaged if damage else wound.unharmed, after

    def _column_by_column(self, conditions: list[int]) -> list[int]:
        """With one attack to follow, a column matters only by how soon it cripples each system."""
        totals, known = [0] * len(conditions), self._by_column
        for column, kinds in enumerate(self.ledger.conditions.to_cripple(conditions)):
            samples = dict(zip(kinds, conditions, strict=True))
            for alike in filterfalse(known.__contains__, samples):
                self.ledger.spend(2)
                left = self.in_column(samples[alike], column)
                known[alike] = sum([weight * node[after] for weight, node, after in left])
            totals = list(map(add, totals, map(known.__getitem__, kinds)))
        return totals

    def _running_sums(self, padded: Row) -> Row:
        """No roll is raised to 0, so each die just adds up runs of six neighbours."""
        size, spread = self.ledger.boxes, 5 * self._pool
        row = (padded[:1] * (self._least + spread) + padded[size:])[: size + spread]
        for _ in range(self._pool):
            running = list(accumulate(row, initial=0))
            row = list(map(sub, running[6:], running))
        return row


@lru_cache(maxsize=1024)
def _damages(pool: Pool, rule: DamageRule, most: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each damage, rising, and its weight. Any more than `most` counts as that."""
    weights: dict[int, int] = {}
    for total, weight in totals(pool):
        damage = min(most, rule.of(total))
        weights[damage] = weights.get(damage, 0) + weight
    return tuple(weights), tuple(weights.values())
