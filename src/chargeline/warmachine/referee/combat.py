"""An attack from its declaration to its damage roll (W7.1 to W7.6). Then see `injury`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from chargeline.core.errors import Refusal
from chargeline.warmachine.melee import attacks, points, wounds
from chargeline.warmachine.melee.blow import Blow, Tally
from chargeline.warmachine.melee.scene import scene
from chargeline.warmachine.position import Position, Weapon
from chargeline.warmachine.referee import activating, attacking, injury
from chargeline.warmachine.referee.attacking import Order
from chargeline.warmachine.referee.desk import Desk, refuse
from chargeline.warmachine.referee.state import Attack, Fighter, Listing, Log

_PAID = {
    "tokens": "warmachine.combat.paid-token",
    "focus": "warmachine.combat.paid-focus",
    "fury": "warmachine.combat.paid-fury",
    "force": "warmachine.combat.paid-force",
}
_ADDS_TO = {
    "attack": "warmachine.combat.adds-attack",
    "attack-dice": "warmachine.combat.adds-attack-dice",
    "damage": "warmachine.combat.adds-damage",
    "damage-dice": "warmachine.combat.adds-damage-dice",
    "def": "warmachine.combat.adds-def",
    "arm": "warmachine.combat.adds-arm",
}


def declare(desk: Desk, order: Order) -> None:
    """The steps `attack` and `buy`."""
    _join(desk, order)
    order = replace(order, by=desk.model(order.by.id))
    if refusal := attacking.refusal(desk.position, desk.acting, order):
        raise refusal
    by, target = order.by, order.target
    blow = attacking.blow_of(desk.acting, order, scene(desk.position, by, target))
    _announce(desk, order, blow)
    _use_up(desk, order)
    if desk.acting.charge:
        listing = Listing(by.id, target.id, order.name, blow.charge)
        desk.update_charge(attacks=Log(listing, desk.charge.attacks))
    if order.bought:
        _pay(desk, by.id, "bought-attack")
    if order.boost:
        _pay(desk, by.id, "boosted-attack")
    if "incorporeal" in by.rules:
        desk.put(replace(desk.model(by.id), rules=by.rules - {"incorporeal"}))
        desk.say("W8.incorporeal", "warmachine.combat.corporeal", model=by.id)

    attack = Attack(by.id, target.id, order.name, blow.charge, boost_hit=order.boost)
    if why := attacks.sure_hit(blow):
        desk.say(why.rule, "warmachine.combat.sure-hit", model=by.id, target=target.id, why=why.why)
        _hit(desk, attack)
        return
    dice = attacks.attack_dice(blow, order.boost)
    _itemise(desk, blow, [("attack-dice", dice)])
    if dice.total:
        desk.attack = replace(attack, dice=dice.total)
    else:
        desk.say("W7.2", "warmachine.combat.no-dice", model=by.id, target=target.id)
        _miss(desk)


def roll_to_hit(desk: Desk, attack: Attack, dice: tuple[int, ...]) -> None:
    hit = attacks.foregone(dice)
    if hit is None:
        hit = _beats_def(desk, blow_under_way(desk.position, attack), dice)
    else:
        code = "warmachine.combat.all-sixes" if hit else "warmachine.combat.all-ones"
        desk.say("W7.2", code, model=attack.by, target=attack.target, dice=dice)
    if hit:
        _hit(desk, replace(attack, critical=attacks.is_critical(dice)))
    else:
        _miss(desk)


def _beats_def(desk: Desk, blow: Blow, dice: tuple[int, ...]) -> bool:
    bonus, defense = attacks.attack_bonus(blow), attacks.target_def(blow)
    _itemise(desk, blow, [("attack", bonus), ("def", defense)])
    hit = attacks.hits(dice, attacks.number_to_hit(blow))
    numbers = {"mat": bonus.base, "total": sum(dice) + bonus.total, "def": defense.total}
    mods = [term for term in bonus.terms if term.value]
    pair = {"model": blow.attacker.id, "target": blow.target.id}
    code = "warmachine.combat.hit" if hit else "warmachine.combat.miss"
    desk.say("W7.2", code, **pair, dice=dice, mods=mods, **numbers)
    return hit


def offer_boost(desk: Desk, attack: Attack) -> None:
    """Open the window for boosting the damage roll, or go past it if there can be no boost."""
    if boost_refusal(desk.position, attack):
        await_damage(desk, attack)
    else:
        desk.attack = replace(attack, stage="boost", dice=0)


def boost_refusal(position: Position, attack: Attack) -> Refusal | None:
    if why := attacks.free_damage_boost(blow_under_way(position, attack)):
        return refuse("W7.5", "warmachine.attack.boosted-free", model=attack.by, why=why.why)
    if attack.boost_damage:
        return refuse("W7.5", "warmachine.attack.boosted-already", model=attack.by)
    return attacking.cannot_pay(position.model(attack.by), 1)


def boost(desk: Desk, attack: Attack) -> None:
    _pay(desk, attack.by, "boosted-damage")
    await_damage(desk, replace(attack, boost_damage=True))


def await_damage(desk: Desk, attack: Attack) -> None:
    blow = blow_under_way(desk.position, attack)
    dice = attacks.damage_dice(blow, attack.boost_damage)
    _itemise(desk, blow, [("damage-dice", dice)])
    if dice.total:
        desk.attack = replace(attack, stage="damage", dice=dice.total)
    else:
        roll_damage(desk, attack, ())


def roll_damage(desk: Desk, attack: Attack, dice: tuple[int, ...]) -> None:
    blow = blow_under_way(desk.position, attack)
    bonus, arm = attacks.damage_bonus(blow), attacks.target_arm(blow)
    _itemise(desk, blow, [("damage", bonus), ("arm", arm)])
    ignored = attacks.target_arm(replace(blow, weapon=_unchained(blow))).total - arm.total
    if ignored:
        desk.say("W8.chain-weapon", "warmachine.combat.chain", target=attack.target, arm=ignored)
    damage = attacks.damage(sum(dice), attacks.damage_margin(blow))
    desk.say(
        "W7.4",
        "warmachine.combat.damage" if dice else "warmachine.combat.damage-no-dice",
        model=attack.by,
        target=attack.target,
        dice=dice,
        pow=bonus.base,
        mods=[term for term in bonus.terms if term.value],
        total=sum(dice) + bonus.total,
        arm=arm.total,
        damage=damage,
    )
    desk.attack = None
    injury.rolled(desk, attack.target, damage, attack.by, blow.weapon)


def blow_under_way(position: Position, attack: Attack) -> Blow:
    """The attack's numbers as the table now stands, with its effects if it has hit."""
    by, target = position.model(attack.by), position.model(attack.target)
    weapon = attacking.weapon_named(by, attack.weapon)
    blow = Blow(by, target, weapon, scene(position, by, target), attack.charge_attack)
    return blow if attack.stage == "attack" else attacks.land(blow, attack.critical)


