"""Ruling on an attack that a model declares in its own activation (W5.3, W5.4, W7.1, W13.6)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from chargeline.core.agenda import Roll
from chargeline.core.errors import BadScenario, Refusal
from chargeline.warmachine.abilities.queries import can
from chargeline.warmachine.attack import sequence, targeting
from chargeline.warmachine.attack.combat_action import (
    Barred,
    Means,
    Opening,
    arsenal,
)
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.attack.triggers import fire
from chargeline.warmachine.play import melee_targets, paying
from chargeline.warmachine.play.activation import Activation, CombatAction, is_trooper, may_act
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Gun, Model, Position
from chargeline.warmachine.table.measuring import enemies

_BOOSTED = frozenset({"attack"})


class Order(NamedTuple):
    """An attack as a step gives it. `name` is that of its `Means`."""

    by: str
    target: str
    name: str
    bought: bool = False
    boost: bool = False
    helpers: tuple[str, ...] = ()
    via: str | None = None


def declare(play: Play, order: Order) -> None:
    """Rule on an attack in its attacker's activation, pay for it and start it."""
    position, activation = play.position, play.acting
    if refused := refusal(position, activation, order):
        raise refused
    means, opening, attack = _planned(position, activation, order)
    _announce(play, order, means, attack)
    if not means.is_spell:
        _use_up(play, order, means, opening)
    launch(play, attack, means, opening)
    if opening.rate:
        play.push(RateRoll(order.by, order.name, opening.rate))


def attack_of(order: Order, means: Means, opening: Opening, first: bool, charge: bool) -> Attack:
    """The attack that an order makes. With `charge`, a first melee attack is a charge attack."""
    facts = ["own-activation"]
    if opening.initial:
        facts.append("initial")
    if first and not means.is_spell:
        facts.append("first-attack")
        if charge and means.kind == "melee":
            facts.append("charge-attack")
    if order.helpers:
        facts.append("combined")
    return Attack(
        order.by,
        order.target,
        means.arms,
        means.facts.union(facts),
        _BOOSTED if order.boost else frozenset(),
        len(order.helpers) + 1 if order.helpers else 0,
        order.via,
    )


def launch(play: Play, attack: Attack, means: Means, opening: Opening) -> None:
    """Pay for an attack that is legal, and start it."""
    if means.is_spell:
        pay_for_spell(play, attack.by, means.name, len(opening.purchases))
    elif opening.purchases:
        paying.pay(play, attack.by, opening.purchases[0], "bought-attack")
    if attack.boosted:
        paying.pay(play, attack.by, "boost", "boosted-attack")
    sequence.begin(play, attack, means.name)


def pay_for_spell(play: Play, name: str, spell: str, cost: int) -> None:
    paying.pay(play, name, "spell", spell, cost)
    if (model := play.model(name)).type == "warbeast":
        play.put(replace(model, memory=model.memory | {("animus",)}))
    fire(play, "after-cast", play.model(name))


def unaffordable(position: Position, attack: Attack, opening: Opening) -> Refusal | None:
    model, purchases = position.model(attack.by), opening.purchases
    if not attack.boosted:
        return paying.cannot_pay(position, model, *purchases) if purchases else None
    unboosted = attack._replace(boosted=frozenset())
    refused = sequence.boost_refusal(position, unboosted, "attack")
    if refused and (refused.rule == "W7.5" or not purchases):
        return refused
    return paying.cannot_pay(position, model, *purchases, "boost")


def use_action(play: Play, model: Model, kind: str) -> None:
    """Spend a model's Combat Action on a `power` attack, a `special` attack or an `action`."""
    _take_turn(play, CombatAction(model.id, (), frozenset({kind, "melee"})))


def refusal(position: Position, activation: Activation, order: Order) -> Refusal | None:
    model = position.model(order.by)
    means = arsenal(position, model).means[order.name]
    if refused := _closed(position, activation, model, means, order.bought):
        return refused
    _, opening, attack = _planned(position, activation, order)
    return (
        _wrong_target(position, activation, order, means)
        or targeting.unreachable(position, attack, order.name)
        or _wrong_helpers(position, activation, order, means)
        or unaffordable(position, attack, opening)
    )


def orders(position: Position, activation: Activation, model: Model, kind: str) -> Iterator[Order]:
    """A model's attacks of one kind that may be declared now, and are in range."""
    every = [one for one in arsenal(position, model).means.values() if one.kind == kind]
    if not every:
        return
    bound = melee_targets.bound_target(position, activation, model)
    if kind == "melee":
        targets = [position.model(bound)] if bound else melee_targets.targets(position, model)
    else:
        targets = enemies(position, model)
    nodes = [node.id for node in targeting.nodes(position, model)] if kind == "magic" else []
    for target in targets:
        for bought in (False, True):
            for means in every:
                for via in (None, *(nodes if means.is_spell else ())):
                    order = Order(model.id, target.id, means.name, bought, via=via)
                    # A gun with no range, or a spell with no cost, is not offered.
                    with suppress(BadScenario):
                        yield from _variants(position, activation, order, means)


