"""The extra reach of a unit: it charges one model, and places a trooper to attack another."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, cos, degrees, dist, hypot, radians, sin

from chargeline.core.budget import Budget
from chargeline.core.steps import spell
from chargeline.warmachine.activations.placement import holders
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.lanes.headings import Arc
from chargeline.warmachine.moving.colliders import START
from chargeline.warmachine.moving.move_area import charge_area, charge_distance
from chargeline.warmachine.moving.movement import in_range_between, longest_weapon
from chargeline.warmachine.play import charge_declaration, spots
from chargeline.warmachine.play.melee_targets import can_attack
from chargeline.warmachine.position import Circle, Model, Point, Position
from chargeline.warmachine.search.reach.grid import Grid
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.table.geometry import EPS, SLACK, Span, along, heading_to, nearest_on
from chargeline.warmachine.table.measuring import (
    enemies_near,
    in_melee_range,
    melee_range,
    unit_mates,
)

_LANDINGS_TRIED = 6
_END_GAP = 0.8  # Inches between the headings that are sampled for the map.


@dataclass(frozen=True, slots=True)
class PlacedAttack:
    """Steps after which `by` can attack the piece from `at`."""

    by: Model
    at: Point
    play: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class UnitCharge:
    """A unit's charge that can succeed. A piece is in danger within `reach` of where it ends."""

    approach: Approach
    reach: float

    def may_reach(self, at: Point, budget: Budget) -> bool:
        """Exact as to the charge. It takes no account of room or sight for the placed trooper."""
        approach = self.approach
        start, beyond = approach.charger.at, self.reach + 2 * EPS
        if dist(at, approach.target.at) > approach.reach + beyond:
            return False
        x, y = at[0] - start[0], at[1] - start[1]
        furthest = min(approach.whole_area.allowance, approach.apart + approach.reach)
        if all(_to_sector((x, y), lane, furthest) > beyond for lane in approach.lanes):
            return False
        cuts = approach.cuts(approach.area, approach.spread, Arc((x, y), self.reach + EPS))
        budget.spend(approach.take_work())
        for low, high in pairwise(cuts):
            angle = approach.direct + (low + high) / 2
            near = in_range_between(x, y, self.reach, cos(angle), sin(angle))
            if near and any(
                first <= near[1] + EPS and last >= near[0]
                for first, last in approach.stopping_ranges(degrees(angle))
            ):
                return True
        return False

    def attack_on(self, piece: Model) -> PlacedAttack | None:
        """A move and a placement that bring a trooper to bear on `piece`, if a search finds one."""
        approach = self.approach
        mover = approach.charger
        ends = {move: along(mover.at, *move) for move in approach.landings(2)}
        nearest = sorted(ends, key=lambda move: dist(ends[move], piece.at))
        tried: list[Point] = []
        for heading, inches in nearest:
            end = ends[heading, inches]
            if dist(end, piece.at) > self.reach + EPS or len(tried) == _LANDINGS_TRIED:
                break
            if any(dist(end, other) < 0.5 for other in tried):
                continue
            tried.append(end)
            if found := _placed(approach.position, mover.moved_to(end), piece):
                play = (
                    f"charge {mover.id} {approach.target.id}",
                    f"move {spell(heading)} {spell(inches)}",
                )
                return replace(found, play=play + found.play)
        return None


def _to_sector(point: Point, headings: Span, radius: float) -> float:
    """The distance to the sector of a circle around the origin."""
    low, high = headings
    if (heading_to(START, point) - low) % 360 <= high - low:
        return hypot(*point) - radius
    sides = (nearest_on(START, along(START, heading, radius), point) for heading in headings)
    return min(dist(side, point) for side in sides)


def unit_reach(position: Position, mover: Model, piece: Model) -> float:
    """From the mover's centre to that of a piece that it, or a trooper placed by it, could hit."""
    placement = spots.radius(position, mover)
    reaches = [
        placement + 2 * mate.radius + reach
        for mate in unit_mates(position, mover)
        if (reach := melee_range(mate)) is not None
    ]
    return mover.radius + max([longest_weapon(mover), *reaches]) + piece.radius + EPS


