"""The ground around one mover, and how far W4 lets it go on any heading."""

from __future__ import annotations

from bisect import insort
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import asin, atan2, cos, hypot, inf
from operator import attrgetter
from typing import cast

from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import bonuses, cannot, passes, terrain_for
from chargeline.warmachine.moving.colliders import Collider, PolygonCollider
from chargeline.warmachine.moving.speed import Doing, depends_on_target, move_distance
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.geometry import EPS, Span, bounded, merged
from chargeline.warmachine.table.measuring import ROUGH, SOLID, near

ROUGH_COST = 2  # W4.6
RUN_UP = 3  # W5.5
# The first and last heading on which a thing stops a move, and the longest such move.
_Shadow = tuple[float, float, float]


@dataclass
class MoveArea:
    """All that lies within `allowance` of a mover, measured from its start.

    `solid` things stop it, and it may cross `passable` ones but not end on them. `rough` terrain
    slows it and `ignored` rough terrain does not. `starts_in` is the rough terrain that it starts
    in. `bounds` are the least and greatest x and y that keep it on the table. An area may be
    shared, so it is never changed once it is built.
    """

    allowance: float
    bounds: tuple[float, float, float, float]
    solid: list[Collider]
    passable: list[Collider]
    rough: list[Collider]
    ignored: list[Collider]
    starts_in: Collider | None = None
    # The abilities that raise the mover's SPD: the rule to cite, the ability and its bonus.
    faster: tuple[tuple[str, str, float], ...] = ()
    # Whether its allowance is only the most that any target gives. See `area_for_target`.
    varies: bool = False
    # Its allowance if it meets rough terrain, and how far it is from the nearest table edge.
    slowed: float = field(init=False)
    _edge: float = field(init=False)

    def __post_init__(self) -> None:
        left, bottom, right, top = self.bounds
        self.slowed, self._edge = in_rough(self.allowance), min(-left, -bottom, right, top)

    @cached_property
    def exposed(self) -> list[Collider]:
        """The solid things that a move can meet first. Others lie in the shadows of nearer ones.

        They are nearest first, so that a ray which is stopped early looks at few of them.
        """
        return self._skyline[0]

    def is_blocked(self, towards: float, half: float, inches: float) -> bool:
        """Whether round things stop every move within `half` of a heading short of `inches`."""
        return _is_covered(self._skyline[1], towards - half, towards + half, inches)

    @cached_property
    def _skyline(self) -> tuple[list[Collider], list[_Shadow]]:
        exposed: list[Collider] = []
        shadows: list[_Shadow] = []
        for one in sorted(self.solid, key=attrgetter("near")):
            if one.near > 0 and not one.corners:
                apart, towards = one.near + one.width, atan2(one.y, one.x)
                half = asin(one.width / apart)
                if _is_covered(shadows, towards - half, towards + half, one.near):
                    continue
                insort(shadows, (towards - half, towards + half, apart * cos(half) + EPS))
            exposed.append(one)
        return exposed, shadows

    @cached_property
    def weight(self) -> int:
        """About how many of a budget's states it costs to try one heading."""
        # Every edge is measured of what it moves through, and only the first of anything else.
        corners = sum([one.corners for one in (*self.solid, *self.rough, *5 * self.passable)])
        count = len(self.solid) + len(self.passable) + len(self.rough)
        return 1 + len(self.passable) // 15 + count // 40 + corners // 60

    def to_edge(self, c: float, s: float) -> float:
        left, bottom, right, top = self.bounds
        across = right / c if c > EPS else left / c if c < -EPS else inf
        up = top / s if s > EPS else bottom / s if s < -EPS else inf
        nearest = across if across < up else up
        return nearest if nearest > 0 else 0.0

    def to_contact(self, c: float, s: float, most: float = inf) -> float:
        """W4.5: how far it goes, up to `most`, before something or the table edge stops it."""
        nearest = most if most < self._edge else min(most, self.to_edge(c, s))
        for one in self.solid:
            if (
                one.near < nearest
                and (ahead := one.x * c + one.y * s) > one.behind
                and -one.width <= one.y * c - one.x * s <= one.width
                and ahead - one.width < nearest
                and (at := one.meets(c, s)) < nearest
            ):
                nearest = at
        return nearest

    def to_rough(self, c: float, s: float, most: float = inf) -> tuple[float, Collider | None]:
        """How far it goes, up to `most`, before rough terrain slows it, and which terrain."""
        if self.starts_in:
            return 0.0, self.starts_in
        first = None
        for one in self.rough:
            if (
                one.near < most
                and -one.width < one.y * c - one.x * s < one.width
                and one.x * c + one.y * s > one.behind
                and (at := one.enters(c, s)) < most
            ):
                most, first = at, one
        return most, first

    def on_top(self, c: float, s: float) -> list[Span]:
        """W4.7: the stretches on which it cannot end."""
        spans: list[Span] = []
        for one in self.passable:
            if (
                -one.width < one.y * c - one.x * s < one.width
                and one.x * c + one.y * s > one.behind
            ):
                spans += one.covers(c, s)
        return merged(spans, -EPS) if len(spans) > 1 else spans

    def last_clear(self, c: float, s: float, furthest: float) -> float:
        for low, high in self.on_top(c, s):
            if low + EPS < furthest < high - EPS:
                return low
        return furthest

    def furthest(self, c: float, s: float, most: float = inf) -> float:
        """W4.1, W4.5 and W4.6: how far it can go, up to `most`, whatever it would end on."""
        furthest = self.to_contact(c, s, most if most < self.allowance else self.allowance)
        if furthest > self.slowed and (self.rough or self.starts_in):
            return max(self.slowed, self.to_rough(c, s, furthest)[0])
        return furthest

    def limit(self, c: float, s: float, leaves: float) -> float:
        """The longest legal charge move, when the target `leaves` melee range at that distance."""
        furthest = self.furthest(c, s, leaves)
        return self.last_clear(c, s, furthest) if self.passable else furthest


