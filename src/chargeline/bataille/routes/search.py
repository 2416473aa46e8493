"""The route search: all the poses that a charge can be in, one MP after another.

B3.3 makes a route depend on its target, which must be declared at the first chance. Whether it can
be depends on the MP left, so a pose is kept at every cost, and not only at its least.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from chargeline.bataille.movement import BONUS_RUN
from chargeline.bataille.routes.bitboard import SHAPES, Shape, bits, shifted
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.move_range import Approach, Layer
from chargeline.bataille.routes.route import Leg, Route, legs, side_struck


class Arrival(NamedTuple):
    """A pose in contact, what it costs to get there, and whether that earns the bonus."""

    cost: int
    shape: Shape
    bit: int
    bonus: bool


class RouteSearch:
    """The routes to one target that keep out of the hexes to `avoid`, except at contact."""

    def __init__(self, approach: Approach, avoid: int = 0, spare: int = 0) -> None:
        self.approach, self.move_range = approach, approach.move_range
        self.outset, self.bit_moves = self.move_range.outset, self.move_range.bit_moves
        self.mp = max(0, self.outset.mp + spare)
        self._avoid = {s: self.bit_moves.partly(s, avoid) for s in SHAPES} if avoid else {}
        self._going: list[Layer] = [{}]
        self._closing: list[Layer] = [{}]
        pose = self.outset.pose
        declares = "target" in self.outset.still_open and approach.may_declare(pose, self.mp)
        self._declared = bool(self.outset.declared or declares)
        self._touching = self._declared and approach.touches(pose)
        self._seeds = self.move_range.seeds
        self._closers = [leg for leg in self._seeds if self._closes(leg)]
        if self._declared:
            self._seeds = [leg for leg in self._seeds if leg.step is None]

    def arrivals(self) -> Iterator[Arrival]:
        """Every way to arrive, cheapest first. The work is done only as far as they are taken."""
        approach = self.approach
        if self._touching:
            shape, bit = self.bit_moves.place(self.outset.pose)
            bonus = self.outset.run >= BONUS_RUN and approach.ahead[shape] >> bit & 1
            yield Arrival(0, shape, bit, bool(bonus))
        if not any(approach.contact.values()):
            return
        untouched = not self._declared
        for cost in range(1, self.mp + 1):
            layer = (
                self.move_range.free(cost)
                if untouched
                else self.move_range.advance(self._going, self._seeds)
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
                    yield Arrival(cost, shape, bit, bool(charging >> bit & 1))

    def route(self, arrival: Arrival) -> Route:
        """The straightest route to one of the `arrivals`."""
        cost, shape, bit = arrival[:3]
        run = BONUS_RUN if arrival.bonus else 0
        way: list[Leg] = []
        closed = False
        while cost:
            leg, closing = self._leg_to(cost, shape, bit, run, last=not way)
            way.append(leg)
            closed |= closing
            cost, run = cost - leg.cost, max(0, run - 1)
            shape, bit = self.bit_moves.place(leg.start)
        return Route(self.outset, self.approach.target, tuple(way[::-1]), len(way) - closed)

    def _closes(self, leg: Leg) -> bool:
        """Whether this is the one step that a target declared at the outset allows."""
        if not self._declared or self._touching or leg.manoeuvre:
            return False
        return self.approach.touches(leg.pose)

    def _close(self, cost: int) -> Layer:
        """The poses in contact, and those with a full run, that come from a declared target."""
        arrived: Layer = {}
        for leg in self._closers:
            if leg.cost == cost:
                shape, bit = self.bit_moves.place(leg.pose)
                full = leg.run_after(self.outset.run) >= BONUS_RUN
                _arrive(arrived, shape, 1 << bit, full << bit)
        for price, by_shape in self.bit_moves.by_cost.items():
            for shape, runs in self._closing[cost - price].items() if price < cost else ():
                for move in by_shape.get(shape, ()):
                    contact = self.approach.contact[move.end]
                    if not move.wheels and (
                        to := shifted(runs[0] & move.origins, move.shift) & contact
                    ):
                        full_run = shifted(runs[BONUS_RUN - 1], move.shift) if move.straight else 0
                        _arrive(arrived, move.end, to, to & full_run)
        return arrived

    def _leg_to(self, cost: int, shape: Shape, bit: int, run: int, last: bool) -> tuple[Leg, bool]:
        """A leg that leads here, and whether the target was declared before it."""
        pose = self.bit_moves.pose(shape, bit)
        for move in self.bit_moves.into[shape]:
            before = bit - move.shift
            if move.cost >= cost or (run and not move.straight) or not move.origins >> before & 1:
                continue
            for layers in (
                (self._closing, self._going) if last and not move.wheels else (self._going,)
            ):
                runs = layers[cost - move.cost].get(move.start)
                if runs and runs[max(0, run - 1)] >> before & 1:
                    start = self.bit_moves.pose(move.start, before)
                    onward = legs(self.outset.ground, start)
                    leg = next(s for s in onward if s.pose == pose and s.cost == move.cost)
                    return leg, layers is self._closing
        leg = next(
            leg
            for leg in (*self._closers, *self._seeds)
            if (leg.pose, leg.cost) == (pose, cost) and leg.run_after(self.outset.run) >= run
        )
        return leg, leg in self._closers


def _arrive(arrived: Layer, shape: Shape, poses: int, with_run: int) -> None:
    if poses:
        both = arrived.setdefault(shape, [0, 0])
        both[0] |= poses
        both[1] |= with_run


_SIDES = ("flank", "rear", "front", None)


def cheapest(approach: Approach, hazard_map: HazardMap) -> tuple[Route | None, Route | None]:
    """The cheapest route, and the cheapest with the charge bonus.

    Ties go to one that draws no fire.
    """
    plain, charging = _both(RouteSearch(approach))
    routes = [route for route in (plain, charging) if route]
    if not any(_draws_fire(route) for route in routes):
        return plain, charging
    exposed = [at for square in hazard_map.firers for at in hazard_map.region(square)]
    safe, safe_charging = _both(
        RouteSearch(approach, approach.move_range.bit_moves.board.mask(exposed))
    )
    return _safer(plain, safe), _safer(charging, safe_charging)


def shortfall(approach: Approach) -> int | None:
    """The MP that a charge lacks. None if that is more than the move range's `spare` MP."""
    move_range = approach.move_range
    first = next(RouteSearch(approach, spare=move_range.spare).arrivals(), None)
    return None if first is None else first.cost - move_range.outset.mp


