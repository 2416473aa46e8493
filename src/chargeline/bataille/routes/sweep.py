"""The route search: all the poses that a charge can be in, one MP after another.

B3.3 makes a route depend on its target, which must be declared at the first chance. Whether it can
be depends on the MP left, so a pose is kept at every cost, and not only at its least.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from chargeline.bataille.movement import BONUS_RUN
from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.board import bits, shifted
from chargeline.bataille.routes.field import Layer
from chargeline.bataille.routes.hops import SHAPES, Shape
from chargeline.bataille.routes.route import Route, Stride, strides


class Ending(NamedTuple):
    """A pose in contact, what it costs to get there, and whether that earns the bonus."""

    cost: int
    shape: Shape
    bit: int
    bonus: bool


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
