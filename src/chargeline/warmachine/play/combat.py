"""An attack from its declaration to its damage roll (W7.1 to W7.6). Then see `injury`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from chargeline.core.agenda import Roll, Wait, Window
from chargeline.core.errors import Refusal
from chargeline.warmachine.melee import attacks, points, wounds
from chargeline.warmachine.melee.blow import Blow, Tally
from chargeline.warmachine.melee.scene import scene
from chargeline.warmachine.play import attacking, injury
from chargeline.warmachine.play.activation import Attack, Fighter, Listing, is_trooper
from chargeline.warmachine.play.attacking import Order
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Position, Weapon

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


@dataclass(frozen=True)
class AttackStage(Wait[Play]):
    attack: Attack

    def about(self, play: Play) -> tuple[str, ...]:
        return self.attack.by, self.attack.target

    def target(self, play: Play) -> str:
        return self.attack.target

    def dice_count(self, play: Play) -> int:
        return self.attack.dice


class AttackRoll(AttackStage, Roll[Play]):
    purpose: ClassVar[str] = "attack"

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        roll_to_hit(play, self.attack, dice)


class BoostWindow(AttackStage, Window[Play]):
    purpose: ClassVar[str] = "boost"

    def waits(self, play: Play) -> bool:
        return not boost_refusal(play.position, self.attack)

    def run(self, play: Play) -> None:
        await_damage(play, self.attack)

    def decline(self, play: Play) -> None:
        play.say("W7.5", "warmachine.combat.no-boost", model=self.attack.by)
        self.run(play)


class DamageRoll(AttackStage, Roll[Play]):
    purpose: ClassVar[str] = "damage"

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        roll_damage(play, self.attack, dice)


def declare(play: Play, order: Order) -> None:
    """The steps `attack` and `buy`."""
    if refusal := attacking.refusal(play.position, play.acting, order):
        raise refusal
    by, target = order.by, order.target
    blow = attacking.blow_of(play.acting, order, scene(play.position, by, target))
    _announce(play, order, blow)
    _use_up(play, order)
    play.list_attack(Listing(by.id, target.id, order.name, blow.charge))
    if order.bought:
        _pay(play, by.id, "bought-attack")
    if order.boost:
        _pay(play, by.id, "boosted-attack")
    if "incorporeal" in by.rules:
        play.put(replace(play.model(by.id), rules=by.rules - {"incorporeal"}))
        play.say("W8.incorporeal", "warmachine.combat.corporeal", model=by.id)

    attack = Attack(by.id, target.id, order.name, blow.charge, boost_hit=order.boost)
    if why := attacks.sure_hit(blow):
        play.say(why.rule, "warmachine.combat.sure-hit", model=by.id, target=target.id, why=why.why)
        _hit(play, attack)
        return
    dice = attacks.attack_dice(blow, order.boost)
    _itemise(play, blow, [("attack-dice", dice)])
    if dice.total:
        play.push(AttackRoll(replace(attack, dice=dice.total)))
    else:
        play.say("W7.2", "warmachine.combat.no-dice", model=by.id, target=target.id)
        _miss(play, attack)


def roll_to_hit(play: Play, attack: Attack, dice: tuple[int, ...]) -> None:
    hit = attacks.foregone(dice)
    if hit is None:
        hit = _beats_def(play, blow_under_way(play.position, attack), dice)
    else:
        code = "warmachine.combat.all-sixes" if hit else "warmachine.combat.all-ones"
        play.say("W7.2", code, model=attack.by, target=attack.target, dice=dice)
    if hit:
        _hit(play, replace(attack, critical=attacks.is_critical(dice)))
    else:
        _miss(play, attack)


def _beats_def(play: Play, blow: Blow, dice: tuple[int, ...]) -> bool:
    bonus, defense = attacks.attack_bonus(blow), attacks.target_def(blow)
    _itemise(play, blow, [("attack", bonus), ("def", defense)])
    hit = attacks.hits(dice, attacks.number_to_hit(blow))
    numbers = {
        "mat": bonus.base,
        "total": sum(dice) + bonus.total,
        "def": defense.total,
    }
    mods = [term for term in bonus.terms if term.value]
    pair = {"model": blow.attacker.id, "target": blow.target.id}
    code = "warmachine.combat.hit" if hit else "warmachine.combat.miss"
    play.say("W7.2", code, **pair, dice=dice, mods=mods, **numbers)
    return hit


def boost_refusal(position: Position, attack: Attack) -> Refusal | None:
    if why := attacks.free_damage_boost(blow_under_way(position, attack)):
        return refuse("W7.5", "warmachine.attack.boosted-free", model=attack.by, why=why.why)
    if attack.boost_damage:
        return refuse("W7.5", "warmachine.attack.boosted-already", model=attack.by)
    return attacking.cannot_pay(position.model(attack.by), 1)


def boost(play: Play, attack: Attack) -> None:
    _pay(play, attack.by, "boosted-damage")
    await_damage(play, replace(attack, boost_damage=True))


def await_damage(play: Play, attack: Attack) -> None:
    blow = blow_under_way(play.position, attack)
    dice = attacks.damage_dice(blow, attack.boost_damage)
    _itemise(play, blow, [("damage-dice", dice)])
    if dice.total:
        play.push(DamageRoll(replace(attack, stage="damage", dice=dice.total)))
    else:
        roll_damage(play, attack, ())


def roll_damage(play: Play, attack: Attack, dice: tuple[int, ...]) -> None:
    blow = blow_under_way(play.position, attack)
    bonus, arm = attacks.damage_bonus(blow), attacks.target_arm(blow)
    _itemise(play, blow, [("damage", bonus), ("arm", arm)])
    ignored = attacks.target_arm(replace(blow, weapon=_unchained(blow))).total - arm.total
    if ignored:
        play.say("W8.chain-weapon", "warmachine.combat.chain", target=attack.target, arm=ignored)
    damage = attacks.damage(sum(dice), attacks.damage_margin(blow))
    play.say(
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
    injury.rolled(play, attack.target, damage, attack.by, blow.weapon)


def blow_under_way(position: Position, attack: Attack) -> Blow:
    """The attack's numbers as the table now stands, with its effects if it has hit."""
    by, target = position.model(attack.by), position.model(attack.target)
    weapon = attacking.weapon_named(by, attack.weapon)
    blow = Blow(by, target, weapon, scene(position, by, target), attack.charge_attack)
    return blow if attack.stage == "attack" else attacks.land(blow, attack.critical)


