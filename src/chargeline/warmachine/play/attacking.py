"""W7.1, W7.6 and W5.4: which attacks a model may declare."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chargeline.core.errors import Refusal
from chargeline.core.names import fold, unknown
from chargeline.warmachine.melee import attacks, points
from chargeline.warmachine.melee.blow import Blow, Scene, special_weapon
from chargeline.warmachine.play.activation import Activation, is_trooper, may_act
from chargeline.warmachine.play.sighting import unseen
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.sight import sees, sight
from chargeline.warmachine.table.measuring import distance, enemies, melee_range, within


@dataclass(frozen=True, slots=True)
class Order:
    """An `attack` or a `buy`, as a step gives it. `name` is a weapon's id or a special's."""

    by: Model
    target: Model
    name: str
    bought: bool = False
    boost: bool = False

    @property
    def special(self) -> bool:
        return all(weapon.id != self.name for weapon in self.by.weapons)

    @property
    def weapon(self) -> Weapon:
        return weapon_named(self.by, self.name)

    def __str__(self) -> str:
        verb = "buy" if self.bought else "attack"
        return f"{verb} {self.by.id} {self.target.id} {self.name}" + " boost" * self.boost


def attack_names(model: Model) -> list[str]:
    return [weapon.id for weapon in model.weapons] + [special.id for special in model.specials]


def spelt_weapon(model: Model, typed: str) -> str:
    """A weapon's or a special's id as the file spells it."""
    for name in attack_names(model):
        if fold(name) == fold(typed):
            return name
    raise unknown(typed, attack_names(model), "weapon")


def weapon_named(model: Model, name: str) -> Weapon:
    weapons = {fold(weapon.id): weapon for weapon in model.weapons}
    if fold(name) in weapons:
        return weapons[fold(name)]
    special = next(special for special in model.specials if special.id == name)
    return special_weapon(weapons[fold(special.weapon)], special)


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
    return [enemy for enemy in enemies(position, attacker) if can_attack(position, attacker, enemy)]


def bound_target(position: Position, activation: Activation, model: Model) -> str | None:
    """W5.4: the target that its next attack must be at. W5.6 frees it if it cannot reach that."""
    charge = activation.charge
    if charge is None or is_trooper(model) or activation.has_attacked(model.id):
        return None
    return charge.target if can_attack(position, model, position.model(charge.target)) else None


def refusal(position: Position, activation: Activation, order: Order) -> Refusal | None:
    return (
        _no_action(activation, order.by)
        or _not_its_attack(activation, order)
        or _wrong_target(position, activation, order)
        or _out_of_reach(position, order)
        or _unaffordable(activation, order)
    )


def orders(position: Position, activation: Activation) -> Iterator[Order]:
    """Every attack that may be declared now."""
    for model in map(position.model, activation.members):
        yield from orders_of(position, activation, model)


def orders_of(position: Position, activation: Activation, model: Model) -> Iterator[Order]:
    if not may_act(activation, model):
        return
    bound = bound_target(position, activation, model)
    for target in [position.model(bound)] if bound else targets(position, model):
        for bought in (False, True):
            for name in attack_names(model):
                order = Order(model, target, name, bought)
                if _not_its_attack(activation, order):
                    continue
                if within(model, target, order.weapon.range):
                    both = (order, replace(order, boost=True))
                    yield from (one for one in both if not _unaffordable(activation, one))


def blow_of(activation: Activation, order: Order, scene: Scene) -> Blow:
    by, target, weapon, fighter = order.by, order.target, order.weapon, activation.fighter
    sustained = fighter.sustained if fighter and fighter.id == by.id else frozenset()
    charge = activation.is_charge_attack(by.id, target.id)
    return Blow(by, target, weapon, scene, charge, (weapon.id, target.id) in sustained)


def _no_action(activation: Activation, model: Model) -> Refusal | None:
    if model.id in activation.finished:
        return refuse("W7.1", "warmachine.attack.finished", model=model.id)
    if may_act(activation, model):
        return None
    if "forfeit-action" not in model.status:
        return refuse(None, "warmachine.activation.over", model=model.id)
    forfeits = dict(activation.charge.forfeits if activation.charge else ())
    return refuse(forfeits.get(model.id, "W7.1"), "warmachine.attack.forfeited", model=model.id)


def _not_its_attack(activation: Activation, order: Order) -> Refusal | None:
    fighter = activation.fighter if activation.has_attacked(order.by.id) else None
    data = {"model": order.by.id, "weapon": order.name}
    if order.bought:
        if order.special:
            return refuse("W7.6", "warmachine.attack.special-bought", **data)
        return None if fighter else refuse("W7.6", "warmachine.attack.bought-first", **data)
    if order.special:
        if fighter:
            return refuse("W7.1", "warmachine.attack.special-late", **data)
        if attacks.weapon_crippled(order.by, order.weapon):
            return refuse("W7.9", "warmachine.attack.special-crippled", **data)
    elif fighter and order.name not in fighter.initials:
        return refuse("W7.1", "warmachine.attack.no-initial", **data)
    return None


def _wrong_target(position: Position, activation: Activation, order: Order) -> Refusal | None:
    model, target = order.by.id, order.target.id
    if order.target.destroyed:
        return refuse("W7.1", "warmachine.activation.destroyed", model=target)
    if order.target.side == order.by.side:
        return refuse("W7.1", "warmachine.attack.friend", model=model, target=target)
    if (bound := bound_target(position, activation, order.by)) not in (None, target):
        return refuse("W5.4", "warmachine.attack.not-the-target", model=model, target=bound)
    return None


def _out_of_reach(position: Position, order: Order) -> Refusal | None:
    by, target, reach = order.by, order.target, order.weapon.range
    data = {"model": by.id, "target": target.id}
    if melee_range(by) is None:
        status = "knocked-down" if "knocked-down" in by.status else "stationary"
        return refuse("W7.1", "warmachine.attack.down", **data, status=status)
    if not within(by, target, reach):
        gap = distance(by, target)
        numbers = {"gap": gap, "range": reach, "short": gap - reach}
        return refuse("W7.1", "warmachine.attack.too-far", **data, **numbers, weapon=order.name)
    view = sight(position, by, target)
    if not view.clear:
        return unseen("W7.1", "warmachine.attack.unseen", view, **data)
    return None


def _unaffordable(activation: Activation, order: Order) -> Refusal | None:
    model = order.by.id
    if order.boost:
        # Where the models stand has no bearing on whether there is a roll to boost.
        blow = blow_of(activation, order, Scene())
        if why := attacks.sure_hit(blow):
            return refuse("W7.5", "warmachine.attack.no-roll-to-boost", model=model, why=why.why)
        if why := attacks.free_attack_boost(blow):
            return refuse("W7.5", "warmachine.attack.boosted-free", model=model, why=why.why)
    return cannot_pay(order.by, order.bought + order.boost)


def cannot_pay(model: Model, cost: int) -> Refusal | None:
    """W7.6: why it cannot pay for this many boosts and bought attacks."""
    left = points.points(model)
    if cost <= left:
        return None
    code = "warmachine.attack.cannot-pay"
    if points.mind_crippled(model) and points.currency(model) in ("focus", "force"):
        code = "warmachine.attack.cannot-pay-crippled"
    return refuse("W7.6", code, model=model.id, cost=cost, left=left)
