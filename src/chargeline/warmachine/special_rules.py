"""W8: every special rule, and what it does. A new one is one row of `ON_MODELS` or `ON_WEAPONS`.

A row is all that files, the referee and the searches know of a rule. An effect that no field can
express is written in the module that the row's comment names, which looks for the rule by name.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

# Each is also the name of a field of `Mods`.
Number = Literal["attack", "attack_dice", "damage", "damage_dice", "defense", "arm"]
# `flanked`: the target is in a unit-mate's melee range. `closed-ranks`: it touches its own mate.
Occasion = Literal["always", "charge-attack", "flanked", "closed-ranks"]


@dataclass(frozen=True, slots=True)
class Bonus:
    """What a rule adds to one number of an attack. `chain-weapon` ignores one that is a `guard`."""

    to: Number
    value: int
    when: Occasion = "always"
    guard: bool = False


@dataclass(frozen=True, slots=True)
class SpecialRule:
    # The kinds of terrain, or `model`, that it ignores or moves through.
    passes: tuple[str, ...] = ()
    # `cloud`, `forest`, or `model`, which holds only when it declares a charge.
    sees_through: tuple[str, ...] = ()
    # Whether `passes` holds for a charge and no other move.
    only_charging: bool = False
    charge_spd: int = 0
    charges_free: bool = False
    # It does not suffer the forfeit of W6.7.
    slips_away: bool = False
    denies_tough: bool = False
    # Added to the attacks of its model or weapon, and to attacks at its model.
    attacking: tuple[Bonus, ...] = ()
    attacked: tuple[Bonus, ...] = ()


_GROUND = ("rough", "rubble", "water", "forest", "obstacle")
_EVERYTHING = (*_GROUND, "obstruction", "model")

ON_MODELS = {
    "pathfinder": SpecialRule(passes=_GROUND),
    "relentless-charge": SpecialRule(passes=_GROUND, only_charging=True),
    "amphibious": SpecialRule(passes=("water",)),
    "flight": SpecialRule(passes=_EVERYTHING, sees_through=("model",)),
    "ghostly": SpecialRule(passes=_EVERYTHING),
    "incorporeal": SpecialRule(passes=_EVERYTHING, slips_away=True),  # lookout, combat, units
    "acrobatics": SpecialRule(passes=("model",), sees_through=("model",)),
    "unstoppable": SpecialRule(slips_away=True),
    "stealth": SpecialRule(),  # lookout
    "eyeless-sight": SpecialRule(sees_through=("cloud",)),
    "treewalker": SpecialRule(sees_through=("forest",)),
    "aggressive": SpecialRule(charges_free=True),
    "boundless-charge": SpecialRule(
        passes=_GROUND, only_charging=True, charge_spd=2, charges_free=True
    ),
    "cavalry": SpecialRule(),  # attacks
    "unpredictable-movement": SpecialRule(),  # placing
    "set-defense": SpecialRule(attacked=(Bonus("attack", -2, "charge-attack"),)),
    "tough": SpecialRule(),  # wounds
    "unyielding": SpecialRule(attacked=(Bonus("arm", 2),)),
    "steady": SpecialRule(),  # wounds
    "shield-wall": SpecialRule(attacked=(Bonus("arm", 2, "closed-ranks", guard=True),)),  # wounds
    "gang": SpecialRule(attacking=(Bonus("attack", 2, "flanked"), Bonus("damage", 2, "flanked"))),
}
ON_WEAPONS = {
    "weapon-master": SpecialRule(attacking=(Bonus("damage_dice", 1),)),
    "powerful-charge": SpecialRule(attacking=(Bonus("attack", 2, "charge-attack"),)),
    "brutal-charge": SpecialRule(attacking=(Bonus("damage", 2, "charge-attack"),)),
    "armor-piercing": SpecialRule(),  # attacks
    "shield": SpecialRule(attacked=(Bonus("arm", 2, guard=True),)),
    "buckler": SpecialRule(attacked=(Bonus("arm", 1, guard=True),)),
    "chain-weapon": SpecialRule(),  # bonuses
    "take-down": SpecialRule(denies_tough=True),
    "grievous-wounds": SpecialRule(denies_tough=True),
    "magical": SpecialRule(),  # attacks
}
SPECIAL_RULES = ON_MODELS | ON_WEAPONS


def those_that(does: Callable[[SpecialRule], object]) -> tuple[str, ...]:
    """The names of the rules that have some effect, in the order of their rows."""
    return tuple(name for name, rule in SPECIAL_RULES.items() if does(rule))


def first_held(names: tuple[str, ...], held: Collection[str]) -> str | None:
    """The one of `names` that a ruling cites, for a model or weapon with the rules `held`."""
    return next((name for name in names if name in held), None) if held else None


def passes(held: Collection[str], kind: str) -> str | None:
    """The rule that lets a charger move through, or ignore, this kind of thing."""
    return first_held(_PASS[kind], held)


def sees_through(held: Collection[str], kind: str) -> str | None:
    """The rule by which this kind of thing does not block a viewer's sight."""
    return first_held(_SEE_THROUGH.get(kind, ()), held)


def _by_kind(kinds_of: Callable[[SpecialRule], tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    return {
        kind: tuple(name for name, rule in ON_MODELS.items() if kind in kinds_of(rule))
        for kind in (*_EVERYTHING, "cloud")
    }


_PASS = _by_kind(lambda rule: rule.passes)
_SEE_THROUGH = _by_kind(lambda rule: rule.sees_through)
CHARGE_FOR_FREE = those_that(lambda rule: rule.charges_free)
ONLY_CHARGING = those_that(lambda rule: rule.only_charging)
SLIP_AWAY = those_that(lambda rule: rule.slips_away)
DENY_TOUGH = those_that(lambda rule: rule.denies_tough)
CHARGE_SPD = {name: rule.charge_spd for name, rule in ON_MODELS.items() if rule.charge_spd}
