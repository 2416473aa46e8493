"""W7.1 and W5.4: whom a model can attack in melee."""

from __future__ import annotations

from chargeline.warmachine.play.activation import Activation, is_trooper
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.sight import sees
from chargeline.warmachine.table.measuring import enemies_near, melee_range, within


def can_attack(
    position: Position, attacker: Model, target: Model, weapon: Weapon | None = None
) -> bool:
    """W7.1: an enemy in range and in sight. With no `weapon`, any of the attacker's will do."""
    reach = melee_range(attacker)
    return (
        reach is not None
        and target.side != attacker.side
        and not (target.destroyed or attacker.destroyed)
        and within(attacker, target, weapon.range if weapon else reach)
        and sees(position, attacker, target)
    )


def targets(position: Position, attacker: Model) -> list[Model]:
    """The enemies that some weapon of its can attack."""
    near = enemies_near(position, attacker, melee_range(attacker) or 0)
    return [enemy for enemy in near if can_attack(position, attacker, enemy)]


def has_target(position: Position, attacker: Model) -> bool:
    if (found := position.memo.get(key := ("has target", attacker.id))) and found[0] is attacker:
        return bool(found[1])
    near = enemies_near(position, attacker, melee_range(attacker) or 0)
    position.memo[key] = attacker, any(can_attack(position, attacker, enemy) for enemy in near)
    return bool(position.memo[key][1])


def bound_target(position: Position, activation: Activation, model: Model) -> str | None:
    """W5.4: the target that its next attack must be at. W5.6 frees it if it cannot reach that."""
    charge = activation.charge
    if charge is None or is_trooper(model) or activation.has_attacked(model.id):
        return None
    return charge.target if can_attack(position, model, position.model(charge.target)) else None
