"""The cheapest route to a target, the cheapest that earns the charge bonus, or how far short."""

from __future__ import annotations

from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.route import Route, side_struck
from chargeline.bataille.routes.sweep import Ending, Sweep

_SIDES = ("flank", "rear", "front", None)


def cheapest(approach: Approach, hazard_map: HazardMap) -> tuple[Route | None, Route | None]:
    """Of routes that cost the same, one that draws no fire is preferred."""
    plain, charging = _both(Sweep(approach))
    routes = [route for route in (plain, charging) if route]
    if not any(_draws_fire(route) for route in routes):
        return plain, charging
    exposed = [at for square in hazard_map.firers for at in hazard_map.region(square)]
    safe, safe_charging = _both(Sweep(approach, approach.field.hops.board.mask(exposed)))
    return _safer(plain, safe), _safer(charging, safe_charging)


def shortfall(approach: Approach) -> int | None:
    """The MP that a charge lacks. None if the field's spare MP are still not enough."""
    field = approach.field
    first = next(Sweep(approach, spare=field.spare).endings(), None)
    return None if first is None else first.cost - field.outset.mp


def _both(sweep: Sweep) -> tuple[Route | None, Route | None]:
    plain: list[Ending] = []
    charging: list[Ending] = []
    hopeless = sweep.approach.target[0].order == "routed"
    for ending in sweep.endings():
        if not plain or ending.cost == plain[0].cost:
            plain.append(ending)
        elif hopeless or (charging and ending.cost > charging[0].cost):
            break
        if ending.bonus:
            charging.append(ending)
    return _best(sweep, plain), _best(sweep, charging)


def _best(sweep: Sweep, endings: list[Ending]) -> Route | None:
    """Of endings that cost the same: with the bonus, on the best side, facing the target."""

    def merit(ending: Ending) -> tuple[bool, int, int]:
        side = side_struck(sweep.approach.target, sweep.hops.pose(ending.shape, ending.bit))
        aimed = sweep.approach.ahead[ending.shape] >> ending.bit & 1
        return ending.bonus, -_SIDES.index(side), aimed

    return sweep.route(max(endings, key=merit)) if endings else None


def _draws_fire(route: Route) -> bool:
    return any(route.firers(index) for index in range(len(route.strides)))


def _safer(route: Route | None, other: Route | None) -> Route | None:
    if route and other and other.cost == route.cost and _draws_fire(route):
        return route if _draws_fire(other) else other
    return route
