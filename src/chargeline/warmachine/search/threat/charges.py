"""The narrow answer: each enemy charges, or shoots and casts from where it stands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import dist

from chargeline.core.answers import Question, Threats
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.assumptions import assumptions
from chargeline.warmachine.position import Circle, Model, Point, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan.answer import switching_on
from chargeline.warmachine.search.reach.grid import Grid, grid_for
from chargeline.warmachine.search.reach.zones import Reach, Way
from chargeline.warmachine.search.threat import charge_odds, charge_safety, chargers
from chargeline.warmachine.search.threat.charge_map import ChargeMap
from chargeline.warmachine.search.threat.details import GOAL, Details, ThreatDetails, map_of
from chargeline.warmachine.search.threat.unit_charges import (
    UnitCharge,
    unit_charges,
    within_placing,
)
from chargeline.warmachine.table.measuring import distance, enemies

_FINE_ENEMIES = 60


def threat(
    state: State, question: Question, inches: float, notes: Sequence[Message], budget: Budget
) -> Threats[Details, ThreatDetails]:
    """The threats are exact whatever the budget. Past it the map errs towards danger."""
    switching = switching_on(state.position, question.effects)
    if switching:
        state = state.with_position(switched_on(state.position, question.effects))
    before = state.settled
    piece = before.model(question.target or "")
    position = before.with_models(*(chargers.fresh(before, one) for one in enemies(before, piece)))
    away = position.with_models(replace(piece, destroyed=True))
    opponents = sorted(enemies(away, piece), key=lambda enemy: distance(enemy, piece))
    # The piece may engage an enemy where it stands, or be what lets one charge for free.
    free = [
        enemy
        for enemy in opponents
        if not all(charge_declaration.charger_refusal(one, enemy) for one in (away, position))
    ]
    movers = [enemy for enemy in free if enemy.unit]
    grid = grid_for(position, fine=len(free) <= _FINE_ENEMIES * budget.effort)

    threats, warnings = chargers.threats_to(state, position, piece, movers, budget)
    if not question.map_only:
        threats = charge_odds.with_odds(position, piece.id, threats, budget)
    threats = [replace(one, play=(*switching, *one.play)) for one in threats]
    layers, is_shot_here = _shots(position, piece, grid, budget)
    charge_map = ChargeMap(away, piece, [] if piece.type == "structure" else free, grid, budget)
    # Until a trooper's charges are known, all that it could reach in the open counts.
    unknown = {mover.id: chargers.furthest(away, mover, piece) for mover in movers}
    placed, exact = 0, False
    safe: list[tuple[Point, bool]] = []

    disc = cache(grid.disc)

    def matters(*circles: Circle) -> bool:
        cells = uncharged & ~placed
        for circle in circles:
            cells &= disc(circle.at, circle.radius)
        return bool(cells) or all(dist(one.at, piece.at) <= one.radius for one in circles)

    def place_from(these: Sequence[Model]) -> list[UnitCharge]:
        nonlocal placed
        found: list[UnitCharge] = []
        for mover in these:
            found += (its := list(unit_charges(away, mover, piece, budget, matters)))
            placed |= within_placing(grid, its, budget)
            del unknown[mover.id]
        return found

    with suppress(Exhausted):
        charge_map.settle()
        uncharged = grid.whole & ~charge_map.charged() & ~charge_map.no_room
        close = place_from([m for m in movers if dist(m.at, piece.at) <= unknown[m.id] + inches])
        danger = (
            charge_map.charged() | placed | layers["shot"] | layers["cast"] | layers["collateral"]
        )
        spots = charge_safety.spots(position, piece, inches, grid, danger, not is_shot_here, budget)
        safe.extend(charge_safety.safe_spots(position, piece, spots, close, budget))
        place_from([mover for mover in movers if mover.id in unknown])
        exact = True
    for name, furthest in unknown.items():
        placed |= grid.around(away.model(name).at, furthest)

    said = [Message("warmachine.threat.assumes"), *notes, *warnings]
    if any("value" in found.details for found in threats):
        said.append(Message("warmachine.threat.points"))
    said += _notes(position, piece, inches, safe, exact)
    whole_map = map_of(
        grid, {**layers, "charged": charge_map.charged(), "troopers": placed}, (), exact
    )
    details = Details(
        goal=GOAL, at=piece.at, spd=inches, map=whole_map, safest=[], camp=None, run=[]
    )
    return Threats(piece.id, tuple(threats), tuple(at for at, _ in safe), tuple(said), details)


def _shots(
    position: Position, piece: Model, grid: Grid, budget: Budget
) -> tuple[dict[Way, int], bool]:
    """The cells in range of guns and spells with no move, and whether the piece is on one."""
    layers: dict[Way, int] = {"shot": 0, "cast": 0, "collateral": 0}
    opponents = enemies(position, piece)
    if not any(chargers.has_range(position, one) for one in opponents):
        return layers, False
    still = (replace(one, status=one.status | {"forfeit-movement"}) for one in opponents)
    reach = Reach(position.with_models(*still), piece, grid, budget, starting=False)
    for zone in (zone for name in reach.units for zone in reach.zones(name) if zone.way in layers):
        layers[zone.way] |= reach.cells(zone)
    return layers, any(zone.way in layers for zone in reach.covering(piece.at))


def _notes(
    position: Position, piece: Model, inches: float, safe: list[tuple[Point, bool]], exact: bool
) -> Iterator[Message]:
    data = {"model": piece.id, "spd": inches}
    near = [
        enemy
        for enemy in enemies(position, piece)
        if enemy.weapons
        and enemy.spd is not None
        and distance(enemy, piece) <= chargers.in_the_open(position, enemy) + inches
    ]
    if held := [enemy.id for enemy in near if charge_declaration.charger_refusal(position, enemy)]:
        yield Message("warmachine.threat.held", {"others": held})
    if not exact:
        yield Message("warmachine.threat.cut-short")
    elif not safe:
        yield Message("warmachine.threat.nowhere", data)
    if safe and not safe[0][1]:
        yield Message("warmachine.threat.detour", data)
    yield from assumptions((piece, *near))
    for model in (piece, *near):
        if abilities := unmodelled(position, model):
            data = {"model": model.id, "abilities": abilities}
            yield Message("warmachine.activation.not-counted", data)
