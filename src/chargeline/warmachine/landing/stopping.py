"""Where a charge move can end: samples of the exact lanes, each with its room for error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from math import ceil, dist, radians
from typing import NamedTuple, cast

from chargeline.core.copying import replace
from chargeline.core.steps import spell
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import (
    RUN_UP,
    MoveArea,
    area_for_target,
    earns_charge_attack,
)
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


class Lanes:
    """A charger's lanes to within some reach of one enemy, and the stops found in them so far."""

    def __init__(self, approach: Approach) -> None:
        self.approach, self.are_open = approach, approach.reachable
        self._stops: dict[int, list[StoppingPoint]] = {}

    def stops(self, density: int) -> list[StoppingPoint]:
        if density not in self._stops:
            self._stops[density] = list(stopping_points(self.approach, density))
        return self._stops[density]


def lanes_by_reach(
    position: Position, charger: Model, target: Model, area: MoveArea
) -> dict[float, Lanes]:
    """The lanes that end within each weapon's range, and within its aura's if shorter."""
    ranges = {weapon.range for weapon in charger.weapons}
    if charger.aura and charger.aura.on == "enemies" and charger.aura.range < max(ranges):
        ranges.add(charger.aura.range)
    area = area_for_target(position, charger, target, area)
    things = (
        tuple([(one.id, one.radius) for one in some])
        for some in (area.solid, area.passable, area.rough)
    )
    key = charger.id, target.id, area.allowance, area.starts_in is None, *things
    known = _known_lanes(position, charger).setdefault(key, {})
    for reach in ranges - known.keys():
        armed = replace(charger, weapons=(Weapon("", range=reach),))
        known[reach] = Lanes(Approach(position, armed, target, area))
    return {reach: known[reach] for reach in sorted(ranges) if known[reach].are_open}


def _known_lanes(position: Position, charger: Model) -> dict[object, dict[float, Lanes]]:
    """The searches at each of a unit's targets try the same lanes. Only one unit's are kept."""
    unit = charger.unit or charger.id
    found = position.layout_memo.get("lanes")
    if found is None or found[0] != unit:
        found = position.layout_memo["lanes"] = unit, {}
    return cast(dict[object, dict[float, Lanes]], found[1])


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
    if not points:
        return []
    chosen, gaps = [0], list(map(dist, points, repeat(points[0])))
    while len(chosen) < count and (widest := max(gaps)) > TAPE:
        chosen.append(gaps.index(widest))
        gaps = list(map(min, gaps, map(dist, points, repeat(points[chosen[-1]]))))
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
