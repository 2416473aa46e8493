"""When landings are provably the best: every attacker has all that any landing could give it."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.warmachine import attacking, declaring
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.measuring import in_play
from chargeline.warmachine.odds.fight import Striker
from chargeline.warmachine.odds.strikers import Leg, strikers
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State


def unbeatable(state: State, runs: Sequence[Sequence[Leg]], target: Model) -> bool:
    """Whether no lane or placement can beat the best of `runs`, given that more harm is better."""
    if any(model.aura for model in in_play(state.position)):
        return False
    stood = any(legs and legs[0][1].charges == state.charges for legs in runs)
    return any(
        all(
            _ideal(state, after, target, first=i == 0, may_stand=stood and len(legs) == 1)
            for i, (steps, after) in enumerate(legs)
            if steps or after.window == "fresh"
        )
        for legs in runs
    )


def _ideal(start: State, after: State, target: Model, first: bool, may_stand: bool) -> bool:
    """`first`: nobody moves before it. `may_stand`: not charging is among the runs."""
    position = start.position
    if after.activation:
        members = [position.model(name) for name in after.activation.members]
    elif first and after.charges != start.charges:
        members = [position.model(after.charges[-1].by)]
    else:
        return False
    mover = members[0]
    alone = first and len(members) == 1 and mover.unit is None
    declared = first and start.window in ("move", "place")
    if not declared:
        if all(declaring.charger_refusal(position, model) for model in members):
            return first
        # A charge that is paid for may do less than attacking from where it stands.
        pays = any(
            declaring.fee(model) and attacking.can_attack(position, model, target)
            for model in members
        )
        if pays and not may_stand:
            return False
    could_charge_attack = not (first and start.window == "place")
    if alone and (not declared or start.charges[-1].target == target.id):
        approach = Approach(position, mover, target)
        if not approach.lanes:
            return True
        could_charge_attack = bool(approach.bonus_lanes)
    found = strikers(after, target.id)
    return len(found) == len(members) and all(
        _has_all(striker, target, could_charge_attack, len(members) > 1) for striker in found
    )


def _has_all(striker: Striker, target: Model, could_charge_attack: bool, mates: bool) -> bool:
    charge = striker.hand.charge
    return (
        striker.weapons == striker.model.weapons
        and not striker.scene.cover
        and (striker.scene.flanked or not (mates and "gang" in striker.model.rules))
        and ("set-defense" not in target.rules if charge else not could_charge_attack)
    )