def _unchained(blow: Blow) -> Weapon:
    return replace(blow.weapon, rules=blow.weapon.rules - {"chain-weapon"})


def _join(desk: Desk, order: Order) -> None:
    """Make sure that the attacker's activation is the one under way, and may attack (W3.8)."""
    by = order.by
    if "activated" in by.status:
        raise activating.already_activated(desk, by)
    if desk.activation is None:
        activating.begin(desk, by)
    elif by.id not in desk.acting.members:
        code = "warmachine.activation.anothers"
        raise refuse(None, code, model=by.id, others=desk.acting.members)
    if duty := activating.must_charge(desk.position, desk.acting):
        raise duty
    if desk.acting.charge is None and "must-charge" in by.status:
        raise refuse("W3.8", "warmachine.activation.forfeits", others=[by.id])
    activating.forfeit_required_charge(desk)
    if desk.activation is None:
        raise refuse("W7.1", "warmachine.attack.forfeited", model=by.id)


def _announce(desk: Desk, order: Order, blow: Blow) -> None:
    activation = desk.acting
    pair = {"model": order.by.id, "target": order.target.id}
    if order.bought:
        desk.say("W7.6", "warmachine.combat.bought", **pair, weapon=order.name)
    else:
        code = "warmachine.combat.special" if order.special else "warmachine.combat.initial"
        desk.say("W7.1", code, **pair, weapon=order.name)
    desk.say_not_counted(order.by, order.target)
    if activation.charge is None or activation.has_attacked(order.by.id):
        return
    trooper = attacking.is_trooper(order.by)
    if blow.charge:
        desk.say("W6.5" if trooper else "W5.5", "warmachine.combat.charge-attack", **pair)
    elif not trooper and order.target.id != activation.charge.target:
        code = "warmachine.combat.another-target"
        desk.say("W5.6", code, **pair, other=activation.charge.target)
    elif order.by.id in dict(activation.engaged):
        desk.say("W6.7", "warmachine.combat.was-engaged", **pair)
    elif activation.charged:
        desk.say("W6.6", "warmachine.combat.not-charged", **pair)


