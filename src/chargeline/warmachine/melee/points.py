"""Who can spend what: W7.6 for boosts and bought attacks, W7.7 for the defender."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from chargeline.warmachine.position import Model
from chargeline.warmachine.table.grid import crippled

# `force` is fury gained by a warbeast.
Payment = Literal["tokens", "focus", "fury", "force"]
Defence = Literal["field", "transfer"]

FIELD = 5
_PAYS: dict[str, Payment] = {
    "warcaster": "focus",
    "warjack": "focus",
    "monstrosity": "focus",
    "warlock": "fury",
    "warbeast": "force",
}


def currency(model: Model) -> Payment | None:
    """What a model of this type pays with, tokens aside."""
    return _PAYS.get(model.type)


def mind_crippled(model: Model) -> bool:
    """W3.7, W7.9: a crippled Cortex or Spirit. It can neither spend focus nor be forced."""
    systems = crippled(model)
    return "C" in systems or (model.type == "warbeast" and "S" in systems)


def own_points(model: Model) -> int:
    """How often it can pay in its own currency."""
    pays = currency(model)
    if pays == "fury":
        return model.fury
    if pays is None or mind_crippled(model):
        return 0
    if pays == "focus":
        return model.focus
    return 0 if "out-of-control" in model.status else max(0, model.max_fury - model.fury)


def points(model: Model) -> int:
    """W7.6: how many boosts and bought attacks it can pay for."""
    return model.tokens + own_points(model)


def payment(model: Model) -> Payment | None:
    """W7.6: how it would pay for a boost or a bought attack, or None if it cannot."""
    if model.tokens:
        return "tokens"
    return currency(model) if own_points(model) else None


def pay(model: Model, how: Payment) -> Model:
    """The model after one point is paid."""
    if how == "tokens":
        return replace(model, tokens=model.tokens - 1)
    if how == "focus":
        return replace(model, focus=model.focus - 1)
    return replace(model, fury=model.fury + (1 if how == "force" else -1))


def defence(model: Model) -> Defence | None:
    """W7.7: the step that it could take now against a damage roll that would mark a box."""
    if model.type == "warcaster" and own_points(model):
        return "field"
    if model.type == "warlock" and own_points(model) and "no-transfer" not in model.status:
        return "transfer"
    return None


def damage_after(how: Defence, damage: int) -> int:
    return max(0, damage - FIELD) if how == "field" else 0


def defend(model: Model, how: Defence, damage: int) -> tuple[Model, int]:
    """W7.7: the defender after paying, and the damage that it still suffers."""
    return pay(model, "focus" if how == "field" else "fury"), damage_after(how, damage)
