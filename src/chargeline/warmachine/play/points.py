"""Who can spend what: W7.6 for boosts and bought attacks, and W12 for a battlegroup."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.queries import (
    beyond_control,
    cannot,
    counts_as,
)
from chargeline.warmachine.abilities.standing import TokensBuy
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled

# `force` is fury gained by a warbeast.
Payment = Literal["tokens", "focus", "fury", "force"]
# What a point buys. Tokens pay for neither a `spell` nor an `ability` that asks for points.
Purchase = Literal["boost", "attack", "shot", "spell", "ability"]

PAYS: dict[str, Payment] = {
    "warcaster": "focus",
    "warjack": "focus",
    "monstrosity": "focus",
    "warlock": "fury",
    "warbeast": "force",
}
# W9.6: the most that a warjack holds.
MOST_FOCUS = 3
# W7.9, W12.3, W12.4: the system without which it cannot pay, besides a Cortex.
_MINDS = {"warbeast": "S", "monstrosity": "B"}


def currency(position: Position, model: Model) -> Payment | None:
    """What it pays with, tokens aside."""
    if model.type in PAYS or not (model.rules or model.effects or model.keywords):
        return PAYS.get(model.type)
    leaders = (kind for kind in ("warcaster", "warlock") if counts_as(position, model, kind))
    return PAYS.get(next(leaders, ""))


def mind_systems(model: Model) -> set[str]:
    return {"C", _MINDS.get(model.type, "C")}


def mind_crippled(model: Model) -> bool:
    """A crippled Cortex, Spirit or Brain. It can neither spend focus nor be forced."""
    return not crippled(model).isdisjoint(mind_systems(model))


def out_of_control(position: Position, beast: Model) -> bool:
    """W12.1: whether it is too far from its warlock to be forced."""
    return "out-of-control" in beast.status or beyond_control(position, beast) is not None


def own_points(position: Position, model: Model) -> int:
    """How often it can pay in its own currency."""
    pays = currency(position, model)
    if pays is None or cannot(position, model, "spend"):
        return 0
    if pays == "fury":
        return model.fury
    if mind_crippled(model):
        return 0
    if pays == "focus":
        return model.focus
    room = model.max_fury - model.fury
    return room if room > 0 and not out_of_control(position, model) else 0


def tokens_for(position: Position, model: Model, purchase: Purchase) -> int:
    """W7.6: once an ability names a use for its tokens, they have no other."""
    if not model.tokens or purchase in ("spell", "ability"):
        return 0
    situation = Situation(position, model)
    named = situation.find(TokensBuy)
    uses = [use for _, buys in named for use in buys.words]
    own = (held for held in situation.held if held.source in (None, model.id))
    reserved = bool(named) or any(held.clause.cost.tokens for held in own)
    if not reserved:
        reserved = any(held.clause.cost.tokens for held in situation.outward)
    return model.tokens if purchase in uses or not reserved else 0


def points(position: Position, model: Model) -> int:
    """The most boosts and bought attacks that it could pay for."""
    return model.tokens + own_points(position, model)


def payments(position: Position, model: Model, *purchases: Purchase) -> list[Payment] | None:
    """How it would pay for each of these, tokens first, or None if it cannot."""
    found: list[Payment] = []
    for purchase in purchases:
        if tokens_for(position, model, purchase) > found.count("tokens"):
            found.append("tokens")
        elif own_points(position, model) > len(found) - found.count("tokens"):
            found.append(currency(position, model) or "focus")
        else:
            return None
    return found


def pay(model: Model, how: Payment) -> Model:
    """The model after one point is paid."""
    if how == "tokens":
        return replace(model, tokens=model.tokens - 1)
    if how == "focus":
        return replace(model, focus=model.focus - 1)
    return replace(model, fury=model.fury + (1 if how == "force" else -1))