def helpers(
    position: Position, activation: Activation, model: Model, target: Model, means: Means
) -> list[Model]:
    """W13.6: the troopers that could join in its attack."""
    combine = f"combine-{means.kind}"
    if means.kind == "magic" or "basic" not in means.facts or "spray" in means.facts:
        return []
    if activation.has_attacked(model.id) or not can(position, model, combine):
        return []
    return [
        mate
        for mate in map(position.model, activation.members)
        if mate.id != model.id
        and may_act(activation, mate)
        and not activation.has_attacked(mate.id)
        and can(position, mate, combine)
        and not (means.kind == "ranged" and owes_melee(position, activation, mate))
        and any(
            targeting.is_worth_aiming(
                position, Attack(mate.id, target.id, its.arms, its.facts), its.name
            )
            for its in arsenal(position, mate).means.values()
            if its.kind == means.kind and "basic" in its.facts
        )
    ]


def owes_melee(position: Position, activation: Activation, model: Model) -> bool:
    """W5.3, W6.4: whether it has charged, and its first attack must still be a melee attack."""
    if activation.charge is None or activation.has_attacked(model.id):
        return False
    return may_act(activation, model) and melee_targets.has_target(position, model)


def suits_a_charger(position: Position, model: Model, means: Means) -> bool:
    """W5.3, W10.1: whether a model that has charged can attack with this at all."""
    if means.kind == "melee" or means.is_spell:
        return True
    return means.kind == "ranged" and bool(can(position, model, "attack-and-shoot"))


def cannot_cast(position: Position, activation: Activation, model: Model) -> Refusal | None:
    """W10.4: why it can cast no spell at this moment."""
    if model.id in activation.finished:
        return refuse("W7.1", "warmachine.attack.finished", model=model.id)
    if owes_melee(position, activation, model):
        return refuse("W10.4", "warmachine.attack.spell-in-charge", model=model.id)
    return None


def no_action(activation: Activation, model: Model) -> Refusal | None:
    if model.id in activation.finished:
        return refuse("W7.1", "warmachine.attack.finished", model=model.id)
    if may_act(activation, model):
        return None
    if "forfeit-action" not in model.status:
        return refuse(None, "warmachine.activation.over", model=model.id)
    rule = dict(activation.forfeits).get(model.id, "W7.1")
    return refuse(rule, "warmachine.attack.forfeited", model=model.id)


def combat_action_of(activation: Activation, model: Model) -> CombatAction | None:
    combat_action = activation.combat_action
    return combat_action if combat_action and combat_action.id == model.id else None


@dataclass(frozen=True, repr=False)
class RateRoll(Roll[Play]):
    """A gun's rate of fire, which is rolled as its first shot is declared."""

    purpose: ClassVar[str] = "rof"
    model: str
    gun: str
    arms: Gun

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.model,)

    def dice_count(self, play: Play) -> int:
        return self.arms.rof_dice

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        combat_action, more = play.acting.combat_action, self.arms.shots(dice) - 1
        assert combat_action is not None
        play.update(combat_action=combat_action.with_shots(self.gun, more))
        data = {"model": self.model, "weapon": self.gun, "dice": dice, "shots": more + 1}
        play.say("W10.1", "warmachine.combat.rate-of-fire", **data)


def _planned(
    position: Position, activation: Activation, order: Order
) -> tuple[Means, Opening, Attack]:
    model = position.model(order.by)
    found, combat_action = arsenal(position, model), combat_action_of(activation, model)
    means = found.means[order.name]
    opening = found.opening(combat_action, means, order.bought)
    assert isinstance(opening, Opening)
    charge = all(
        activation.is_charge_attack(one, order.target) for one in (order.by, *order.helpers)
    )
    return means, opening, attack_of(order, means, opening, combat_action is None, charge)


def _variants(
    position: Position, activation: Activation, order: Order, means: Means
) -> Iterator[Order]:
    """The order with and without a boost, alone and with ever more of its unit."""
    model, target = position.model(order.by), position.model(order.target)
    if _closed(position, activation, model, means, order.bought):
        return
    _, opening, attack = _planned(position, activation, order)
    if unaffordable(position, attack, opening):
        return
    if not targeting.is_worth_aiming(position, attack, order.name):
        return
    able = [mate.id for mate in helpers(position, activation, model, target, means)]
    for count in range(len(able) + 1):
        yield (combined := order._replace(helpers=tuple(able[:count])))
        boosted = combined._replace(boost=True)
        if not unaffordable(position, _planned(position, activation, boosted)[2], opening):
            yield boosted


