"""Where a charge sets out from, and a way from there to contact."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from chargeline.bataille import hexes, movement
from chargeline.bataille.facing import side_of
from chargeline.bataille.ground import Ground, Move, Pose
from chargeline.bataille.movement import Manoeuvre
from chargeline.bataille.stacks import Stack, hexes_of, ids


class Leg(NamedTuple):
    """One hex entered, with the wheel or change of formation that follows it there.

    A charge under way may begin with the `manoeuvre` alone, and so with no `step`.
    """

    start: Pose
    step: Move | None
    manoeuvre: Manoeuvre | None
    pose: Pose
    cost: int

    @property
    def empty(self) -> bool:
        return self.step is None or self.step.empty

    def run_after(self, run: int) -> int:
        return 0 if self.manoeuvre or not self.step else movement.run_after(run, self.step)


def legs(ground: Ground, pose: Pose, first_hex: bool = False) -> Iterator[Leg]:
    """Every leg that the referee allows from a pose, given MP enough."""
    for step in movement.moves(ground, pose):
        yield Leg(pose, step, None, step.pose, step.cost)
        if step.empty and (first_hex or len(pose.at) > 1):
            for manoeuvre, after in movement.manoeuvres(ground, step.pose, first_hex):
                yield Leg(pose, step, manoeuvre, after.pose, step.cost + after.cost)


@dataclass(frozen=True, slots=True, eq=False)
class Outset:
    """Where a route starts: cavalry about to charge, or part of the way through a charge.

    `mp` are left once the `start_cost` of a line is paid. `opening` is the step that starts the
    charge, and `still_open` has the windows yet to close in this hex. `busy` enemies have a melee
    due, or have had their one try for square.
    """

    ground: Ground
    riders: Stack
    mp: int
    start_cost: int = 0
    opening: tuple[str, ...] = ()
    entered: int = 0
    run: int = 0
    still_open: tuple[str, ...] = ("target", "square")
    passed: frozenset[str] = frozenset()
    declared: tuple[str, ...] = ()
    busy: frozenset[str] = frozenset()

    @property
    def pose(self) -> Pose:
        return movement.pose_of(self.riders[0])

    def first_legs(self) -> Iterator[Leg]:
        if "form" in self.still_open:
            for manoeuvre, after in movement.manoeuvres(self.ground, self.pose, self.entered == 1):
                yield Leg(self.pose, None, manoeuvre, after.pose, after.cost)
        yield from legs(self.ground, self.pose, self.entered == 0)

    def is_closed_to(self, target: Stack) -> bool:
        """Whether it has passed this enemy over, or has declared another (B3.3)."""
        if self.declared:
            return target[0].id not in self.declared
        return not self.passed.isdisjoint(ids(target))


@dataclass(frozen=True, slots=True, eq=False)
class Route:
    """The legs that lead to contact. The target is declared after `declared_after` of them."""

    outset: Outset
    target: Stack
    legs: tuple[Leg, ...]
    declared_after: int

    @property
    def end(self) -> Pose:
        return self.legs[-1].pose if self.legs else self.outset.pose

    @property
    def cost(self) -> int:
        return self.outset.start_cost + sum([leg.cost for leg in self.legs])

    @property
    def mp_left(self) -> int:
        return self.outset.mp + self.outset.start_cost - self.cost

    @property
    def bonus(self) -> bool:
        run = self.outset.run
        for leg in self.legs:
            run = leg.run_after(run)
        routed = self.target[0].order == "routed"
        return not routed and movement.earns_bonus(self.end, run, hexes_of(self.target))

    @property
    def side(self) -> str | None:
        return side_struck(self.target, self.end)

    def firers(self, index: int) -> list[Stack]:
        """The squares that fire as it rides one leg (B2.8)."""
        leg = self.legs[index]
        if leg.step is None:
            return []
        squares = movement.squares_firing(self.outset.ground, leg.start.at, leg.step.pose.at)
        holding = self.target[0].id if index >= self.declared_after else None
        return [square for square in squares if square[0].id != holding and _can_fire(square)]

    def last_firers(self) -> list[Stack]:
        """The other squares that fire as it rides from contact into the target's square."""
        rally = hexes.nearest(self.target[0].at, self.end.at)
        squares = movement.squares_firing(self.outset.ground, self.end.at, (rally,))
        return [one for one in squares if one[0].id != self.target[0].id and _can_fire(one)]

    def text(self) -> str:
        """The route as `odds --route` takes it."""
        words = (word for one in self.legs for word in (self._hex(one), self._manoeuvre(one)))
        return " ".join(filter(None, words))

    def play(self, id: str, until: tuple[int, str] | None = None) -> tuple[str, ...]:
        """The steps that ride it against the unit `id`.

        They stop at `until`: a number of legs, and what the enemy may do there.
        """
        taken, answer = until or (len(self.legs), "")
        steps = list(self.outset.opening)
        moving = False
        for index in range(taken + 1):
            last = index == taken
            if index:
                leg = self.legs[index - 1]
                if leg.step:
                    steps.append(f"{steps.pop() if moving else 'move'} {self._hex(leg)}")
                if leg.manoeuvre and not (last and answer == "fire"):
                    steps.append(self._manoeuvre(leg))
                # A roll may not fall between the hexes of one step.
                moving = not leg.manoeuvre and not self.firers(index - 1)
            # Fire and reactions come before the word on targets, and squares after it (B3).
            waits = last and answer in ("fire", "react")
            if index == self.declared_after and not waits and not self.outset.declared:
                steps.append(f"target {id}")
                moving = False
        return tuple(steps)

    def _manoeuvre(self, leg: Leg) -> str:
        return leg.manoeuvre.spell(self.outset.ground.map.labels) if leg.manoeuvre else ""

    def _hex(self, leg: Leg) -> str:
        position = self.outset.ground.position
        return movement.spell(position, leg.start, leg.step.pose) if leg.step else ""


def side_struck(target: Stack, pose: Pose) -> str | None:
    """The target's side that this pose strikes. None if that needs a weight not given."""
    first = target[0]
    side = side_of(first, pose.at, attacked=first.movement is not None)
    unknown = first.arm == "cavalry" and first.formation == "column" and first.movement is None
    return None if side == "flank" and unknown else side


def _can_fire(square: Stack) -> bool:
    return any(
        unit.square_fire != 0
        if unit.arm == "infantry"
        else unit.formation != "limbered" and unit.fire != 0
        for unit in square
    )
