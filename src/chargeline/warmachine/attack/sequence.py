"""The stages of one attack, from its declaration to what follows it (W7, W10, W13).

    Declared, ToHit, AttackRoll, Judged, Hit, Landed, BoostWindow, ToDamage, DamageRoll, Dealt,
    Resolved

Each stage pushes the next, beneath whatever it triggers. `taking_damage` follows `Dealt`.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from chargeline.core.agenda import Roll, Window
from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.record import ATTACKER_TRIGGERS, TARGET_TRIGGERS
from chargeline.warmachine.abilities.traits import caught as is_caught
from chargeline.warmachine.attack import area_attacks, explaining
from chargeline.warmachine.attack import dice as dice_rules
from chargeline.warmachine.attack.dice import Dice
from chargeline.warmachine.attack.modifiers import Numbers, RollName
from chargeline.warmachine.attack.state import Attack, Stage, amend
from chargeline.warmachine.attack.taking_damage import Suffer, Wound
from chargeline.warmachine.attack.triggers import Triggered, uses
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.activation import Listing
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Position, Spell, Weapon

_AS_TARGET = dict(zip(ATTACKER_TRIGGERS, TARGET_TRIGGERS, strict=True))
_RESULTS = frozenset({"hit", "missed", "critical"})
# What is true only of an attack's own target, and not of the others that it catches.
_OF_THE_TARGET = _RESULTS | {"charge-attack", "first-attack", "second-hit"}


def begin(play: Play, attack: Attack, name: str | None = None) -> None:
    """Start an attack that is legal and paid for. It is listed under `name`, or its weapon's."""
    charge = "charge-attack" in attack.facts
    play.list_attack(Listing(attack.by, attack.target, name or attack.arms.id, charge))
    play.push(*_triggered(play.position, attack, "declares-attack"), Declared(attack))


def damage_roll(play: Play, by: str, target: str, power: int, *facts: str) -> None:
    """W11.6: push a collateral damage roll, which cannot be boosted."""
    arms = Weapon("collateral", pow=power)
    play.push(Landed(Attack(by, target, arms, frozenset({"collateral", *facts}))))


def add_damage_die(play: Play) -> None:
    """W11.6: the target of the attack under way has collided with something."""
    amend(play, collided=1)


class Declared(Stage):
    """The stage at which the kind of attack is settled, and so whom else it catches."""

    def run(self, play: Play) -> None:
        attack = self.attack
        others = area_attacks.also_attacked(Numbers(play.position, attack))
        facts = attack.facts - _OF_THE_TARGET
        more = (Attack(attack.by, one.id, attack.arms, facts, via=attack.via) for one in others)
        play.push(ToHit(attack), *map(AlsoAttacked, more))


class AlsoAttacked(Stage):
    """One more attack of a spray or a sweep."""

    def run(self, play: Play) -> None:
        attack = self.attack
        if not (play.model(attack.target).destroyed or play.model(attack.by).destroyed):
            rule = "W10.5" if "spray" in attack.facts else "W7.1"
            play.say(rule, "warmachine.combat.also", model=attack.by, target=attack.target)
            play.list_attack(Listing(attack.by, attack.target, attack.arms.id, False))
            play.push(BoostWindow(attack, "attack"))


class ToHit(Stage):
    def run(self, play: Play) -> None:
        attack = self.attack
        numbers = Numbers(play.position, attack)
        pair = {"model": attack.by, "target": attack.target}
        if why := numbers.sure_miss():
            play.say(why.rule, "warmachine.combat.sure-miss", **pair, why=why.why)
            play.push(Judged(attack.with_facts("missed")))
        elif why := numbers.sure_hit():
            play.say(why.rule, "warmachine.combat.sure-hit", **pair, why=why.why)
            play.push(Judged(attack.with_facts("hit")))
        else:
            if play.explains:
                explaining.dice(play, numbers, "attack")
            if numbers.dice("attack").total:
                play.push(AttackRoll(attack))
            else:
                play.say("W7.2", "warmachine.combat.no-dice", **pair)
                play.push(Judged(attack.with_facts("missed")))


class AnyRoll(Stage, Roll[Play]):
    """Any `dice` that the attack has are kept, and only the rest are rolled."""

    purpose: ClassVar[RollName]

    def dice_count(self, play: Play) -> int:
        return self.numbers(play).dice(self.purpose).total - len(self.attack.dice)

    def numbers(self, play: Play) -> Numbers:
        return Numbers(play.position, self.attack)

    def _then(self, play: Play, stage: Stage) -> None:
        attack, numbers = stage.attack, self.numbers(play)
        found = []
        if numbers.ours.held or numbers.theirs.held:
            boosted = self.purpose in attack.boosted or numbers.free_boost(self.purpose)
            more = ["boosted"] if boosted else []
            found = _triggered(play.position, attack, f"{self.purpose}-roll", *more)
        play.push(*(one for one in found if one.ability not in attack.rerolled), stage)


