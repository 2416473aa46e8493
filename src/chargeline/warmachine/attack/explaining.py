"""The rulings that show an attack's working."""

from __future__ import annotations

from chargeline.warmachine.attack.dice import Dice, foregone
from chargeline.warmachine.attack.modifiers import Numbers, RollName, Tally
from chargeline.warmachine.play.state import Play

_ADDS_TO = {
    "attack": "warmachine.combat.adds-attack",
    "attack-dice": "warmachine.combat.adds-attack-dice",
    "damage": "warmachine.combat.adds-damage",
    "damage-dice": "warmachine.combat.adds-damage-dice",
    "def": "warmachine.combat.adds-def",
    "arm": "warmachine.combat.adds-arm",
}


def dice(play: Play, numbers: Numbers, roll: RollName) -> None:
    _itemise(play, numbers, f"{roll}-dice", numbers.dice(roll))


def attack_roll(play: Play, numbers: Numbers, rolled: Dice, kept: Dice, hit: bool) -> None:
    _discards(play, numbers, "attack", rolled)
    pair = {"model": numbers.attacker.id, "target": numbers.target.id}
    if foregone(kept) is not None:
        code = "warmachine.combat.all-sixes" if hit else "warmachine.combat.all-ones"
        play.say("W7.2", code, **pair, dice=kept)
        return
    bonus, defense = numbers.attack_bonus(), numbers.defense()
    _itemise(play, numbers, "attack", bonus)
    _itemise(play, numbers, "def", defense)
    play.say(
        "W7.2",
        "warmachine.combat.hit" if hit else "warmachine.combat.miss",
        **pair,
        dice=kept,
        mods=[term for term in bonus.terms if term.value],
        statistic=numbers.statistic,
        **{"mat": bonus.base, "total": sum(kept) + bonus.total, "def": defense.total},
    )


def damage_roll(play: Play, numbers: Numbers, rolled: Dice, kept: Dice) -> None:
    _discards(play, numbers, "damage", rolled)
    bonus, armor = numbers.damage_bonus(), numbers.armor()
    _itemise(play, numbers, "damage", bonus)
    _itemise(play, numbers, "arm", armor)
    total, target = sum(kept) + bonus.total, numbers.target.id
    plain, damage = max(0, total - armor.total), numbers.damage_rule().of(sum(kept))
    play.say(
        "W7.4",
        "warmachine.combat.damage" if kept else "warmachine.combat.damage-no-dice",
        model=numbers.attacker.id,
        target=target,
        dice=kept,
        pow=bonus.base,
        mods=[term for term in bonus.terms if term.value],
        total=total,
        arm=armor.total,
        damage=plain,
    )
    doubling = numbers.doubling() if damage == 2 * plain else None
    cap = numbers.most_damage()
    capping = cap if cap and damage == cap.value else None
    if damage != plain and (why := doubling or capping or numbers.least_damage()):
        play.say(why.rule, "warmachine.combat.becomes", target=target, why=why.why, damage=damage)


def _discards(play: Play, numbers: Numbers, roll: RollName, rolled: Dice) -> None:
    codes = ("warmachine.combat.discards-lowest", "warmachine.combat.discards-highest")
    for code, reasons in zip(codes, numbers.discards(roll), strict=True):
        for why in reasons:
            play.say(why.rule, code, model=numbers.attacker.id, dice=rolled, why=why.why)


def _itemise(play: Play, numbers: Numbers, number: str, tally: Tally) -> None:
    """A ruling for each rule that changed one of the attack's numbers, or was ignored."""
    pair = {"model": numbers.attacker.id, "target": numbers.target.id}
    for why, value, rule in tally.terms:
        if value:
            play.say(rule, _ADDS_TO[number], **pair, why=why, value=value)
        else:
            code = "warmachine.combat.base-def"
            play.say(rule, code, **pair, why=why, value=tally.base, statistic=number)
    values = [one.value for one in tally.terms]
    if number in ("def", "arm") and 0 in values and any(values):
        play.say("W13.1", "warmachine.combat.set-first", **pair, statistic=number)
    for term, held in numbers.ignored(number) if number in ("def", "arm") else ():
        data = {"ability": held.ability.id, "why": term.why, number: term.value}
        code = "warmachine.combat.chain" if number == "arm" else "warmachine.combat.ignores-def"
        play.say(held.ability.rule, code, **pair, **data)
