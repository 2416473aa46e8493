"""Paying, with its rulings and refusals.

A point buys a boost, an attack, a spell or an ability (W7.6). A fee is what a warjack, a warbeast
or a monstrosity pays to charge, run or make a power attack (W3.6).
"""

from __future__ import annotations

from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import beyond_control, can
from chargeline.warmachine.play import points
from chargeline.warmachine.play.points import Payment, Purchase
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled

_PAID = {
    "tokens": "warmachine.combat.paid-token",
    "focus": "warmachine.combat.paid-focus",
    "fury": "warmachine.combat.paid-fury",
    "force": "warmachine.combat.paid-force",
}
_PAYING = ("warjack", "warbeast", "monstrosity")
_WAIVERS = {
    "charge": ("charge-free",),
    "run": ("run-free",),
    "trample": ("trample-free", "power-attack-free"),
    "slam": ("slam-free", "power-attack-free"),
}


def cannot_pay(position: Position, model: Model, *purchases: Purchase) -> Refusal | None:
    if points.payments(position, model, *purchases) is not None:
        return None
    left = points.own_points(position, model) + points.tokens_for(position, model, purchases[0])
    rule, code = "W7.6", "warmachine.attack.cannot-pay"
    pays = points.currency(position, model)
    if pays in ("focus", "force") and points.mind_crippled(model):
        code = "warmachine.attack.cannot-pay-crippled"
    elif pays == "force" and points.out_of_control(position, model):
        rule = "W7.6" if "out-of-control" in model.status else "W12.1"
        code = "warmachine.attack.cannot-pay-out-of-control"
    elif "spell" in purchases:
        rule = "W10.4"
    return refuse(rule, code, model=model.id, cost=len(purchases), left=left)


def pay(play: Play, name: str, purchase: Purchase, bought: str, count: int = 1) -> None:
    """Pay for something that the model can afford. `bought` is a catalogue word or an ability."""
    payments = points.payments(play.position, play.model(name), *[purchase] * count)
    assert payments is not None
    for how in dict.fromkeys(payments):
        as_leader = how in ("focus", "fury") and play.model(name).type == "solo"
        rule = "W10.4" if purchase == "spell" else "W12.5" if as_leader else "W7.6"
        spend(play, name, how, bought, payments.count(how), rule)


def spend(play: Play, name: str, how: Payment, bought: str, count: int, rule: str) -> None:
    paid = play.model(name)
    for _ in range(count):
        paid = points.pay(paid, how)
    play.put(paid)
    now = {"tokens": paid.tokens, "focus": paid.focus}.get(how, paid.fury)
    play.say(rule, _PAID[how], model=name, purchase=bought, cost=count, now=now)


def fee(model: Model) -> points.Payment | None:
    """What its type pays, unless it has a `fee_waiver`."""
    return points.PAYS[model.type] if model.type in _PAYING else None


def fee_waiver(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> str | None:
    """The ability that lets it do this without paying."""
    words = _WAIVERS.get(doing, ("power-attack-free",))
    return next(filter(None, (can(position, model, word, other=target) for word in words)), None)


def fee_due(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> points.Payment | None:
    return None if not fee(model) or fee_waiver(position, model, doing, target) else fee(model)


def cannot_afford_fee(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> Refusal | None:
    owed, data = fee_due(position, model, doing, target), {"model": model.id, "doing": doing}
    if owed == "focus" and model.focus < 1:
        return refuse("W3.6", "warmachine.declaring.no-focus", **data)
    if owed != "force":
        return None
    if "out-of-control" in model.status:
        return refuse("W3.6", "warmachine.declaring.out-of-control", **data)
    if "max-fury" in model.unstated:
        return refuse("W3.6", "warmachine.declaring.no-max-fury", **data)
    if model.fury >= model.max_fury:
        code = "warmachine.declaring.full-of-fury"
        return refuse("W3.6", code, **data, fury=model.fury, most=model.max_fury)
    if warlock := beyond_control(position, model):
        if warlock.destroyed or warlock.ctrl is None:
            return refuse("W12.1", "warmachine.declaring.out-of-control", **data)
        proof = marks.out_of_range(warlock, model, warlock.ctrl)
        code = "warmachine.declaring.beyond-control-range"
        return refuse("W12.1", code, proof, **data, other=warlock.id, ctrl=warlock.ctrl)
    return None


def cannot_spend_fee(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> Refusal | None:
    """W3.7, W12.4: a crippled system keeps it from paying."""
    if fee_due(position, model, doing, target) is None:
        return None
    if model.type == "monstrosity" and "B" in crippled(model):
        return refuse("W12.4", "warmachine.declaring.crippled-brain", model=model.id, doing=doing)
    if points.mind_crippled(model):
        return refuse("W3.7", "warmachine.declaring.crippled-mind", model=model.id, doing=doing)
    return None


def pay_fee(play: Play, name: str, doing: str, target: Model | None = None) -> None:
    model = play.model(name)
    if (owed := fee(model)) is None:
        return
    data = {"model": name, "doing": doing}
    if ability := fee_waiver(play.position, model, doing, target):
        play.say(f"W8.{ability}", "warmachine.charge.free", **data, why=ability)
        return
    paid = points.pay(model, owed)
    play.put(paid)
    if owed == "focus":
        play.say("W3.6", "warmachine.charge.focus", **data, left=paid.focus)
    else:
        play.say("W3.6", "warmachine.charge.forced", **data, fury=paid.fury, most=paid.max_fury)
