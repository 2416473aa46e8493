"""What the special rules of W8 add to an attack's numbers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

from chargeline.warmachine.melee.blow import Blow, Term
from chargeline.warmachine.position import Model, Special, Weapon
from chargeline.warmachine.special_rules import (
    ON_WEAPONS,
    SPECIAL_RULES,
    Bonus,
    Number,
    those_that,
)
from chargeline.warmachine.table.grid import crippled

# For each number: a rule, its bonus, and whether it is the target that must have the rule.
_BONUSES = {
    to: [
        (name, bonus, of_target)
        for name, rule in SPECIAL_RULES.items()
        for of_target, some in ((False, rule.attacking), (True, rule.attacked))
        for bonus in some
        if bonus.to == to
    ]
    for to in get_args(Number)
}
_PROTECT = those_that(lambda rule: rule.attacked)
_SPOIL_A_CHARGE = those_that(lambda rule: "charge-attack" in {b.when for b in rule.attacked})
_FLANK = those_that(lambda rule: "flanked" in {b.when for b in rule.attacking})


def bonuses(blow: Blow, to: Number) -> Iterator[Term]:
    for name, bonus, of_target in _BONUSES[to]:
        if of_target:
            held = _times_held(blow.target, name)
        else:
            held = name in blow.attacker.rules or name in blow.weapon.rules
        if held and _applies(bonus, blow):
            yield Term(name, bonus.value * held, f"W8.{name}")


def guarding_systems(model: Model) -> set[str]:
    """The locations of the weapons that protect a model, such as a shield."""
    return {w.location for w in model.weapons if w.location and not w.rules.isdisjoint(_PROTECT)}


def spoils_a_charge(target: Model) -> bool:
    """Whether a charge attack at it may be worse than a plain one, as with `set-defense`."""
    return any(_times_held(target, name) for name in _SPOIL_A_CHARGE)


def gains_by_flanking(attacker: Model) -> bool:
    """Whether it matters to its attacks that a unit-mate is by the target, as with `gang`."""
    holders: tuple[Model | Weapon | Special, ...]
    holders = (attacker, *attacker.weapons, *attacker.specials)
    return any(not holder.rules.isdisjoint(_FLANK) for holder in holders)


def _times_held(model: Model, name: str) -> int:
    if name not in ON_WEAPONS:
        return name in model.rules
    # W7.9: a weapon in a crippled location protects nobody.
    return sum(
        weapon.count
        for weapon in model.weapons
        if name in weapon.rules and weapon.location not in crippled(model)
    )


def _applies(bonus: Bonus, blow: Blow) -> bool:
    if bonus.guard and "chain-weapon" in blow.weapon.rules:
        return False
    occasions = {
        "always": True,
        "charge-attack": blow.charge,
        "flanked": blow.scene.flanked,
        "closed-ranks": blow.scene.closed_ranks,
    }
    return occasions[bonus.when]