def unit_charges(
    position: Position,
    mover: Model,
    piece: Model,
    budget: Budget,
    matters: Callable[..., bool],
) -> Iterator[UnitCharge]:
    """The charges that this trooper can make at a model other than `piece`.

    It could then attack the piece only where two circles overlap. A charge is left out unless
    `matters` is true of those circles.
    """
    arm, reach = mover.radius + longest_weapon(mover), unit_reach(position, mover, piece)
    allowance = charge_distance(position, mover)
    budget.spend(5 + len(position.models) // 20)
    if not matters(around := Circle(mover.at, allowance + reach + SLACK)):
        return
    near = [
        target
        for target in enemies_near(position, mover, allowance + longest_weapon(mover) + EPS)
        if target.id != piece.id
        and matters(around, Circle(target.at, target.radius + arm + reach + SLACK))
    ]
    area = charge_area(position, mover)
    budget.spend(20)
    for target, (refusal, _) in zip(
        near, charge_declaration.refusals(position, mover, near, allowance + arm + 6), strict=True
    ):
        approach = Approach(position, mover, target, area)
        lanes = () if refusal else approach.lanes
        budget.spend(5 + area.weight + approach.take_work())
        if lanes:
            # A step may stop it a little on top of something that it moves through (W1.3).
            yield UnitCharge(approach, reach + SLACK * bool(approach.area.passable))


def within_placing(grid: Grid, unit_charges: list[UnitCharge], budget: Budget) -> int:
    """The cells that a placed trooper could reach, if it had room and sight."""
    ends: dict[float, set[int]] = {}
    for charge in unit_charges:
        approach = charge.approach
        cells = ends.setdefault(charge.reach, set())
        x, y = approach.charger.at
        for low, high in approach.lanes:
            steps = ceil(radians(high - low) * (approach.apart + approach.reach) / _END_GAP)
            budget.spend((steps + 10) * approach.area.weight)
            for i in range(steps + 1):
                heading = low + (high - low) * (0.001 + 0.998 * i / (steps or 1))
                c, s = cos(radians(heading)), sin(radians(heading))
                for near, far in approach.stopping_ranges(heading):
                    for inches in (near, (near + far) / 2, far):
                        cells.add(grid.index(x + c * inches, y + s * inches))
    bitmap = 0
    for reach, cells in ends.items():
        bitmap |= grid.grown(grid.bitmap(cells), reach + grid.blur)
    return bitmap


def _placed(position: Position, mover: Model, piece: Model) -> PlacedAttack | None:
    position = position.with_models(mover)
    mates = unit_mates(position, mover)
    unplaced = {mate.id for mate in mates}
    for mate in mates:
        if (reach := melee_range(mate)) is None:
            continue
        held = holders(position, mate, engagers(position, mate))
        rest = position.with_models(*(replace(m, destroyed=True) for m in mates if m is not mate))
        for at in _spots(position, mover, mate, piece, reach):
            placed = mate.moved_to(at)
            if (
                spots.refusal(position, mover, placed, unplaced) is None
                and can_attack(rest, placed, piece)
                and all(in_melee_range(enemy, placed) for enemy in held)
            ):
                return PlacedAttack(mate, at, (f"place {mate.id} {spell(at[0])} {spell(at[1])}",))
    if in_melee_range(mover, piece) and can_attack(position, mover, piece):
        return PlacedAttack(mover, mover.at, ())
    return None


def _spots(
    position: Position, mover: Model, trooper: Model, piece: Model, reach: float
) -> Iterator[Point]:
    """Places in reach of the piece and near enough to the mover, on the mover's side first."""
    most = mover.radius + spots.radius(position, mover) + trooper.radius
    towards = heading_to(piece.at, mover.at)
    for aside in sorted(range(-180, 180, 10), key=abs):
        for gap in (reach - 0.002, reach / 2, 0.002):
            x, y = along(piece.at, towards + aside, piece.radius + trooper.radius + gap)
            if dist((x, y), mover.at) <= most:
                yield round(x, 3), round(y, 3)
