"""How a solved fight ends, when both sides play as the search found best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import chain, count
from typing import cast

from chargeline.warmachine.kernel.condition import BOXES, GRID
from chargeline.warmachine.kernel.damage import FACES, Damage
from chargeline.warmachine.kernel.fight import Fight, Start
from chargeline.warmachine.kernel.nodes import DESTROYED, Node, Pick
from chargeline.warmachine.kernel.search import Search

# Where a share of the rolls has come to: a node by its identity, and a condition.
_Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Endings:
    """The chance of each number of boxes left, and how often each branch of a fork is chosen."""

    boxes_left: dict[int, Fraction]
    chosen: Counter[Fight]


def endings(search: Search, fight: Fight) -> Endings:
    search.value(fight)
    # A bound's scale is no power of 6.
    whole = 6 ** search.bearing.likely_dice() * FACES**4 if search.bound else search.scale * FACES
    flow = _Flow(search)
    flow.enter(fight, whole)
    flow.drain()
    return Endings(
        {boxes: Fraction(share, whole) for boxes, share in flow.ended.items()}, flow.chosen
    )


def _part(share: int, by: int) -> int:
    """A share stays whole where it can, since a fraction is slow."""
    whole, rest = divmod(share, by)
    return cast(int, Fraction(share, by)) if rest else whole


class _Flow:
    """Shares of all the rolls, passed down the graph from the nodes with most attacks to come."""

    def __init__(self, search: Search) -> None:
        self._search, self._ledger = search, search.ledger
        self.ended: Counter[int] = Counter()
        self.chosen: Counter[Fight] = Counter()
        self._waiting: dict[int, dict[int, int]] = {}
        self._queue: list[tuple[int, bool, int, Node]] = []
        self._order = count()
        self._nodes: dict[int, Node] = {}

    def enter(self, fight: Fight, share: int) -> None:
        self.chosen[fight] += share
        fight = self._search.start_of(fight)
        if isinstance(fight, Start):
            self._add(*self._search.entry(fight), share)
        elif fight.by == "chance":
            for weight, branch in zip(fight.weights, fight.branches, strict=True):
                self.enter(branch, _part(share * weight, sum(fight.weights)))
        else:
            pick = max if fight.by == "attacker" else min
            self.enter(pick(fight.branches, key=self._search.score), share)

    def drain(self) -> None:
        while self._queue:
            node = heappop(self._queue)[-1]
            self._ledger.depth = 0
            settled = self._settled(node, self._waiting.pop(id(node)))
            if self._ledger.loops and node.hand is not None:
                for condition, share in settled.items():
                    for (after, left), chance in self._leaving(node, condition, ()).items():
                        self._add(self._nodes[after], left, cast(int, share * chance))
            elif isinstance(node, Damage):
                self._damage(node, settled)
            elif isinstance(node, Pick) and settled:
                for group in node.by_look(list(settled)):
                    self._choose(node, group, settled)

    def _settled(self, node: Node, given: dict[int, int]) -> dict[int, int]:
        """The shares that go on from a node, by its simplest conditions."""
        settled: dict[int, int] = {}
        self._ledger.spend(1 + len(given) // 8)
        for condition, share in given.items():
            if node.attacks and condition & BOXES:
                simplest = node.settle(condition)
                settled[simplest] = settled.get(simplest, 0) + share
            else:
                self.ended[condition & BOXES] += share
        return settled

    def _choose(self, node: Pick, conditions: list[int], given: dict[int, int]) -> None:
        """Among equal options, the first is taken."""
        total, each, by_defender = node.options(conditions[0])
        chosen: list[list[int]] = [conditions]
        if len(each) > 1:
            chosen, pick = [[] for _ in each], min if by_defender else max
            every = zip(*node.option_values(conditions), strict=True)
            for condition, values in zip(conditions, every, strict=True):
                chosen[values.index(pick(values))].append(condition)
        branches = self._search.graph.choices.get(id(node))
        for i, group in enumerate(chosen):
            if branches:
                self.chosen[branches[i]] += sum(map(given.__getitem__, group))
            parts = [_part(given[condition], total) for condition in group]
            for weight, after in each[i] if group else ():
                self._add_all(after, group, parts, weight)

    def _damage(self, node: Damage, given: dict[int, int]) -> None:
        wound = node.wound
        grids = {}
        for condition, share in given.items():
            if condition & GRID and wound.is_plain(condition):
                grids[condition] = _part(share, node.total * FACES)
            elif condition & GRID or wound.saved is not None:
                self._ledger.spend(len(node.damages) // 2)
                each = _part(share, node.total * FACES)
                for weight, faces in node.outcomes(condition):
                    for after, left in faces:
                        self._add(after, left, each * weight)
            elif wound.is_defended(condition):
                self._ledger.spend(len(node.damages) // 4)
                each = _part(share, node.total)
                for damage, weight in zip(node.damages, node.weights, strict=True):
                    self._add(*wound.result(condition, damage), each * weight)
            else:
                self._mark_boxes(node, condition, _part(share, node.total))
        if grids:
            (self._column_by_column if node.attacks == 2 else self._mark_grids)(node, grids)

    def _mark_boxes(self, node: Damage, condition: int, each: int) -> None:
        shares, boxes = self._shares(node.wound.damaged), condition & BOXES
        for damage, weight in zip(node.damages, node.weights, strict=True):
            if damage:
                left = condition - damage if damage < boxes else DESTROYED
                shares[left] = shares.get(left, 0) + each * weight
            else:
                self._add(node.wound.unharmed, condition, each * weight)

    def _mark_grids(self, node: Damage, given: dict[int, int]) -> None:
        wound = node.wound
        for group, marked in node.marked(given):
            parts = list(map(given.__getitem__, group))
            for damage, weight in zip(node.damages, node.weights, strict=True):
                if not damage:
                    self._add_all(wound.unharmed, group, parts, weight * FACES)
                elif damage > len(marked):
                    self.ended[0] += sum(parts) * weight * FACES
                else:
                    self._add_all(
                        wound.damaged,
                        chain(*marked[damage - 1]),
                        [weight * part for part in parts] * FACES,
                    )

    def _column_by_column(self, node: Damage, given: dict[int, int]) -> None:
        pooled: dict[int, list[int]] = {}
        for column, kinds in enumerate(self._ledger.conditions.to_cripple(list(given))):
            for alike, (condition, share) in zip(kinds, given.items(), strict=True):
                if found := pooled.get(alike):
                    found[2] += share
                else:
                    pooled[alike] = [condition, column, share]
        for condition, column, share in pooled.values():
            self._ledger.spend(2)
            for weight, after, left in node.in_column(condition, column):
                self._add(after, left, share * weight)

    def _add_all(
        self, node: Node, conditions: Iterable[int], parts: list[int], weight: int = 1
    ) -> None:
        shares = self._shares(node)
        known = shares.get
        parts = parts if weight == 1 else [weight * part for part in parts]
        for condition, part in zip(conditions, parts, strict=True):
            shares[condition] = known(condition, 0) + part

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
            self._nodes[id(self._search.graph.end)] = self._search.graph.end
            return {(id(self._search.graph.end), condition): Fraction(1)}
        return {place: part / (1 - back) for place, part in found.items()} if back else found

    def _following(self, node: Node, condition: int) -> Iterator[tuple[Fraction, Node, int]]:
        if isinstance(node, Pick):
            total, each, _ = node.options(condition)
            for weight, after in each[node.best(condition)]:
                yield Fraction(weight, total), after, condition
        elif isinstance(node, Damage):
            for weight, faces in node.outcomes(condition):
                places = {(id(after), left): after for after, left in faces}
                for (name, left), times in Counter((id(one), at) for one, at in faces).items():
                    yield Fraction(weight * times, node.total * FACES), places[name, left], left

    def _add(self, node: Node, condition: int, share: int) -> None:
        shares = self._shares(node)
        shares[condition] = shares.get(condition, 0) + share

    def _shares(self, node: Node) -> dict[int, int]:
        if id(node) not in self._waiting:
            self._waiting[id(node)] = {}
            place = (-node.attacks, isinstance(node, Damage), next(self._order), node)
            heappush(self._queue, place)
        return self._waiting[id(node)]
