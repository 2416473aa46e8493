"""The search for one clear line between two bases.

If opaque things leave any line clear, turn it counter-clockwise for as long as it stays clear. It
jams between something on its right and something further along on its left, so it is enough to try
the one such line for each pair. A forest that is seen into, or a wall that hides only the lower end
of a line, has no such corners: there the lines are halved into bundles until each is settled.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from math import asin, cos, hypot, inf, sin, sqrt
from typing import NamedTuple

from chargeline.warmachine.position import Point
from chargeline.warmachine.sight.occluders import Line, Occluder, View
from chargeline.warmachine.table.geometry import (
    EPS,
    Span,
    circles_cross,
    corners,
    edges,
    segment_crosses_circle,
    turn,
    without,
)

# A circle or corner that a line can rest on, and the two corners beside it, if it has them.
Pivot = tuple[float, float, float, tuple[Point, ...]]
_GIVE = EPS / 2
_SURELY = 100 * EPS
# Past so many the answer is a no that is not settled.
MOST_BUNDLES = 4000
# For a forest that one line enters more than so many times.
_RAGGED, _BUNDLES_IF_RAGGED = 5, 50


class Search(NamedTuple):
    """The result of a search: a clear `line`, or the `blockers` that leave none.

    A no is `settled` if it is proven.
    """

    line: Line | None
    blockers: Iterable[str] = ()
    settled: bool = True


def plain_blockers(view: View, in_the_way: Iterable[Occluder]) -> Iterable[str]:
    """The first few things that plainly leave no line, or none. The view gets each that is read.

    A line is known by its y at the viewer and its y at the target. An opaque thing rules out the
    first for an interval, whatever the second is, and those intervals may cover the viewer's base.
    """
    near, far, apart = view.near, view.far, view.apart
    slant = 1 / sqrt(1 - ((near + far) / apart) ** 2)
    at_viewer, at_target = near * slant + _SURELY, far * slant + _SURELY
    left = [(-at_viewer, at_viewer)]
    blockers = []
    for occluder in in_the_way:
        view.occluders.append(occluder)
        if not (occluder.opaque and near < occluder.x < apart - far):
            continue
        if occluder.points:
            low, high = _blocked_offsets(view, occluder.points, at_target)
        else:
            share = occluder.x / apart
            half = occluder.radius - share * at_target - _SURELY
            low, high = (occluder.y - half) / (1 - share), (occluder.y + half) / (1 - share)
        if low < high and low < left[-1][1] and high > left[0][0]:
            if low <= -at_viewer and high >= at_viewer:
                return [occluder.id]
            if (fewer := without(left, [(low, high)])) != left:
                blockers.append(occluder.id)
                if not (left := fewer):
                    return blockers
    return ()


def _blocked_offsets(view: View, points: Iterable[Point], at_target: float) -> Span:
    """The y at the viewer of the lines that surely have a corner of the polygon on each side."""
    low, high = inf, -inf
    first, last = view.near, view.apart - view.far
    for x, y in points:
        if not first < x < last:
            return 0, 0
        share = x / view.apart
        doubt = share * at_target + _SURELY
        if (above := (y + doubt) / (1 - share)) < low:
            low = above
        if (below := (y - doubt) / (1 - share)) > high:
            high = below
    return low, high


def clear_line(view: View, most_bundles: int) -> Search:
    if not view.occluders:
        return Search((1, 0, 0))
    found: dict[str, Occluder] = {}
    for line in first_lines(view):
        if (occluder := view.blocker(line)) is None:
            return Search(line)
        if occluder.id not in found and _blocks_every_line(view, occluder):
            return Search(None, [occluder.id])
        found[occluder.id] = occluder
    # A line must stay on the bases, so they hold it from the inside: their radii are negative.
    pivots: list[Pivot] = [(0, 0, -view.near - _GIVE, ()), (view.apart, 0, -view.far - _GIVE, ())]
    # Only what has blocked some line gets its corners tried, and that list grows as we go.
    blockers = list(found.values())
    for blocker in blockers:
        for pivot in _pivots(view, blocker):
            for line in _jammed_lines(view, pivot, pivots):
                if (occluder := view.blocker(line)) is None:
                    return Search(line)
                if occluder.id not in found:
                    blockers.append(found.setdefault(occluder.id, occluder))
            pivots.append(pivot)
    if all(occluder.opaque for occluder in blockers):
        return Search(None, found)
    pivots += [
        p
        for occluder in view.occluders
        if occluder.id not in found
        for p in _pivots(view, occluder)
    ]
    if most_bundles > _BUNDLES_IF_RAGGED and _is_ragged(view):
        most_bundles = _BUNDLES_IF_RAGGED
    return _search_bundles(view, pivots, most_bundles)._replace(blockers=found)


def _is_ragged(view: View) -> bool:
    """Whether a forest has so many slivers that each bundle costs more and settles less."""
    pieces = max(
        len(occluder.across(line, EPS)) for occluder in view.occluders for line in first_lines(view)
    )
    return pieces > _RAGGED


def _blocks_every_line(view: View, occluder: Occluder) -> bool:
    """Whether this one occluder plainly blocks every line."""
    if (spare := occluder.radius - abs(occluder.y)) <= view.near and spare <= view.far:
        return False
    if occluder.opaque:
        first, last = occluder.extent
        if view.near <= first and last <= view.apart - view.far:
            left, right = view.outer_lines()
            return bool(occluder.across(left, EPS) and occluder.across(right, EPS))
    return _blocks(view, [occluder], (1, 0, 0), max(view.near, view.far) + EPS)


def _blocks(view: View, occluders: Iterable[Occluder], line: Line, width: float) -> bool:
    """Whether one of these, by itself, blocks every line within `width` of this one."""
    c, s, offset = line
    shortest = view.between(line, width) or (0, 0)
    for one in occluders:
        if abs(one.y * c - one.x * s - offset) + width < one.radius:
            (start, end), (first, last) = shortest, one.part
            if first or last < 1:
                earliest, latest = view.between(line, -width) or (0, 0)
                start, end = start + (latest - start) * first, earliest + (end - earliest) * last
            if one.excess(line, start, end, width) > EPS:
                return True
    return False


def rim_crossings(view: View, occluder: Occluder) -> Iterator[Point]:
    """The points at which the occluder's outline crosses the rim of either base."""
    for centre, radius in (((0.0, 0.0), view.near), ((view.apart, 0.0), view.far)):
        if hypot(occluder.x - centre[0], occluder.y) >= occluder.radius + radius:
            continue
        if occluder.points:
            for a, b in edges(occluder.points):
                yield from segment_crosses_circle(a, b, centre, radius)
        else:
            yield from circles_cross(centre, radius, (occluder.x, occluder.y), occluder.radius)


