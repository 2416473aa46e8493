"""Safe spots: places near a piece where, by exact lanes and exact sight, no charge reaches it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import area_around, charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.moving.speed import depends_on_target
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.search.reach.auras import aura_ranges
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.search.threat.spots import MARGIN, MOST_SPOTS, SPACING
from chargeline.warmachine.search.threat.unit_charges import UnitCharge, unit_reach
from chargeline.warmachine.table.geometry import EPS, direction, heading_to
from chargeline.warmachine.table.measuring import (
    distance,
    enemies,
    in_melee_range,
    longest_melee_range,
    overlap,
)


def spots(
    position: Position,
    piece: Model,
    inches: float,
    grid: Grid,
    danger: int,
    may_stay: bool,
    budget: Budget,
) -> Iterator[tuple[Point, bool]]:
    """Places within `inches` that the map calls safe, and whether a straight advance gets there.

    Its own place comes first, then those with room for a tape measure's error, the nearest first.
    """
    if may_stay:
        yield piece.at, True
    area = area_around(position, piece, inches, passes(position, piece, "advancing"))
    near, edge = grid.disc(piece.at, inches) & ~danger, grid.grown(danger, MARGIN)
    roundabout, weight = [], area.weight
    for cells in (near & ~edge, near & edge):
        for at in sorted(map(grid.centre, grid.cells(cells)), key=lambda at: dist(at, piece.at)):
            if (apart := dist(at, piece.at)) > EPS:
                budget.spend(weight)
                if apart <= area.furthest(*direction(heading_to(piece.at, at))):
                    yield at, True
                else:
                    roundabout.append(at)
    yield from ((at, False) for at in roundabout)


def safe_spots(
    position: Position,
    piece: Model,
    candidates: Iterator[tuple[Point, bool]],
    unit_charges: Sequence[UnitCharge],
    budget: Budget,
) -> Iterator[tuple[Point, bool]]:
    """The candidates that pass the exact check, spread out. Detours only if nothing else does."""
    check = _Check(position, piece, unit_charges, budget)
    found: list[Point] = []
    walkable = False
    for at, straight in candidates:
        budget.spend()
        if len(found) == MOST_SPOTS or (walkable and not straight):
            return
        if all(dist(at, other) >= SPACING for other in found) and check.is_safe(at):
            found.append(at)
            walkable |= straight
            yield at, straight


class _Check:
    """The exact check of a spot.

    `unit_charges` were found with the piece off the table, so they hold all that it could face.
    """

    def __init__(
        self, position: Position, piece: Model, unit_charges: Sequence[UnitCharge], budget: Budget
    ) -> None:
        self._position, self._piece, self._budget = position, piece, budget
        self._unit_charges = unit_charges
        self._away = away = position.with_models(replace(piece, destroyed=True))
        # An enemy may be faster at this piece, or near it, than with it off the table.
        self._has_aura = bool(aura_ranges(position, piece))
        self._keen = {one.id for one in enemies(away, piece) if depends_on_target(position, one)}
        self._enemies = [
            (enemy, charge_distance(away, enemy), unit_reach(away, enemy, piece))
            for enemy in enemies(away, piece)
            if enemy.spd is not None and enemy.weapons
        ]

    def is_safe(self, at: Point) -> bool:
        piece = self._piece.moved_to(at)
        self._budget.spend(len(self._position.models) // 10)
        if overlap(self._position, piece):
            return False
        there = self._position.with_models(piece)
        if any(in_melee_range(enemy, piece) for enemy in enemies(there, piece)):
            return False
        for enemy, usual, reach in self._enemies:
            varies = self._has_aura or enemy.id in self._keen
            allowance = charge_distance(there, enemy) if varies else usual
            in_range = distance(enemy, piece) <= allowance + longest_weapon(enemy) + 2 * EPS
            if in_range and self._can_charge(there, enemy, piece):
                return False
            near = enemy.unit and dist(enemy.at, at) <= allowance + reach
            if near and (
                (self._has_aura and allowance > usual) or self._frees(there, enemy, piece)
            ):
                return False
        return not any(one.may_reach(at, self._budget) for one in self._unit_charges)

    def _can_charge(self, there: Position, enemy: Model, piece: Model) -> bool:
        """A line of sight that is too fine to call counts as one."""
        approach = Approach(there, enemy, piece)
        reachable = approach.reachable
        self._budget.spend(20 + approach.take_work())
        if not reachable:
            return False
        refusal, sight = next(charge_declaration.refusals(there, enemy, [piece]))
        if sight and not sight.settled:
            return charge_declaration.charger_refusal(there, enemy) is None
        return refusal is None

    def _frees(self, there: Position, mover: Model, piece: Model) -> bool:
        """Whether the piece, by standing there, hides a trooper from its engager."""
        if distance(mover, piece) > longest_melee_range(there):
            return False
        held = charge_declaration.charger_refusal(self._away, mover) is not None
        return held and charge_declaration.charger_refusal(there, mover) is None
