"""How a solved fight ends, when both sides play as the search found best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from typing import cast

from chargeline.warmachine.kernel.condition import BOXES
from chargeline.warmachine.kernel.damage import FACES, Damage
from chargeline.warmachine.kernel.fight import Fight, Start
from chargeline.warmachine.kernel.nodes import Node, Pick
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
            settled: dict[int, int] = {}
            for condition, share in self._waiting.pop(id(node)).items():
                if node.attacks and condition & BOXES:
                    simplest = node.settle(condition)
                    settled[simplest] = settled.get(simplest, 0) + share
                else:
                    self.ended[condition & BOXES] += share
            if self._ledger.loops and node.hand is not None:
                for condition, share in settled.items():
                    for (after, left), chance in self._leaving(node, condition, ()).items():
                        self._add(self._nodes[after], left, cast(int, share * chance))
            elif isinstance(node, Damage):
                self._damage(node, settled)
            elif isinstance(node, Pick):
                for condition, share in settled.items():
                    self._choose(node, condition, share)

    def _choose(self, node: Pick, condition: int, share: int) -> None:
        self._ledger.spend(1)
        best = node.best(condition)
        if branches := self._search.graph.choices.get(id(node)):
            self.chosen[branches[best]] += share
        total, each, _ = node.options(condition)
        part = _part(share, total)
        for weight, after in each[best]:
            self._add(after, condition, part * weight)

    def _damage(self, node: Damage, given: dict[int, int]) -> None:
        wound, conditions = node.wound, self._ledger.conditions
        pooled: dict[tuple[int, ...], list[int]] = {}
        for condition, share in given.items():
            self._ledger.spend(1)
            if node.columns_are_apart(condition):
                for column, alike in enumerate(conditions.to_cripple(condition)):
                    pooled.setdefault(alike, [condition, column, 0])[2] += share
            elif wound.is_plain(condition):
                self._plain_damage(node, condition, share)
            else:
                self._ledger.spend(len(node.damages) // 3)
                each = _part(share, node.total * FACES)
                for weight, faces in node.outcomes(condition):
                    for after, left in faces:
                        self._add(after, left, each * weight)
        for condition, column, share in pooled.values():
            self._ledger.spend(2)
            each = _part(share, node.total * FACES)
            for weight, faces in node.outcomes(condition):
                self._add(*faces[column], each * weight)

    def _plain_damage(self, node: Damage, condition: int, share: int) -> None:
        conditions, boxes = self._ledger.conditions, condition & BOXES
        shares, each = self._shares(node.wound.damaged), _part(share, node.total)
        marked = None
        if condition >= conditions.gridded:
            marked = conditions.markings(condition, min(node.damages[-1], boxes - 1))
            self._ledger.spend(len(node.damages) // 8)
        for damage, weight in zip(node.damages, node.weights, strict=True):
            if not damage:
                self._add(node.wound.unharmed, condition, each * weight)
            elif damage >= boxes:
                self.ended[0] += each * weight
            elif marked:
                part = _part(each * weight, FACES)
                for left in marked[damage]:
                    shares[left] = shares.get(left, 0) + part
            else:
                shares[condition - damage] = shares.get(condition - damage, 0) + each * weight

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
