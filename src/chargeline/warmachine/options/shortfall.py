"""Why a charge that may be declared cannot arrive, and by how much."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import atan2, cos, degrees, dist, hypot, pi, sin, tau

from chargeline.core.rulings import Mark, Message
from chargeline.warmachine import marks
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.lanes.headings import (
    HAIR,
    Side,
    all_crossings,
    grazing_headings,
    limit_curves,
)
from chargeline.warmachine.moving.colliders import Collider, PolygonCollider
from chargeline.warmachine.moving.movement import (
    Path,
    charge_path,
    in_range_between,
    longest_weapon,
    slowed_by,
)
from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import (
    EPS,
    SLACK,
    along,
    direction,
    edges,
    heading_to,
    nearest_on,
    segments_cross,
)


def shortfall(approach: Approach) -> Message:
    """Say why a charge has no lane. `short` is how far out of range its best move ends."""
    area = approach.whole_area
    names = {"model": approach.charger.id, "target": approach.target.id}
    if (short := approach.needs - area.allowance) > EPS:
        data = {**names, "needs": approach.needs, "rule": "W4.6" if area.starts_in else "W4.1"}
        if area.starts_in:
            data |= {"short": approach.needs - area.slowed, "has": area.slowed}
            return Message(
                "warmachine.options.too-far-mired", {**data, "things": [area.starts_in.id]}
            )
        return Message(
            "warmachine.options.too-far", {**data, "short": short, "has": area.allowance}
        )
    short, angle = _nearest_miss(approach)
    best = _path(approach, angle)
    data = {**names, "short": short, "heading": best.heading % 360}
    data["rule"] = best.rule if best.rule in ("W4.6", "W4.7") else "W4.5"
    if best.rule == "W4.6":
        return Message("warmachine.options.rough", {**data, "things": best.stopped_by})
    if best.rule == "W4.7":
        return Message("warmachine.options.no-room", {**data, "things": best.stopped_by})
    if gap := _narrow_gap(approach):
        narrow, first, second, _ = gap
        code = "warmachine.options." + ("narrow-gap" if narrow > EPS else "exact-gap")
        return Message(code, {**data, "narrow": max(0.0, narrow), "first": first, "second": second})
    # The best move may be a long way round, and then it is what blocks the direct way that counts.
    things = dict.fromkeys((*_path(approach, 0).stopped_by, *best.stopped_by))
    things.pop(approach.target.id, None)
    return Message("warmachine.options.blocked", {**data, "things": tuple(things)})


def shortfall_marks(approach: Approach) -> Iterator[Mark]:
    """Draw the best move, what ends it, and how far out of range it is left."""
    charger, area = approach.charger, approach.whole_area
    too_far = approach.needs - area.allowance > EPS
    best = _path(approach, 0 if too_far else _nearest_miss(approach)[1])
    stopped_by, end = best.stopped_by, best.point(best.limit)
    if too_far:
        # Nothing in the way is to blame.
        inches = area.slowed if area.starts_in else area.allowance
        stopped_by, end = (area.starts_in.id,) if area.starts_in else (), best.point(inches)
    elif best.rule == "W4.6":
        yield from slowed_by(best)
    elif best.rule != "W4.7" and (gap := _narrow_gap(approach)):
        yield from _gap_marks(approach, *gap)
        return
    elif best.rule != "W4.7":
        stopped_by += _path(approach, 0).stopped_by
    yield from marks.moved(charger, (charger.at, end), set(stopped_by) - {approach.target.id})
    yield from marks.out_of_range(charger.moved_to(end), approach.target, longest_weapon(charger))


def _gap_marks(
    approach: Approach, narrow: float, one: str, other: str, middle: Point
) -> Iterator[Mark]:
    """The gap's width, the base that does not fit it, and where the charger is stopped."""
    charger, (x, y) = approach.charger, approach.charger.at
    first, second = (next(b for b in approach.area.solid if b.id == name) for name in (one, other))
    p, q = _nearest_points(first, second)
    centre, across = (x + middle[0], y + middle[1]), heading_to(p, q)
    width = 2 * charger.radius - max(0.0, narrow)
    sides = along(centre, across, -width / 2), along(centre, across, width / 2)
    heading = heading_to(charger.at, centre)
    stop = along(charger.at, heading, approach.area.to_contact(*direction(heading)))
    yield from marks.moved(charger, (charger.at, stop), (one, other))
    yield marks.base(charger, stop, "guide")
    yield marks.base(charger, centre, "barred")
    yield marks.measure(*sides, "barred", "gap", base=2 * charger.radius)


