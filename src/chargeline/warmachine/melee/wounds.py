"""What damage does to a model: W7.4, W7.8, and the rules that keep it on its feet."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.errors import need
from chargeline.warmachine.position import Model, Weapon
from chargeline.warmachine.special_rules import DENY_TOUGH, first_held
from chargeline.warmachine.table.grid import mark

_TOUGH_ON = 5


def boxes_left(model: Model) -> int:
    return need(model.boxes, model.id, "boxes")


def disables(model: Model, damage: int) -> bool:
    """W7.4: whether the damage marks its last box."""
    return damage > 0 and damage >= boxes_left(model)


def needs_column(model: Model, damage: int) -> bool:
    """W7.8: a column is rolled only when the damage marks a box and leaves one."""
    return model.grid is not None and 0 < damage < boxes_left(model)


def wound(model: Model, damage: int, column: int = 1) -> Model:
    """The model with `damage` marked. Left with no box, it is disabled but not yet destroyed."""
    if damage <= 0:
        return model
    grid = model.grid and mark(model.grid, column, damage)
    return replace(model, boxes=max(0, boxes_left(model) - damage), grid=grid)


def destroy(model: Model) -> Model:
    """The model with every box marked, and out of play."""
    return replace(wound(model, model.boxes or 0), boxes=0, destroyed=True)


def steady(model: Model, closed_ranks: bool) -> str | None:
    """The rule that keeps it from being knocked down. `closed_ranks`: it touches a unit-mate."""
    if "steady" in model.rules:
        return "steady"
    return "shield-wall" if closed_ranks and "shield-wall" in model.rules else None


def knock_down(model: Model, closed_ranks: bool) -> Model:
    if steady(model, closed_ranks):
        return model
    return replace(model, status=model.status | {"knocked-down"})


def tough_denied(model: Model, weapon: Weapon | None) -> str | None:
    """Why a model with `tough` gets no roll: `knocked-down`, or the weapon's rule."""
    if "knocked-down" in model.status:
        return "knocked-down"
    return first_held(DENY_TOUGH, weapon.rules if weapon else ())


def rolls_tough(model: Model, weapon: Weapon | None) -> bool:
    """Whether it rolls when disabled. `weapon` is None for damage from outside an attack."""
    return "tough" in model.rules and not tough_denied(model, weapon)


def tough_saves(die: int) -> bool:
    return die >= _TOUGH_ON


def survive(model: Model, closed_ranks: bool) -> Model:
    """W8.tough: the model, given as it was before the damage, with its last box and no more."""
    return knock_down(wound(model, boxes_left(model) - 1), closed_ranks)
