"""`pursue` and `halt`: what cavalry does after a rout (B4.3 to B4.6)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from math import inf
from typing import Self

from chargeline.bataille import hexes
from chargeline.bataille.battle import charges, effects, melees
from chargeline.bataille.battle.tasks import Action, Mover
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred, Ground, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Halt(Action):
    verb = "halt"

    def take(self, battle: Battle) -> bool:
        if not isinstance(mover := battle.top, Mover):
            return False
        barred = (
            Barred("B6.4", "bataille.reaction.must-step") if mover.reacts else halt_barred(battle)
        )
        units = mover.about(battle)
        if barred:
            raise battle.refusal(barred, battle.unit(units[0]), mp=battle.mp_left)
        battle.rule("B4.3", "bataille.move.halts", units, hex=battle.spell(battle.pose.at))
        charges.end(battle, "broke")
        return True


def halt_barred(battle: Battle) -> Barred | None:
    charge = battle.charging
    if not charge.recalled:
        return Barred("B5.1", "bataille.move.cannot-halt")
    if not battle.ground.is_empty(battle.pose.at):
        return Barred("B2.9", "bataille.move.occupied")
    return Barred("B4.3", "bataille.move.committed") if charge.target or charge.exchange else None


_PURSUITS_KEPT = 256


@dataclass(frozen=True, slots=True)
class Pursue(Action):
    """A pursuit by the players' own `route`, or else by the default one."""

    verb = "pursue"

    route: tuple[Hex, ...] = ()

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(tuple(map(battle.labels.read, step.words)))

    def words(self, battle: Battle) -> Iterator[str]:
        return map(battle.labels.write, self.route)

    def describe(self, battle: Battle) -> Offer:
        route, enemy = self.route or default_route(battle) or (), battle.charging.fugitives[0]
        return self.offer(battle, target=enemy, hexes=route)

    def take(self, battle: Battle) -> bool:
        if not isinstance(battle.top, Mover) or battle.top.reacts:
            return False
        if barred := pursuit_barred(battle):
            raise battle.refusal(barred, battle.riders[0])
        if self.route:
            _check_route(battle, self.route)
        finish(battle, chase(battle, self.route or default_route(battle)))
        return True


def pursuit_barred(battle: Battle) -> Barred | None:
    if battle.charging.recalled and battle.in_play(battle.charging.fugitives):
        return None
    return Barred("B4.3", "bataille.pursuit.not-now")


def cheapest_route(ground: Ground, start: Hex, quarry: Sequence[Hex]) -> list[Hex] | None:
    """The cheapest route to an empty hex next to the quarry, or None if there is none.

    Of equal steps it takes the first clockwise from 12.
    """
    direct = _direct_route(ground, start, quarry, set())
    return _searched_route(ground, start, quarry) if direct is None else direct


def _direct_route(
    ground: Ground, at: Hex, quarry: Sequence[Hex], dead_ends: set[Hex]
) -> list[Hex] | None:
    """The first route on which every step comes nearer for 1 MP, since none can be cheaper."""
    if (apart := hexes.gap((at,), quarry)) <= 1:
        return []
    for to in hexes.neighbours(at):
        if to in dead_ends or hexes.gap((to,), quarry) >= apart:
            continue
        if _is_open(ground, to) and _step_cost(ground, at, to) == 1:
            if (rest := _direct_route(ground, to, quarry, dead_ends)) is not None:
                return [to, *rest]
            dead_ends.add(to)
    return None


def _searched_route(ground: Ground, start: Hex, quarry: Sequence[Hex]) -> list[Hex] | None:
    # A* from the far end, kept up until every hex of every cheapest route has its cost to go.
    goals = {to for at in quarry for to in hexes.neighbours(at) if _is_open(ground, to)}
    frontier = [(hexes.distance(at, start), 0, at) for at in goals]
    heapify(frontier)
    to_go: dict[Hex, int] = {}
    best = inf
    while frontier and frontier[0][0] <= best:
        _, cost, at = heappop(frontier)
        if at in to_go:
            continue
        to_go[at] = cost
        if at == start:
            best = cost
            continue
        for before in hexes.neighbours(at):
            if before not in to_go and (before == start or _is_open(ground, before)):
                if (before, at) in ground.map.walls:
                    continue
                further = cost + 1 + ground.crossing(before, at)
                heappush(frontier, (further + hexes.distance(before, start), further, before))
    if start not in to_go:
        return None
    route, at = [], start
    while to_go[at]:
        at = next(
            to
            for to in hexes.neighbours(at)
            if to_go.get(to, inf) + _step_cost(ground, at, to) == to_go[at]
        )
        route.append(at)
    return route


