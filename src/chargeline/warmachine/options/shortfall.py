"""Why a charge that may be declared cannot arrive, and by how much."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from math import atan2, cos, degrees, dist, hypot, pi, sin, tau

from chargeline.core.rulings import Message
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.lanes.headings import HAIR, Side, clear_of, junctions, limit_curves
from chargeline.warmachine.moving.bodies import Body, Outline
from chargeline.warmachine.moving.movement import Path, charge_path, in_range_between
from chargeline.warmachine.position import Point
from chargeline.warmachine.table.geometry import EPS, SLACK, edges, nearest_on, segments_cross


def shortfall(approach: Approach) -> Message:
    """For an approach with no lane. `short` is how far out of melee range its best move ends."""
    course = approach.whole_course
    names = {"model": approach.charger.id, "target": approach.target.id}
    if (short := approach.needs - course.allowance) > EPS:
        data = {**names, "needs": approach.needs}
        if course.mired:
            data |= {"short": approach.needs - course.slowed, "has": course.slowed}
            return Message(
                "warmachine.options.too-far-mired", {**data, "things": [course.mired.id]}
            )
        return Message(
            "warmachine.options.too-far", {**data, "short": short, "has": course.allowance}
        )
    short, angle = _nearest_miss(approach)
    best = _path(approach, angle)
    data = {**names, "short": short, "heading": best.heading % 360}
    if best.rule == "W4.6":
        return Message("warmachine.options.rough", {**data, "things": best.stopped_by})
    if best.rule == "W4.7":
        return Message("warmachine.options.no-room", {**data, "things": best.stopped_by})
    if gap := _narrow_gap(approach):
        narrow, first, second = gap
        code = "warmachine.options." + ("narrow-gap" if narrow > EPS else "exact-gap")
        return Message(code, {**data, "narrow": max(0.0, narrow), "first": first, "second": second})
    # The best move may be a long way round, and then it is what blocks the direct way that counts.
    things = dict.fromkeys((*_path(approach, 0).stopped_by, *best.stopped_by))
    things.pop(approach.target.id, None)
    return Message("warmachine.options.blocked", {**data, "things": tuple(things)})


def _path(approach: Approach, angle: float) -> Path:
    heading = degrees(approach.direct + angle)
    path = charge_path(
        approach.position, approach.charger, approach.target, heading, approach.course
    )
    assert path is not None
    return path


def _miss(approach: Approach, angle: float) -> float:
    c, s = cos(approach.direct + angle), sin(approach.direct + angle)
    _, leaves = in_range_between(approach.x, approach.y, approach.reach, c, s) or (0, 0)
    limit = approach.course.limit(c, s, leaves)
    return hypot(c * limit - approach.x, s * limit - approach.y) - approach.reach


def _nearest_miss(approach: Approach) -> tuple[float, float]:
    """How far out of range the best move ends, and its angle.

    It ends straight ahead, at the edge of a shadow, in a notch, or on a wall square to the target.
    """
    course, target, widest = approach.course, (approach.x, approach.y), approach.spread - HAIR

    def misses(headings: Iterable[float]) -> list[tuple[float, float]]:
        angles = [(heading - approach.direct + pi) % tau - pi for heading in headings]
        return [(_miss(approach, angle), angle) for angle in angles if abs(angle) < widest]

    best = min(
        *((_miss(approach, angle), angle) for angle in (0, -widest, widest)),
        *misses(clear_of(course)),
    )
    curves = limit_curves(course, target, approach.reach + best[0])
    feet = [nearest_on(*curve, target) for curve in curves if isinstance(curve, Side)]
    notches = [
        atan2(y, x) + hair
        for x, y in (*junctions(curves), *feet)
        if -EPS < dist((x, y), target) - approach.reach < best[0] - EPS
        for hair in ((-HAIR, HAIR) if course.passable else (0,))
    ]
    return min([best, *misses(notches)])


def _narrow_gap(approach: Approach) -> tuple[float, str, str] | None:
    """The widest gap that the base does not fit, among those that lead to the target."""
    course, base = approach.course, 2 * approach.charger.radius
    bodies = [body for body in course.solid if body.id != approach.target.id]
    gaps = []
    for i, first in enumerate(bodies):
        for second in bodies[i + 1 :]:
            if hypot(first.x - second.x, first.y - second.y) <= first.radius + second.radius + 1e-5:
                narrow, (x, y) = _pinch(first, second)
                # A crack of less than a third of the base is a wall, to a player's eye.
                if -2 * EPS <= narrow < base * 2 / 3 and hypot(x, y) > SLACK:
                    gaps.append((narrow, first.id, second.id, x, y))
    for narrow, one, other, x, y in sorted(gaps):
        c, s = x / hypot(x, y), y / hypot(x, y)
        span = in_range_between(approach.x, approach.y, approach.reach, c, s)
        if span and course.to_contact(c, s) < span[0]:
            solid = [body for body in approach.whole_course.solid if body.id not in (one, other)]
            if replace(course, solid=solid).limit(c, s, span[1]) >= span[0]:
                return narrow, one, other
    return None


def _pinch(first: Body, second: Body) -> tuple[float, Point]:
    """How much too narrow the way between two things is for the base, and where its middle is."""
    (these, one), (those, other) = _skeleton(first), _skeleton(second)
    pairs = [(a, nearest_on(c, d, a)) for a, _ in these for c, d in those]
    pairs += [(nearest_on(a, b, c), c) for a, b in these for c, _ in those]
    p, q = min(pairs, key=lambda pair: dist(*pair))
    if any(segments_cross(a, b, c, d) for a, b in these for c, d in those):
        q = p
    share = one / (one + other)
    return one + other - dist(p, q), (p[0] + (q[0] - p[0]) * share, p[1] + (q[1] - p[1]) * share)


def _skeleton(body: Body) -> tuple[list[tuple[Point, Point]], float]:
    """Its edges, or its centre, and how far its grown outline lies from them."""
    if isinstance(body, Outline):
        return list(edges(body.points)), body.grown
    return [((body.x, body.y), (body.x, body.y))], body.radius
