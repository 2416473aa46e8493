"""A model's statistics as they now stand, with auras counted."""

from __future__ import annotations

from chargeline.core.errors import need
from chargeline.core.names import fold
from chargeline.warmachine.position import Aura, Model, Mods, Position
from chargeline.warmachine.special_rules import CHARGE_SPD
from chargeline.warmachine.table.measuring import within


def auras_on(position: Position, model: Model) -> tuple[Aura, ...]:
    """The auras that count for `model`: of those with one id, the first that reaches."""
    auras: dict[str, Aura] = {}
    for other in position.models:
        if other.aura is None or other.destroyed:
            continue
        bearer = model if other.id == model.id else other
        meant = (bearer.side == model.side) == (other.aura.on == "friends")
        if meant and within(bearer, model, other.aura.range):
            auras.setdefault(fold(other.aura.id), other.aura)
    return tuple(auras.values())


def current_mods(position: Position, model: Model) -> Mods:
    """Its own mods, and those of every aura that reaches it."""
    return sum((aura.mods for aura in auras_on(position, model)), model.mods)


def speed(position: Position, model: Model, bonus: float = 0) -> float:
    base = need(model.spd, model.id, "spd")
    return max(0, base + current_mods(position, model).spd + bonus)


def charge_speed(position: Position, model: Model) -> float:
    """The SPD that W4.1 adds 3" to."""
    return speed(position, model, sum(CHARGE_SPD.get(rule, 0) for rule in model.rules))
