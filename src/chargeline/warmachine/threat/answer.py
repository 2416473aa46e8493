"""`threat`: who can charge a piece, where it could be charged, and where it would be safe."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING

from chargeline.core.answers import Question, Threats
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Message
from chargeline.warmachine.moving.speed import speed
from chargeline.warmachine.options.answer import not_counted
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.measuring import distance, enemies
from chargeline.warmachine.threat import chargers, safety, stakes
from chargeline.warmachine.threat.bitmap import Grid
from chargeline.warmachine.threat.danger import ThreatMap, within_placing
from chargeline.warmachine.threat.sorties import Sortie, sorties

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_FINE_ENEMIES = 60


def threat(state: State, question: Question, budget: Budget) -> Threats:
    """The threats are exact whatever the budget. Past it the map errs towards danger."""
    before = state.settled
    piece = before.model(question.target or "")
    if piece.destroyed:
        raise Refusal(None, "warmachine.activation.destroyed", (piece.id,), {"model": piece.id})
    position = before.with_models(*(chargers.fresh(before, one) for one in enemies(before, piece)))
    inches = 0 if piece.type == "structure" else speed(position, piece)

    away = position.with_models(replace(piece, destroyed=True))
    foes = sorted(enemies(away, piece), key=lambda enemy: distance(enemy, piece))
    free = [enemy for enemy in foes if charge_declaration.charger_refusal(away, enemy) is None]
    movers = [enemy for enemy in free if enemy.unit]
    fine = len(free) <= _FINE_ENEMIES * budget.effort and max(position.table) <= 72
    grid = Grid(position.table, 0.25 if fine else 0.5)
    chart = ThreatMap(away, piece, [] if piece.type == "structure" else free, grid, budget)
    near = grid.around(piece.at, inches + 1)
    # Until a trooper's charges are known, all that it could reach in the open counts.
    unknown = {mover.id: chargers.furthest(away, mover, piece) for mover in movers}
    placed = 0
    safe: list[tuple[Point, bool]] = []
    exact = False

    def place_from(these: list[Model]) -> list[Sortie]:
        nonlocal placed
        found = [sortie for mover in these for sortie in sorties(away, mover, piece, budget)]
        placed |= within_placing(grid, found, budget)
        for mover in these:
            del unknown[mover.id]
        return found

    # What matters most comes first: the threats, the ground near the piece, and then the rest.
    threats, warnings = chargers.threats_to(state, position, piece, movers, budget)
    threats = stakes.with_odds(position, piece.id, threats, budget)
    with suppress(Exhausted):
        close = place_from([m for m in movers if dist(m.at, piece.at) <= unknown[m.id] + inches])
        chart.settle(near & ~placed)
        candidates = safety.spots(position, piece, inches, grid, chart.charged() | placed, budget)
        for spot in safety.safe_spots(position, piece, candidates, close, budget):
            safe.append(spot)
        place_from([mover for mover in movers if mover.id in unknown])
        chart.settle(grid.whole)
        exact = True

    for name, furthest in unknown.items():
        placed |= grid.around(away.model(name).at, furthest)
    notes = [Message("warmachine.threat.assumes"), *warnings]
    if any("value" in found.details for found in threats):
        notes.append(Message("warmachine.threat.points"))
    charged = chart.charged()
    notes += _notes(position, piece, inches, safe, exact)
    layers = {"charged": grid.runs(charged), "troopers": grid.runs(placed & ~charged)}
    chart_json = {"cell": grid.cell, "exact": exact, **layers}
    details = {"goal": stakes.GOAL, "at": piece.at, "spd": inches, "map": chart_json}
    return Threats(piece.id, tuple(threats), tuple(at for at, _ in safe), tuple(notes), details)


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
    yield from (not_counted(model) for model in (piece, *near) if model.unmodelled)