def _path(approach: Approach, angle: float) -> Path:
    heading = degrees(approach.direct + angle)
    path = charge_path(approach.position, approach.charger, approach.target, heading, approach.area)
    assert path is not None
    return path


def _miss(approach: Approach, angle: float) -> float:
    c, s = cos(approach.direct + angle), sin(approach.direct + angle)
    _, leaves = in_range_between(approach.x, approach.y, approach.reach, c, s) or (0, 0)
    limit = approach.area.limit(c, s, leaves)
    return hypot(c * limit - approach.x, s * limit - approach.y) - approach.reach


def _nearest_miss(approach: Approach) -> tuple[float, float]:
    """How far out of range the best move ends, and its angle.

    It ends straight ahead, at the edge of a shadow, in a notch, or on a wall square to the target.
    """
    area, target, widest = approach.area, (approach.x, approach.y), approach.spread - HAIR

    def misses(headings: Iterable[float]) -> list[tuple[float, float]]:
        angles = [(heading - approach.direct + pi) % tau - pi for heading in headings]
        return [(_miss(approach, angle), angle) for angle in angles if abs(angle) < widest]

    best = min(
        *((_miss(approach, angle), angle) for angle in (0, -widest, widest)),
        *misses(grazing_headings(area)),
    )
    curves = limit_curves(area, target, approach.reach + best[0])
    feet = [nearest_on(*curve, target) for curve in curves if isinstance(curve, Side)]
    notches = [
        atan2(y, x) + hair
        for x, y in (*all_crossings(curves), *feet)
        if -EPS < dist((x, y), target) - approach.reach < best[0] - EPS
        for hair in ((-HAIR, HAIR) if area.passable else (0,))
    ]
    return min([best, *misses(notches)])


def _narrow_gap(approach: Approach) -> tuple[float, str, str, Point] | None:
    """The widest gap that the base does not fit, on a way to the target, and its middle."""
    area, base = approach.area, 2 * approach.charger.radius
    in_file_order = filter(set(area.solid).__contains__, approach.whole_area.solid)
    colliders = [one for one in in_file_order if one.id != approach.target.id]
    gaps = []
    for i, first in enumerate(colliders):
        for second in colliders[i + 1 :]:
            if hypot(first.x - second.x, first.y - second.y) <= first.radius + second.radius + 1e-5:
                narrow, (x, y) = _narrowest(first, second)
                # A crack of less than a third of the base is a wall, to a player's eye.
                if -2 * EPS <= narrow < base * 2 / 3 and hypot(x, y) > SLACK:
                    gaps.append((narrow, first.id, second.id, x, y))
    for narrow, one, other, x, y in sorted(gaps):
        c, s = x / hypot(x, y), y / hypot(x, y)
        span = in_range_between(approach.x, approach.y, approach.reach, c, s)
        if span and area.to_contact(c, s) < span[0]:
            solid = [
                collider
                for collider in approach.whole_area.solid
                if collider.id not in (one, other)
            ]
            if replace(area, solid=solid).limit(c, s, span[1]) >= span[0]:
                return narrow, one, other, (x, y)
    return None


def _narrowest(first: Collider, second: Collider) -> tuple[float, Point]:
    """How much too narrow the way between two things is for the base, and where its middle is."""
    one, other = _core(first)[1], _core(second)[1]
    p, q = _nearest_points(first, second)
    narrow = one + other - dist(p, q)
    return narrow, along(p, heading_to(p, q), one - narrow / 2)


def _nearest_points(first: Collider, second: Collider) -> tuple[Point, Point]:
    these, those = _core(first)[0], _core(second)[0]
    pairs = [(a, nearest_on(c, d, a)) for a, _ in these for c, d in those]
    pairs += [(nearest_on(a, b, c), c) for a, b in these for c, _ in those]
    p, q = min(pairs, key=lambda pair: dist(*pair))
    crossing = any(segments_cross(a, b, c, d) for a, b in these for c, d in those)
    return p, p if crossing else q


def _core(collider: Collider) -> tuple[list[tuple[Point, Point]], float]:
    """A collider's edges, or its centre, and how far its grown outline lies from them."""
    if isinstance(collider, PolygonCollider):
        return list(edges(collider.points)), collider.grown
    return [((collider.x, collider.y), (collider.x, collider.y))], collider.radius
