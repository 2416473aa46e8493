"""W8: the special rules that add to an attack's numbers. A new one is one row of `BONUSES`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from chargeline.warmachine.melee.blow import Blow, Term
from chargeline.warmachine.melee.grid import crippled
from chargeline.warmachine.position import Model

# Each is also the name of a field of `Mods`.
Number = Literal["attack", "attack_dice", "damage", "damage_dice", "defense", "arm"]
Holder = Literal["attacker", "weapon", "target", "target's weapons"]


def _always(blow: Blow) -> bool:
    return True


def _charging(blow: Blow) -> bool:
    return blow.charge


def _flanked(blow: Blow) -> bool:
    return blow.scene.flanked


def _unchained(blow: Blow) -> bool:
    return "chain-weapon" not in blow.weapon.rules


def _walled(blow: Blow) -> bool:
    return blow.scene.closed_ranks and _unchained(blow)


@dataclass(frozen=True, slots=True)
class Bonus:
    rule: str
    holder: Holder
    to: Number
    value: int
    when: Callable[[Blow], bool] = _always


BONUSES = (
    Bonus("gang", "attacker", "attack", 2, _flanked),
    Bonus("gang", "attacker", "damage", 2, _flanked),
    Bonus("weapon-master", "weapon", "damage_dice", 1),
    Bonus("powerful-charge", "weapon", "attack", 2, _charging),
    Bonus("brutal-charge", "weapon", "damage", 2, _charging),
    Bonus("set-defense", "target", "attack", -2, _charging),
    Bonus("unyielding", "target", "arm", 2),
    Bonus("shield-wall", "target", "arm", 2, _walled),
    Bonus("shield", "target's weapons", "arm", 2, _unchained),
    Bonus("buckler", "target's weapons", "arm", 1, _unchained),
)


def bonuses(blow: Blow, to: Number) -> Iterator[Term]:
    for bonus in BONUSES:
        if bonus.to == to and (held := _times_held(blow, bonus)) and bonus.when(blow):
            yield Term(bonus.rule, bonus.value * held, f"W8.{bonus.rule}")


def guarding_systems(model: Model) -> set[str]:
    """The locations of the weapons that protect a model, such as a shield."""
    guards = {bonus.rule for bonus in BONUSES if bonus.holder == "target's weapons"}
    return {w.location for w in model.weapons if w.location and w.rules & guards}


def _times_held(blow: Blow, bonus: Bonus) -> int:
    if bonus.holder == "attacker":
        return bonus.rule in blow.attacker.rules
    if bonus.holder == "weapon":
        return bonus.rule in blow.weapon.rules
    if bonus.holder == "target":
        return bonus.rule in blow.target.rules
    # W7.9: a weapon in a crippled location protects nobody.
    return sum(
        weapon.count
        for weapon in blow.target.weapons
        if bonus.rule in weapon.rules and weapon.location not in crippled(blow.target)
    )
