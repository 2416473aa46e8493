"""Listing every route to one target that could differ in worth, which is what proves a plan best.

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
from chargeline.bataille.routes.hazards import Hazard, HazardMap
from chargeline.bataille.routes.move_range import Approach
from chargeline.bataille.routes.route import Leg, Route, legs
from chargeline.bataille.stacks import hexes_of
from chargeline.core.budget import Budget

# A pose, and the MP left there.
Stop = tuple[Pose, int]


class Encounters(NamedTuple):
    """What a route has met so far.

    `tries` are the target's chances to try for square. From leg number `since` on, the exact hexes
    ridden make a difference.
    """

    tries: frozenset[Hashable] = frozenset()
    since: int | None = None


class AllRoutes:
    """The listing for one target. It spends from `budget`, so `routes` may raise `Exhausted`."""

    def __init__(
        self, approach: Approach, hazard_map: HazardMap, goal: str, budget: Budget
    ) -> None:
        self.approach, self.hazard_map, self.budget = approach, hazard_map, budget
        self.outset, self.target = hazard_map.outset, approach.target
        self._hexes = hexes_of(self.target)
        self._pools_tries = goal != "trade" and len(self._hexes) == 1
        self._onward: dict[Stop, list[Leg]] = {}
        self._seen: set[Hashable] = set()

    def routes(self) -> Iterator[Route]:
        outset = self.outset
        mp = max(0, outset.mp)
        declared = bool(outset.declared) or (
            "target" in outset.still_open and self.approach.may_declare(outset.pose, mp)
        )
        touching = declared and self.approach.touches(outset.pose)
        if touching:
            yield Route(outset, self.target, (), 0)
        met = self._noted(Encounters(), self.hazard_map.at_outset(), outset.pose, 0)
        for leg in outset.first_legs():
            closes = declared and leg.step is not None
            if leg.cost <= mp and not (closes and (touching or not self._closes(leg))):
                before = met if leg.step else Encounters()
                yield from self._walk((leg,), mp - leg.cost, outset.run, before, closes)

    def _walk(
        self, way: tuple[Leg, ...], mp: int, run: int, met: Encounters, closed: bool
    ) -> Iterator[Route]:
        self.budget.spend(3)
        leg, last = way[-1], len(way) - 1
        pose, run = leg.pose, leg.run_after(run)
        if met.since is None and leg.step:
            shots = movement.squares_firing(self.outset.ground, leg.start.at, leg.step.pose.at)
            met = Encounters(met.tries, last) if shots else met
        met = self._noted(met, self.hazard_map.at(pose) if leg.empty else (), pose, last)
        declares = not closed and self.approach.may_declare(pose, mp)
        arrived = closed or (declares and self.approach.touches(pose))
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
            for after in self._legs(pose, mp):
                yield from self._walk((*way, after), mp - after.cost, run, met, declares)

    def _noted(
        self, met: Encounters, hazards: tuple[Hazard, ...], pose: Pose, index: int
    ) -> Encounters:
        if met.since is not None:
            return met
        tries = met.tries
        for hazard in hazards:
            if not (self._pools_tries and hazard[:2] == ("square", self.target[0].id)):
                return Encounters(met.tries, index)
            # Only next to it do the side and the hexside modify the roll.
            tries |= {pose.at if hazard.distance == 1 else hazard.distance}
        # A square formed by now would fire as the cavalry left its side.
        skirts = tries and hexes.gap(pose.at, self._hexes) == 1 and not self.approach.touches(pose)
        return Encounters(tries, index if skirts else None)

    def _legs(self, pose: Pose, mp: int) -> list[Leg]:
        """The legs from here after which contact can still be made."""
        if (pose, mp) not in self._onward:
            self.budget.spend(10)
            legal = [one for one in legs(self.outset.ground, pose) if one.cost <= mp]
            if self.approach.may_declare(pose, mp):
                onward = [one for one in legal if self._closes(one)]
            else:
                onward = [one for one in legal if self._can_finish(one.pose, mp - one.cost)]
            self._onward[pose, mp] = onward
        return self._onward[pose, mp]

    def _can_finish(self, pose: Pose, mp: int) -> bool:
        if hexes.gap(pose.at, self._hexes) - 1 > mp:
            return False
        return self.approach.may_declare(pose, mp) or bool(self._legs(pose, mp))

    def _closes(self, leg: Leg) -> bool:
        return not leg.manoeuvre and self.approach.touches(leg.pose)
