"""The search for one clear line between two bases.

If opaque things leave any line clear, turn it counter-clockwise for as long as it stays clear. It
jams between something on its right and something further along on its left, so it is enough to try
the one such line for each pair. A forest that is seen into, or a wall that hides only the lower end
of a line, has no such corners: there the lines are halved into bundles until each is settled.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from math import asin, cos, hypot, sin, sqrt

from chargeline.warmachine.geometry import (
    EPS,
    circles_cross,
    corners,
    edges,
    segment_crosses_circle,
    turn,
)
from chargeline.warmachine.position import Point
from chargeline.warmachine.screens import Line, Screen, View

# A circle or corner that a line can rest on, and the two corners beside it, if it has them.
Pivot = tuple[float, float, float, tuple[Point, ...]]
_GIVE = EPS / 2
_MOST_BUNDLES = 4000


def clear_line(view: View) -> tuple[Line | None, list[str]]:
    """A line that nothing blocks, or else the things that block between them."""
    centre = view.blocker((1, 0, 0))
    if centre is None:
        return (1, 0, 0), []
    found = {centre.id: centre}
    for line in view.outer_lines():
        if (screen := view.blocker(line)) is None:
            return line, []
        found[screen.id] = screen
    for screen in found.values():
        if _walls_off(view, screen):
            return None, [screen.id]
    # With the opaque things first, a line that a forest blocks is known to have got past them.
    view.screens.sort(key=lambda screen: not screen.opaque)
    pivots = list(_pivots(view))
    doubtful = not all(screen.opaque for screen in found.values())
    for line in _jammed_lines(view, pivots):
        if (screen := view.blocker(line)) is None:
            return line, []
        found[screen.id] = screen
        doubtful = doubtful or not screen.opaque
    return (_search_bundles(view, pivots) if doubtful else None), list(found)


def _walls_off(view: View, screen: Screen) -> bool:
    """Whether this one screen plainly blocks every line."""
    if screen.opaque:
        first, last = screen.extent
        if view.near <= first and last <= view.apart - view.far:
            return all(screen.across(line, EPS) for line in view.outer_lines())
    return _excess(view, screen, (1, 0, 0), max(view.near, view.far) + EPS) > EPS


def _excess(view: View, screen: Screen, line: Line, width: float) -> float:
    """The least by which any line within `width` of this one crosses too much of the screen."""
    start, end = view.between(line, width) or (0, 0)
    first, last = screen.part
    if first or last < 1:
        earliest, latest = view.between(line, -width) or (0, 0)
        start, end = start + (latest - start) * first, earliest + (end - earliest) * last
    return screen.excess(line, start, end, width)


def rim_crossings(view: View, screen: Screen) -> Iterator[Point]:
    """Where the screen's outline crosses the rim of either base."""
    for centre, radius in (((0.0, 0.0), view.near), ((view.apart, 0.0), view.far)):
        if hypot(screen.x - centre[0], screen.y) >= screen.radius + radius:
            continue
        if screen.points:
            for a, b in edges(screen.points):
                yield from segment_crosses_circle(a, b, centre, radius)
        else:
            yield from circles_cross(centre, radius, (screen.x, screen.y), screen.radius)


def _pivots(view: View) -> Iterator[Pivot]:
    # A line must stay on the bases, so they hold it from the inside: their radii are negative.
    yield 0, 0, -view.near - _GIVE, ()
    yield view.apart, 0, -view.far - _GIVE, ()
    width = max(view.near, view.far) + EPS
    for screen in view.screens:
        if screen.depth:
            continue
        if not screen.points:
            yield screen.x, screen.y, screen.radius - _GIVE, ()
        else:
            for before, (x, y), after in corners(screen.points):
                inside = abs(y) <= width and -view.near <= x <= view.apart + view.far
                if inside and turn(before, (x, y), after) > 0:
                    yield x, y, -_GIVE, (before, after)
        for x, y in rim_crossings(view, screen):
            yield x, y, 0, ()


def _jammed_lines(view: View, pivots: list[Pivot]) -> Iterator[Line]:
    near, far, apart = view.near + EPS, view.far + EPS, view.apart
    for x1, y1, r1, beside1 in pivots:
        for x2, y2, r2, beside2 in pivots:
            dx, dy, gap = x2 - x1, y2 - y1, r1 + r2
            length = dx * dx + dy * dy
            if length <= gap * gap:
                continue
            run = sqrt(length - gap * gap)
            c = (dx * run + dy * gap) / length
            if c <= 0:
                continue
            s = (dy * run - dx * gap) / length
            offset = y1 * c - x1 * s + r1
            if not (-near <= offset <= near and -far <= offset + apart * s <= far):
                continue
            if beside1 and any(y * c - x * s > offset + EPS for x, y in beside1):
                continue
            if beside2 and any(y * c - x * s < offset - EPS for x, y in beside2):
                continue
            yield c, s, offset


def _search_bundles(view: View, pivots: list[Pivot]) -> Line | None:
    """Halve the bundle of all lines, and each half in turn, until one is clear.

    A bundle is the lines within `turning` of an angle that pass within `sliding` of a point beside
    the middle. It is dropped when one screen blocks even the best line that it could hold.
    """
    middle = view.apart / 2
    widest = max(view.near, view.far)
    arm = middle + widest
    steepest = asin(min(1.0, (view.near + view.far) / view.apart))
    bundles = deque([(0.0, 0.0, steepest, widest)])
    for _ in range(_MOST_BUNDLES):
        if not bundles:
            break
        angle, shift, turning, sliding = bundles.popleft()
        c, s = cos(angle), sin(angle)
        for line in _samples(view, pivots, (c, s, shift - middle * s), sliding):
            if view.blocker(line) is None:
                return line
        if turning * arm > sliding:
            turning /= 2
            halves = (angle - turning, shift), (angle + turning, shift)
        else:
            sliding /= 2
            halves = (angle, shift - sliding), (angle, shift + sliding)
        width = (sliding + arm * turning) / max(cos(turning), 0.01)
        for angle, shift in halves if width > EPS / 4 else ():
            line = cos(angle), sin(angle), shift - middle * sin(angle)
            if view.between(line, width) and not any(
                _excess(view, screen, line, max(width, EPS)) > EPS for screen in view.screens
            ):
                bundles.append((angle, shift, turning, sliding))
    return None


def _samples(view: View, pivots: list[Pivot], line: Line, sliding: float) -> Iterator[Line]:
    """The middle line of a bundle, and those parallel to it that rest on something."""
    c, s, offset = line
    offsets = [offset]
    for x, y, radius, _ in pivots:
        centre = y * c - x * s
        offsets += [o for o in (centre - radius, centre + radius) if abs(o - offset) <= sliding]
    return ((c, s, o) for o in offsets if view.between((c, s, o)))