def _closed(
    position: Position, activation: Activation, model: Model, means: Means, bought: bool
) -> Refusal | None:
    """Why it cannot attack with this now, whatever the target."""
    if (
        refused := cannot_cast(position, activation, model)
        if means.is_spell
        else no_action(activation, model)
    ):
        return refused
    opening = arsenal(position, model).opening(combat_action_of(activation, model), means, bought)
    if isinstance(opening, Barred):
        why = opening.rule.removeprefix("W8.")
        return refuse(opening.rule, opening.code, model=model.id, weapon=means.name, why=why)
    if (
        means.kind != "melee"
        and not means.is_spell
        and activation.charge
        and (owes_melee(position, activation, model) or not suits_a_charger(position, model, means))
    ):
        rule = "W6.4" if is_trooper(model) else "W5.3"
        return refuse(rule, "warmachine.attack.charged", model=model.id)
    return None


def _wrong_target(
    position: Position, activation: Activation, order: Order, means: Means
) -> Refusal | None:
    model, target = position.model(order.by), position.model(order.target)
    rule = {"melee": "W7.1", "ranged": "W10.1"}.get(means.kind, "W10.4")
    if target.destroyed:
        return refuse(rule, "warmachine.activation.destroyed", model=target.id)
    if target.side == model.side:
        return refuse(rule, "warmachine.attack.friend", model=model.id, target=target.id)
    if (bound := melee_targets.bound_target(position, activation, model)) not in (None, target.id):
        return refuse("W5.4", "warmachine.attack.not-the-target", model=model.id, target=bound)
    return None


def _wrong_helpers(
    position: Position, activation: Activation, order: Order, means: Means
) -> Refusal | None:
    if not order.helpers:
        return None
    model, target = position.model(order.by), position.model(order.target)
    able = {mate.id for mate in helpers(position, activation, model, target, means)}
    if others := [name for name in order.helpers if name not in able]:
        data = {"model": order.by, "target": order.target, "others": others}
        return refuse("W13.6", "warmachine.attack.cannot-combine", **data)
    return None


def _announce(play: Play, order: Order, means: Means, attack: Attack) -> None:
    activation, model = play.acting, play.model(order.by)
    pair = {"model": order.by, "target": order.target}
    if order.bought:
        play.say("W7.6", "warmachine.combat.bought", **pair, weapon=order.name)
    elif means.special:
        play.say("W7.1", "warmachine.combat.special", **pair, weapon=order.name)
    elif means.kind == "melee":
        play.say("W7.1", "warmachine.combat.initial", **pair, weapon=order.name)
    elif means.kind == "ranged":
        play.say("W10.1", "warmachine.combat.shoots", **pair, weapon=order.name)
    else:
        code = "warmachine.combat.channels" if order.via else "warmachine.combat.casts"
        play.say("W10.4", code, **pair, weapon=order.name, other=order.via)
    if order.helpers:
        play.say("W13.6", "warmachine.combat.combined", **pair, others=order.helpers)
    play.say_not_counted(model, play.model(order.target))
    if activation.charge is None or means.kind != "melee" or activation.has_attacked(order.by):
        return
    if "charge-attack" in attack.facts:
        play.say("W6.5" if is_trooper(model) else "W5.5", "warmachine.combat.charge-attack", **pair)
    elif not is_trooper(model) and order.target != activation.charge.target:
        play.say("W5.6", "warmachine.combat.another-target", **pair, other=activation.charge.target)
    elif order.by in dict(activation.engaged):
        play.say("W6.7", "warmachine.combat.was-engaged", **pair)
    elif activation.charged and order.target not in activation.charged:
        play.say("W6.6", "warmachine.combat.not-charged", **pair)


def _use_up(play: Play, order: Order, means: Means, opening: Opening) -> None:
    before, after = combat_action_of(play.acting, play.model(order.by)), opening.after
    assert after is not None
    if order.bought and before and (unmade := before.initials + before.shots):
        play.say("W7.6", "warmachine.combat.gives-up", model=order.by, weapons=unmade)
    elif opening.initial and (count := getattr(means.arms, "count", 1)) > 1:
        data = {"weapon": order.name, "count": count, "left": after.initials.count(order.name)}
        play.say("W8.count", "warmachine.combat.one-of", model=order.by, **data)
    _take_turn(play, after)
    play.update(finished=play.acting.finished.union(order.helpers))


def _take_turn(play: Play, combat_action: CombatAction) -> None:
    """W7.1: a trooper that starts its attacks ends those of the one before."""
    last, finished = play.acting.combat_action, play.acting.finished
    if last and last.id != combat_action.id:
        finished |= {last.id}
    play.update(phase="fight", combat_action=combat_action, finished=finished)
