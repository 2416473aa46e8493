"""One attack: who strikes whom with what, and what the table around them adds."""

from __future__ import annotations

from dataclasses import dataclass, replace

from chargeline.core.rulings import Json
from chargeline.warmachine.position import Aura, Model, Special, Weapon


@dataclass(frozen=True, slots=True)
class Scene:
    """All that an attack's numbers take from where models stand. See `scene.scene`."""

    attacker_auras: tuple[Aura, ...] = ()
    target_auras: tuple[Aura, ...] = ()
    cover: bool = False
    # The target is in the melee range of one of the attacker's unit-mates.
    flanked: bool = False
    # The target touches one of its own unit-mates.
    closed_ranks: bool = False


@dataclass(frozen=True, slots=True)
class Blow:
    """For a special attack, `weapon` comes from `special_weapon`.

    `sustained` says that this weapon has earned `sustain` at this target in this activation.
    `effects` are those that its hit has triggered, once it has hit.
    """

    attacker: Model
    target: Model
    weapon: Weapon
    scene: Scene
    charge: bool = False
    sustained: bool = False
    effects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    """One reason for a number. `why` is a word of the catalogue, or an aura's id."""

    why: str
    value: int
    rule: str | None

    def to_json(self) -> Json:
        return {"why": self.why, "value": self.value, "rule": self.rule}


@dataclass(frozen=True, slots=True)
class Tally:
    """A number with its working: `base` and `terms` add up to `total`, unless that is below 0."""

    base: int
    terms: tuple[Term, ...]
    total: int


def special_weapon(weapon: Weapon, special: Special) -> Weapon:
    """W7.1: a special attack has its weapon's rules, and its own. It keeps the weapon's id."""
    return replace(
        weapon,
        rules=weapon.rules | special.rules,
        on_hit=_both(weapon.on_hit, special.on_hit),
        on_crit=_both(weapon.on_crit, special.on_crit),
        mods=weapon.mods + special.mods,
    )


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return first + tuple(effect for effect in second if effect not in first)
