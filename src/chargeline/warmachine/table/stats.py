"""A model's statistics as they now stand, with auras counted."""

from __future__ import annotations

from chargeline.core.names import fold
from chargeline.warmachine.position import Aura, Model, Mods, Position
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
