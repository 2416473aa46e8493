"""Paying for a boost, an attack, a spell or an ability, with its ruling (W7.6)."""

from __future__ import annotations

from chargeline.core.errors import Refusal
from chargeline.warmachine.play import points
from chargeline.warmachine.play.points import Payment, Purchase
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position

_PAID = {
    "tokens": "warmachine.combat.paid-token",
    "focus": "warmachine.combat.paid-focus",
    "fury": "warmachine.combat.paid-fury",
    "force": "warmachine.combat.paid-force",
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
    """`bought` is a word of the catalogue, or an ability's id. The model can pay."""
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
