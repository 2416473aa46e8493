"""The node for a damage roll, the defender's best answer to it, and any column or save."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import lcm, prod
from operator import itemgetter, mul, sub
from typing import NamedTuple

from chargeline.warmachine.attack.dice import Pool, totals
from chargeline.warmachine.attack.modifiers import DamageRule
from chargeline.warmachine.kernel.condition import BOXES, DESTROYED, GRID, KEY, POINTS
from chargeline.warmachine.kernel.grids import GONE, Numbers
from chargeline.warmachine.kernel.nodes import Node, Row, Unknown

FACES = 6
# Where the faces of a column or save die lead: how many, to which node, in which condition.
Faces = list[tuple[int, Node, int]]
# One way to take some damage: the node that follows, a condition, and the damage marked on it.
Route = tuple[Node, int, int]


class Damages(NamedTuple):
    """Each damage, rising, with its weight out of `total`.

    If it is just a sum of so many `dice`, plus a constant, `least` is the least that it comes to.
    """

    damages: tuple[int, ...]
    weights: tuple[int, ...]
    total: int
    dice: int = 0
    least: int = 0


@lru_cache(maxsize=1024)
def rolled(pool: Pool, rule: DamageRule, most: int) -> Damages:
    """Any damage over `most` counts as that."""
    weights: dict[int, int] = {}
    for total, weight in totals(pool):
        damage = min(most, rule.of(total))
        weights[damage] = weights.get(damage, 0) + weight
    least = pool.dice + rule.margin
    is_sum = pool[1:] == (0, 0) and rule.times == 1 and rule.most is None and least >= rule.least
    return Damages(tuple(weights), tuple(weights.values()), 6**pool.dice, pool.dice * is_sum, least)


def one_of(rolls: Sequence[tuple[int, Damages]]) -> Damages:
    """One of some rolls, which is picked by these weights."""
    each, found = lcm(*[roll.total for _, roll in rolls]), dict[int, int]()
    for chance, roll in rolls:
        times = chance * each // roll.total
        for damage, weight in zip(roll.damages, roll.weights, strict=True):
            found[damage] = found.get(damage, 0) + times * weight
    damages, weights = zip(*sorted(found.items()), strict=True)
    return Damages(damages, weights, sum(weights))


def added_up(rolls: Sequence[Damages], most: int) -> Damages:
    """The sum of some rolls. Each is a polynomial packed in an integer, so they just multiply."""
    total = prod([roll.total for roll in rolls])
    width, product = total.bit_length(), 1
    below_most = (1 << width * most) - 1
    packed = {
        roll: sum([weight << width * damage for damage, weight in zip(*roll[:2], strict=True)])
        for roll in set(rolls)
    }
    for roll in rolls:
        product = product * packed[roll] & below_most
    field = (1 << width) - 1
    weights = [product >> shift & field for shift in range(0, width * most, width)]
    weights.append(total - sum(weights))
    damages = [damage for damage, weight in enumerate(weights) if weight]
    return Damages(tuple(damages), tuple(filter(None, weights)), total)


class Wound:
    """Damage on its way to the target, and the nodes that follow it. Many rolls share one.

    If it is disabled, `saved` has the faces of a die on which it may keep one box, and their nodes.
    W7.7 is open to it if it `answers`. `column` is the side that picks the column, if either does.
    `unknown` follows the loss of a warbeast that matters.
    """

    def __init__(
        self,
        unharmed: Node,
        damaged: Node,
        unknown: Unknown,
        saved: Sequence[tuple[int, Node]] = (),
        answers: bool = False,
        column: str | None = None,
    ) -> None:
        self.ledger = damaged.ledger
        self.unharmed, self.damaged, self.saved = unharmed, damaged, saved
        self._unknown, self._answers, self._column = unknown, answers, column
        self.following = [unharmed, damaged, *[node for _, node in saved]]
        self.attacks = 1 + max([node.attacks for node in self.following])
        self._padded: dict[int, Row] = {}
        self._defended: dict[tuple[int, int], Row] = {}
        self._monotone: dict[int, bool] = {}
        # The values of `damaged` by a grid's number, and the numbers that have one.
        self._table = [0, self.ledger.payoffs[DESTROYED]]
        self._tabled = {GONE}

    def is_defended(self, condition: int) -> bool:
        return self._answers and bool(condition & POINTS)

    def is_plain(self, condition: int) -> bool:
        """Whether damage does nothing but mark boxes, by a column that is rolled."""
        return not (self.saved or self._column or self.is_defended(condition))

    def routes(self, condition: int, damage: int) -> list[Route]:
        """The defender's ways to take this damage. Spending no point comes first."""
        found = [(self.damaged if damage else self.unharmed, condition, damage)]
        if not (damage and self._answers and condition & POINTS):
            return found
        conditions = self.ledger.conditions
        for after, left, doubtful in conditions.answers(condition, damage):
            if doubtful:
                found.append((self._unknown.because("transfers"), after, 0))
            elif conditions.grain == 1 or self._is_monotone(after):
                found.append((self.damaged if left else self.unharmed, after, left))
            else:
                # A beast's room is rounded, so the overflow is not the real one, and may be better
                # or worse for the warlock. A lower bound allows it each that the real one could be,
                # and an upper bound only a transfer that surely fits.
                lefts = range(left, 1 if self.ledger.upward else damage + 1)
                found += [(self.damaged if one else self.unharmed, after, one) for one in lefts]
        return found

    def _is_monotone(self, key: int) -> bool:
        """Whether the rows that follow show that more damage is never better for the target."""
        if self.ledger.loops or key & ~KEY:
            return False
        if key not in self._monotone:
            row = self.padded(key)[self.ledger.boxes - 1 :]
            unharmed = zip(self.unharmed.row(key), row, strict=False)
            self._monotone[key] = row == sorted(row, reverse=True) and all(
                whole <= hurt for whole, hurt in unharmed
            )
        return self._monotone[key]

    # A row at a time.

    def padded(self, key: int) -> Row:
        """The row that follows, behind as many values for being disabled: damage shifts it."""
        if (row := self._padded.get(key)) is None:
            disabled = self.ledger.payoffs[DESTROYED]
            if self.saved:
                disabled = self.ledger.share(_worth(self.disabled(key)), FACES)
            row = self._padded[key] = [disabled] * self.ledger.boxes + self.damaged.row(key)
        return row

    def row(self, key: int, damage: int) -> Row:
        """The values after this damage, and the defender's best answer to it."""
        if (row := self._defended.get((key, damage))) is None:
            routes = self.routes(key, damage)
            row = self.row_by(routes[0])
            for route in routes[1:]:
                row = [a if a <= b else b for a, b in zip(row, self.row_by(route), strict=True)]
            self._defended[key, damage] = row
        return row

    def row_by(self, route: Route) -> Row:
        node, key, damage = route
        if not damage:
            return node.row(key)
        size = self.ledger.boxes
        start = size - damage if damage < size else 0
        return (self._padded.get(key) or self.padded(key))[start : start + size]

    # A batch of grids at a time.

    def table(self, numbers: Iterable[Numbers]) -> list[int]:
        """The values of `damaged`, by a grid's number. It has at least these."""
        grids, table = self.ledger.grids, self._table
        new = set().union(*numbers) - self._tabled
        table += [0] * (len(grids.conditions) - len(table))
        for batch in grids.batches(new):
            values = self.damaged.row_for([grids.conditions[number] for number in batch])
            for number, value in zip(batch, values, strict=True):
                table[number] = value
        self._tabled |= new
        return table

    # One condition at a time.

    def outcomes(self, condition: int, damages: Sequence[int]) -> list[Faces]:
        """What each of these rising damages leaves, after the defender's best answer."""
        grids, markings = self.ledger.grids, dict[int, list[list[Numbers]]]()

        def left(route: Route) -> Faces:
            node, start, damage = route
            if damage >= start & BOXES:
                return self.disabled(start)
            if not (damage and start & GRID):
                return [(FACES, node, start - damage)]
            if start not in markings:
                markings[start] = grids.markings([start], min(damages[-1], (start & BOXES) - 1))
            columns = [grids.conditions[one[0]] for one in markings[start][damage - 1]]
            if self._column:
                pick = max if self._column == "attacker" else min
                return [(FACES, node, pick(columns, key=node.__getitem__))]
            return [(1, node, one) for one in columns]

        each = (self.routes(condition, damage) for damage in damages)
        return [min(map(left, all), key=_worth) if all[1:] else left(all[0]) for all in each]

    def disabled(self, condition: int) -> Faces:
        last_box = self.ledger.conditions.last_box(condition) if self.saved else DESTROYED
        lives = [(faces, node, last_box) for faces, node in self.saved]
        rest = FACES - sum([faces for faces, _ in self.saved])
        return [*lives, (rest, self.damaged, DESTROYED)] if rest else lives


