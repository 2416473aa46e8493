"""A model's statistics and rules as they now stand, with auras counted."""

from __future__ import annotations

from dataclasses import fields

from chargeline.core.errors import need
from chargeline.core.names import fold
from chargeline.warmachine.position import Model, Mods, Position
from chargeline.warmachine.table.measuring import within

BOUNDLESS_SPD = 2


def rules_of(model: Model) -> frozenset[str]:
    """Its own rules, and those that they grant."""
    return model.rules | {"pathfinder"} if "boundless-charge" in model.rules else model.rules


def auras_on(position: Position, model: Model) -> list[Model]:
    """The models whose auras count for `model`: of those with one id, the first that reaches."""
    bearers: dict[str, Model] = {}
    for other in position.models:
        if other.aura is None or other.destroyed:
            continue
        bearer = model if other.id == model.id else other
        meant = (bearer.side == model.side) == (other.aura.on == "friends")
        if meant and within(bearer, model, other.aura.range):
            bearers.setdefault(fold(other.aura.id), bearer)
    return list(bearers.values())


def current_mods(position: Position, model: Model) -> Mods:
    """Its own mods, and those of every aura that reaches it."""
    auras = [bearer.aura.mods for bearer in auras_on(position, model) if bearer.aura]
    if not auras:
        return model.mods
    return Mods(*(sum(getattr(m, f.name) for m in (model.mods, *auras)) for f in fields(Mods)))


def speed(position: Position, model: Model, bonus: float = 0) -> float:
    base = need(model.spd, model.id, "spd")
    return max(0, base + current_mods(position, model).spd + bonus)


def charge_speed(position: Position, model: Model) -> float:
    """The SPD that W4.1 adds 3" to."""
    return speed(position, model, BOUNDLESS_SPD if "boundless-charge" in model.rules else 0)