def _both(search: RouteSearch) -> tuple[Route | None, Route | None]:
    plain: list[Arrival] = []
    charging: list[Arrival] = []
    hopeless = search.approach.target[0].order == "routed"
    for arrival in search.arrivals():
        if not plain or arrival.cost == plain[0].cost:
            plain.append(arrival)
        elif hopeless or (charging and arrival.cost > charging[0].cost):
            break
        if arrival.bonus:
            charging.append(arrival)
    return _best(search, plain), _best(search, charging)


def _best(search: RouteSearch, arrivals: list[Arrival]) -> Route | None:
    """The route to the best of equal arrivals: by bonus, then side, then facing the target."""

    def merit(arrival: Arrival) -> tuple[bool, int, int]:
        side = side_struck(
            search.approach.target, search.bit_moves.pose(arrival.shape, arrival.bit)
        )
        aimed = search.approach.ahead[arrival.shape] >> arrival.bit & 1
        return arrival.bonus, -_SIDES.index(side), aimed

    return search.route(max(arrivals, key=merit)) if arrivals else None


def _draws_fire(route: Route) -> bool:
    return any(route.firers(index) for index in range(len(route.legs)))


def _safer(route: Route | None, other: Route | None) -> Route | None:
    if route and other and other.cost == route.cost and _draws_fire(route):
        return route if _draws_fire(other) else other
    return route
