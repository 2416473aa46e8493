"""How a solved fight ends, when both sides play as the search found best."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count

from chargeline.warmachine.odds.condition import BOXES
from chargeline.warmachine.odds.damage import Damage
from chargeline.warmachine.odds.fight import Fight, Line, Start
from chargeline.warmachine.odds.nodes import Node, Pick
from chargeline.warmachine.odds.search import Search


@dataclass(frozen=True, slots=True)
class Endings:
    """The chance of each number of boxes left, and how often each line is the one chosen."""

    boxes_left: dict[int, Fraction]
    chosen: Counter[Line]


def endings(search: Search, fight: Fight) -> Endings:
    flow = _Flow(search)
    flow.enter(fight, search.rolls)
    flow.drain()
    left = {boxes: Fraction(share, search.rolls) for boxes, share in flow.ended.items()}
    return Endings(left, flow.chosen)


class _Flow:
    """Shares of all the rolls, passed down the graph from the nodes with most attacks to come."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self.ended: Counter[int] = Counter()
        self.chosen: Counter[Line] = Counter()
        self._waiting: dict[int, dict[int, int]] = {}
        self._queue: list[tuple[int, bool, int, Node]] = []
        self._order = count()

    def enter(self, fight: Fight, share: int) -> None:
        if isinstance(fight, Start):
            self.chosen[fight.line] += share
            node, condition = self._search.entry(fight)
            self._add(node, condition, share)
        elif fight.by == "die":
            for branch in fight.branches:
                self.enter(branch, share // len(fight.branches))
        else:
            pick = max if fight.by == "attacker" else min
            self.enter(pick(fight.branches, key=self._search.score), share)

    def drain(self) -> None:
        while self._queue:
            node = heappop(self._queue)[-1]
            settled: dict[int, int] = {}
            for condition, share in self._waiting.pop(id(node)).items():
                if node.attacks and condition & BOXES:
                    simplest = node.settle(condition)
                    settled[simplest] = settled.get(simplest, 0) + share
                else:
                    self.ended[condition & BOXES] += share
            if isinstance(node, Damage) and settled:
                node.pass_on(settled, self._shares(node.after))
            elif isinstance(node, Pick):
                for condition, share in settled.items():
                    self._choose(node, condition, share)

    def _choose(self, node: Pick, condition: int, share: int) -> None:
        self._search.ledger.spend(1)
        best = node.best(condition)
        if lines := self._search.graph.choices.get(id(node)):
            self.chosen[lines[best]] += share
        total, each = node.options(condition)
        for weight, after, flags in each[best]:
            self._add(after, condition | flags, share * weight // total)

    def _add(self, node: Node, condition: int, share: int) -> None:
        shares = self._shares(node)
        shares[condition] = shares.get(condition, 0) + share

    def _shares(self, node: Node) -> dict[int, int]:
        if id(node) not in self._waiting:
            self._waiting[id(node)] = {}
            place = (-node.attacks, isinstance(node, Damage), next(self._order), node)
            heappush(self._queue, place)
        return self._waiting[id(node)]