def first_lines(view: View) -> Iterator[Line]:
    """The line of centres, the two outermost, and the one that jams on the bases themselves."""
    yield 1, 0, 0
    yield from view.outer_lines()
    s = (view.near + view.far) / view.apart
    yield sqrt(1 - s * s), s, -view.near


def _pivots(view: View, occluder: Occluder) -> list[Pivot]:
    if occluder.depth:
        return []
    pivots: list[Pivot]
    if occluder.points:
        width = max(view.near, view.far) + EPS
        pivots = [
            (x, y, -_GIVE, (before, after))
            for before, (x, y), after in corners(occluder.points)
            if -width <= y <= width
            and -view.near <= x <= view.apart + view.far
            and turn(before, (x, y), after) > 0
        ]
        occluder.work += len(occluder.points) + 2 * len(pivots) ** 2
    else:
        pivots = [(occluder.x, occluder.y, occluder.radius - _GIVE, ())]
    if (
        occluder.x - occluder.radius < view.near
        or occluder.x + occluder.radius > view.apart - view.far
    ):
        pivots += [(x, y, 0, ()) for x, y in rim_crossings(view, occluder)]
    return pivots


def _jammed_lines(view: View, pivot: Pivot, others: list[Pivot]) -> Iterator[Line]:
    """The lines between the bases that jam on `pivot` and on one of the `others`."""
    near, far, apart = view.near + EPS, view.far + EPS, view.apart
    x, y, radius, _ = pivot
    for other in others:
        dx, dy, gap = other[0] - x, other[1] - y, other[2] + radius
        length = dx * dx + dy * dy
        if length <= gap * gap:
            continue
        run = sqrt(length - gap * gap)
        c, s = (dx * run + dy * gap) / length, (dy * run - dx * gap) / length
        right, left = pivot, other
        if c < 0:
            right, left, c, s = other, pivot, -c, -s
        offset = right[1] * c - right[0] * s + right[2]
        if not (-near <= offset <= near and -far <= offset + apart * s <= far):
            continue
        if right[3] and any(y * c - x * s > offset + EPS for x, y in right[3]):
            continue
        if left[3] and any(y * c - x * s < offset - EPS for x, y in left[3]):
            continue
        yield c, s, offset


def _search_bundles(view: View, pivots: list[Pivot], most: int) -> Search:
    """Halve the bundle of all lines, and each half in turn, until one is clear.

    A bundle is the lines within `turning` of an angle that pass within `sliding` of a point beside
    the middle. It is dropped when one occluder blocks even the best line that it could hold.
    """
    middle = view.apart / 2
    widest = max(view.near, view.far)
    arm = middle + widest
    steepest = asin(min(1.0, (view.near + view.far) / view.apart))
    bundles = deque([(0.0, 0.0, steepest, widest)])
    for _ in range(most):
        if not bundles:
            break
        angle, shift, turning, sliding = bundles.popleft()
        c, s = cos(angle), sin(angle)
        for line in _samples(view, pivots, (c, s, shift - middle * s), sliding):
            if view.blocker(line) is None:
                return Search(line)
        if turning * arm > sliding:
            turning /= 2
            halves = (angle - turning, shift), (angle + turning, shift)
        else:
            sliding /= 2
            halves = (angle, shift - sliding), (angle, shift + sliding)
        width = (sliding + arm * turning) / max(cos(turning), 0.01)
        for angle, shift in halves if width > EPS / 4 else ():
            line = cos(angle), sin(angle), shift - middle * sin(angle)
            if view.between(line, width) and not _blocks(
                view, view.occluders, line, max(width, EPS)
            ):
                bundles.append((angle, shift, turning, sliding))
    return Search(None, settled=not bundles)


def _samples(view: View, pivots: list[Pivot], line: Line, sliding: float) -> Iterator[Line]:
    """The middle line of a bundle, and those parallel to it that rest on something."""
    c, s, offset = line
    offsets = [offset]
    for x, y, radius, _ in pivots:
        centre = y * c - x * s
        offsets += [o for o in (centre - radius, centre + radius) if abs(o - offset) <= sliding]
    return ((c, s, o) for o in offsets if view.between((c, s, o)))
