"""The map around one charger as bitboards: a set of hexes is an integer, and a step is a shift.

`BitMoves` is `movement` (B2.4 to B2.9) in a form that moves all poses at once. A test holds the two
together.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chargeline.bataille import hexes
from chargeline.bataille.ground import Ground, Pose
from chargeline.bataille.hexes import SIDES, Hex, distance, height, within
from chargeline.bataille.movement import WHEEL_MP
from chargeline.bataille.position import Position

# Blank hexes all round, so that no shift carries a hex from one edge to the other.
_MARGIN = 4


def shifted(hexes: int, offset: int) -> int:
    return hexes << offset if offset >= 0 else hexes >> -offset


def bits(hexes: int) -> Iterator[int]:
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


class Bitboard:
    """The hexes within `reach` of `middle`. Its size does not depend on the map's."""

    def __init__(self, position: Position, middle: Hex, reach: int) -> None:
        self.middle, self.reach = middle, reach
        radius = reach + _MARGIN
        self._width = width = 2 * radius + 1
        self._column = middle[0] - radius
        self._slant = (height(middle) - middle[0]) // 2 - radius
        # 0 is no step at all.
        self.offsets = {0: 0, 12: -1, 2: width - 1, 4: width, 6: 1, 8: 1 - width, 10: -width}
        terrain = position.map
        self.clear = sum(
            1 << self.bit(at)
            for at in within(middle, reach)
            if at not in terrain.rough and terrain.holds(at)
        )
        self.extra_mp = self._extra_mp(position)

    def holds(self, at: Hex) -> bool:
        return distance(at, self.middle) <= self.reach

    def bit(self, at: Hex) -> int:
        return (at[0] - self._column) * self._width + at[1] - (at[0] + 1) // 2 - self._slant

    def hex(self, bit: int) -> Hex:
        column, slant = divmod(bit, self._width)
        column += self._column
        return column, slant + self._slant + (column + 1) // 2

    def mask(self, hexes: Iterable[Hex]) -> int:
        return sum({1 << self.bit(at) for at in hexes if self.holds(at)})

    def _extra_mp(self, position: Position) -> dict[int, dict[int, int]]:
        """The hexes to step from, by direction and then by the extra MP that it costs (B2.7).

        A hex that is walled in that direction is under no number.
        """
        hours = {offset: hour for hour, offset in self.offsets.items()}
        extra_mp = {hour: {0: (1 << self._width**2) - 1} for hour in SIDES}
        terrain = position.map
        for side in (*terrain.extra_mp, *terrain.walls):
            start, end = side
            if self.holds(start):
                priced, bit = extra_mp[hours[self.bit(end) - self.bit(start)]], 1 << self.bit(start)
                priced[0] &= ~bit
                if side not in terrain.walls:
                    priced[terrain.extra_mp[side]] = priced.get(terrain.extra_mp[side], 0) | bit
        return extra_mp


# A facing, and the direction of a line's second hex or else 0. A bit marks the first-listed hex.
Shape = tuple[int, int]
SHAPES: tuple[Shape, ...] = (
    *((facing, 0) for facing in range(1, 13)),
    *((facing, hexes.turned(facing, side)) for facing in range(1, 13, 2) for side in (-3, 3)),
)


class BitMove(NamedTuple):
    """A step or wheel from one shape to another. It can be made from the hexes in `origins`."""

    start: Shape
    end: Shape
    shift: int
    cost: int
    origins: int
    straight: bool = False
    wheels: bool = False


class BitMoves:
    """All the moves on one board. `standing` has the poses that are wholly in empty hexes."""

    def __init__(self, ground: Ground, board: Bitboard) -> None:
        self.board = board
        held = [at for at in ground.held if board.holds(at)]
        self.squares = board.mask(at for at in held if ground.has_square((at,)))
        self._open = board.clear & ~board.mask(at for at in held if ground.barred(at))
        self._vacant = board.clear & ~board.mask(held)
        self.empty = self._vacant | board.mask(ground.start)
        self.standing = {shape: self.wholly(shape, self.empty) for shape in SHAPES}
        self.by_cost: dict[int, dict[Shape, list[BitMove]]] = {}
        self.into: dict[Shape, list[BitMove]] = {shape: [] for shape in SHAPES}
        for shape in SHAPES:
            for move in self._from_line(shape) if shape[1] else self._from_one_hex(shape):
                if move.origins:
                    self.by_cost.setdefault(move.cost, {}).setdefault(shape, []).append(move)
                    self.into[move.end].append(move)
        for bit_moves in self.into.values():
            # Traced backwards, a route then keeps straight, and turns early rather than late.
            bit_moves.sort(
                key=lambda move: (not move.straight, move.start != move.end, self._sidesteps(move))
            )

    def wholly(self, shape: Shape, mask: int) -> int:
        """The poses of this shape with every hex in `mask`."""
        return mask & shifted(mask, -self.board.offsets[shape[1]])

    def partly(self, shape: Shape, mask: int) -> int:
        """The poses of this shape with any hex in `mask`."""
        return mask | shifted(mask, -self.board.offsets[shape[1]])

    def place(self, pose: Pose) -> tuple[Shape, int]:
        second = hexes.direction(pose.at[0], pose.at[-1]) or 0
        return (pose.facing, second), self.board.bit(pose.at[0])

    def pose(self, shape: Shape, bit: int) -> Pose:
        facing, second = shape
        first = self.board.hex(bit)
        at = (first, hexes.step(first, second)) if second else (first,)
        return Pose(at, facing, "line" if facing % 2 else "column")

    def _sidesteps(self, move: BitMove) -> bool:
        return move.shift != self.board.offsets.get(move.start[0])

    def _from_one_hex(self, shape: Shape) -> Iterator[BitMove]:
        facing = shape[0]
        for hour in hexes.front_sides(facing):
            shift = self.board.offsets[hour]
            straight = facing % 2 == 1 or hour == facing
            for extra, priced in self.board.extra_mp[hour].items():
                origins = priced & shifted(self._open, -shift)
                for hours in (0, -2, 2):
                    end = (hexes.turned(facing, hours), 0)
                    yield BitMove(shape, end, shift, 1 + extra, origins, straight and not hours)

    def _from_line(self, shape: Shape) -> Iterator[BitMove]:
        offsets, extra_mp = self.board.offsets, self.board.extra_mp
        room = self.wholly(shape, self._open)
        for hour in hexes.front_sides(shape[0]):
            dearer: dict[int, int] = {}
            for one, first in extra_mp[hour].items():
                for other, second in extra_mp[hour].items():
                    both = first & shifted(second, -offsets[shape[1]])
                    dearer[max(one, other)] = dearer.get(max(one, other), 0) | both
            for extra, priced in dearer.items():
                origins = priced & shifted(room, -offsets[hour])
                step = BitMove(shape, shape, offsets[hour], 1 + extra, origins, straight=True)
                yield step
                yield from self._wheels(step)

    def _wheels(self, step: BitMove) -> Iterator[BitMove]:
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
            for extra, priced in self.board.extra_mp[hour].items():
                cost = step.cost + WHEEL_MP + extra
                yield BitMove(
                    step.start, end, shift, cost, room & shifted(priced, -swung), wheels=True
                )
