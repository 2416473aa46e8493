"""Who can charge whom, by which route, and why not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chargeline.bataille import hexes, reach
from chargeline.bataille.pieces import Unit
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.approach import Approach
from chargeline.bataille.routes.cheapest import cheapest, shortfall
from chargeline.bataille.routes.field import Field
from chargeline.bataille.routes.hazards import HazardMap
from chargeline.bataille.routes.route import Outset, Route
from chargeline.bataille.routes.start import find_unit, is_riding, set_out
from chargeline.bataille.stacks import Stack, hexes_of
from chargeline.core.answers import Option
from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Json, Message

# How far past its MP a charge is followed, to say by how much it falls short.
SPARE_MP = 8
_STATES_FOR_A_PAIR = 50
_OUT_OF_PLAY = Message("bataille.routes.out-of-play")
_NO_ROUTE: Json = {"mp": None, "bonus": False, "route": None, "bonus-route": None, "short": None}


def options(state: State, by: str | None = None, budget: Budget | None = None) -> list[Option]:
    """Each cavalry unit of the active side, or the one named, alone against each enemy unit."""
    position = state.position
    in_play = [unit for unit in position.units if unit.at]
    chargers = [unit for unit in in_play if unit.arm == "cavalry" and unit.side == position.active]
    found: list[Option] = []
    for charger in chargers if by is None else [find_unit(state, by)]:
        if enemies := [unit for unit in in_play if unit.side != charger.side]:
            if budget:
                budget.spend(_STATES_FOR_A_PAIR * len(enemies))
            found += _options_of(state, charger, enemies)
    return found


def _options_of(state: State, charger: Unit, enemies: Sequence[Unit]) -> Iterator[Option]:
    rule = None
    try:
        outset = set_out(state, [charger.id])
    except Refusal as refusal:
        outset = Message(refusal.code, refusal.data)
        # `legal` is B1 and B2.1. A unit that is fit, but must wait its turn, merely has no route.
        if refusal.rule not in (None, "B3.1", "B3.2"):
            rule = refusal.rule
        elif bar := reach.charge_bar(state.position, charger):
            rule = bar.rule
        elif state.battle.has_melee(charger.id) and not is_riding(state, charger.id):
            rule = "B2.1"
    if isinstance(outset, Message):
        for enemy in enemies:
            yield Option(charger.id, enemy.id, not rule, False, rule, (), outset, _NO_ROUTE)
        return
    field, hazard_map = Field(outset, SPARE_MP), HazardMap(outset)
    # Declining an open window to start the charge may have moved an enemy.
    standing = {unit.id: unit for unit in outset.ground.others}
    for enemy in enemies:
        now = standing.get(enemy.id)
        blank = Option(charger.id, enemy.id, True, False, None, (), _OUT_OF_PLAY, _NO_ROUTE)
        yield _option(blank, field, hazard_map, outset.ground.stack(now)) if now else blank


def _option(blank: Option, field: Field, hazard_map: HazardMap, target: Stack) -> Option:
    outset = field.outset
    if why := _shut_out(outset, target):
        return replace(blank, why=why)
    mp = outset.mp + outset.toll
    if not field.is_near(target, SPARE_MP):
        return replace(blank, why=_far(outset, target))
    approach = Approach(field, target)
    plain, charging = cheapest(approach, hazard_map) if field.is_near(target) else (None, None)
    if plain is None:
        if (short := shortfall(approach)) is None:
            why = Message("bataille.routes.no-way", {"mp": mp, "spare": SPARE_MP})
        else:
            why = Message("bataille.routes.short", {"short": short, "needs": mp + short, "mp": mp})
        return replace(blank, why=why, details={**_NO_ROUTE, "short": short})
    parts = [describe.arrival(plain)]
    if not charging:
        parts.append(Message("bataille.routes.no-bonus"))
    elif not plain.bonus:
        parts.append(Message("bataille.routes.bonus-costs", {"mp": charging.cost}))
    details = {
        "mp": plain.cost,
        "bonus": charging is not None,
        "route": _described(plain, hazard_map, blank.target),
        "bonus-route": charging and _described(charging, hazard_map, blank.target),
        "short": None,
    }
    why = describe.told(*parts, *describe.warnings(hazard_map.met(plain)))
    return replace(blank, reachable=True, play=plain.play(blank.target), why=why, details=details)


def _shut_out(outset: Outset, target: Stack) -> Message | None:
    theirs = hexes_of(target)
    if outset.ground.map.rough.issuperset(theirs):
        return Message("bataille.routes.not-clear")
    if target[0].arm == "cavalry" and outset.ground.has_square(theirs):
        return Message("bataille.routes.hidden")
    if outset.is_closed_to(target):
        code = "bataille.routes.other-target" if outset.declared else "bataille.routes.passed"
        return Message(code)
    return None


def _far(outset: Outset, target: Stack) -> Message:
    distance = hexes.gap(outset.pose.at, hexes_of(target))
    data = {"short": distance - 1 - outset.mp, "distance": distance, "mp": outset.mp + outset.toll}
    return Message("bataille.routes.far", data)


def _described(route: Route, hazard_map: HazardMap, target: str) -> Json:
    return {**describe.drawable(route, hazard_map.met(route)), "play": route.play(target)}
