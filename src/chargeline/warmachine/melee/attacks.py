"""W7.2 to W7.5: the dice and numbers of one attack, for the referee and the odds alike.

The dice of a roll need no statistic, so one that is missing is an error only once they are read.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from chargeline.core.errors import need
from chargeline.core.limits import within_limit
from chargeline.warmachine.melee.blow import Blow, Tally, Term
from chargeline.warmachine.melee.bonuses import bonuses
from chargeline.warmachine.melee.wounds import knock_down
from chargeline.warmachine.position import Model, Weapon
from chargeline.warmachine.special_rules import Number
from chargeline.warmachine.table.grid import MOVEMENT, crippled

_DICE = 2
COVER = 2
CRIPPLED_DEF = 5
_BOOST = Term("boost", 1, "W7.5")


def weapon_crippled(model: Model, weapon: Weapon) -> bool:
    """W7.9: it rolls a die fewer, and makes no special attack."""
    return weapon.location is not None and weapon.location in crippled(model)


def sure_hit(blow: Blow) -> Term | None:
    """Why the attack hits with no roll, or None if it must roll."""
    for status in ("knocked-down", "stationary"):
        if status in blow.target.status:
            return Term(status, 0, "W7.3")
    return Term("sustain", 0, "W8.sustain") if blow.sustained else None


def free_attack_boost(blow: Blow) -> Term | None:
    """Why the roll to hit is boosted for free, if it is. It then cannot be boosted (W7.5)."""
    if blow.charge and "cavalry" in blow.attacker.rules:
        return Term("cavalry", 1, "W8.cavalry")
    return None


def free_damage_boost(blow: Blow) -> Term | None:
    """Why the damage roll is boosted for free, if it is. It then cannot be boosted (W7.5)."""
    return Term("charge-attack", 1, "W5.5") if blow.charge else None


def attack_dice(blow: Blow, boosted: bool = False) -> Tally:
    """`boosted` is a boost that was paid for."""
    return _dice(blow, "attack_dice", free_attack_boost(blow) or (_BOOST if boosted else None))


def attack_bonus(blow: Blow) -> Tally:
    """What is added to the dice: MAT is its base."""
    mat = blow.attacker.mat if blow.weapon.mat is None else blow.weapon.mat
    return _sum(need(mat, blow.attacker.id, "mat"), _attacker_terms(blow, "attack"))


def target_def(blow: Blow) -> Tally:
    """With crippled Movement its base is 5, and a term of 0 says why."""
    terms = _target_terms(blow, "defense")
    if blow.scene.cover:
        terms.append(Term("cover", COVER, "W7.3"))
    if MOVEMENT in crippled(blow.target):
        return _statistic(CRIPPLED_DEF, [Term("crippled-movement", 0, "W7.9"), *terms])
    return _statistic(need(blow.target.defense, blow.target.id, "def"), terms)


def number_to_hit(blow: Blow) -> int:
    """What the dice must add up to."""
    return -attack_bonus(blow).total + target_def(blow).total


def foregone(dice: Sequence[int]) -> bool | None:
    """W7.2: whether these dice hit, when that does not depend on MAT or DEF."""
    if max(dice, default=1) == 1:
        return False
    return True if len(dice) > 1 and min(dice) == 6 else None


def hits(dice: Sequence[int], needed: int) -> bool:
    """W7.2. `needed` is the `number_to_hit`."""
    verdict = foregone(dice)
    return sum(dice) >= needed if verdict is None else verdict


def is_critical(dice: Sequence[int]) -> bool:
    """W7.2: whether these dice, having hit, are a critical hit."""
    return len(set(dice)) < len(dice)


def land(blow: Blow, critical: bool = False) -> Blow:
    """The blow once it has hit: with its `effects`, and its `target` as they leave it."""
    effects = blow.weapon.on_hit + (blow.weapon.on_crit if critical else ())
    if not effects:
        return blow
    target = blow.target
    if "knockdown" in effects:
        target = knock_down(target, blow.scene.closed_ranks)
    if "stationary" in effects:
        target = replace(target, status=target.status | {"stationary"})
    return replace(blow, target=target, effects=effects)


def harmless(blow: Blow) -> bool:
    """W8.incorporeal: the hit has no damage roll."""
    return "incorporeal" in blow.target.rules and "magical" not in blow.weapon.rules


def damage_dice(blow: Blow, boosted: bool = False) -> Tally:
    """`blow` has landed, and `boosted` is a boost that was paid for."""
    extra = [Term(effect, 1, "W8.extra-die") for effect in blow.effects if effect == "extra-die"]
    boost = free_damage_boost(blow) or (_BOOST if boosted else None)
    return _dice(blow, "damage_dice", boost, extra)


def damage_bonus(blow: Blow) -> Tally:
    """What is added to the dice: POW is its base."""
    return _sum(need(blow.weapon.pow, blow.attacker.id, "pow"), _attacker_terms(blow, "damage"))


def target_arm(blow: Blow) -> Tally:
    """`blow` has landed."""
    arm = need(blow.target.arm, blow.target.id, "arm")
    terms = _target_terms(blow, "arm")
    if "armor-piercing" in blow.weapon.rules or "armor-piercing" in blow.effects:
        terms.insert(0, Term("armor-piercing", -(arm // 2), "W8.armor-piercing"))
    return _statistic(arm, terms)


def damage_margin(blow: Blow) -> int:
    """POW less ARM, with all that adds to each."""
    return damage_bonus(blow).total - target_arm(blow).total


def damage(rolled: int, margin: int) -> int:
    """W7.4: the damage of dice that add up to `rolled`."""
    return max(0, rolled + margin)


def _dice(blow: Blow, to: Number, boost: Term | None, extra: Iterable[Term] = ()) -> Tally:
    terms = [*([boost] if boost else []), *extra, *_attacker_terms(blow, to)]
    if weapon_crippled(blow.attacker, blow.weapon):
        terms.append(Term("crippled-weapon", -1, "W7.9"))
    tally = _statistic(_DICE, terms)
    within_limit("dice", tally.total)
    return tally


def _attacker_terms(blow: Blow, to: Number) -> list[Term]:
    terms = list(bonuses(blow, to))
    if mods := getattr(blow.attacker.mods, to) + getattr(blow.weapon.mods, to):
        terms.append(Term("mods", mods, "W8.mods"))
    for aura in blow.scene.attacker_auras:
        if value := getattr(aura.mods, to):
            terms.append(Term(aura.id, value, "W8.aura"))
    return terms


def _target_terms(blow: Blow, to: Number) -> list[Term]:
    terms = list(bonuses(blow, to))
    if mods := getattr(blow.target.mods, to):
        terms.append(Term("mods", mods, "W8.mods"))
    for aura in blow.scene.target_auras:
        if value := getattr(aura.mods, to):
            terms.append(Term(aura.id, value, "W8.aura"))
    return terms


def _sum(base: int, terms: Sequence[Term]) -> Tally:
    return Tally(base, tuple(terms), base + sum(term.value for term in terms))


def _statistic(base: int, terms: Sequence[Term]) -> Tally:
    return Tally(base, tuple(terms), max(0, base + sum(term.value for term in terms)))
