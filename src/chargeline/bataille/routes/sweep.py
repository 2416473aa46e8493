"""The route search: all the poses that a charge can be in, one MP after another.

B3.3 makes a route depend on its target, which must be declared at the first chance. Whether it can
be depends on the MP left, so a pose is kept at every cost, and not only at its least.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from chargeline.bataille import hexes
from chargeline.bataille.movement import BONUS_RUN
from chargeline.bataille.reach import TARGET_RANGE
from chargeline.bataille.routes.board import Board, bits, shifted
from chargeline.bataille.routes.hops import SHAPES, Hops, Shape
from chargeline.bataille.routes.route import Outset, Route, Stride, strides
from chargeline.bataille.stacks import Stack, hexes_of

# By shape, the poses that have ridden at least 0, 1, 2 and 3 hexes straight.
Layer = dict[Shape, list[int]]


class Ending(NamedTuple):
    """A pose in contact, what it costs to get there, and whether that earns the bonus."""

    cost: int
    shape: Shape
    bit: int
    bonus: bool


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


class Approach:
    """The poses from which one target is in contact, or can be declared (B3.3)."""

    def __init__(self, field: Field, target: Stack) -> None:
        self.field, self.target = field, target
        hops, ground = field.hops, field.outset.ground
        board, theirs = hops.board, hexes_of(target)
        clear = board.mask(at for at in theirs if at not in ground.terrain)
        # The further half of a line may be the one that sees.
        around = {at for one in theirs for at in hexes.within(one, TARGET_RANGE + 1) if clear}
        sighted = board.mask(at for at in around if ground.sees((at,), target))
        self.contact: dict[Shape, int] = {}
        self.ahead: dict[Shape, int] = {}
        seen = {}
        for shape in SHAPES:
            facing = 0
            for hour in hexes.front_sides(shape[0]):
                facing |= shifted(clear, -board.offsets[hour])
            seen[shape] = hops.partly(shape, sighted) & ~hops.partly(shape, hops.squares)
            self.contact[shape] = hops.partly(shape, facing) & hops.standing[shape]
            aimed = -1 if shape[0] % 2 else shifted(board.mask(theirs), -board.offsets[shape[0]])
            self.ahead[shape] = 0 if target[0].order == "routed" else aimed
        self.seen = seen
        self._closing: dict[int, dict[Shape, int]] = {}
        for end, contact in self.contact.items():
            for hop in hops.into[end]:
                if not hop.wheels and (poses := shifted(contact, -hop.shift) & hop.origins):
                    priced = self._closing.setdefault(hop.cost, {})
                    priced[hop.start] = priced.get(hop.start, 0) | poses
        self._declarable: dict[int, dict[Shape, int]] = {}

    def declarable(self, mp: int) -> dict[Shape, int]:
        """The poses where the target can be declared with `mp` left."""
        mp = min(mp, max(self._closing, default=0))
        if mp not in self._declarable:
            poses = dict(self.contact)
            for price, priced in self._closing.items():
                if price <= mp:
                    for shape, closing in priced.items():
                        poses[shape] |= closing
            standing = self.field.hops.standing
            self._declarable[mp] = {s: poses[s] & self.seen[s] & standing[s] for s in SHAPES}
        return self._declarable[mp]


class Sweep:
    """The routes to one target that keep out of the hexes to `avoid`, except at contact."""

    def __init__(self, approach: Approach, avoid: int = 0, spare: int = 0) -> None:
        self.approach, self.field = approach, approach.field
        self.outset, self.hops = self.field.outset, self.field.hops
        self.mp = max(0, self.outset.mp + spare)
        self._avoid = {s: self.hops.partly(s, avoid) for s in SHAPES} if avoid else {}
        self._going: list[Layer] = [{}]
        self._closing: list[Layer] = [{}]
        shape, bit = self._start = self.hops.place(self.outset.pose)
        declarable = approach.declarable(self.mp)[shape] >> bit & 1
        declarable &= "target" in self.outset.still_open
        self._declared = bool(self.outset.declared or declarable)
        self._touching = self._declared and bool(approach.contact[shape] >> bit & 1)
        self._seeds = self.field.seeds
        self._closers = [stride for stride in self._seeds if self._closes(stride)]
        if self._declared:
            self._seeds = [stride for stride in self._seeds if stride.step is None]

    def endings(self) -> Iterator[Ending]:
        """Every way to arrive, cheapest first. The work is done only as far as they are taken."""
        approach = self.approach
        if self._touching:
            shape, bit = self._start
            bonus = self.outset.run >= BONUS_RUN and approach.ahead[shape] >> bit & 1
            yield Ending(0, shape, bit, bool(bonus))
        if not any(approach.contact.values()):
            return
        untouched = not self._declared
        for cost in range(1, self.mp + 1):
            layer = (
                self.field.free(cost) if untouched else self.field.advance(self._going, self._seeds)
            )
            declarable = approach.declarable(self.mp - cost)
            going: Layer = {}
            closing: Layer = {}
            arrived = self._close(cost)
            for shape, runs in layer.items():
                stopped = declarable[shape] | self._avoid.get(shape, 0)
                if not runs[0] & stopped:
                    going[shape] = runs
                    continue
                untouched = False
                if runs[0] & ~stopped:
                    going[shape] = [poses & ~stopped for poses in runs]
                touching = declarable[shape] & approach.contact[shape]
                near = declarable[shape] & ~touching & ~self._avoid.get(shape, 0)
                if runs[0] & near:
                    closing[shape] = [poses & near for poses in runs]
                _arrive(arrived, shape, runs[0] & touching, runs[BONUS_RUN] & touching)
            self._going.append(going)
            self._closing.append(closing)
            for shape, (poses, charging) in arrived.items():
                charging &= approach.ahead[shape]
                for bit in bits(poses):
                    yield Ending(cost, shape, bit, bool(charging >> bit & 1))

    def route(self, ending: Ending) -> Route:
        """The straightest way to an ending that `endings` has given."""
        cost, shape, bit = ending[:3]
        run = BONUS_RUN if ending.bonus else 0
        way: list[Stride] = []
        closed = False
        while cost:
            stride, closing = self._stride_to(cost, shape, bit, run, last=not way)
            way.append(stride)
            closed |= closing
            cost, run = cost - stride.cost, max(0, run - 1)
            shape, bit = self.hops.place(stride.start)
        return Route(self.outset, self.approach.target, tuple(way[::-1]), len(way) - closed)

    def _closes(self, stride: Stride) -> bool:
        """Whether this is the one step that a target declared at the outset allows."""
        if not self._declared or self._touching or stride.manoeuvre:
            return False
        shape, bit = self.hops.place(stride.pose)
        return bool(self.approach.contact[shape] >> bit & 1)

    def _close(self, cost: int) -> Layer:
        """The poses in contact, and those with a full run, that come from a declared target."""
        arrived: Layer = {}
        for stride in self._closers:
            if stride.cost == cost:
                shape, bit = self.hops.place(stride.pose)
                full = stride.run_after(self.outset.run) >= BONUS_RUN
                _arrive(arrived, shape, 1 << bit, full << bit)
        for price, by_shape in self.hops.by_cost.items():
            for shape, runs in self._closing[cost - price].items() if price < cost else ():
                for hop in by_shape.get(shape, ()):
                    contact = self.approach.contact[hop.end]
                    if not hop.wheels and (
                        to := shifted(runs[0] & hop.origins, hop.shift) & contact
                    ):
                        full_run = shifted(runs[BONUS_RUN - 1], hop.shift) if hop.straight else 0
                        _arrive(arrived, hop.end, to, to & full_run)
        return arrived

    def _stride_to(
        self, cost: int, shape: Shape, bit: int, run: int, last: bool
    ) -> tuple[Stride, bool]:
        """A stride that leads here, and whether the target was declared before it."""
        pose = self.hops.pose(shape, bit)
        for hop in self.hops.into[shape]:
            before = bit - hop.shift
            if hop.cost >= cost or (run and not hop.straight) or not hop.origins >> before & 1:
                continue
            for layers in (
                (self._closing, self._going) if last and not hop.wheels else (self._going,)
            ):
                runs = layers[cost - hop.cost].get(hop.start)
                if runs and runs[max(0, run - 1)] >> before & 1:
                    start = self.hops.pose(hop.start, before)
                    onward = strides(self.outset.ground, start)
                    stride = next(s for s in onward if s.pose == pose and s.cost == hop.cost)
                    return stride, layers is self._closing
        stride = next(
            stride
            for stride in (*self._closers, *self._seeds)
            if (stride.pose, stride.cost) == (pose, cost)
            and stride.run_after(self.outset.run) >= run
        )
        return stride, stride in self._closers


def _arrive(arrived: Layer, shape: Shape, poses: int, with_run: int) -> None:
    if poses:
        both = arrived.setdefault(shape, [0, 0])
        both[0] |= poses
        both[1] |= with_run