class AttackRoll(AnyRoll):
    purpose = "attack"

    def rolled(self, play: Play, dice: Dice) -> None:
        numbers, dice = self.numbers(play), (*self.attack.dice, *dice)
        kept = numbers.pool("attack").kept(dice)
        hit = dice_rules.foregone(kept)
        if hit is None:
            hit = dice_rules.hits(kept, numbers.needed())
        if play.explains:
            explaining.attack_roll(play, numbers, dice, kept, hit)
        self.judge(play, hit, hit and dice_rules.is_critical(kept), dice)

    def judge(self, play: Play, hit: bool, critical: bool, dice: Dice = ()) -> None:
        results = ("hit", "critical") if critical else ("hit",) if hit else ("missed",)
        facts = (self.attack.facts - _RESULTS).union(results)
        self._then(play, Judged(self.attack._replace(facts=facts, dice=dice)))


class Judged(Stage):
    """The roll to hit stands."""

    def run(self, play: Play) -> None:
        attack = self.attack._replace(dice=(), rerolled=frozenset())
        if "hit" in attack.facts:
            play.update_listing(attack.by, hit=True)
            target = attack.situations(play.position)[1]
            play.push(*uses(target, "is-hit"), Hit(attack))
            return
        play.update_listing(attack.by, hit=False, damage=0)
        play.push(Resolved(attack))
        if getattr(attack.arms, "aoe", None) and Numbers(play.position, attack).in_range():
            play.push(Blast(attack._replace(boosted=frozenset())))


class Hit(Stage):
    """The stage at which it is settled who is hit."""

    def run(self, play: Play) -> None:
        attack = self.attack
        ours = attack.situations(play.position)[0]
        if (
            any("second-hit" in held.clause.facts for held in ours.held)
            and "initial" in attack.facts
        ):
            hit = ("hit", attack.arms.id, attack.target)
            attack = attack.with_facts("second-hit") if hit in ours.model.memory else attack
            play.put(replace(ours.model, memory=ours.model.memory ^ {hit}))
            ours = attack.situations(play.position)[0]
        if play.explains:
            self._explain(play, any("critical" in held.facts for held in ours.held))
        if aoe := getattr(attack.arms, "aoe", None):
            caught = area_attacks.blasted(play.position, play.model(attack.target), aoe)
            attack = attack._replace(caught=tuple(one.id for one in caught))
            attack = attack.with_facts(*map(is_caught, attack.caught))
            ours = attack.situations(play.position)[0]
        play.push(*uses(ours, "hit"), *attack.on_hit, Landed(attack._replace(on_hit=())))

    def _explain(self, play: Play, critical_matters: bool) -> None:
        attack, arms = self.attack, self.attack.arms
        pair, critical = {"model": attack.by, "target": attack.target}, "critical" in attack.facts
        if critical and critical_matters:
            play.say("W7.2", "warmachine.combat.critical", **pair)
        for rule, listed in (("W8.on-hit", arms.on_hit), ("W8.on-crit", arms.on_crit * critical)):
            for effect in listed:
                play.say(rule, "warmachine.combat.effect", **pair, effect=effect)


class Blast(Stage):
    """W10.5: one model's blast damage roll."""

    def run(self, play: Play) -> None:
        attack = self.attack
        if not play.model(attack.target).destroyed:
            play.say("W10.5", "warmachine.combat.blast", model=attack.by, target=attack.target)
            play.push(Landed(attack._replace(facts=attack.facts - _OF_THE_TARGET | {"blast"})))


class Landed(Stage):
    """What the hit triggered is done, and its damage comes next."""

    def run(self, play: Play) -> None:
        attack = self.attack
        numbers = Numbers(play.position, attack)
        pair = {"model": attack.by, "target": attack.target}
        no_pow = isinstance(attack.arms, Spell) and attack.arms.pow is None
        if numbers.target.destroyed or no_pow:
            play.push(Dealt(attack))
        elif why := numbers.harmless():
            play.say(why.rule, "warmachine.combat.harmless", **pair, why=why.why)
            play.push(Dealt(attack))
        elif why := numbers.fixed_damage():
            play.say(why.rule, "warmachine.combat.fixed", **pair, why=why.why, damage=why.value)
            play.push(Suffer(Wound(attack.target, why.value, True)), Resolved(attack))
        else:
            play.push(BoostWindow(attack))


