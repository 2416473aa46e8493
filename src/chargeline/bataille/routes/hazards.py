"""What the enemy could do along a route: react, try for square, or fire."""

from __future__ import annotations

from typing import Literal, NamedTuple

from chargeline.bataille import hexes, legality
from chargeline.bataille.ground import Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.routes.route import Outset, Route
from chargeline.bataille.stacks import Stack, hexes_of, is_square
from chargeline.core.errors import BadScenario

Kind = Literal["react", "square", "fire"]


class Hazard(NamedTuple):
    """One enemy's chance to act. Only a try for square depends on the `distance`."""

    kind: Kind
    id: str
    distance: int = 0


class HazardMap:
    """The enemies that could answer one charge. It caches what they can do to each pose."""

    def __init__(self, outset: Outset) -> None:
        self.outset = outset
        ground = outset.ground
        far = max(0, outset.mp) + legality.SQUARE_RANGE + 1
        near = [s for s in ground.enemies if hexes.gap(outset.pose.at, hexes_of(s)) <= far]
        self.stacks = {unit.id: stack for stack in near for unit in stack}
        self.firers = [Hazard("fire", stack[0].id) for stack in near if is_square(stack[0])]
        self._infantry = [
            stack
            for stack in near
            if not legality.square_unfit(stack) and stack[0].id not in outset.busy
        ]
        self._cavalry = [
            unit
            for stack in near
            for unit in stack
            if not legality.reaction_unfit(unit) and unit.id not in outset.busy
        ]
        self._known: dict[tuple[Hex, ...], tuple[Hazard, ...]] = {}

    def at(self, pose: Pose) -> tuple[Hazard, ...]:
        """Who may answer cavalry that has just entered these empty hexes."""
        if pose.at not in self._known:
            self._known[pose.at] = (
                *(Hazard("react", unit.id) for unit in self._cavalry if self._reacts(unit, pose)),
                *(
                    Hazard("square", stack[0].id, hexes.gap(pose.at, hexes_of(stack)))
                    for stack in self._infantry
                    if not legality.square_barred(self.outset.ground, pose, stack)
                ),
            )
        return self._known[pose.at]

    def at_outset(self) -> tuple[Hazard, ...]:
        outset = self.outset
        if not outset.ground.is_empty(outset.pose.at):
            return ()
        return tuple([one for one in self.at(outset.pose) if one.kind in outset.still_open])

    def along(self, route: Route) -> list[tuple[Hazard, ...]]:
        """The hazards at the outset, and then those of each leg."""
        waits = route.legs and route.legs[0].step is None
        found = [() if waits else self.at_outset()]
        for index, leg in enumerate(route.legs):
            fire = [Hazard("fire", square[0].id) for square in route.firers(index)]
            found.append((*fire, *(self.at(leg.pose) if leg.empty else ())))
        return found

    def met(self, route: Route) -> tuple[Hazard, ...]:
        """Each hazard of a route once, in the order met."""
        met = [one for here in self.along(route) for one in here]
        first = route.target[0]
        if is_square(first) or any(one[:2] == ("square", first.id) for one in met):
            met += [Hazard("fire", square[0].id) for square in route.last_firers()]
        return tuple(dict.fromkeys(met))

    def region(self, hazard: Hazard) -> list[Hex]:
        """The hexes that a route must keep out of, to escape a hazard."""
        stack, ground = self.stacks[hazard.id], self.outset.ground
        if hazard.kind == "fire":
            return [at for one in hexes_of(stack) for at in hexes.neighbours(one)]
        around = {at for one in hexes_of(stack) for at in hexes.within(one, hazard.distance or 4)}
        poses = (Pose((at,), 12, "column") for at in around if ground.is_empty((at,)))
        return [pose.at[0] for pose in poses if self._meets(hazard, stack, pose)]

    def _meets(self, hazard: Hazard, stack: Stack, pose: Pose) -> bool:
        if hazard.kind == "react":
            return any(unit.id == hazard.id and self._reacts(unit, pose) for unit in stack)
        ranged = hexes.gap(pose.at, hexes_of(stack)) == hazard.distance
        return ranged and not legality.square_barred(self.outset.ground, pose, stack)

    def _reacts(self, unit: Unit, pose: Pose) -> bool:
        try:
            return not legality.reaction_barred(self.outset.ground, pose, unit)
        except BadScenario:
            # It could, if it is light, and the file does not say.
            return True


def named(hazards: tuple[Hazard, ...], kind: Kind) -> list[str]:
    return list(dict.fromkeys(hazard.id for hazard in hazards if hazard.kind == kind))
