"""Who can charge whom, by which route, and why not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from typing_extensions import TypedDict

from chargeline.bataille import hexes, legality
from chargeline.bataille.assumptions import assumed_terrain
from chargeline.bataille.battle import notation
from chargeline.bataille.marks import Marker
from chargeline.bataille.pieces import Unit
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.bitboard import bits
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.move_range import Approach, MoveRange
from chargeline.bataille.routes.route import Outset, Route
from chargeline.bataille.routes.search import RouteSearch, cheapest, shortfall
from chargeline.bataille.routes.start import is_riding, set_out
from chargeline.bataille.stacks import Stack, hexes_of
from chargeline.core.answers import Option
from chargeline.core.budget import MOST_EFFORT, Budget
from chargeline.core.data import LazyTuple
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark, Message

# How far past its MP a charge is followed, to say by how much it falls short.
SPARE_MP = 8
# In the budget's states: a charger's board for each square of its MP, and one pair near or far.
_BOARD_COST, _SEARCH_COST, _PAIR_COST = 2, 250, 3
_OUT_OF_PLAY = Message("bataille.routes.out-of-play")


class PlayableRoute(describe.RouteReport):
    play: tuple[str, ...]


# `route` is the cheapest, and is what `play` rides. `short` is the MP that it lacks, if known.
OptionDetails = TypedDict(
    "OptionDetails",
    {
        "mp": int | None,
        "bonus": bool,
        "route": PlayableRoute | None,
        "bonus-route": PlayableRoute | None,
        "short": int | None,
    },
)
ChargeOption = Option[OptionDetails]
_NO_ROUTE: OptionDetails = {
    "mp": None,
    "bonus": False,
    "route": None,
    "bonus-route": None,
    "short": None,
}


def options(
    state: State, by: str | None = None, budget: Budget | None = None
) -> list[Option[OptionDetails]]:
    """The options of the active side's cavalry, or of one unit, each alone against each enemy."""
    position = state.position
    in_play = [unit for unit in position.units if unit.at]
    chargers = [unit for unit in in_play if unit.arm == "cavalry" and unit.side == position.active]
    found: list[ChargeOption] = []
    for charger in chargers if by is None else [notation.unit(state.battle, by)]:
        if enemies := [unit for unit in in_play if unit.side != charger.side]:
            found += _options_of(state, charger, enemies, budget or Budget(MOST_EFFORT))
    return found


def _options_of(
    state: State, charger: Unit, enemies: Sequence[Unit], budget: Budget
) -> Iterator[ChargeOption]:
    rule = None
    budget.spend(_PAIR_COST * len(enemies))
    try:
        outset = set_out(state, [charger.id])
    except Refusal as refusal:
        outset = Message(refusal.code, {**refusal.data, "rule": refusal.rule})
        # `legal` is B1 and B2.1. A unit that is fit, but must wait its turn, merely has no route.
        if refusal.rule not in (None, "B3.1", "B3.2"):
            rule = refusal.rule
        elif barred := legality.charge_barred(state.position, charger):
            rule = barred.rule
        elif state.battle.has_melee(charger.id) and not is_riding(state, charger.id):
            rule = "B2.1"
    if isinstance(outset, Message):
        marks = (Mark("piece", "barred", piece=charger.id),)
        for enemy in enemies:
            yield Option(charger.id, enemy.id, not rule, False, rule, (), outset, _NO_ROUTE, marks)
        return
    move_range, hazard_map = MoveRange(outset, SPARE_MP), HazardMap(outset)
    if any(move_range.is_near((enemy,), SPARE_MP) for enemy in enemies):
        budget.spend(_BOARD_COST * (outset.mp + SPARE_MP) ** 2)
    assumed = assumed_terrain(state.position, (charger,))
    # Declining an open window to start the charge may have moved an enemy.
    standing = {unit.id: unit for unit in outset.ground.others}
    for enemy in enemies:
        now = standing.get(enemy.id)
        blank = Option(charger.id, enemy.id, True, False, None, (), _OUT_OF_PLAY, _NO_ROUTE)
        if now and move_range.is_near((now,), SPARE_MP):
            budget.spend(_SEARCH_COST)
        yield (
            _option(blank, move_range, hazard_map, outset.ground.stack(now), assumed)
            if now
            else blank
        )


