"""Retreats: the owner's own path, and the default one (B4.1)."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from chargeline.bataille import hexes, wording
from chargeline.bataille.ground import Bar, on_map
from chargeline.bataille.position import Hex, Map
from chargeline.bataille.referee import due, harm
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Window
from chargeline.bataille.stacks import hexes_of, ids

ROUT_HEXES = 10
DISORDER_HEXES = 3


class Flight:
    """The ways open to a stack that runs from an enemy."""

    def __init__(
        self, field: Map, start: Hex, enemy: Hex, length: int, enemies: Collection[Hex]
    ) -> None:
        self.field = field
        self.start = start
        self.enemy = enemy
        self.length = length
        self.enemies = enemies
        self._dead_ends: set[Hex] = set()

    def on_map(self, at: Hex) -> bool:
        return on_map(self.field, at)

    def fault(self, at: Hex, to: Hex) -> str | None:
        """The code of what is wrong with one step."""
        if hexes.distance(at, to) != 1:
            return "bataille.rout.not-adjacent"
        if hexes.distance(to, self.enemy) <= hexes.distance(at, self.enemy):
            return "bataille.rout.not-further"
        return None if self._is_open(to) else "bataille.rout.blocked"

    def path(self, zones: Collection[Hex] = (), back: Collection[Hex] = ()) -> list[Hex] | None:
        """The default retreat, which starts into `back` if it can. None if there is none."""
        return self._onward(self.start, self.length, zones, back)

    def _is_open(self, at: Hex) -> bool:
        return at not in self.enemies and self.field.hexes.get(at) != "impassable"

    def _onward(
        self, at: Hex, left: int, zones: Collection[Hex], back: Collection[Hex]
    ) -> list[Hex] | None:
        if not left or not self.on_map(at):
            return []
        steps: Sequence[Hex] = _away(at, self.enemy)
        if back or steps[0] in zones:
            steps = sorted(steps, key=lambda to: (to not in back, to in zones))
        for to in steps:
            if to not in self._dead_ends and self._is_open(to):
                if (rest := self._onward(to, left - 1, zones, ())) is not None:
                    return [to, *rest]
                self._dead_ends.add(to)
        return None


@lru_cache(maxsize=1 << 12)
def _away(at: Hex, enemy: Hex) -> tuple[Hex, ...]:
    """The steps that lead further off: furthest in a straight line first, then clockwise."""
    apart = hexes.distance(at, enemy)
    steps = [to for to in hexes.neighbours(at) if hexes.distance(to, enemy) > apart]
    return tuple(sorted(steps, key=lambda to: -hexes.span(to, enemy)))


@dataclass(frozen=True, slots=True)
class Retreat(Window):
    """A broken stack has yet to run. `back` is where cavalry in a square's hex came from."""

    purpose = "retreat"
    rule = "B4.1"
    declined = "bataille.rout.by-default"

    units: Ids
    leaders: Ids
    enemy: tuple[Hex, ...]
    length: int = ROUT_HEXES
    back: tuple[Hex, ...] = ()

    def waits(self, desk: Desk) -> bool:
        """Whether it has any path, and so need not surrender."""
        return bool(desk.living(self.units)) and self._flight(desk).path() is not None

    def about(self, desk: Desk) -> Ids:
        return ids(desk.living(self.units))

    def choices(self, desk: Desk) -> Iterator[str]:
        path = map(desk.setup.labels.write, self._default(desk, self._flight(desk)) or ())
        yield " ".join(("retreat", self.about(desk)[0], *path))

    def run(self, desk: Desk) -> None:
        if units := self.about(desk):
            flight = self._flight(desk)
            if path := self._default(desk, flight):
                if not desk.quiet and path != flight.path(back=self.back):
                    desk.rule("B0.6", "bataille.rout.shuns-zones", units)
                self._go(desk, flight, path)
            else:
                harm.surrender(desk, units)
                desk.rule("B4.1", "bataille.rout.surrenders", units, hexes=self.length)
        due.lapse(desk)

    def take(self, desk: Desk, path: Sequence[Hex]) -> None:
        flight, first = self._flight(desk), desk.living(self.units)[0]
        for taken, (at, to) in enumerate(zip((flight.start, *path), path, strict=False)):
            code = flight.fault(at, to) if flight.on_map(at) else "bataille.rout.past-the-edge"
            if taken + 1 == len(path) < self.length and flight.on_map(to):
                code = code or "bataille.rout.wrong-length"
            if code or taken == self.length:
                labels = desk.setup.labels
                raise wording.refusal(
                    Bar("B4.1", code or "bataille.rout.wrong-length"),
                    desk.position,
                    first,
                    start=labels.write(at),
                    hex=labels.write(to),
                    threat=labels.write(flight.enemy),
                    hexes=self.length,
                    given=len(path),
                )
        desk.pop()
        self._go(desk, flight, path)
        due.lapse(desk)

    def _flight(self, desk: Desk) -> Flight:
        stack = desk.living(self.units)
        start = hexes.nearest(hexes_of(stack), self.enemy)
        enemies = desk.setup.ground(desk, self.units).enemy_hexes
        enemy = hexes.nearest(self.enemy, (start,))
        return Flight(desk.setup.position.map, start, enemy, self.length, enemies)

    def _default(self, desk: Desk, flight: Flight) -> list[Hex] | None:
        return flight.path(desk.setup.ground(desk, self.units).enemy_zones, self.back)

    def _go(self, desk: Desk, flight: Flight, path: Sequence[Hex]) -> None:
        stack, whole = desk.living(self.units), (flight.start, *path)
        end, stays = whole[-1], flight.on_map(whole[-1])
        facing, state = hexes.direction(whole[-2], end), "in-play" if stays else "off-map"
        for unit in stack:
            formation = "limbered" if unit.arm == "artillery" else "column"
            at = (end,) if stays else ()
            desk.change(unit.id, at=at, facing=facing, formation=formation, state=state)
        for leader in self.leaders:
            # He may have run already, with other attackers from the same hex.
            if desk.leader(leader).at in hexes_of(stack):
                desk.change_leader(leader, at=end if stays else None, state=state)
        if not desk.quiet:
            code = "bataille.rout.retreats" if stays else "bataille.rout.leaves-map"
            labels = desk.spell(whole)
            last = labels[-1 if stays else -2]
            desk.rule("B4.1", code, ids(stack), path=labels, hexes=len(path), hex=last)
