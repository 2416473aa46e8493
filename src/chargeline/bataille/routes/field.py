"""All the poses that one charger can be in at each cost, before any target is chosen."""

from __future__ import annotations

from functools import cached_property

from chargeline.bataille import hexes
from chargeline.bataille.reach import TARGET_RANGE
from chargeline.bataille.routes.board import Board, shifted
from chargeline.bataille.routes.hops import Hops, Shape
from chargeline.bataille.routes.route import Outset, Stride
from chargeline.bataille.stacks import Stack, hexes_of

# By shape, the poses that have ridden at least 0, 1, 2 and 3 hexes straight.
Layer = dict[Shape, list[int]]


class Field:
    """What the routes of one charge share. It can look `spare` MP further than the charge goes."""

    def __init__(self, outset: Outset, spare: int = 0) -> None:
        self.outset = outset
        self.spare = spare
        self._free: list[Layer] = []

    @cached_property
    def hops(self) -> Hops:
        outset = self.outset
        reach = max(0, outset.mp) + self.spare + TARGET_RANGE + 1
        return Hops(outset.ground, Board(outset.ground.position, outset.pose.at[0], reach))

    @cached_property
    def seeds(self) -> list[Stride]:
        """The first strides come from the referee, since only they can change formation."""
        return list(self.outset.first_strides())

    def is_near(self, target: Stack, spare: int = 0) -> bool:
        return hexes.gap(self.outset.pose.at, hexes_of(target)) - 1 <= max(
            0, self.outset.mp + spare
        )

    def free(self, cost: int) -> Layer:
        """The poses at this cost when no target is in the way."""
        while len(self._free) <= cost:
            self._free.append(self.advance(self._free, self.seeds))
        return self._free[cost]

    def advance(self, going: list[Layer], seeds: list[Stride]) -> Layer:
        """The layer after those that are `going` on."""
        cost = len(going)
        layer: Layer = {}
        for stride in seeds:
            if stride.cost == cost:
                shape, bit = self.hops.place(stride.pose)
                runs = layer.setdefault(shape, [0, 0, 0, 0])
                for run in range(stride.run_after(self.outset.run) + 1):
                    runs[run] |= 1 << bit
        for price, by_shape in self.hops.by_cost.items():
            if price < cost:
                for shape, runs in going[cost - price].items():
                    for _, end, shift, _, origins, straight, _ in by_shape.get(shape, ()):
                        if moved := runs[0] & origins:
                            moved = moved << shift if shift >= 0 else moved >> -shift
                            into = layer.get(end) or layer.setdefault(end, [0, 0, 0, 0])
                            into[0] |= moved
                            if straight:
                                into[1] |= moved
                                into[2] |= shifted(runs[1] & origins, shift)
                                into[3] |= shifted(runs[2] & origins, shift)
        return layer