def _unchained(blow: Blow) -> Weapon:
    return replace(blow.weapon, rules=blow.weapon.rules - {"chain-weapon"})


def _announce(play: Play, order: Order, blow: Blow) -> None:
    activation = play.acting
    pair = {"model": order.by.id, "target": order.target.id}
    if order.bought:
        play.say("W7.6", "warmachine.combat.bought", **pair, weapon=order.name)
    else:
        code = "warmachine.combat.special" if order.special else "warmachine.combat.initial"
        play.say("W7.1", code, **pair, weapon=order.name)
    play.say_not_counted(order.by, order.target)
    if activation.charge is None or activation.has_attacked(order.by.id):
        return
    trooper = is_trooper(order.by)
    if blow.charge:
        play.say("W6.5" if trooper else "W5.5", "warmachine.combat.charge-attack", **pair)
    elif not trooper and order.target.id != activation.charge.target:
        code = "warmachine.combat.another-target"
        play.say("W5.6", code, **pair, other=activation.charge.target)
    elif order.by.id in dict(activation.engaged):
        play.say("W6.7", "warmachine.combat.was-engaged", **pair)
    elif activation.charged:
        play.say("W6.6", "warmachine.combat.not-charged", **pair)


def _use_up(play: Play, order: Order) -> None:
    """Make the attacker the one that is fighting, with this attack no longer open to it."""
    fighter, finished = play.acting.fighter, play.acting.finished
    if fighter is None or fighter.id != order.by.id:
        finished |= {fighter.id} if fighter else set()
        names = (weapon.id for weapon in order.by.weapons for _ in range(weapon.count))
        fighter = Fighter(order.by.id, tuple(names))
    initials = list(fighter.initials)
    if order.bought and initials:
        play.say("W7.6", "warmachine.combat.gives-up", model=order.by.id, weapons=fighter.initials)
    if order.bought or order.special:
        initials.clear()
    else:
        initials.remove(order.name)
        if (count := order.weapon.count) > 1:
            data = {
                "weapon": order.name,
                "count": count,
                "left": initials.count(order.name),
            }
            play.say("W8.count", "warmachine.combat.one-of", model=order.by.id, **data)
    fighter = replace(fighter, initials=tuple(initials))
    play.update(phase="fight", fighter=fighter, finished=finished)


def _pay(play: Play, name: str, purchase: str) -> None:
    how = points.payment(play.model(name))
    assert how is not None
    paid = points.pay(play.model(name), how)
    play.put(paid)
    now = {"tokens": paid.tokens, "focus": paid.focus}.get(how, paid.fury)
    play.say("W7.6", _PAID[how], model=name, purchase=purchase, now=now)


def _miss(play: Play, attack: Attack) -> None:
    play.update_listing(attack.by, hit=False, damage=0)


def _hit(play: Play, attack: Attack) -> None:
    attack = replace(attack, stage="boost")
    blow = blow_under_way(play.position, attack)
    play.update_listing(attack.by, hit=True)
    pair = {"model": attack.by, "target": attack.target}
    if attack.critical and blow.weapon.on_crit:
        play.say("W7.2", "warmachine.combat.critical", **pair)
    for effect in blow.effects:
        rule = "W8.on-hit" if effect in blow.weapon.on_hit else "W8.on-crit"
        play.say(rule, "warmachine.combat.effect", **pair, effect=effect)
    steady = wounds.steady(blow.target, blow.scene.closed_ranks)
    if steady and "knockdown" in blow.effects:
        play.say(f"W8.{steady}", "warmachine.injury.steady", model=attack.target, why=steady)
    play.put(blow.target)
    if "sustain" in blow.effects and (fighter := play.acting.fighter):
        sustained = fighter.sustained | {(blow.weapon.id, attack.target)}
        play.update(fighter=replace(fighter, sustained=sustained))
    if attacks.harmless(blow):
        play.say("W8.incorporeal", "warmachine.combat.harmless", **pair)
        play.update_listing(attack.by, damage=0)
        return
    if "incorporeal" in blow.target.rules:
        play.say("W8.magical", "warmachine.combat.magical", **pair, weapon=attack.weapon)
    play.push(BoostWindow(replace(attack, dice=0)))


def _itemise(play: Play, blow: Blow, tallies: Iterable[tuple[str, Tally]]) -> None:
    """A ruling for each rule that changed one of the attack's numbers."""
    for number, tally in tallies:
        for term in tally.terms:
            data = {
                "model": blow.attacker.id,
                "target": blow.target.id,
                "why": term.why,
            }
            if term.value:
                play.say(term.rule, _ADDS_TO[number], **data, value=term.value)
            else:
                play.say(term.rule, "warmachine.combat.base-def", **data, value=tally.base)
