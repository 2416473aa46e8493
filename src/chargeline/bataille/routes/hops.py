"""Every step and wheel of B2.4 to B2.9, as a shift of a bitmap and the hexes it may start from.

This is `movement` in a form that moves all poses at once. A test holds the two together.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from chargeline.bataille import hexes
from chargeline.bataille.ground import Ground, Pose
from chargeline.bataille.movement import WHEEL_MP
from chargeline.bataille.routes.board import Board, shifted

# A facing, and the direction of a line's second hex or else 0. A bit marks the first-listed hex.
Shape = tuple[int, int]
SHAPES: tuple[Shape, ...] = (
    *((facing, 0) for facing in range(1, 13)),
    *((facing, hexes.turned(facing, side)) for facing in range(1, 13, 2) for side in (-3, 3)),
)


class Hop(NamedTuple):
    start: Shape
    end: Shape
    shift: int
    cost: int
    origins: int
    straight: bool = False
    wheels: bool = False


class Hops:
    """All the hops on one board. `standing` has the poses that are wholly in empty hexes."""

    def __init__(self, ground: Ground, board: Board) -> None:
        self.board = board
        held = [at for at in ground.held if board.holds(at)]
        self.squares = board.mask(at for at in held if ground.has_square((at,)))
        self._open = board.clear & ~board.mask(at for at in held if ground.bar(at))
        self._vacant = board.clear & ~board.mask(held)
        self.empty = self._vacant | board.mask(ground.start)
        self.standing = {shape: self.wholly(shape, self.empty) for shape in SHAPES}
        self.by_cost: dict[int, dict[Shape, list[Hop]]] = {}
        self.into: dict[Shape, list[Hop]] = {shape: [] for shape in SHAPES}
        for shape in SHAPES:
            for hop in self._from_line(shape) if shape[1] else self._from_one_hex(shape):
                if hop.origins:
                    self.by_cost.setdefault(hop.cost, {}).setdefault(shape, []).append(hop)
                    self.into[hop.end].append(hop)
        for hops in self.into.values():
            # Traced backwards, a route then keeps straight, and turns early rather than late.
            hops.sort(key=lambda hop: (not hop.straight, hop.start != hop.end, self._slips(hop)))

    def wholly(self, shape: Shape, mask: int) -> int:
        return mask & shifted(mask, -self.board.offsets[shape[1]])

    def partly(self, shape: Shape, mask: int) -> int:
        return mask | shifted(mask, -self.board.offsets[shape[1]])

    def place(self, pose: Pose) -> tuple[Shape, int]:
        second = hexes.direction(pose.at[0], pose.at[-1]) or 0
        return (pose.facing, second), self.board.bit(pose.at[0])

    def pose(self, shape: Shape, bit: int) -> Pose:
        facing, second = shape
        first = self.board.hex(bit)
        at = (first, hexes.step(first, second)) if second else (first,)
        return Pose(at, facing, "line" if facing % 2 else "column")

    def _slips(self, hop: Hop) -> bool:
        return hop.shift != self.board.offsets.get(hop.start[0])

    def _from_one_hex(self, shape: Shape) -> Iterator[Hop]:
        facing = shape[0]
        for hour in hexes.front_sides(facing):
            shift = self.board.offsets[hour]
            straight = facing % 2 == 1 or hour == facing
            for extra, priced in self.board.tolls[hour].items():
                origins = priced & shifted(self._open, -shift)
                for hours in (0, -2, 2):
                    end = (hexes.turned(facing, hours), 0)
                    yield Hop(shape, end, shift, 1 + extra, origins, straight and not hours)

    def _from_line(self, shape: Shape) -> Iterator[Hop]:
        offsets, tolls = self.board.offsets, self.board.tolls
        room = self.wholly(shape, self._open)
        for hour in hexes.front_sides(shape[0]):
            dearer: dict[int, int] = {}
            for one, first in tolls[hour].items():
                for other, second in tolls[hour].items():
                    both = first & shifted(second, -offsets[shape[1]])
                    dearer[max(one, other)] = dearer.get(max(one, other), 0) | both
            for extra, priced in dearer.items():
                origins = priced & shifted(room, -offsets[hour])
                step = Hop(shape, shape, offsets[hour], 1 + extra, origins, straight=True)
                yield step
                yield from self._wheels(step)

    def _wheels(self, step: Hop) -> Iterator[Hop]:
        offsets = self.board.offsets
        facing, second = step.end
        ready = step.origins & shifted(self.standing[step.end], -step.shift)
        for sign in (-1, 1):
            hour = hexes.turned(facing, sign)
            swings_second = second == hexes.turned(facing, -3 * sign)
            swung = step.shift + (offsets[second] if swings_second else 0)
            shift = step.shift + (0 if swings_second else offsets[hour])
            end = (hexes.turned(facing, 2 * sign), hexes.turned(second, 2 * sign))
            room = ready & shifted(self._vacant, -swung - offsets[hour])
            for extra, priced in self.board.tolls[hour].items():
                cost = step.cost + WHEEL_MP + extra
                yield Hop(step.start, end, shift, cost, room & shifted(priced, -swung), wheels=True)
