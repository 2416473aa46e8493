"""Riding down fugitives (B4.4 to B4.6)."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from math import inf

from chargeline.bataille import hexes, wording
from chargeline.bataille.ground import Bar, Ground
from chargeline.bataille.movement import Pose
from chargeline.bataille.position import Hex
from chargeline.bataille.referee import due, harm, outset
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.stacks import hexes_of, ids

_PURSUITS_KEPT = 256


def cheapest_route(ground: Ground, start: Hex, quarry: Sequence[Hex]) -> list[Hex] | None:
    """To an empty hex next to the quarry: of the cheapest steps, the first clockwise from 12."""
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
        if _is_open(ground, to) and not ground.crossing(at, to):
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
                further = cost + 1 + ground.crossing(before, at)
                heappush(frontier, (further + hexes.distance(before, start), further, before))
    if start not in to_go:
        return None
    route, at = [], start
    while to_go[at]:
        at = next(
            to
            for to in hexes.neighbours(at)
            if to_go.get(to, inf) + 1 + ground.crossing(at, to) == to_go[at]
        )
        route.append(at)
    return route


def default_route(desk: Desk) -> list[Hex] | None:
    quarry = hexes_of(desk.living(desk.charging.fugitives))
    if not quarry:
        return None
    # Many moments of a search differ in nothing that a pursuit cares about.
    key, known = (desk.ground.filled, _start(desk), quarry), desk.setup.pursuits
    if key not in known:
        if len(known) >= _PURSUITS_KEPT:
            known.clear()
        known[key] = cheapest_route(desk.ground, _start(desk), quarry)
    return known[key]


def is_worth_asking(desk: Desk) -> bool:
    """Whether pursuit would be anything other than a halt."""
    route = default_route(desk) if desk.mp_left else None
    return route is not None and (not route or _cost(desk, route[:1]) <= desk.mp_left)


def check_route(desk: Desk, route: Sequence[Hex]) -> None:
    """The players' own route runs to the fugitives, or until its MP are spent."""
    quarry, labels = hexes_of(desk.living(desk.charging.fugitives)), desk.setup.labels
    for at, to in zip((_start(desk), *route), route, strict=False):
        if hexes.distance(at, to) != 1:
            bar = Bar("B4.4", "bataille.rout.not-adjacent")
        elif not _is_open(desk.ground, to):
            bar = Bar("B4.4", "bataille.pursuit.blocked")
        else:
            continue
        data = {"start": labels.write(at), "hex": labels.write(to)}
        raise wording.refusal(bar, desk.position, desk.riders[0], **data)
    if hexes.gap(route[-1:], quarry) > 1 and _cost(desk, route) < desk.mp_left:
        bar = Bar("B4.4", "bataille.pursuit.stops-short")
        raise wording.refusal(bar, desk.position, desk.riders[0], hex=labels.write(route[-1]))


def chase(desk: Desk, route: Sequence[Hex] | None, rule: str = "B4.4") -> bool:
    """Ride as much of the route as can be paid for, and say whether the fugitives were caught."""
    fugitives = desk.living(desk.charging.fugitives)
    if route is None:
        code = "bataille.pursuit.no-route" if fugitives else "bataille.pursuit.nobody"
        desk.rule("B4.4", code, desk.charging.riders)
        return False
    path, had = [_start(desk)], desk.mp_left
    for to in route:
        cost = 1 + desk.ground.crossing(path[-1], to)
        if cost > desk.mp_left:
            break
        facing = hexes.direction(path[-1], to)
        assert facing is not None
        outset.leave_behind(desk, cost)
        desk.ride_to(Pose((to,), facing, "column"), cost)
        path.append(to)
    caught = hexes.gap(path[-1:], hexes_of(fugitives)) <= 1
    labels, left = desk.spell(path), desk.mp_left
    code = "bataille.pursuit.catches" if caught else "bataille.pursuit.falls-short"
    data = {"path": labels, "hex": labels[-1:], "cost": had - left, "mp": left}
    desk.rule("B4.4", code, desk.charging.riders, enemy=ids(fugitives), **data)
    if caught and not desk.charging.trampled:
        trample(desk, rule)
    return caught


def trample(desk: Desk, rule: str) -> None:
    charge, mp = desk.charging, desk.mp_left
    enemy = ids(desk.living(charge.fugitives))
    desk.rule(rule, "bataille.pursuit.tramples", charge.riders, enemy=enemy, mp=mp, loss=mp // 2)
    harm.lose(desk, enemy, mp // 2)
    desk.amend(trampled=True)
    due.lapse(desk)


def finish(desk: Desk, caught: bool) -> None:
    """End a charge that has pursued, with the melee that it may or must fight."""
    charge = desk.charging
    fugitives = desk.stack(charge.fugitives) if caught else ()
    if fugitives:
        rule = "B7.7" if charge.kind == "opportunity" else "B4.5"
        terms = {"optional": bool(charge.recalled), "headlong": not charge.recalled}
        due.put_down(desk, rule if charge.recalled else "B4.6", desk.riders, fugitives, **terms)
    outset.end(desk, "broke")
    if not fugitives and not charge.recalled:
        due.scatter(desk, charge.riders)


def _start(desk: Desk) -> Hex:
    return hexes.nearest(desk.pose.at, hexes_of(desk.living(desk.charging.fugitives)))


def _cost(desk: Desk, route: Sequence[Hex]) -> int:
    return len(route) + sum(map(desk.ground.crossing, (_start(desk), *route), route))


def _is_open(ground: Ground, at: Hex) -> bool:
    return at not in ground.held and ground.is_clear(at)
