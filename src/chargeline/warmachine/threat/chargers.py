"""Who can charge a piece where it stands, once each enemy is fresh, and by what steps."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING

from chargeline.core.answers import Threat
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.rulings import Message
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.course import charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.options.answer import how, must_wait
from chargeline.warmachine.play import charge_declaration, fees
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import distance, enemies, unit_mates
from chargeline.warmachine.threat.sorties import sorties, unit_reach

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_SPENT = frozenset({"activated", "forfeit-action", "forfeit-movement", "out-of-control"})


def threats_to(
    state: State, position: Position, piece: Model, movers: list[Model], budget: Budget
) -> tuple[list[Threat], list[Message]]:
    """The threats, and the warnings. `position` has fresh enemies, and `movers` may lead units."""
    before = state.settled
    threats, notes = list(_direct(before, position, piece)), []
    led = {position.model(found.by).unit for found in threats}
    with suppress(Exhausted):
        for unit in dict.fromkeys(mover.unit for mover in movers if mover.unit not in led):
            members = [mover for mover in movers if mover.unit == unit]
            if isinstance(found := _placed(before, position, members, piece, budget), Threat):
                threats.append(found)
            elif found:
                notes.append(found)
    if any(must_wait(state, found.by, found.play) for found in threats):
        notes.append(Message("warmachine.options.busy"))
    if state.activation and state.window != "fresh":
        # Its activation must be over before it can be made fresh again.
        active = state.activation.members
        threats = [replace(t, play=("end", *t.play)) if t.by in active else t for t in threats]
    return threats, notes


def fresh(position: Position, enemy: Model) -> Model:
    """The enemy at the start of its own turn, with the point that a charge costs it."""
    enemy = replace(enemy, status=enemy.status - _SPENT)
    fee = fees.due(position, enemy, "charge")
    if fee == "force" and enemy.fury >= enemy.max_fury:
        return replace(
            enemy, fury=0, max_fury=max(1, enemy.max_fury), unstated=enemy.unstated - {"max-fury"}
        )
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
        if enemy.spd is not None and distance(enemy, piece) > in_the_open(position, enemy) + 0.01:
            continue
        if charge_declaration.refusal(position, enemy, piece):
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
        if dist(mover.at, piece.at) > furthest(position, mover, piece):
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


def in_the_open(position: Position, enemy: Model) -> float:
    """The threat range that players measure, from edge to edge."""
    return charge_distance(position, enemy) + longest_weapon(enemy)


def furthest(position: Position, mover: Model, piece: Model) -> float:
    """From centre to centre, the furthest that a unit led by `mover` could attack the piece."""
    return charge_distance(position, mover) + unit_reach(position, mover, piece)
