"""Who can charge a piece where it stands, once each enemy is fresh, and by what steps."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import TYPE_CHECKING

from chargeline.core.answers import Threat
from chargeline.core.budget import Budget, Exhausted
from chargeline.core.errors import InputError
from chargeline.core.rulings import Message
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.kernel.attackers import ways
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.options.answer import best_lane_with_notes, must_wait
from chargeline.warmachine.play import charge_declaration, paying
from chargeline.warmachine.position import Circle, Model, Point, Position
from chargeline.warmachine.search.plan.moves import Way
from chargeline.warmachine.search.threat.details import Found, ThreatDetails
from chargeline.warmachine.search.threat.unit_charges import unit_charges, unit_reach
from chargeline.warmachine.table.measuring import distance, enemies, unit_mates

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_SPENT = frozenset({"activated", "forfeit-action", "forfeit-movement", "out-of-control"})


def threats_to(
    state: State, position: Position, piece: Model, movers: list[Model], budget: Budget
) -> tuple[list[Found], list[Message]]:
    """The threats, and the warnings. `position` has fresh enemies, and `movers` may lead units."""
    before = state.settled
    threats = list(direct(position, piece, [one.id for one in enemies(position, piece)]))
    threats += _shooting(position, piece, {one.by for one in threats})
    threats = [
        replace(one, play=(*_refreshing_steps(before, position, position.model(one.by)), *one.play))
        for one in threats
    ]
    notes = []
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
    fee = paying.fee_due(position, enemy, "charge")
    if fee == "force" and enemy.fury >= enemy.max_fury:
        return replace(
            enemy, fury=0, max_fury=max(1, enemy.max_fury), unstated=enemy.unstated - {"max-fury"}
        )
    return replace(enemy, focus=max(1, enemy.focus)) if fee == "focus" else enemy


def _refreshing_steps(before: Position, position: Position, mover: Model) -> Iterator[str]:
    """The `set` steps that make a charger, and its unit, as fresh as it is assumed to be."""
    for new in (mover, *unit_mates(position, mover)):
        old = before.model(new.id)
        if new.status != old.status:
            yield f"set {new.id} status {','.join(sorted(new.status)) or 'none'}"
        points = {"focus": (old.focus, new.focus), "fury": (old.fury, new.fury)}
        for field, (was, now) in {**points, "max-fury": (old.max_fury, new.max_fury)}.items():
            if was != now:
                yield f"set {new.id} {field} {now}"


def direct(position: Position, piece: Model, names: Iterable[str]) -> Iterator[Found]:
    """The threats of those named enemies that can charge the piece itself."""
    for enemy in map(position.model, names):
        if enemy.spd is not None and distance(enemy, piece) > in_the_open(position, enemy) + 0.01:
            continue
        if charge_declaration.refusal(position, enemy, piece):
            continue
        approach = Approach(position, enemy, piece)
        if landing := approach.best():
            play = f"charge {enemy.id} {piece.id}", landing.step
            yield Threat(
                enemy.id,
                play,
                best_lane_with_notes(approach, landing),
                _details("charge", enemy.id, enemy.at, landing.at),
            )


def has_range(position: Position, model: Model) -> bool:
    """Whether it has a gun or an offensive spell."""
    might = model.guns or model.spells or model.rules or model.fury
    return bool(might) and any(
        one.kind != "melee" for one in arsenal(position, model).means.values()
    )


def _shooting(position: Position, piece: Model, listed: Collection[str]) -> Iterator[Found]:
    for enemy in enemies(position, piece):
        if enemy.id not in listed and has_range(position, enemy):
            with suppress(InputError):
                if any(means.kind != "melee" for means, _ in ways(position, enemy, piece)):
                    why = Message(
                        "warmachine.plan.way-stay", {"model": enemy.id, "target": piece.id}
                    )
                    details = _details("stay", enemy.id, enemy.at, enemy.at)
                    yield Threat(enemy.id, (f"activate {enemy.id}",), why, details)


def _details(way: Way, mover: str, start: Point, end: Point) -> ThreatDetails:
    return {"way": way, "mover": mover, "from": start, "to": end}


def _placed(
    before: Position, position: Position, movers: list[Model], piece: Model, budget: Budget
) -> Found | Message | None:
    """How a unit gets at the piece by charging something else, or a warning that it may."""
    doubt = None

    def is_near(*circles: Circle) -> bool:
        return all(dist(one.at, piece.at) <= one.radius for one in circles)

    for mover in movers:
        for charge in unit_charges(position, mover, piece, budget, is_near):
            if not charge.may_reach(piece.at, budget):
                continue
            budget.spend(1000 + 200 * charge.approach.area.weight)
            data = {"mover": mover.id, "other": charge.approach.target.id, "target": piece.id}
            doubt = Message("warmachine.threat.may-place", data)
            if attack := charge.attack_on(piece):
                code = "leads" if attack.by.id == mover.id else "placed"
                why = Message(f"warmachine.threat.{code}", {**data, "model": attack.by.id})
                start = position.model(attack.by.id).at
                details = _details("charge", mover.id, start, attack.at)
                play = (*_refreshing_steps(before, position, mover), *attack.play)
                return Threat(attack.by.id, play, why, details)
    return doubt


def in_the_open(position: Position, enemy: Model) -> float:
    """The threat range that players measure, from edge to edge."""
    return charge_distance(position, enemy) + longest_weapon(enemy)


def furthest(position: Position, mover: Model, piece: Model) -> float:
    """From centre to centre, the furthest that a unit led by `mover` could attack the piece."""
    return charge_distance(position, mover) + unit_reach(position, mover, piece)
