"""`threat`: who can charge a piece, where it could be charged, and where it would be safe."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING

from chargeline.core.answers import Threat, Threats
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Message
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.course import CHARGE_BONUS
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.options.answer import how, must_wait, not_counted
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.referee import declaring
from chargeline.warmachine.table.measuring import distance, enemies, unit_mates
from chargeline.warmachine.table.stats import charge_speed, speed
from chargeline.warmachine.threat import safety, stakes
from chargeline.warmachine.threat.bitmap import Grid
from chargeline.warmachine.threat.danger import ThreatMap, within_placing
from chargeline.warmachine.threat.sorties import Sortie, sorties, unit_reach

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_SPENT = frozenset({"activated", "forfeit-action", "forfeit-movement", "out-of-control"})
_FINE_ENEMIES = 60


def threat(state: State, piece_id: str, budget: Budget) -> Threats:
    """The threats are exact whatever the budget. Past it the map errs towards danger."""
    before = state.settled
    piece = before.model(piece_id)
    if piece.destroyed:
        raise Refusal(None, "warmachine.activation.destroyed", (piece.id,), {"model": piece.id})
    position = before.with_models(*map(_fresh, enemies(before, piece)))
    inches = 0 if piece.type == "structure" else speed(position, piece)
    notes = [Message("warmachine.threat.assumes")]
    threats = list(_direct(before, position, piece))

    away = position.with_models(replace(piece, destroyed=True))
    foes = sorted(enemies(away, piece), key=lambda enemy: distance(enemy, piece))
    free = [enemy for enemy in foes if declaring.charger_refusal(away, enemy) is None]
    movers = [enemy for enemy in free if enemy.unit]
    fine = len(free) <= _FINE_ENEMIES * budget.effort and max(position.table) <= 72
    grid = Grid(position.table, 0.25 if fine else 0.5)
    chart = ThreatMap(away, piece, [] if piece.type == "structure" else free, grid, budget)
    near = grid.around(piece.at, inches + 1)
    # Until a trooper's charges are known, all that it could reach in the open counts.
    unknown = {mover.id: _furthest(away, mover, piece) for mover in movers}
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
    with suppress(Exhausted):
        led = {position.model(found.by).unit for found in threats}
        for unit in dict.fromkeys(mover.unit for mover in movers if mover.unit not in led):
            members = [mover for mover in movers if mover.unit == unit]
            if isinstance(found := _placed(before, position, members, piece, budget), Threat):
                threats.append(found)
            elif found:
                notes.append(found)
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
    if any("value" in found.details for found in threats):
        notes.append(Message("warmachine.threat.points"))
    if any(must_wait(state, found.by, found.play) for found in threats):
        notes.append(Message("warmachine.options.busy"))
    if state.activation and state.window != "fresh":
        # Its activation must be over before it can be made fresh again.
        active = state.activation.members
        threats = [replace(t, play=("end", *t.play)) if t.by in active else t for t in threats]
    charged = chart.charged()
    notes += _notes(position, piece, inches, safe, exact)
    layers = {"charged": grid.runs(charged), "troopers": grid.runs(placed & ~charged)}
    chart_json = {"cell": grid.cell, "exact": exact, **layers}
    details = {"goal": stakes.GOAL, "at": piece.at, "spd": inches, "map": chart_json}
    return Threats(piece.id, tuple(threats), tuple(at for at, _ in safe), tuple(notes), details)


def _fresh(enemy: Model) -> Model:
    """The enemy at the start of its own turn, with the point that a charge costs it."""
    enemy = replace(enemy, status=enemy.status - _SPENT)
    fee = None if declaring.waiver(enemy) else declaring.fee(enemy)
    if fee == "force" and enemy.fury >= enemy.max_fury:
        return replace(enemy, fury=0, max_fury=max(1, enemy.max_fury))
    return replace(enemy, focus=max(1, enemy.focus)) if fee == "focus" else enemy


def _readying(before: Position, position: Position, mover: Model) -> Iterator[str]:
    """The `set` steps that make a charger, and its unit, as fresh as it is assumed to be."""
    for new in (mover, *unit_mates(position, mover)):
        old = before.model(new.id)
        if new.status != old.status:
            yield f"set {new.id} status {','.join(sorted(new.status)) or 'none'}"
        points = {"focus": (old.focus, new.focus), "fury": (old.fury, new.fury)}
        for field, (was, now) in {**points, "max-fury": (old.max_fury, new.max_fury)}.items():
            if was != now:
                yield f"set {new.id} {field} {now}"


def _direct(before: Position, position: Position, piece: Model) -> Iterator[Threat]:
    for enemy in enemies(position, piece):
        if enemy.spd is not None and distance(enemy, piece) > _in_the_open(position, enemy) + 0.01:
            continue
        if declaring.refusal(position, enemy, piece):
            continue
        approach = Approach(position, enemy, piece)
        if landing := approach.best():
            charge = f"charge {enemy.id} {piece.id}", landing.step
            play = (*_readying(before, position, enemy), *charge)
            details = {"mover": enemy.id, "from": enemy.at, "to": landing.at}
            yield Threat(enemy.id, play, how(approach, landing), details)


def _placed(
    before: Position, position: Position, movers: list[Model], piece: Model, budget: Budget
) -> Threat | Message | None:
    """How a unit gets at the piece by charging something else, or a warning that it may."""
    doubt = None
    for mover in movers:
        if dist(mover.at, piece.at) > _furthest(position, mover, piece):
            continue
        for sortie in sorties(position, mover, piece, budget):
            if not sortie.may_reach(piece.at, budget):
                continue
            budget.spend(1000 + 200 * sortie.approach.course.weight)
            data = {"mover": mover.id, "other": sortie.approach.target.id, "target": piece.id}
            doubt = Message("warmachine.threat.may-place", data)
            if strike := sortie.strike(piece):
                code = "leads" if strike.by.id == mover.id else "placed"
                why = Message(f"warmachine.threat.{code}", {**data, "model": strike.by.id})
                start = position.model(strike.by.id).at
                details = {"mover": mover.id, "from": start, "to": strike.at}
                play = (*_readying(before, position, mover), *strike.play)
                return Threat(strike.by.id, play, why, details)
    return doubt


def _in_the_open(position: Position, enemy: Model) -> float:
    """The threat range that players measure, from edge to edge."""
    return charge_speed(position, enemy) + CHARGE_BONUS + longest_weapon(enemy)


def _furthest(position: Position, mover: Model, piece: Model) -> float:
    """From centre to centre, the furthest that a unit led by `mover` could attack the piece."""
    return charge_speed(position, mover) + CHARGE_BONUS + unit_reach(position, mover, piece)


def _notes(
    position: Position, piece: Model, inches: float, safe: list[tuple[Point, bool]], exact: bool
) -> Iterator[Message]:
    data = {"model": piece.id, "spd": inches}
    near = [
        enemy
        for enemy in enemies(position, piece)
        if enemy.weapons
        and enemy.spd is not None
        and distance(enemy, piece) <= _in_the_open(position, enemy) + inches
    ]
    if held := [enemy.id for enemy in near if declaring.charger_refusal(position, enemy)]:
        yield Message("warmachine.threat.held", {"others": held})
    if not exact:
        yield Message("warmachine.threat.cut-short")
    elif not safe:
        yield Message("warmachine.threat.nowhere", data)
    if safe and not safe[0][1]:
        yield Message("warmachine.threat.detour", data)
    yield from (not_counted(model) for model in (piece, *near) if model.unmodelled)
