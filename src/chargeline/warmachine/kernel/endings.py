"""How a solved fight ends, when both sides play as the search found best."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import compress, count
from math import lcm
from typing import cast

from chargeline.warmachine.kernel.condition import BOXES, DESTROYED, GRID, KEY, UNSURE
from chargeline.warmachine.kernel.damage import FACES, Damage
from chargeline.warmachine.kernel.fight import Fight, Start
from chargeline.warmachine.kernel.grids import GONE
from chargeline.warmachine.kernel.nodes import Destroyed, Gain, Node, Pick, least_scale
from chargeline.warmachine.kernel.search import Search

# A share of all the rolls, by condition.
_Shares = dict[int, int]
# Where a share has come to: a node by its identity, and a condition.
_Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Endings:
    """The chance of each number of boxes left, and how often each branch of a fork is chosen."""

    boxes_left: dict[int, Fraction]
    chosen: Counter[Fight]


def endings(search: Search, fight: Fight) -> Endings:
    search.value(fight)
    entered = list(_entered(search, fight, Fraction(1)))
    starts = [(*search.entry(start), chance) for _, start, chance in entered if start]
    whole = lcm(*[chance.denominator for *_, chance in entered])
    if not search.ledger.loops:
        whole *= FACES * lcm(*[least_scale(node) for node, _, _ in starts])
    flow = (_LoopingFlow if search.ledger.loops else _Flow)(search)
    for part, _, chance in entered:
        flow.chosen[part] += int(chance * whole)
    for node, condition, chance in starts:
        flow.add(node, search.conditions.flagged(condition), int(chance * whole))
    flow.drain()
    ended = flow.ended.items()
    return Endings({boxes: Fraction(share, whole) for boxes, share in ended if share}, flow.chosen)


def _entered(
    search: Search, fight: Fight, chance: Fraction
) -> Iterator[tuple[Fight, Start | None, Fraction]]:
    """Each part that is played above the graph, its start if it has one, and its chance."""
    found = search.start_of(fight)
    yield fight, found if isinstance(found, Start) else None, chance
    if isinstance(found, Start):
        return
    if found.by == "chance":
        for weight, branch in zip(found.weights, found.branches, strict=True):
            yield from _entered(search, branch, chance * weight / sum(found.weights))
    else:
        pick = max if found.by == "attacker" else min
        yield from _entered(search, pick(found.branches, key=search.score), chance)


class _Flow:
    """Passes whole shares down the graph. A node is taken once all of its shares have come."""

    def __init__(self, search: Search) -> None:
        self._search, self._ledger = search, search.ledger
        self.ended = dict.fromkeys(range(search.boxes + 1), 0)
        self.chosen: Counter[Fight] = Counter()
        self._waiting: dict[int, _Shares] = {}
        self._queue: list[tuple[int, int, Node]] = []
        self._order = count()
        # `least_scale` has recorded each node after all that follow it.
        self._heights = {node: i for i, node in enumerate(self._ledger.scales)}

    def add(self, node: Node, condition: int, share: int) -> None:
        shares = self._shares(node)
        shares[condition] = shares.get(condition, 0) + share

    def drain(self) -> None:
        while self._queue:
            node = heappop(self._queue)[-1]
            given = self._waiting.pop(id(node))
            self._ledger.depth = 0
            self._ledger.spend(1 + len(given) // 16)
            self.ended[0] += given.pop(DESTROYED, 0)
            for batch in _batches(given):
                shares = list(map(given.__getitem__, batch))
                if (settled := node.settled(batch)) is not batch:
                    merged: _Shares = {}
                    _merge(merged, settled, shares)
                    batch, shares = list(merged), list(merged.values())
                self._pass_on(node, batch, shares)

    def _pass_on(self, node: Node, batch: list[int], shares: list[int]) -> None:
        if isinstance(node, Gain):
            _merge(self._shares(node.then), [one + node.change for one in batch], shares)
        elif isinstance(node, Pick) and batch[0] & UNSURE:
            for condition, share in zip(batch, shares, strict=True):
                self._choose(node, [min(node.guesses(condition), key=node.sure_value)], [share])
        elif isinstance(node, Pick):
            self._choose(node, batch, shares)
        elif isinstance(node, Damage):
            self._damage(node, batch, shares)
        elif isinstance(node, Destroyed):
            self.ended[0] += sum(shares)
        else:
            _merge(self.ended, batch, shares)

    def _choose(self, node: Pick, batch: list[int], shares: list[int]) -> None:
        total, each, _ = node.options(batch[0])
        best, branches = node.best(batch), self._search.graph.choices.get(id(node))
        for i in sorted(set(best)):
            takes = [one == i for one in best]
            taken, its = list(compress(batch, takes)), list(compress(shares, takes))
            if branches:
                self.chosen[branches[i]] += sum(its)
            for weight, after in each[i]:
                _merge(self._shares(after), taken, self._parts(its, weight, total))

    def _parts(self, shares: list[int], weight: int, total: int) -> list[int]:
        return shares if weight == total else [share * weight // total for share in shares]

    def _damage(self, node: Damage, batch: list[int], shares: list[int]) -> None:
        parts = self._parts(shares, 1, node.roll.total * FACES)
        if not batch[0] & GRID:
            self._mark_boxes(node, batch, parts)
        elif not node.wound.is_plain(batch[0]):
            self._one_by_one(node, batch, parts)
        elif node.attacks == 2:
            self._mark_profiles(node, batch, parts)
        else:
            self._mark_grids(node, batch, parts)

    def _one_by_one(self, node: Damage, batch: list[int], parts: list[int]) -> None:
        for condition, part in zip(batch, parts, strict=True):
            self._ledger.spend(len(node.roll.damages) // 2)
            for weight, after, left in node.outcomes(condition):
                self.add(after, left, weight * part)

    def _mark_boxes(self, node: Damage, batch: list[int], parts: list[int]) -> None:
        wound, key, size = node.wound, batch[0] & KEY, self._ledger.boxes
        everyone = [((one & BOXES) - 1, part) for one, part in zip(batch, parts, strict=True)]
        self._ledger.spend(1 + len(node.roll.damages) * (len(batch) + 16) // 64)
        # As padded rows: for each node and key, the shares that are disabled, and then by boxes.
        rows: dict[_Place, tuple[Node, list[int]]] = {}
        for damage, weight in zip(node.roll.damages, node.roll.weights, strict=True):
            routes, undecided = wound.routes(key, damage), everyone
            for route in routes:
                after, left, marked = route
                if (id(after), left) not in rows:
                    rows[id(after), left] = after, [0] * 2 * size
                row, start = rows[id(after), left][1], size - marked if marked < size else 0
                if route is routes[-1]:
                    for at, part in undecided:
                        row[start + at] += weight * part
                    break
                best, own, others = wound.row(key, damage), wound.row_by(route), []
                for at, part in undecided:
                    if own[at] == best[at]:
                        row[start + at] += weight * part
                    else:
                        others.append((at, part))
                undecided = others
        for (_, key), (after, row) in rows.items():
            alive = {key + i: FACES * part for i, part in enumerate(row[size:], 1) if part}
            _merge(self._shares(after), alive, alive.values())
            if disabled := sum(row[:size]):
                for faces, saved, condition in wound.disabled(key):
                    self.add(saved, condition, faces * disabled)

    def _mark_grids(self, node: Damage, batch: list[int], parts: list[int]) -> None:
        markings, conditions = node.markings(batch), self._ledger.grids.conditions
        by_number = [0] * len(conditions)
        for weight, columns in zip(node.roll.weights, markings, strict=True):
            weighted = [weight * part for part in parts]
            if not columns:
                _merge(self._shares(node.wound.unharmed), batch, [FACES * one for one in weighted])
            for numbers in columns:
                for number, part in zip(numbers, weighted, strict=False):
                    by_number[number] += part
        left = {conditions[i]: share for i, share in enumerate(by_number[GONE:], GONE) if share}
        _merge(self._shares(node.wound.damaged), left, left.values())

    def _mark_profiles(self, node: Damage, batch: list[int], parts: list[int]) -> None:
        pooled: _Shares = {}
        for column in zip(*self._ledger.grids.profiles(batch), strict=True):
            _merge(pooled, column, parts)
        self._ledger.spend(len(pooled) + len(batch) // 12)
        for profile, part in pooled.items():
            for weight, after, left in node.in_column(profile, batch[0] & KEY):
                self.add(after, left, weight * part)

    def _shares(self, node: Node) -> _Shares:
        if (shares := self._waiting.get(id(node))) is None:
            shares = self._waiting[id(node)] = {}
            heappush(self._queue, (-self._height(node), next(self._order), node))
        return shares

    def _height(self, node: Node) -> int:
        """A number that is greater for a node than for any that follows it."""
        return self._heights.get(id(node), -1)


def _batches(conditions: Iterable[int]) -> Iterable[list[int]]:
    found = defaultdict(list)
    for condition in conditions:
        found[condition & KEY if condition & GRID else condition | BOXES].append(condition)
    return found.values()


def _merge(shares: _Shares, conditions: Iterable[int], more: Iterable[int]) -> None:
    for condition, share in zip(conditions, more, strict=True):
        shares[condition] = shares[condition] + share if condition in shares else share


class _LoopingFlow(_Flow):
    """The flow of a fight in which an attack can earn itself again. Its shares are fractions."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self._nodes: dict[int, Node] = {id(search.graph.end): search.graph.end}

    def _height(self, node: Node) -> int:
        return 2 * node.attacks - isinstance(node, Damage)

    def _parts(self, shares: list[int], weight: int, total: int) -> list[int]:
        return [cast(int, Fraction(share * weight, total)) for share in shares]

    def _pass_on(self, node: Node, batch: list[int], shares: list[int]) -> None:
        if node.hand is None:
            super()._pass_on(node, batch, shares)
            return
        for condition, share in zip(batch, shares, strict=True):
            for (after, left), chance in self._leaving(node, condition, ()).items():
                self.add(self._nodes[after], left, cast(int, share * chance))

    def _leaving(self, node: Node, condition: int, way: tuple[int, ...]) -> dict[_Place, Fraction]:
        """Where a share ends up once it has left an attack that may earn itself again."""
        here, found = (id(node), condition), dict[_Place, Fraction]()
        self._ledger.spend(10)
        for chance, after, left in self._following(node, condition):
            self._nodes[id(after)] = after
            stays = after.hand is not None and after.hand == node.hand and left == condition
            if stays and id(after) not in (*way, id(node)):
                onward = self._leaving(after, condition, (*way, id(node)))
            else:
                onward = {(id(after), left): Fraction(1)}
            for place, part in onward.items():
                found[place] = found.get(place, 0) + chance * part
        back = found.pop(here, 0)
        if back == 1:
            return {(id(self._search.graph.end), condition): Fraction(1)}
        return {place: part / (1 - back) for place, part in found.items()} if back else found

    def _following(self, node: Node, condition: int) -> Iterator[tuple[Fraction, Node, int]]:
        if isinstance(node, Pick):
            total, each, _ = node.options(condition)
            for weight, after in each[node.best([condition])[0]]:
                yield Fraction(weight, total), after, condition
        elif isinstance(node, Damage):
            for weight, after, left in node.outcomes(condition):
                yield Fraction(weight, node.roll.total * FACES), after, left