def _worth(faces: Faces) -> int:
    return sum([count * node[condition] for count, node, condition in faces])


class Damage(Node):
    __slots__ = ("_by_profile", "roll", "wound")

    def __init__(self, wound: Wound, roll: Damages) -> None:
        super().__init__(wound.ledger, wound.attacks)
        self.wound, self.roll = wound, roll
        self._by_profile: dict[int, dict[int, int]] = {}

    def children(self) -> Iterable[tuple[int, Node]]:
        rolls_a_die = self.wound.saved or self.ledger.conditions.grid_matters
        return zip(repeat(self.roll.total * (FACES if rolls_a_die else 1)), self.wound.following)

    def outcomes(self, condition: int) -> Iterator[tuple[int, Node, int]]:
        """Where the roll leads, with weights out of six times its total."""
        found = self.wound.outcomes(condition, self.roll.damages)
        for weight, faces in zip(self.roll.weights, found, strict=True):
            for count, node, left in faces:
                yield weight * count, node, left

    def work_out(self, condition: int) -> int:
        wound, (damages, weights, total, *_) = self.wound, self.roll
        if wound.is_defended(condition) or condition & GRID:
            value = sum([weight * node[left] for weight, node, left in self.outcomes(condition)])
            # In a loop the values may be fractions, which are slow.
            self.ledger.spend(1 + (len(damages) // 2 if type(value) is int else 3 * len(damages)))
            return self.ledger.share(value, total * FACES)
        self.ledger.spend(1 + len(damages) // 6)
        boxes = condition & BOXES
        disabled = _worth(wound.disabled(condition)) if damages[-1] >= boxes else 0
        values = [
            FACES * (wound.damaged if one else wound.unharmed)[condition - one]
            if one < boxes
            else disabled
            for one in damages
        ]
        return self.ledger.share(sum(map(mul, weights, values)), total * FACES)

    def work_out_row(self, key: int) -> Row:
        ledger, wound, (damages, weights, total, dice, least) = self.ledger, self.wound, self.roll
        if total == 1:
            return wound.row(key, damages[0])
        if wound.is_defended(key):
            row = _weighted(weights, [wound.row(key, damage) for damage in damages])
            ledger.spend_on(2 * len(damages), row)
        elif dice and (least or wound.unharmed is wound.damaged):
            row = self._running_sums(wound.padded(key))
        else:
            size, padded = ledger.boxes, wound.padded(key) if damages[-1] else []
            starts = [size - damage if damage < size else 0 for damage in damages]
            rows = [
                padded[at : at + size] if at < size else wound.unharmed.row(key) for at in starts
            ]
            row = _weighted(weights, rows)
        ledger.spend_on(len(damages) + 3, row)
        return ledger.divide(row, total)

    def _running_sums(self, padded: Row) -> Row:
        """The weighted row of a plain sum of dice: each die adds up runs of six neighbours."""
        size, spread = self.ledger.boxes, 5 * self.roll.dice
        row = (padded[:1] * (self.roll.least + spread) + padded[size:])[: size + spread]
        for _ in range(self.roll.dice):
            running = list(accumulate(row, initial=0))
            row = list(map(sub, running[6:], running))
        return row

    def work_out_batch(self, batch: list[int]) -> Row:
        if not self.wound.is_plain(batch[0]):
            return list(map(self.work_out, batch))
        row = self._by_profiles(batch) if self.attacks == 2 else self._by_markings(batch)
        return self.ledger.divide(row, self.roll.total * FACES)

    def markings(self, batch: list[int]) -> list[list[Numbers]]:
        """For each damage of the roll, the numbers that a batch becomes in each column."""
        most = min(self.roll.damages[-1], self.ledger.boxes)
        self.ledger.spend(1 + most * (len(batch) + 24) // 24)
        found = self.ledger.grids.markings(batch, most)
        return [found[min(damage, most) - 1] if damage else [] for damage in self.roll.damages]

    def _by_markings(self, batch: list[int]) -> Row:
        markings = self.markings(batch)
        table = self.wound.table(chain.from_iterable(markings))
        row = [0] * len(batch)
        for weight, columns in zip(self.roll.weights, markings, strict=True):
            if columns:
                each = zip(row, *[itemgetter(*one)(table) for one in columns], strict=False)
                row = [
                    so_far + weight * (a + b + c + d + e + f) for so_far, a, b, c, d, e, f in each
                ]
            else:
                row = [FACES * weight * value for value in self.wound.unharmed.row_for(batch)]
        return row

    def _by_profiles(self, batch: list[int]) -> Row:
        """The weighted values of a batch before the last attack, from its columns' profiles."""
        key, profiles = batch[0] & KEY, self.ledger.grids.profiles(batch)
        known = self._by_profile.setdefault(key, {})
        new = set().union(*profiles).difference(known)
        self.ledger.spend(len(new) + len(batch) // 12)
        for one in new:
            known[one] = sum(
                [weight * node[left] for weight, node, left in self.in_column(one, key)]
            )
        return [
            known[a] + known[b] + known[c] + known[d] + known[e] + known[f]
            for a, b, c, d, e, f in profiles
        ]

    def in_column(self, profile: int, key: int) -> list[tuple[int, Node, int]]:
        """The weight of each damage and what it leaves, without the grid, in one column."""
        wound, left, boxes = self.wound, self.ledger.grids.left_by(profile, key), profile & BOXES
        return [
            (
                weight,
                wound.damaged if one else wound.unharmed,
                left[one] if one < boxes else DESTROYED,
            )
            for one, weight in zip(self.roll.damages, self.roll.weights, strict=True)
        ]


def _weighted(weights: Sequence[int], rows: Sequence[Row]) -> Row:
    return [sum(map(mul, weights, values)) for values in zip(*rows, strict=True)]
