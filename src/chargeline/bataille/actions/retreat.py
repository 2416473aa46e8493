"""`retreat ID HEX…`: the owner's own path, and the default one (B4.1)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from chargeline.bataille import hexes
from chargeline.bataille.battle import effects, melees, notation
from chargeline.bataille.battle.tasks import PASS, Action, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.terrain import Map
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step

ROUT_HEXES = 10
DISORDER_HEXES = 3


class RetreatTerms(NamedTuple):
    """Where a stack retreats from and how far, and what stands in its way."""

    map: Map
    start: Hex
    enemy: Hex
    length: int
    enemies: frozenset[Hex]
    zones: frozenset[Hex]

    def fault(self, at: Hex, to: Hex) -> str | None:
        """The message code of what is wrong with one step, or None if it is legal."""
        if hexes.distance(at, to) != 1:
            return "bataille.rout.not-adjacent"
        if hexes.distance(to, self.enemy) <= hexes.distance(at, self.enemy):
            return "bataille.rout.not-further"
        return None if self.is_open(at, to) else "bataille.rout.blocked"

    def is_open(self, at: Hex, to: Hex) -> bool:
        closed = to in self.enemies or to in self.map.impassable
        return not closed and (at, to) not in self.map.rivers


@lru_cache(maxsize=1 << 9)
def _path(terms: RetreatTerms, back: tuple[Hex, ...]) -> tuple[Hex, ...] | None:
    """The default retreat, which starts into `back` if it can. None if there is none."""
    dead_ends: set[Hex] = set()

    def onward(at: Hex, left: int, first: tuple[Hex, ...]) -> tuple[Hex, ...] | None:
        if not left or not terms.map.holds(at):
            return ()
        steps: Sequence[Hex] = _away(at, terms.enemy)
        if first or not terms.zones.isdisjoint(steps):
            steps = sorted(steps, key=lambda to: (to not in first, to in terms.zones))
        for to in steps:
            if to not in dead_ends and terms.is_open(at, to):
                if (rest := onward(to, left - 1, ())) is not None:
                    return to, *rest
                dead_ends.add(to)
        return None

    return onward(terms.start, terms.length, back)


@lru_cache(maxsize=1 << 12)
def _away(at: Hex, enemy: Hex) -> tuple[Hex, ...]:
    """The steps that lead further off: furthest in a straight line first, then clockwise."""
    apart = hexes.distance(at, enemy)
    steps = [to for to in hexes.neighbours(at) if hexes.distance(to, enemy) > apart]
    return tuple(sorted(steps, key=lambda to: -hexes.span(to, enemy)))


@dataclass(frozen=True, slots=True)
class Retreat(Window):
    """The owner's chance to choose a retreat. If he declines, the stack takes the default.

    `back` is where cavalry in a square's hex came from.
    """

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
        return bool(battle.in_play(self.units)) and bool(_path(self._terms(battle), self.back))

    def about(self, battle: Battle) -> Ids:
        return ids(battle.in_play(self.units))

    def actions(self, battle: Battle) -> Iterator[Action]:
        path = _path(self._terms(battle), self.back) or ()
        yield RetreatBy(self.about(battle)[0], tuple(path))

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        yield PASS if battle.is_under_orders(self.about(battle)) else None

    def decline(self, battle: Battle) -> None:
        units = self.about(battle)
        # The ruling on the retreat itself says that it is the default one.
        battle.rule(self.rule, self.declined, units, folded=True)
        if battle.is_under_orders(units):
            battle.rule("B9.7", "bataille.turn.by-order", units, folded=True)
        self.run(battle)

    def ending(self, battle: Battle) -> str:
        """The `state` that the default retreat would leave it in."""
        terms = self._terms(battle)
        if (path := _path(terms, self.back)) is None:
            return "surrendered"
        return "in-play" if terms.map.holds(path[-1]) else "off-map"

    def run(self, battle: Battle) -> None:
        if units := self.about(battle):
            terms = self._terms(battle)
            if path := _path(terms, self.back):
                if not battle.quiet and path != _path(terms._replace(zones=frozenset()), self.back):
                    battle.rule("B0.6", "bataille.rout.shuns-zones", units)
                self._go(battle, terms, path, "default-path")
            else:
                effects.surrender(battle, units)
                battle.rule("B4.1", "bataille.rout.surrenders", units, hexes=self.length)
        melees.lapse(battle)

    def follow(self, battle: Battle, path: Sequence[Hex]) -> None:
        terms, first = self._terms(battle), battle.in_play(self.units)[0]
        for taken, (at, to) in enumerate(zip((terms.start, *path), path, strict=False)):
            code = terms.fault(at, to) if terms.map.holds(at) else "bataille.rout.past-the-edge"
            if taken + 1 == len(path) < self.length and terms.map.holds(to):
                code = code or "bataille.rout.wrong-length"
            if code or taken == self.length:
                labels = battle.labels
                raise battle.refusal(
                    Barred("B4.1", code or "bataille.rout.wrong-length"),
                    first,
                    start=labels.write(at),
                    hex=labels.write(to),
                    threat=labels.write(terms.enemy),
                    hexes=self.length,
                    given=len(path),
                )
        battle.pop()
        self._go(battle, terms, path, "own-path")
        melees.lapse(battle)

    def _terms(self, battle: Battle) -> RetreatTerms:
        stack = battle.in_play(self.units)
        start = hexes.nearest(hexes_of(stack), self.enemy)
        ground, enemy = battle.setup.ground(battle, self.units), hexes.nearest(self.enemy, (start,))
        return RetreatTerms(
            ground.map, start, enemy, self.length, ground.enemy_hexes, ground.enemy_zones
        )

    def _go(self, battle: Battle, terms: RetreatTerms, path: Sequence[Hex], by: str) -> None:
        if battle.options.abandon_guns:
            _abandon_guns(battle, battle.in_play(self.units))
        stack, way = battle.in_play(self.units), (terms.start, *path)
        battle.exert(self.units)
        end, stays = way[-1], terms.map.holds(way[-1])
        facing, state = hexes.direction(way[-2], end), "in-play" if stays else "off-map"
        for unit in stack:
            formation = "limbered" if unit.arm == "artillery" else "column"
            at = (end,) if stays else ()
            battle.change(unit.id, at=at, facing=facing, formation=formation, state=state)
        for leader in self.leaders:
            # He may have run already, with other attackers from the same hex.
            if battle.leader(leader).at in (terms.start, *hexes_of(stack)):
                battle.change_leader(leader, at=end if stays else None, state=state)
        if not battle.quiet:
            code = "bataille.rout.retreats" if stays else "bataille.rout.leaves-map"
            labels = battle.spell(way)
            last = labels[-1 if stays else -2]
            battle.rule("B4.1", code, ids(stack), path=labels, hexes=len(path), hex=last, by=by)


def _abandon_guns(battle: Battle, stack: Stack) -> None:
    guns = ids(unit for unit in stack if unit.formation == "unlimbered")
    if guns and any(unit.arm == "infantry" for unit in stack):
        battle.rule("B10.3", "bataille.rout.guns-abandoned", guns)
        for unit in guns:
            effects.eliminate(battle, unit)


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
            barred = Barred("B4.1", "bataille.declare.out-of-play")
            raise battle.not_now(barred, unit)
        if not isinstance(battle.top, Retreat) or unit.id not in battle.top.units:
            return False
        battle.top.follow(battle, self.path)
        return True
