"""Safe spots: places near a piece where, by exact lanes and exact sight, no charge reaches it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.course import charge_distance, survey
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.moving.speed import speed
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, direction, heading_to
from chargeline.warmachine.table.measuring import distance, enemies, in_melee_range, overlap
from chargeline.warmachine.threat.bitmap import Grid
from chargeline.warmachine.threat.sorties import Sortie, unit_reach

MOST_SPOTS = 24
_SPACING = 1.0
_MARGIN = 0.5


def spots(
    position: Position, piece: Model, inches: float, grid: Grid, danger: int, budget: Budget
) -> Iterator[tuple[Point, bool]]:
    """Places within `inches` that the map calls safe, and whether a straight advance gets there.

    Its own place comes first, then those with room for a tape measure's error, the nearest first.
    """
    yield piece.at, True
    course = survey(position, piece, inches, passes(position, piece, "advancing"))
    near, edge = grid.around(piece.at, inches) & ~danger, grid.grown(danger, _MARGIN)
    roundabout, weight = [], course.weight
    for area in (near & ~edge, near & edge):
        # Rounded as it is shown, so that the spot which is checked is the one that a player takes.
        places = [(round(x, 2), round(y, 2)) for x, y in map(grid.centre, grid.cells(area))]
        for at in sorted(places, key=lambda at: dist(at, piece.at)):
            if EPS < (apart := dist(at, piece.at)) <= inches:
                budget.spend(weight)
                if apart <= course.furthest(*direction(heading_to(piece.at, at))):
                    yield at, True
                else:
                    roundabout.append(at)
    yield from ((at, False) for at in roundabout)


def safe_spots(
    position: Position,
    piece: Model,
    candidates: Iterator[tuple[Point, bool]],
    sorties: list[Sortie],
    budget: Budget,
) -> Iterator[tuple[Point, bool]]:
    """The candidates that pass the exact check, spread out. Detours only if nothing else does."""
    found: list[Point] = []
    walkable = False
    for at, straight in candidates:
        budget.spend()
        if len(found) == MOST_SPOTS or (walkable and not straight):
            return
        spread = all(dist(at, other) >= _SPACING for other in found)
        if spread and is_safe(position, replace(piece, at=at), sorties, budget):
            found.append(at)
            walkable |= straight
            yield at, straight


def is_safe(position: Position, piece: Model, sorties: list[Sortie], budget: Budget) -> bool:
    """For `piece` as it would stand. `sorties` are those with it off the table, which are more."""
    budget.spend(len(position.models) // 10)
    if overlap(position, piece):
        return False
    there, away = position.with_models(piece), position.with_models(replace(piece, destroyed=True))
    for enemy in enemies(there, piece):
        budget.spend(1 + len(position.models) // 100)
        if in_melee_range(enemy, piece):
            return False
        if enemy.spd is None and charge_declaration.charger_refusal(there, enemy):
            continue
        allowance = charge_distance(there, enemy)
        if distance(enemy, piece) <= allowance + longest_weapon(enemy) + 2 * EPS:
            approach = Approach(there, enemy, piece)
            reachable = approach.reachable
            budget.spend(20 + approach.take_work())
            if reachable and _may_declare(there, enemy, piece):
                return False
        if enemy.unit and _helps(there, away, enemy, piece, allowance):
            return False
    return not any(sortie.may_reach(piece.at, budget) for sortie in sorties)


def _may_declare(position: Position, enemy: Model, piece: Model) -> bool:
    """A line of sight that is too fine to call counts as one."""
    refusal, sight = next(charge_declaration.refusals(position, enemy, [piece]))
    if sight and not sight.settled:
        return charge_declaration.charger_refusal(position, enemy) is None
    return refusal is None


def _helps(there: Position, away: Position, mover: Model, piece: Model, allowance: float) -> bool:
    """Whether the piece, by standing there, lets a trooper charge that otherwise could not.

    Its aura may speed the trooper, or its base may hide the trooper from an engager.
    """
    if dist(mover.at, piece.at) > allowance + unit_reach(there, mover, piece):
        return False
    if piece.aura and speed(there, mover, "charging") > speed(away, mover, "charging"):
        return True
    held = charge_declaration.charger_refusal(away, mover) is not None
    return held and charge_declaration.charger_refusal(there, mover) is None
