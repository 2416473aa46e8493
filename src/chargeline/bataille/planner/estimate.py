"""A rough look at a route: its merits, and a guess at its worth.

The guess only decides which routes get the exact search first. It is never reported.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from chargeline.bataille.actions.retire import refuges_of
from chargeline.bataille.charts.dice import ROLLS, Mod, modified, total
from chargeline.bataille.ground import Pose
from chargeline.bataille.melee import Force, assault
from chargeline.bataille.modifiers import square_modifiers, stand_modifiers
from chargeline.bataille.pieces import Unit
from chargeline.bataille.routes.hazards import Hazard, HazardMap
from chargeline.bataille.routes.route import Route
from chargeline.bataille.stacks import Stack, are_foot_skirmishers, ids, is_square
from chargeline.core.errors import BadScenario

# The share of a charge's worth that is left after each of these, about.
_INTERCEPTED = 0.45
_COUNTERED = 0.75
_SHOT_AT = 0.85
_NOT_RECALLED = 0.25
# What a charge is worth, about, against skirmishers who can retire, a square, and a failed one.
_RETIRED = 0.01
_ON_SQUARE = 0.05
_ON_DISORDER = 0.95


class ContactOdds(NamedTuple):
    """The chance that the target fails to stand, that the melee breaks it, and the two together."""

    gives_way: float
    melee: float
    breaks: float


@dataclass(frozen=True, slots=True)
class Estimate:
    """A route, with a `guess` at its worth. `square` is the target's best chance of forming one."""

    route: Route
    hazards: tuple[Hazard, ...]
    at_contact: ContactOdds
    square: float
    guess: float

    @property
    def kind(self) -> tuple[str | None, bool]:
        """The side struck, and whether it earns the bonus. Routes of one kind are much alike."""
        return self.route.side, self.route.bonus


class Estimator:
    """Guesses at the routes to one target."""

    def __init__(self, hazard_map: HazardMap, target: Stack, goal: str) -> None:
        self.hazard_map, self.target, self.goal = hazard_map, target, goal
        self._position = hazard_map.outset.ground.position
        self._ours = ids(target)
        self._contacts: dict[tuple[Pose, bool], ContactOdds] = {}
        self._squares: dict[Hazard, tuple[float, float]] = {}

    def estimate(self, route: Route) -> Estimate:
        hazards = self.hazard_map.met(route)
        at_contact = self.at_contact(route.end, route.bonus)
        guess = self.guess(at_contact, hazards, route.mp_left)
        return Estimate(route, hazards, at_contact, self._best_square(hazards), guess)

    def guess(self, at_contact: ContactOdds, hazards: Collection[Hazard], mp_left: int) -> float:
        forms = self._best_square(hazards)
        worth = at_contact.breaks
        if forms:
            worth = min(worth, forms * _ON_SQUARE + (1 - forms) * _ON_DISORDER)
        decoys: dict[str, float] = {}
        for hazard in hazards:
            if hazard.kind == "fire":
                worth *= _SHOT_AT
            elif hazard.kind == "react":
                worth *= _COUNTERED if hazard.id in self._ours else _INTERCEPTED
            elif hazard.id not in self._ours:
                decoys[hazard.id] = max(decoys.get(hazard.id, 0.01), self.square(hazard)[1])
        # Other infantry that routs may draw the cavalry off after it.
        for routs in decoys.values():
            worth *= 1 - routs * _NOT_RECALLED
        if self.goal != "trade":
            return worth * (1 + mp_left * 0.001)
        stake = sum([float(unit.worth) * (unit.increments or 1) for unit in self.target])
        return (worth + 0.01) * (stake + 0.01) * (1 + mp_left * 0.03)

    def at_contact(self, pose: Pose, bonus: bool) -> ContactOdds:
        if (pose, bonus) not in self._contacts:
            self._contacts[pose, bonus] = self._at_contact(pose, bonus)
        return self._contacts[pose, bonus]

    def square(self, hazard: Hazard) -> tuple[float, float]:
        """The chances that a try for square succeeds, and that it ends in rout."""
        if hazard not in self._squares:
            position, unit = self._position, self.hazard_map.stacks[hazard.id][0]
            try:
                forms, holds = position.chart.square_row(unit, position.allies, hazard.distance)
                mods = square_modifiers(position, unit, self.hazard_map.outset.riders[0])
                self._squares[hazard] = _at_most(forms, mods), 1 - _at_most(holds, mods)
            except BadScenario:
                self._squares[hazard] = 0.5, 0.2
        return self._squares[hazard]

    def _best_square(self, hazards: Iterable[Hazard]) -> float:
        own = [one for one in hazards if one.kind == "square" and one.id in self._ours]
        return max([self.square(hazard)[0] for hazard in own], default=0)

    def _at_contact(self, pose: Pose, bonus: bool) -> ContactOdds:
        first = self.target[0]
        riders = tuple([_posed(unit, pose) for unit in self.hazard_map.outset.riders])
        if first.order == "routed":
            return ContactOdds(1, 1, 1)
        if are_foot_skirmishers(self.target):
            retires = refuges_of(self.hazard_map.outset.ground, self.target, pose.at)
            return ContactOdds(0, 0, _RETIRED) if retires else ContactOdds(1, 1, 1)
        gives_way = 0.0
        if first.arm != "cavalry" and not is_square(first) and first.morale is not None:
            gives_way = _at_most(first.morale, stand_modifiers(self._position, first, riders[0]))
        try:
            melee = self._melee(riders, bonus)
        except BadScenario:
            # The exact search says what is missing, if it needs it.
            melee = 0.6 if bonus else 0.4
        return ContactOdds(gives_way, melee, gives_way + (1 - gives_way) * melee)

    def _melee(self, riders: Stack, bonus: bool) -> float:
        first = self.target[0]
        ours = Force(riders, tuple([unit.readiness for unit in riders]), bonus)
        theirs = Force(self.target, tuple([unit.readiness for unit in self.target]))
        fight = assault(self._position, [ours], theirs)
        brittle = first.arm == "cavalry" or first.order != "good"
        weights = {None: 0, "disorder": 1 if brittle else 0.05, "rout": 1, "surrender": 1}
        return sum([weights[fight.result(roll).defender.effect] for roll in ROLLS]) / len(ROLLS)


def _posed(unit: Unit, pose: Pose) -> Unit:
    return replace(unit, at=pose.at, facing=pose.facing, formation=pose.formation)


def _at_most(highest: int, mods: Iterable[Mod]) -> float:
    modifier = total(mods)
    return sum([modified(roll, modifier) <= highest for roll in ROLLS]) / len(ROLLS)