@dataclass(frozen=True, repr=False)
class BoostWindow(Stage, Window[Play]):
    purpose: ClassVar[str] = "boost"
    roll: RollName = "damage"

    def waits(self, play: Play) -> bool:
        model = play.model(self.attack.by)
        could_pay = model.tokens or model.focus or model.fury or model.max_fury
        return bool(could_pay) and not boost_refusal(play.position, self.attack, self.roll)

    def run(self, play: Play) -> None:
        play.push(ToHit(self.attack) if self.roll == "attack" else ToDamage(self.attack))

    def decline(self, play: Play) -> None:
        play.say("W7.5", "warmachine.combat.no-boost", model=self.attack.by, roll=self.roll)
        self.run(play)

    def take(self, play: Play) -> None:
        """The step `boost`. The window is already off the agenda."""
        paying.pay(play, self.attack.by, "boost", f"boosted-{self.roll}")
        boosted = self.attack._replace(boosted=self.attack.boosted | {self.roll})
        replace(self, attack=boosted).run(play)


class ToDamage(Stage):
    def run(self, play: Play) -> None:
        numbers = Numbers(play.position, self.attack)
        if play.explains:
            explaining.dice(play, numbers, "damage")
        if numbers.dice("damage").total:
            play.push(DamageRoll(self.attack))
        else:
            DamageRoll(self.attack).rolled(play, ())


class DamageRoll(AnyRoll):
    purpose = "damage"

    def rolled(self, play: Play, dice: Dice) -> None:
        numbers, dice = self.numbers(play), (*self.attack.dice, *dice)
        kept = numbers.pool("damage").kept(dice)
        if play.explains:
            explaining.damage_roll(play, numbers, dice, kept)
        self.deal(play, numbers.damage_rule().of(sum(kept)), dice)

    def deal(self, play: Play, damage: int, dice: Dice = ()) -> None:
        self._then(play, Dealt(self.attack._replace(damage=damage, dice=dice)))


class Dealt(Stage):
    """The damage roll stands."""

    def run(self, play: Play) -> None:
        attack = self.attack._replace(dice=(), damage=0, rerolled=frozenset(), boosted=frozenset())
        play.push(Suffer(Wound(attack.target, self.attack.damage, True, True)), Resolved(attack))


class Resolved(Stage):
    """W13.3: the attacker's effects, then the target's, and then the attacker's further attack."""

    def run(self, play: Play) -> None:
        attack = self.attack
        if attack.caught:
            fresh = Attack(attack.by, attack.target, attack.arms, attack.facts, via=attack.via)
            facts = fresh.facts - {"did-damage", "disabled", "boxed", "destroyed"}
            blasts = (Blast(fresh._replace(target=name, facts=facts)) for name in attack.caught)
            play.push(*blasts, Resolved(attack._replace(caught=())))
        elif not attack.is_only_damage:
            ours, theirs = attack.situations(play.position)
            own = [] if "blast" in attack.facts else uses(ours, "after-attack")
            play.push(
                *(one for one in own if not one.use.earns_attack),
                *uses(theirs, "after-attacked"),
                *(one for one in own if one.use.earns_attack),
            )


def boost_refusal(position: Position, attack: Attack, roll: RollName) -> Refusal | None:
    """W7.5: why a roll of this attack cannot be boosted."""
    numbers, model = Numbers(position, attack), attack.by
    if roll == "attack" and (why := numbers.sure_miss() or numbers.sure_hit()):
        return refuse("W7.5", "warmachine.attack.no-roll-to-boost", model=model, why=why.why)
    if why := numbers.free_boost(roll):
        return refuse("W7.5", "warmachine.attack.boosted-free", model=model, why=why.why)
    if roll in attack.boosted:
        return refuse("W7.5", "warmachine.attack.boosted-already", model=model)
    if attack.is_only_damage:
        return refuse("W11.6", "warmachine.attack.unboostable", model=model)
    if "own-activation" not in attack.facts:
        return refuse("W13.4", "warmachine.attack.not-its-activation", model=model)
    return paying.cannot_pay(position, numbers.attacker, "boost")


def _triggered(position: Position, attack: Attack, moment: str, *more: str) -> list[Triggered]:
    ours, theirs = attack.situations(position, *more)
    return uses(ours, moment) + uses(theirs, _AS_TARGET[moment])
