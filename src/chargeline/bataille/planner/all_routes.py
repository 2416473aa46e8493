"""Every route to one target that could differ in worth: the ground for calling a plan proven.

Until the enemy has something to answer, the way ridden makes no difference, so routes that agree
from there on count once. Nor does it matter where a one-hex target had its tries for square, but
only at what distances and modifiers, unless the goal counts the pursuit.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from chargeline.bataille import hexes, movement
from chargeline.bataille.actions.contact import MP_FOR_AN_INCREMENT
from chargeline.bataille.ground import Pose
from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.hazards import Hazard, HazardMap
from chargeline.bataille.routes.route import Route, Stride, strides
from chargeline.bataille.stacks import hexes_of
from chargeline.core.budget import Budget

# A pose, and the MP left there.
Stop = tuple[Pose, int]


class Met(NamedTuple):
    """The target's `tries` for square so far. Every stride from `since` on makes a difference."""

    tries: frozenset[Hashable] = frozenset()
    since: int | None = None


class AllRoutes:
    """Spends from `budget` as it goes, so `routes` may raise `Exhausted`."""

    def __init__(
        self, approach: Approach, hazard_map: HazardMap, goal: str, budget: Budget
    ) -> None:
        self.approach, self.hazard_map, self.budget = approach, hazard_map, budget
        self.outset, self.target = hazard_map.outset, approach.target
        self._hexes = hexes_of(self.target)
        self._pools_tries = goal != "trade" and len(self._hexes) == 1
        self._onward: dict[Stop, list[Stride]] = {}
        self._seen: set[Hashable] = set()

    def routes(self) -> Iterator[Route]:
        outset = self.outset
        mp = max(0, outset.mp)
        declared = bool(outset.declared) or (
            "target" in outset.still_open and self._declarable(outset.pose, mp)
        )
        touching = declared and self._touches(outset.pose)
        if touching:
            yield Route(outset, self.target, (), 0)
        met = self._noted(Met(), self.hazard_map.at_outset(), outset.pose, 0)
        for stride in outset.first_strides():
            closes = declared and stride.step is not None
            if stride.cost <= mp and not (closes and (touching or not self._closes(stride))):
                before = met if stride.step else Met()
                yield from self._walk((stride,), mp - stride.cost, outset.run, before, closes)

    def _walk(
        self, way: tuple[Stride, ...], mp: int, run: int, met: Met, closed: bool
    ) -> Iterator[Route]:
        self.budget.spend(3)
        stride, last = way[-1], len(way) - 1
        pose, run = stride.pose, stride.run_after(run)
        if met.since is None and stride.step:
            shots = movement.squares_firing(
                self.outset.ground, stride.start.at, stride.step.pose.at
            )
            met = Met(met.tries, last) if shots else met
        met = self._noted(met, self.hazard_map.at(pose) if stride.empty else (), pose, last)
        declares = not closed and self._declarable(pose, mp)
        arrived = closed or (declares and self._touches(pose))
        matters = () if met.since is None else way[met.since :]
        route = Route(self.outset, self.target, way, len(way) - closed)
        key: Hashable = (pose, mp, run, met.tries, matters, closed)
        if arrived and not matters and self._pools_tries:
            # Of the MP left, only B3.7's loss for every three of them can matter.
            tried = met.tries or self.target[0].id in self.outset.busy
            key = (pose, mp // MP_FOR_AN_INCREMENT if tried else 0, route.bonus, met.tries)
        if key in self._seen:
            return
        self._seen.add(key)
        if arrived:
            yield route
        else:
            for after in self._strides(pose, mp):
                yield from self._walk((*way, after), mp - after.cost, run, met, declares)

    def _noted(self, met: Met, hazards: tuple[Hazard, ...], pose: Pose, index: int) -> Met:
        if met.since is not None:
            return met
        tries = met.tries
        for hazard in hazards:
            if not (self._pools_tries and hazard[:2] == ("square", self.target[0].id)):
                return Met(met.tries, index)
            # Only next to it do the side and the hexside modify the roll.
            tries |= {pose.at if hazard.distance == 1 else hazard.distance}
        # A square formed by now would fire as the cavalry left its side.
        skirts = tries and hexes.gap(pose.at, self._hexes) == 1 and not self._touches(pose)
        return Met(tries, index if skirts else None)

    def _strides(self, pose: Pose, mp: int) -> list[Stride]:
        """The strides from here after which contact can still be made."""
        if (pose, mp) not in self._onward:
            self.budget.spend(10)
            legal = [one for one in strides(self.outset.ground, pose) if one.cost <= mp]
            if self._declarable(pose, mp):
                onward = [one for one in legal if self._closes(one)]
            else:
                onward = [one for one in legal if self._can_finish(one.pose, mp - one.cost)]
            self._onward[pose, mp] = onward
        return self._onward[pose, mp]

    def _can_finish(self, pose: Pose, mp: int) -> bool:
        if hexes.gap(pose.at, self._hexes) - 1 > mp:
            return False
        return self._declarable(pose, mp) or bool(self._strides(pose, mp))

    def _closes(self, stride: Stride) -> bool:
        return not stride.manoeuvre and self._touches(stride.pose)

    def _touches(self, pose: Pose) -> bool:
        shape, bit = self.approach.field.hops.place(pose)
        return bool(self.approach.contact[shape] >> bit & 1)

    def _declarable(self, pose: Pose, mp: int) -> bool:
        shape, bit = self.approach.field.hops.place(pose)
        return bool(self.approach.declarable(mp)[shape] >> bit & 1)