def _use_up(desk: Desk, order: Order) -> None:
    """Make the attacker the one that is fighting, with this attack no longer open to it."""
    fighter, finished = desk.acting.fighter, desk.acting.finished
    if fighter is None or fighter.id != order.by.id:
        finished |= {fighter.id} if fighter else set()
        names = (weapon.id for weapon in order.by.weapons for _ in range(weapon.count))
        fighter = Fighter(order.by.id, tuple(names))
    initials = list(fighter.initials)
    if order.bought and initials:
        desk.say("W7.6", "warmachine.combat.gives-up", model=order.by.id, weapons=fighter.initials)
    if order.bought or order.special:
        initials.clear()
    else:
        initials.remove(order.name)
        if (count := order.weapon.count) > 1:
            data = {"weapon": order.name, "count": count, "left": initials.count(order.name)}
            desk.say("W8.count", "warmachine.combat.one-of", model=order.by.id, **data)
    fighter = replace(fighter, initials=tuple(initials))
    desk.update(phase="fight", fighter=fighter, finished=finished)


def _pay(desk: Desk, name: str, purchase: str) -> None:
    how = points.payment(desk.model(name))
    assert how is not None
    paid = points.pay(desk.model(name), how)
    desk.put(paid)
    now = {"tokens": paid.tokens, "focus": paid.focus}.get(how, paid.fury)
    desk.say("W7.6", _PAID[how], model=name, purchase=purchase, now=now)


def _miss(desk: Desk) -> None:
    desk.attack = None
    desk.update_listing(hit=False, damage=0)


def _hit(desk: Desk, attack: Attack) -> None:
    attack = replace(attack, stage="boost")
    blow = blow_under_way(desk.position, attack)
    desk.update_listing(hit=True)
    pair = {"model": attack.by, "target": attack.target}
    if attack.critical and blow.weapon.on_crit:
        desk.say("W7.2", "warmachine.combat.critical", **pair)
    for effect in blow.effects:
        rule = "W8.on-hit" if effect in blow.weapon.on_hit else "W8.on-crit"
        desk.say(rule, "warmachine.combat.effect", **pair, effect=effect)
    steady = wounds.steady(blow.target, blow.scene.closed_ranks)
    if steady and "knockdown" in blow.effects:
        desk.say(f"W8.{steady}", "warmachine.injury.steady", model=attack.target, why=steady)
    desk.put(blow.target)
    if "sustain" in blow.effects and (fighter := desk.acting.fighter):
        sustained = fighter.sustained | {(blow.weapon.id, attack.target)}
        desk.update(fighter=replace(fighter, sustained=sustained))
    if attacks.harmless(blow):
        desk.say("W8.incorporeal", "warmachine.combat.harmless", **pair)
        desk.attack = None
        desk.update_listing(damage=0)
        return
    if "incorporeal" in blow.target.rules:
        desk.say("W8.magical", "warmachine.combat.magical", **pair, weapon=attack.weapon)
    offer_boost(desk, attack)


def _itemise(desk: Desk, blow: Blow, tallies: Iterable[tuple[str, Tally]]) -> None:
    """A ruling for each rule that changed one of the attack's numbers."""
    for number, tally in tallies:
        for term in tally.terms:
            data = {"model": blow.attacker.id, "target": blow.target.id, "why": term.why}
            if term.value:
                desk.say(term.rule, _ADDS_TO[number], **data, value=term.value)
            else:
                desk.say(term.rule, "warmachine.combat.base-def", **data, value=tally.base)
