"""Where a charge move can end: samples of the exact lanes, each with its room for error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, dist, radians
from typing import NamedTuple

from chargeline.core.steps import spell
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import RUN_UP, MoveArea, earns_charge_attack
from chargeline.warmachine.position import Model, Point, Position, Weapon
from chargeline.warmachine.table.geometry import EPS, Span, direction, nearest_on

# A tape measure's error. More room than `AMPLE` is no better.
TAPE = 0.1
AMPLE = 0.4
_COARSE_HEADINGS = 9
_HAIR = 2e-4


class StoppingPoint(NamedTuple):
    """The end of a move, which can be off by `room` inches along or across it."""

    heading: float
    inches: float
    at: Point
    room: float

    @property
    def step(self) -> str:
        return f"move {spell(self.heading)} {spell(self.inches)}"

    @property
    def charge_attack(self) -> bool:
        return earns_charge_attack(self.inches)


@dataclass(frozen=True, slots=True)
class Corridor:
    """Ground that a later charger wants: a base of `radius`, from `start` to `end`."""

    start: Point
    end: Point
    radius: float


def intrusion(corridors: Iterable[Corridor], at: Point, radius: float) -> float:
    """How deep a base at `at` lies in the corridors, all told."""
    gaps = (dist(nearest_on(one.start, one.end, at), at) - one.radius for one in corridors)
    return sum(max(0.0, radius + TAPE - gap) for gap in gaps)


def approaches(
    position: Position, charger: Model, target: Model, area: MoveArea
) -> dict[float, Approach]:
    """The lanes that end within each weapon's range, and within its aura's if shorter."""
    ranges = {weapon.range for weapon in charger.weapons}
    if charger.aura and charger.aura.on == "enemies" and charger.aura.range < max(ranges):
        ranges.add(charger.aura.range)
    found = {}
    for reach in sorted(ranges):
        armed = replace(charger, weapons=(Weapon("", range=reach),))
        if (approach := Approach(position, armed, target, area)).reachable:
            found[reach] = approach
    return found


def stopping_points(approach: Approach, density: int = 1) -> Iterator[StoppingPoint]:
    """Stops in every lane, however narrow. `density` multiplies the headings and distances."""
    x, y = approach.charger.at
    for low, high in dict.fromkeys((*approach.bonus_lanes, *approach.lanes)):
        width = high - low
        count = min(ceil(width / 4), _COARSE_HEADINGS * ceil(width / 120)) * density | 1
        shares = [(i + 0.5) / count for i in range(count)]
        for share in (*shares, *((0.002, 0.998) if density > 1 else ())):
            spare = width * min(share, 1 - share)
            heading = _rounded(low + width * share, min(spare, width / count) / 4) % 360
            c, s = direction(heading)
            for span in approach.stopping_ranges(heading):
                for inches, room in _distances(span, density):
                    across = AMPLE if width == 360 else inches * radians(spare)
                    at = x + c * inches, y + s * inches
                    yield StoppingPoint(heading, inches, at, min(room, across, AMPLE))


def spread(points: Sequence[Point], count: int) -> list[int]:
    """The indexes of up to `count` points: the first, and then each as far as can be from those."""
    chosen = [0] if points else []
    gaps = [dist(point, points[0]) for point in points]
    while 0 < len(chosen) < count and max(gaps) > TAPE:
        chosen.append(gaps.index(max(gaps)))
        gaps = [min(gap, dist(p, points[chosen[-1]])) for gap, p in zip(gaps, points, strict=True)]
    return chosen


def _distances(span: Span, density: int) -> list[tuple[float, float]]:
    """Some distances at which to stop within the span, each with its room to either end."""
    near, far = span
    parts = [span]
    if near < RUN_UP - EPS <= far:
        parts = [(near, RUN_UP - 2 * EPS), (min(RUN_UP, far), far)]
    found: list[tuple[float, float]] = []
    for first, last in parts:
        length = last - first
        if length < 4 * _HAIR:
            found.append((last, 0))
            continue
        count = density | 1
        offsets = [length * (i + 0.5) / count for i in range(count)]
        for edge in (1.5 * TAPE, _HAIR) if density > 1 else (1.5 * TAPE,):
            offsets += (edge, length - edge) if edge < length / 2 else ()
        for offset in sorted(offsets):
            inches = _rounded(first + offset, min(offset, length - offset, 0.4) / 4)
            found.append((inches, min(inches - first, last - inches)))
    return found


def _rounded(value: float, leeway: float) -> float:
    """Round `value` to the fewest decimals that are sure to keep it within `leeway`."""
    if leeway <= 0:
        return value
    scale = 1
    while 2 * leeway * scale < 1:
        scale *= 10
    return round(value * scale) / scale