def _is_covered(shadows: list[_Shadow], low: float, high: float, inches: float) -> bool:
    """Whether those of the sorted shadows that start within `inches` cover these headings."""
    for start, end, longest in shadows:
        if start > low:
            break
        if low < end and longest < inches:
            low = end
    return low > high


def charge_area(
    position: Position,
    charger: Model,
    ignore: Collection[str] = (),
    doing: Doing = "charging",
    target: Model | None = None,
) -> MoveArea:
    """The area of a charge, or of a slam or a trample. With no `target`, it serves for any."""
    key = "move area", charger.id, doing
    is_plain = target is None and not ignore
    if is_plain and (known := position.memo.get(key)) and known[0] is charger:
        return cast(MoveArea, known[1])
    allowance = move_distance(position, charger, doing, target)
    through = passes(position, charger, doing, other=target)
    area = area_around(position, charger, allowance, through, ignore)
    area.varies = target is None and depends_on_target(position, charger)
    area.faster = tuple(
        (f"W8.{name}", name, bonus)
        for name, bonus in bonuses(position, charger, "spd", doing, other=target)
        if bonus > 0 and library_of(position).get(name)
    )
    if is_plain:
        position.memo[key] = charger, area
    return area


def area_for_target(
    position: Position, charger: Model, target: Model, shared: MoveArea | None
) -> MoveArea:
    """The area of a charge at one target: the `shared` one, if that serves."""
    return shared if shared and not shared.varies else charge_area(position, charger, target=target)


def charge_distance(position: Position, charger: Model) -> float:
    """W4.1: how far it may advance on open ground, at the target that takes it furthest."""
    return move_distance(position, charger, "charging")


def in_rough(allowance: float) -> float:
    """W4.6: what is left of an allowance that meets rough terrain."""
    return min(allowance, max(1, allowance - ROUGH_COST))


def earns_charge_attack(advanced: float) -> bool:
    return advanced >= RUN_UP - EPS


def lets_through(crosses: Mapping[str, str], mover: Model, other: Model) -> str | None:
    """The ability by which the mover passes, or sees through, this other model."""
    return crosses.get("model") or (crosses.get("friend") if other.side == mover.side else None)


def lets_past(
    position: Position, crosses: Mapping[str, str], mover: Model, other: Model
) -> str | None:
    """The ability, of either model, by which the mover may move through the other."""
    through = lets_through(crosses, mover, other)
    if not through and other.side == mover.side and (other.rules or other.effects):
        return cannot(position, other, "block-friends")
    return through


def area_around(
    position: Position,
    mover: Model,
    allowance: float,
    crosses: Mapping[str, str] = {},
    ignore: Collection[str] = (),
) -> MoveArea:
    """The area of any straight move. `crosses` is what `passes` says of the mover."""
    (x, y), grown = mover.at, mover.radius
    width, height = position.table
    bounds = grown - x, grown - y, width - grown - x, height - grown - y
    area = MoveArea(allowance, bounds, [], [], [], [])
    reach = allowance + 2 * EPS
    for other in near(position, mover, allowance + EPS):
        if other.id not in ignore:
            dx, dy = other.at[0] - x, other.at[1] - y
            through = lets_past(position, crosses, mover, other)
            collider = Collider(other.id, dx, dy, grown + other.radius, through)
            (area.passable if collider.through else area.solid).append(collider)
    for terrain in terrain_for(position, mover):
        if terrain.kind not in SOLID and terrain.kind not in ROUGH:
            continue
        shape = bounded(terrain.shape)
        dx, dy, radius = shape.x - x, shape.y - y, shape.radius + grown
        if hypot(dx, dy) > reach + radius:
            continue
        collider = Collider(terrain.id, dx, dy, radius, crosses.get(terrain.kind))
        if shape.points:
            collider = PolygonCollider(
                collider, [(px - x, py - y) for px, py in shape.points], grown
            )
        if terrain.kind in SOLID:
            (area.passable if collider.through else area.solid).append(collider)
        elif collider.through:
            area.ignored.append(collider)
        elif hypot(dx, dy) < radius and collider.gap(0, 0) < -EPS:
            area.starts_in = area.starts_in or collider
        else:
            area.rough.append(collider)
    return area
