"""When a run of several charges is provably the best: each has all that any landing could give."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.warmachine.melee.bonuses import gains_by_flanking, spoils_a_charge
from chargeline.warmachine.odds.fight import Striker
from chargeline.warmachine.odds.strikers import Leg, strikers
from chargeline.warmachine.play import attacking, fees
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import in_play


def unbeatable(position: Position, legs: Sequence[Leg], target: Model) -> bool:
    """Whether no lane or placement can do better, given that more harm is better."""
    if spoils_a_charge(target) or any(model.aura for model in in_play(position)):
        return False
    return all(
        (not steps and after.window == "fight") or _ideal(position, after, target)
        for steps, after in legs
    )


def _ideal(position: Position, after: State, target: Model) -> bool:
    if after.activation is None:
        return False
    members = list(map(position.model, after.activation.members))
    # A charge that is paid for may do less than attacking from where it stands.
    if any(fees.fee(m) and attacking.can_attack(position, m, target) for m in members):
        return False
    found = strikers(after, target.id)
    return len(found) == len(members) and all(_has_all(one, len(found) > 1) for one in found)


def _has_all(striker: Striker, mates: bool) -> bool:
    return (
        striker.hand.charge
        and striker.weapons == striker.model.weapons
        and not striker.scene.cover
        and (striker.scene.flanked or not (mates and gains_by_flanking(striker.model)))
    )