def _option(
    blank: ChargeOption,
    move_range: MoveRange,
    hazard_map: HazardMap,
    target: Stack,
    assumed: list[Message],
) -> ChargeOption:
    outset = move_range.outset
    if why := _shut_out(outset, target):
        return replace(blank, why=why, marks=LazyTuple(lambda: _shut_out_marks(outset, target)))
    mp = outset.mp + outset.start_cost
    if not move_range.is_near(target, SPARE_MP):
        return replace(
            blank, why=_far(outset, target), marks=LazyTuple(lambda: _far_marks(outset, target))
        )
    approach = Approach(move_range, target)
    plain, charging = cheapest(approach, hazard_map) if move_range.is_near(target) else (None, None)
    if plain is None:
        if (short := shortfall(approach)) is None:
            why = Message("bataille.routes.no-way", {"mp": mp, "spare": SPARE_MP, "rule": "B2.4"})
        else:
            data = {"short": short, "needs": mp + short, "mp": mp, "rule": "B2.10"}
            why = Message("bataille.routes.short", data)
            if assumed:
                why = Message("bataille.routes.told", {**data, "parts": (why, *assumed)})
        marks = LazyTuple(lambda: _short_marks(approach))
        return replace(blank, why=why, details={**_NO_ROUTE, "short": short}, marks=marks)
    parts = [describe.arrival(plain)]
    if not charging:
        parts.append(Message("bataille.routes.no-bonus"))
    elif not plain.bonus:
        parts.append(Message("bataille.routes.bonus-costs", {"mp": charging.cost}))
    if any(one.cost > 1 and not one.manoeuvre for one in plain.legs):
        parts += assumed
    details: OptionDetails = {
        "mp": plain.cost,
        "bonus": charging is not None,
        "route": _described(plain, hazard_map, blank.target),
        "bonus-route": _described(charging, hazard_map, blank.target) if charging else None,
        "short": None,
    }
    why = describe.joined(*parts, *describe.warnings(hazard_map.met(plain)))
    play, marks = plain.play(blank.target), LazyTuple(lambda: _route_marks(plain, hazard_map))
    return replace(blank, reachable=True, play=play, why=why, details=details, marks=marks)


def _shut_out(outset: Outset, target: Stack) -> Message | None:
    """Why this enemy cannot be the target by any route."""
    theirs = hexes_of(target)
    if outset.ground.map.rough.issuperset(theirs):
        return Message("bataille.routes.not-clear", {"rule": "B2.7"})
    if target[0].arm == "cavalry" and outset.ground.has_square(theirs):
        return Message("bataille.routes.hidden", {"rule": "B0.7"})
    if outset.is_closed_to(target):
        code = "bataille.routes.other-target" if outset.declared else "bataille.routes.passed"
        return Message(code, {"rule": "B3.3"})
    return None


def _far(outset: Outset, target: Stack) -> Message:
    distance = hexes.gap(outset.pose.at, hexes_of(target))
    data = {
        "short": distance - 1 - outset.mp,
        "distance": distance,
        "mp": outset.mp + outset.start_cost,
    }
    return Message("bataille.routes.far", {**data, "rule": "B2.10"})


def _described(route: Route, hazard_map: HazardMap, target: str) -> PlayableRoute:
    return {**describe.route_report(route, hazard_map.met(route)), "play": route.play(target)}


def _route_marks(route: Route, hazard_map: HazardMap | None = None) -> Iterator[Mark]:
    """The ride, with the MP left in each hex, and the zones of the cavalry that may react to it."""
    outset = route.outset
    marker, mp = Marker(outset.ground.position), outset.mp
    for hazard in hazard_map.met(route) if hazard_map else ():
        if hazard.kind == "react":
            reactor = next(unit for unit in outset.ground.others if unit.id == hazard.id)
            yield from marker.reaction_zone(reactor)
    for leg in route.legs:
        mp -= leg.cost
        yield from marker.mp_left(leg.pose.at[:1], mp)
    path = [outset.pose.at[0], *(leg.pose.at[0] for leg in route.legs)]
    if mp < 0:
        yield from marker.arrow(path, "barred", "short", short=-mp)
    else:
        yield from marker.arrow(path, "allowed")


def _short_marks(approach: Approach) -> Iterator[Mark]:
    """The cheapest route, though it is too long, or else every hex that the charge can reach."""
    move_range, search = approach.move_range, RouteSearch(approach, spare=SPARE_MP)
    if arrival := next(search.arrivals(), None):
        yield from _route_marks(search.route(arrival))
        return
    layers = (move_range.free(cost) for cost in range(move_range.outset.mp + 1))
    reached = {bit for layer in layers for runs in layer.values() for bit in bits(runs[0])}
    marker = Marker(move_range.outset.ground.position)
    yield from marker.area(map(move_range.bit_moves.board.hex, reached), "guide", "in-reach")
    yield Mark("piece", "barred", piece=approach.target[0].id)


def _far_marks(outset: Outset, target: Stack) -> Iterator[Mark]:
    return Marker(outset.ground.position).distance(outset.pose.at, hexes_of(target), "barred")


def _shut_out_marks(outset: Outset, target: Stack) -> Iterator[Mark]:
    rough = outset.ground.map.rough.intersection(hexes_of(target))
    yield from Marker(outset.ground.position).area(rough, "barred", "not-clear")
    yield Mark("piece", "barred", piece=target[0].id)
