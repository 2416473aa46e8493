"""Lanes: exactly the headings on which one model's charge at another can succeed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import acos, asin, atan2, ceil, cos, degrees, hypot, inf, pi, radians, sin, sqrt, tau

from chargeline.core.steps import spell
from chargeline.warmachine.lanes.headings import Arc, critical_headings
from chargeline.warmachine.moving.colliders import Collider
from chargeline.warmachine.moving.move_area import RUN_UP, MoveArea, area_for_target
from chargeline.warmachine.moving.movement import in_range_between, longest_weapon
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, Span, along, direction, without

FAILS, SUCCEEDS, EARNS_BONUS = range(3)
_NO_ROOM = 1e-4  # With less than this to stop in, a move goes as far as it may.


@dataclass(frozen=True, slots=True)
class Landing:
    """A charge move that replays as written.

    `must` and `may` are the least and the most that a move on its heading can be.
    """

    heading: float
    inches: float
    at: Point
    charge_attack: bool
    must: float
    may: float
    lane: Span

    @property
    def step(self) -> str:
        exact = abs(self.inches - self.may) < EPS and self.inches != round(self.inches, 4)
        return f"move {spell(self.heading)}" + ("" if exact else f" {spell(self.inches)}")

    @property
    def width(self) -> float:
        """The width of its lane in degrees."""
        return self.lane[1] - self.lane[0]

    @property
    def room(self) -> float:
        """The width of its lane in inches, measured across the place where it lands."""
        return 2 * self.inches * sin(radians(min(180, self.width)) / 2)


class Approach:
    """One charger's ways to one target, by W4 alone: it asks neither sight nor leave to charge.

    Pass the charger's `area` to share it between targets. Angles inside are radians from the
    direct heading, and lanes are degrees, as in the `options` answer.
    """

    def __init__(
        self, position: Position, charger: Model, target: Model, area: MoveArea | None = None
    ) -> None:
        self.position, self.charger, self.target = position, charger, target
        self.whole_area = area_for_target(position, charger, target, area)
        self.x, self.y = target.at[0] - charger.at[0], target.at[1] - charger.at[1]
        self.apart = hypot(self.x, self.y)
        self.reach = charger.radius + target.radius + longest_weapon(charger)
        self.direct = atan2(self.y, self.x)
        self._cut: list[tuple[MoveArea, int]] = []
        # W4.2: the headings that would bring the target into range lie this far to either side.
        self.spread = spread(self.apart, self.reach + EPS)

    @property
    def needs(self) -> float:
        """The shortest move that brings the target into melee range."""
        return max(0.0, self.apart - self.reach)

    @cached_property
    def area(self) -> MoveArea:
        """The part of the charger's area that a move at this target can touch."""
        return self._narrowed(self.spread, min(self.apart + self.reach, self.whole_area.allowance))

    @cached_property
    def lanes(self) -> tuple[Span, ...]:
        return self._lanes(SUCCEEDS)

    @cached_property
    def bonus_lanes(self) -> tuple[Span, ...]:
        return self._lanes(EARNS_BONUS)

    @property
    def reachable(self) -> bool:
        if self.needs > self.whole_area.allowance + EPS:
            return False
        return bool(self._outcome(self.whole_area, 0) or any(cell[2] for cell in self._intervals))

    def stopping_ranges(self, heading: float) -> list[Span]:
        """The distances at which a move on `heading` may end with the target in melee range."""
        c, s = direction(heading)
        span = in_range_between(self.x, self.y, self.reach, c, s)
        if span is None or (limit := self.area.limit(c, s, span[1])) < span[0]:
            return []
        stops = [(span[0], limit)]
        if self.area.passable:
            stops = without(stops, self.area.on_top(c, s))
            if not stops or stops[-1][1] < limit:
                stops.append((limit, limit))
        return stops

    def span(self, angle: float, area: MoveArea | None = None) -> Span | None:
        """The least and the most that a move at this angle can be, or None if it fails."""
        c, s = cos(self.direct + angle), sin(self.direct + angle)
        span = in_range_between(self.x, self.y, self.reach, c, s)
        if span is None or (limit := (area or self.area).limit(c, s, span[1])) < span[0]:
            return None
        return span[0], limit

    def best(self) -> Landing | None:
        """The middle of the widest lane that earns the charge attack, or else of the widest."""
        for lanes, least in ((self.bonus_lanes, RUN_UP), (self.lanes, 0)):
            for lane in sorted(lanes, key=lambda lane: round(lane[0] - lane[1], 5)):
                width = lane[1] - lane[0]
                middle = degrees(self.direct) if width == 360 else lane[0] + width / 2
                for heading in _roundings(middle % 360, min(width / 16, 0.5)):
                    if landing := self._land(heading % 360, least, lane):
                        return landing
        return None

    def landings(self, step: float = 5) -> Iterator[tuple[float, float]]:
        """Headings about `step` degrees apart in every lane, with near, middle and far stops."""
        seen = set()
        for low, high in dict.fromkeys((*self.bonus_lanes, *self.lanes)):
            count = ceil((high - low) / step) | 1
            share = (high - low) / count
            for i in range(count):
                heading = next(_roundings((low + (i + 0.5) * share) % 360, share / 4)) % 360
                for near, far in self.stopping_ranges(heading):
                    for first in {near, RUN_UP} if near < RUN_UP <= far else {near}:
                        margin = min(0.05, (far - first) / 4)
                        for inches in (first + margin, (first + far) / 2, far - margin):
                            rounded = next(_roundings(inches, margin / 2))
                            found = heading, rounded if far - first > _NO_ROOM else far
                            if found not in seen:
                                seen.add(found)
                                yield found

    def take_work(self) -> int:
        """About how many of a budget's states it has cost since this was last asked."""
        cut, self._cut = self._cut, []
        return 3 + sum((8 + count) * area.weight for area, count in cut)

    def cuts(self, area: MoveArea, spread: float, goal: Arc | None = None) -> list[float]:
        """The critical angles of `area` within `spread`, in order, with both ends."""
        turned = pi - self.direct
        angles = {
            angle
            for heading in critical_headings(area, (self.x, self.y), self.reach, goal)
            if -spread < (angle := (heading + turned) % tau - pi) < spread
        }
        self._cut.append((area, len(angles)))
        return [-spread, *sorted(angles), spread]

    @cached_property
    def _intervals(self) -> list[tuple[float, float, int]]:
        """The angles between one critical heading and the next, each with its one outcome."""
        whole, reach = self.whole_area, self.reach + EPS
        most = whole.slowed if whole.starts_in else whole.allowance
        if self.apart - reach >= most:
            return []
        widest = spread(self.apart, reach, most)
        if whole.is_blocked(self.direct, widest, self.apart - reach):
            return []
        furthest = min(most, sqrt(max(0.0, self.apart**2 - reach**2)))
        # Nothing beyond the place where a move has done all it needs can change its outcome.
        furthest = self.apart + reach if whole.passable else max(furthest, RUN_UP)
        area = self._narrowed(widest, furthest)
        if not whole.passable and self.needs >= RUN_UP:
            # The target can stop only a move that has done all it needs.
            area.solid = [one for one in area.solid if one.id != self.target.id]
        return [
            (low, high, self._outcome(area, (low + high) / 2))
            for low, high in pairwise(self.cuts(area, widest))
            if high - low > 1e-11
        ]

    def _outcome(self, area: MoveArea, angle: float) -> int:
        if (span := self.span(angle, area)) is None:
            return FAILS
        return EARNS_BONUS if span[1] >= RUN_UP - EPS else SUCCEEDS

    def _lanes(self, least: int) -> tuple[Span, ...]:
        open_angles: list[Span] = []
        joined = False
        for low, high, outcome in self._intervals:
            if outcome >= least:
                open_angles.append((open_angles.pop()[0] if joined else low, high))
            joined = outcome >= least
        if self.spread == pi and joined and self._intervals[0][2] >= least:
            if len(open_angles) == 1:
                return ((0.0, 360.0),)
            open_angles[0] = open_angles.pop()[0] - tau, open_angles[0][1]
        lanes = []
        for low, high in open_angles:
            start = degrees(self.direct + low) % 360
            # So that it is still below 360 when it is rounded for JSON.
            start = start if start < 360 - 1e-6 else 0.0
            lanes.append((start, start + degrees(high - low)))
        return tuple(sorted(lanes))

    def _narrowed(self, spread: float, furthest: float) -> MoveArea:
        whole = self.whole_area
        c, s = cos(self.direct), sin(self.direct)
        wide, narrow = (sin(spread), cos(spread)) if spread < pi else (0, 0)

        def near(colliders: Iterable[Collider]) -> list[Collider]:
            return [
                collider
                for collider in colliders
                if abs(collider.y * c - collider.x * s) * narrow
                - (collider.x * c + collider.y * s) * wide
                < collider.radius + 2 * EPS
                and collider.near < furthest + EPS
            ]

        rough = [] if whole.starts_in or furthest < whole.slowed else near(whole.rough)
        solid, passable = near(whole.exposed), near(whole.passable)
        return MoveArea(whole.allowance, whole.bounds, solid, passable, rough, [], whole.starts_in)

    def _land(self, heading: float, least: float, lane: Span) -> Landing | None:
        stops = self.stopping_ranges(heading)
        if not stops or stops[-1][1] < least - EPS:
            return None
        near, far = max(
            ((min(far, max(near, least)), far) for near, far in stops if far >= least - EPS),
            key=lambda stop: stop[1] - stop[0],
        )
        may = stops[-1][1]
        inches = next(_roundings((near + far) / 2, min(0.05, (far - near) / 4)))
        inches = far if far - near < _NO_ROOM else inches
        at = along(self.charger.at, heading, inches)
        # A player may type either back, to the six places that JSON has.
        may = round(may, 6)
        must = min(may, ceil(stops[0][0] * 1e6) / 1e6)
        return Landing(heading, inches, at, inches >= RUN_UP - EPS, must, may, lane)


def spread(apart: float, reach: float, most: float = inf) -> float:
    """The widest angle off the direct heading at which a move of `most` comes within `reach`."""
    if apart <= reach:
        return pi
    if most**2 >= apart**2 - reach**2:
        return asin(reach / apart)
    return acos(min(1.0, (most**2 + apart**2 - reach**2) / (2 * most * apart)))


def _roundings(value: float, leeway: float) -> Iterator[float]:
    """Round `value` to ever more decimals, from the first that is within `leeway` of it."""
    for places in range(10):
        if abs((rounded := round(value, places)) - value) <= leeway:
            yield rounded
    yield value
