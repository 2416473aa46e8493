"""What is awaited, and the steps to offer for it. The referee accepts every one of them."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice

from chargeline.core.machine import Awaiting
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.melee import points
from chargeline.warmachine.moving.course import CHARGE_BONUS
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import activating, attacking, declaring
from chargeline.warmachine.referee.charging import earns_charge_attack
from chargeline.warmachine.referee.state import Activation, Attack, Wound
from chargeline.warmachine.table.geometry import heading_to
from chargeline.warmachine.table.measuring import distance, enemies, in_play, melee_range, within
from chargeline.warmachine.table.stats import charge_speed

# Between activations the nearest pairs are offered, so that the list stays short on a full table.
_PAIRS_TRIED = 60
_PAIRS_OFFERED = 16


def awaiting(
    position: Position, activation: Activation | None, attack: Attack | None, wound: Wound | None
) -> Awaiting | None:
    if wound:
        return _for_wound(position, wound)
    if activation is None:
        return None
    side = activation.side
    if attack:
        pair = (attack.by, attack.target)
        if attack.stage == "boost":
            return Awaiting(side, "decision", "boost", 0, True, ("boost", "pass"), pair)
        return Awaiting(side, "roll", attack.stage, attack.dice, about=pair)
    if activation.charge and activation.phase == "move":
        pair = (activation.charge.by, activation.charge.target)
        moves = tuple(_moves(position, *map(position.model, pair)))
        return Awaiting(side, "decision", "move", choices=moves, about=pair)
    if activation.phase == "place":
        unplaced = activation.unplaced
        return Awaiting(side, "decision", "place", choices=("place auto",), about=unplaced)
    steps = tuple(_actions(position, activation))
    return Awaiting(side, "decision", "attack", choices=steps, about=activation.members)


def openings(position: Position) -> tuple[str, ...]:
    """Steps that start an activation: a charge or an attack between the nearest enemies."""
    models = in_play(position)
    ready = [model for model in models if "activated" not in model.status]
    pairs = nsmallest(
        _PAIRS_TRIED,
        (
            (one, other)
            for one in ready
            if one.weapons
            for other in models
            if other.side != one.side
        ),
        key=lambda pair: distance(*pair),
    )
    offers = (steps for pair in pairs if (steps := list(_openings(position, *pair))))
    required = [f"activate {model.id}" for model in ready if "must-charge" in model.status]
    return (*(step for steps in islice(offers, _PAIRS_OFFERED) for step in steps), *required)


def _openings(position: Position, model: Model, target: Model) -> Iterator[str]:
    if declaring.refusal(position, model, target) is None:
        yield f"charge {model.id} {target.id}"
    unit = activating.members(position, model)
    if "forfeit-action" not in model.status and all("must-charge" not in m.status for m in unit):
        for weapon in model.weapons:
            if attacking.can_attack(position, model, target, weapon):
                yield str(attacking.Order(model, target, weapon.id))


def _moves(position: Position, charger: Model, target: Model) -> Iterator[str]:
    """Straight at the target, after a better lane if that way fails or earns no charge attack."""
    if charger.spd is not None:
        approach = Approach(position, charger, target)
        direct = approach.stops(heading_to(charger.at, target.at))
        if not (direct and earns_charge_attack(direct[-1][1])):
            best = approach.best()
            if best and (best.charge_attack or not direct):
                yield best.step
    yield "move direct"


def _for_wound(position: Position, wound: Wound) -> Awaiting:
    target = position.model(wound.target)
    if wound.stage == "defend":
        steps = (str(points.defence(target)), "pass")
        return Awaiting(target.side, "decision", "defend", 0, True, steps, (target.id,))
    roller = position.model(wound.by) if wound.by and wound.stage == "column" else target
    return Awaiting(roller.side, "roll", wound.stage, 1, about=(target.id,))


def _actions(position: Position, activation: Activation) -> Iterator[str]:
    if activation.phase == "fresh":
        for model in map(position.model, activation.members):
            yield from (f"charge {model.id} {one.id}" for one in _worth_charging(position, model))
        if activating.must_charge(position, activation):
            return
    for order in attacking.orders(position, activation):
        if activation.charge or "must-charge" not in order.by.status:
            yield str(order)
    if activating.unfinished(position, activation) is None:
        yield "end"


def _worth_charging(position: Position, model: Model) -> list[Model]:
    """Its legal targets within reach or, when there is none, the nearest beyond."""
    speed = 0 if model.spd is None else charge_speed(position, model)
    reach = speed + CHARGE_BONUS + (melee_range(model) or 0)
    near = [enemy for enemy in enemies(position, model) if within(model, enemy, reach)]
    found = list(declaring.legal_targets(position, model, near))
    return found or list(islice(declaring.legal_targets(position, model), 1))
