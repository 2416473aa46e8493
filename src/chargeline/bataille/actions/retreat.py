"""`retreat ID HEX…`: the owner's own path, and the default one (B4.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from chargeline.bataille import hexes, wording
from chargeline.bataille.battle import harm, melees, notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import PASS, Action, Window
from chargeline.bataille.ground import Bar, on_map
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.terrain import Map
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step

ROUT_HEXES = 10
DISORDER_HEXES = 3


class Flight(NamedTuple):
    """The ways open to a stack that runs from an enemy."""

    field: Map
    start: Hex
    enemy: Hex
    length: int
    enemies: frozenset[Hex]

    def on_map(self, at: Hex) -> bool:
        return on_map(self.field, at)

    def fault(self, at: Hex, to: Hex) -> str | None:
        """The code of what is wrong with one step."""
        if hexes.distance(at, to) != 1:
            return "bataille.rout.not-adjacent"
        if hexes.distance(to, self.enemy) <= hexes.distance(at, self.enemy):
            return "bataille.rout.not-further"
        return None if self.is_open(at, to) else "bataille.rout.blocked"

    def is_open(self, at: Hex, to: Hex) -> bool:
        closed = to in self.enemies or to in self.field.impassable
        return not closed and (at, to) not in self.field.rivers


@lru_cache(maxsize=1 << 9)
def _path(
    flight: Flight, zones: frozenset[Hex] = frozenset(), back: tuple[Hex, ...] = ()
) -> tuple[Hex, ...] | None:
    """The default retreat, which starts into `back` if it can. None if there is none."""
    dead_ends: set[Hex] = set()

    def onward(at: Hex, left: int, first: tuple[Hex, ...]) -> tuple[Hex, ...] | None:
        if not left or not on_map(flight.field, at):
            return ()
        steps: Sequence[Hex] = _away(at, flight.enemy)
        if first or not zones.isdisjoint(steps):
            steps = sorted(steps, key=lambda to: (to not in first, to in zones))
        for to in steps:
            if to not in dead_ends and flight.is_open(at, to):
                if (rest := onward(to, left - 1, ())) is not None:
                    return to, *rest
                dead_ends.add(to)
        return None

    return onward(flight.start, flight.length, back)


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

    def waits(self, battle: Battle) -> bool:
        """Whether it has any path, and so need not surrender."""
        return bool(battle.living(self.units)) and _path(self._flight(battle)) is not None

    def about(self, battle: Battle) -> Ids:
        return ids(battle.living(self.units))

    def actions(self, battle: Battle) -> Iterator[Action]:
        path = self._default(battle, self._flight(battle)) or ()
        yield RetreatBy(self.about(battle)[0], tuple(path))

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        yield PASS if battle.is_under_orders(self.about(battle)) else None

    def ending(self, battle: Battle) -> str:
        """The `state` that the default retreat would leave it in."""
        flight = self._flight(battle)
        if (path := self._default(battle, flight)) is None:
            return "surrendered"
        return "in-play" if flight.on_map(path[-1]) else "off-map"

    def run(self, battle: Battle) -> None:
        if units := self.about(battle):
            flight = self._flight(battle)
            if path := self._default(battle, flight):
                if not battle.quiet and path != _path(flight, back=self.back):
                    battle.rule("B0.6", "bataille.rout.shuns-zones", units)
                self._go(battle, flight, path)
            else:
                harm.surrender(battle, units)
                battle.rule("B4.1", "bataille.rout.surrenders", units, hexes=self.length)
        melees.lapse(battle)

    def follow(self, battle: Battle, path: Sequence[Hex]) -> None:
        flight, first = self._flight(battle), battle.living(self.units)[0]
        for taken, (at, to) in enumerate(zip((flight.start, *path), path, strict=False)):
            code = flight.fault(at, to) if flight.on_map(at) else "bataille.rout.past-the-edge"
            if taken + 1 == len(path) < self.length and flight.on_map(to):
                code = code or "bataille.rout.wrong-length"
            if code or taken == self.length:
                labels = battle.labels
                raise wording.refusal(
                    Bar("B4.1", code or "bataille.rout.wrong-length"),
                    battle.position,
                    first,
                    start=labels.write(at),
                    hex=labels.write(to),
                    threat=labels.write(flight.enemy),
                    hexes=self.length,
                    given=len(path),
                )
        battle.pop()
        self._go(battle, flight, path)
        melees.lapse(battle)

    def _flight(self, battle: Battle) -> Flight:
        stack = battle.living(self.units)
        start = hexes.nearest(hexes_of(stack), self.enemy)
        enemies = battle.setup.ground(battle, self.units).enemy_hexes
        enemy = hexes.nearest(self.enemy, (start,))
        return Flight(battle.setup.position.map, start, enemy, self.length, enemies)

    def _default(self, battle: Battle, flight: Flight) -> tuple[Hex, ...] | None:
        return _path(flight, battle.setup.ground(battle, self.units).enemy_zones, self.back)

    def _go(self, battle: Battle, flight: Flight, path: Sequence[Hex]) -> None:
        if battle.options.abandon_guns:
            _abandon_guns(battle, battle.living(self.units))
        stack, way = battle.living(self.units), (flight.start, *path)
        battle.exert(self.units)
        end, stays = way[-1], flight.on_map(way[-1])
        facing, state = hexes.direction(way[-2], end), "in-play" if stays else "off-map"
        for unit in stack:
            formation = "limbered" if unit.arm == "artillery" else "column"
            at = (end,) if stays else ()
            battle.change(unit.id, at=at, facing=facing, formation=formation, state=state)
        for leader in self.leaders:
            # He may have run already, with other attackers from the same hex.
            if battle.leader(leader).at in (flight.start, *hexes_of(stack)):
                battle.change_leader(leader, at=end if stays else None, state=state)
        if not battle.quiet:
            code = "bataille.rout.retreats" if stays else "bataille.rout.leaves-map"
            labels = battle.spell(way)
            last = labels[-1 if stays else -2]
            battle.rule("B4.1", code, ids(stack), path=labels, hexes=len(path), hex=last)


def _abandon_guns(battle: Battle, stack: Stack) -> None:
    guns = ids(unit for unit in stack if unit.formation == "unlimbered")
    if guns and any(unit.arm == "infantry" for unit in stack):
        battle.rule("B10.3", "bataille.rout.guns-abandoned", guns)
        for unit in guns:
            harm.eliminate(battle, unit)


@dataclass(frozen=True, slots=True)
class RetreatBy(Action):
    verb = "retreat"

    unit: str
    path: tuple[Hex, ...]

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) < 2:
            raise step.malformed("retreat ID HEX…")
        unit = notation.unit(battle, step.words[0])
        return cls(unit.id, tuple(map(battle.labels.read, step.words[1:])))

    def words(self, battle: Battle) -> Ids:
        return self.unit, *map(battle.labels.write, self.path)

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, hexes=self.path)

    def take(self, battle: Battle) -> bool:
        if (unit := battle.unit(self.unit)).state == "surrendered":
            bar = Bar("B4.1", "bataille.declare.out-of-play")
            raise wording.not_now(bar, battle.position, unit)
        if not isinstance(battle.top, Retreat) or unit.id not in battle.top.units:
            return False
        battle.top.follow(battle, self.path)
        return True
