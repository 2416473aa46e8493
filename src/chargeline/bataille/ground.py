"""The map as moving cavalry finds it: who is where, what may be entered, and what can be seen."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from chargeline.bataille.facing import side_of, zone
from chargeline.bataille.hexes import Hex, gap
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.sight import obstacle
from chargeline.bataille.stacks import Stack, hexes_of, ids, is_square, stack_of


class Pose(NamedTuple):
    """Where cavalry stands, and how."""

    at: tuple[Hex, ...]
    facing: int
    formation: str


class Move(NamedTuple):
    """A step, wheel or change of formation. Only a `straight` one counts for the charge bonus."""

    pose: Pose
    cost: int
    straight: bool = False
    empty: bool = True


class Barred(NamedTuple):
    """Why something may not be done: a message code, and a rule unless it is only out of turn."""

    rule: str | None
    code: str


OFF_MAP = Barred("B2.7", "bataille.move.off-map")
NOT_CLEAR = Barred("B2.7", "bataille.move.not-clear")
ENEMY_THERE = Barred("B2.4", "bataille.move.enemy-there")
FRIENDS_THERE = Barred("B2.4", "bataille.move.friends-there")


class Ground:
    """The map and every unit but the `riders`, as those riders find them.

    The hexes that they `start` in count as empty (B2.9). It caches what it works out.
    """

    def __init__(
        self, position: Position, side: str, riders: Collection[str], start: tuple[Hex, ...] = ()
    ) -> None:
        self.position = position
        self.side = side
        self.start = start
        self.map = position.map
        self.cossacks = position.options.cossacks and any(
            "cossack" in unit.tags for unit in position.units if unit.id in riders
        )
        self.others = [unit for unit in position.units if unit.at and unit.id not in riders]
        self.moves: dict[Pose, tuple[Move, ...]] = {}
        self.exits: dict[Pose, float] = {}
        self._near: dict[tuple[tuple[Hex, ...], int], list[Stack]] = {}
        self._barred: dict[Hex, Barred | None] = {}

    @classmethod
    def under(cls, position: Position, riders: Stack) -> Ground:
        """The ground for cavalry that has yet to move."""
        return cls(position, riders[0].side, ids(riders), riders[0].at)

    @cached_property
    def held(self) -> dict[Hex, list[Unit]]:
        held: dict[Hex, list[Unit]] = {}
        for unit in self.others:
            for at in unit.at:
                held.setdefault(at, []).append(unit)
        return held

    @cached_property
    def enemies(self) -> tuple[Stack, ...]:
        """The enemy's stacks, in the file's order of their first units."""
        stacks = ((unit, self.stack(unit)) for unit in self.others if unit.side != self.side)
        return tuple([stack for unit, stack in stacks if stack[0] is unit])

    @cached_property
    def enemy_squares(self) -> tuple[Stack, ...]:
        squares = (unit for unit in self.others if is_square(unit) and unit.side != self.side)
        return tuple([stack for unit in squares if (stack := self.stack(unit))[0] is unit])

    @cached_property
    def filled(self) -> frozenset[Hex]:
        return frozenset(self.held)

    @cached_property
    def enemy_hexes(self) -> frozenset[Hex]:
        return frozenset([at for unit in self.others if unit.side != self.side for at in unit.at])

    @cached_property
    def enemy_zones(self) -> frozenset[Hex]:
        """Every hex of an enemy's zone of influence (B0.6)."""
        return frozenset(
            [at for unit in self.others if unit.side != self.side for at in zone(unit)]
        )

    def enemies_within(self, hexes: tuple[Hex, ...], reach: int) -> list[Stack]:
        if (known := self._near.get((hexes, reach))) is None:
            (column, row), near = hexes[0], []
            for unit in self.others:
                # Most are too far off for their distance to be worth working out.
                (x, y), most = unit.at[0], reach + len(hexes) + len(unit.at)
                if abs(x - column) <= most and abs(y - row) <= most and unit.side != self.side:
                    near += [self.stack(unit)] if gap(hexes, unit.at) <= reach else []
            known = self._near[hexes, reach] = list({one[0].id: one for one in near}.values())
        return known

    def stack(self, unit: Unit) -> Stack:
        for at in unit.at:
            if len(self.held.get(at, ())) > 1:
                return stack_of(unit, self.others)
        return (unit,)

    def is_clear(self, at: Hex) -> bool:
        return at not in self.map.rough and self.map.holds(at)

    def is_empty(self, hexes: Iterable[Hex]) -> bool:
        return all(at not in self.held or at in self.start for at in hexes)

    def has_enemy(self, at: Hex) -> bool:
        return any(unit.side != self.side for unit in self.held.get(at, ()))

    def has_square(self, hexes: Iterable[Hex]) -> bool:
        return any(is_square(unit) for at in hexes for unit in self.held.get(at, ()))

    def crossing(self, start: Hex, end: Hex) -> int:
        """The MP that terrain adds to a step (B2.7)."""
        return self.map.extra_mp.get((start, end), 0)

    def cossacks_refuse(self, target: Hex, hexes: tuple[Hex, ...]) -> bool:
        """Whether these are Cossacks, who may not strike the enemy there from here (B10.7)."""
        if not self.cossacks:
            return False
        enemies = [unit for unit in self.held.get(target, ()) if unit.side != self.side]
        return any(
            first.order == "good"
            if first.arm == "infantry"
            else first.formation == "unlimbered" and side_of(first, hexes) == "front"
            for first in (self.stack(unit)[0] for unit in enemies)
        )

    def barred(self, at: Hex) -> Barred | None:
        """What keeps a charge out of this hex (B2.4, B2.7)."""
        if at not in self._barred:
            self._barred[at] = self._find_barred(at)
        return self._barred[at]

    def sees(self, hexes: tuple[Hex, ...], stack: Stack) -> bool:
        """Whether the riders, in these hexes, and this stack are in sight of each other (B0.7)."""
        theirs = hexes_of(stack)
        if self.has_square(hexes) or (stack[0].arm == "cavalry" and self.has_square(theirs)):
            return False
        return any(not self.obstacle(one, other, stack) for one in hexes for other in theirs)

    def obstacle(self, one: Hex, other: Hex, stack: Stack) -> tuple[Hex, ...]:
        """The hexes that block one line of sight to this stack."""
        members = ids(stack)

        def blocks(at: Hex) -> bool:
            if at in self.held and any(unit.id not in members for unit in self.held[at]):
                return True
            return at in self.map.blocks_sight

        return obstacle(one, other, blocks, self.map.ridges)

    def _find_barred(self, at: Hex) -> Barred | None:
        if not self.map.holds(at):
            return OFF_MAP
        for unit in self.held.get(at, ()):
            if is_square(self.stack(unit)[0]):
                continue
            if unit.side != self.side:
                return ENEMY_THERE
            if unit.arm != "cavalry" and unit.formation not in ("skirmish", "limbered"):
                return FRIENDS_THERE
        return NOT_CLEAR if at in self.map.rough else None