def default_route(battle: Battle) -> list[Hex] | None:
    quarry = hexes_of(battle.in_play(battle.charging.fugitives))
    if not quarry:
        return None
    # Many moments of a search differ in nothing that a pursuit cares about.
    key, known = (battle.ground.filled, _start(battle), quarry), battle.setup.pursuits
    if key not in known:
        if len(known) >= _PURSUITS_KEPT:
            known.clear()
        known[key] = cheapest_route(battle.ground, _start(battle), quarry)
    return known[key]


def is_worth_asking(battle: Battle) -> bool:
    """Whether pursuit would be anything other than a halt."""
    route = default_route(battle) if battle.mp_left else None
    return route is not None and (not route or _cost(battle, route[:1]) <= battle.mp_left)


def _check_route(battle: Battle, route: Sequence[Hex]) -> None:
    """Refuse the players' own route unless it reaches the fugitives or spends all its MP."""
    quarry, labels = hexes_of(battle.in_play(battle.charging.fugitives)), battle.labels
    for at, to in zip((_start(battle), *route), route, strict=False):
        if hexes.distance(at, to) != 1:
            barred = Barred("B4.4", "bataille.rout.not-adjacent")
        elif not _is_open(battle.ground, to) or (at, to) in battle.ground.map.walls:
            barred = Barred("B4.4", "bataille.pursuit.blocked")
        else:
            continue
        data = {"start": labels.write(at), "hex": labels.write(to)}
        raise battle.refusal(barred, battle.riders[0], **data)
    if hexes.gap(route[-1:], quarry) > 1 and _cost(battle, route) < battle.mp_left:
        barred = Barred("B4.4", "bataille.pursuit.stops-short")
        raise battle.refusal(barred, battle.riders[0], hex=labels.write(route[-1]))


def chase(battle: Battle, route: Sequence[Hex] | None, rule: str = "B4.4") -> bool:
    """Ride as much of the route as can be paid for, and say whether the fugitives were caught."""
    fugitives = battle.in_play(battle.charging.fugitives)
    if route is None:
        code = "bataille.pursuit.no-route" if fugitives else "bataille.pursuit.nobody"
        battle.rule("B4.4", code, battle.charging.riders)
        return False
    path, had = [_start(battle)], battle.mp_left
    for to in route:
        cost = 1 + battle.ground.crossing(path[-1], to)
        if cost > battle.mp_left:
            break
        facing = hexes.direction(path[-1], to)
        assert facing is not None
        charges.leave_behind(battle, cost)
        battle.ride_to(Pose((to,), facing, "column"), cost)
        effects.capture_leaders(battle, battle.charging.riders)
        path.append(to)
    caught = hexes.gap(path[-1:], hexes_of(fugitives)) <= 1
    labels, left = battle.spell(path), battle.mp_left
    code = "bataille.pursuit.catches" if caught else "bataille.pursuit.falls-short"
    data = {"path": labels, "hex": labels[-1:], "cost": had - left, "mp": left}
    battle.rule("B4.4", code, battle.charging.riders, enemy=ids(fugitives), **data)
    if caught and not battle.charging.trampled:
        trample(battle, rule)
    return caught


def trample(battle: Battle, rule: str) -> None:
    """Take half the MP left from the fugitives, in increments (B4.4)."""
    charge, mp = battle.charging, battle.mp_left
    enemy = ids(battle.in_play(charge.fugitives))
    battle.rule(rule, "bataille.pursuit.tramples", charge.riders, enemy=enemy, mp=mp, loss=mp // 2)
    effects.lose(battle, enemy, mp // 2)
    battle.amend(trampled=True)
    melees.lapse(battle)


def finish(battle: Battle, caught: bool) -> None:
    """End a charge that has pursued, with the melee that it may or must fight."""
    charge = battle.charging
    fugitives = battle.stack(charge.fugitives) if caught else ()
    if fugitives:
        rule = "B7.7" if charge.kind == "opportunity" else "B4.5"
        terms = {"optional": bool(charge.recalled), "unrecalled": not charge.recalled}
        melees.make_due(
            battle, rule if charge.recalled else "B4.6", battle.riders, fugitives, **terms
        )
    charges.end(battle, "broke")
    if not fugitives and not charge.recalled:
        melees.rout_unrecalled(battle, charge.riders)


def _start(battle: Battle) -> Hex:
    return hexes.nearest(battle.pose.at, hexes_of(battle.in_play(battle.charging.fugitives)))


def _cost(battle: Battle, route: Sequence[Hex]) -> int:
    return len(route) + sum(map(battle.ground.crossing, (_start(battle), *route), route))


def _step_cost(ground: Ground, at: Hex, to: Hex) -> float:
    return inf if (at, to) in ground.map.walls else 1 + ground.crossing(at, to)


def _is_open(ground: Ground, at: Hex) -> bool:
    return at not in ground.held and ground.is_clear(at)
