"""The charges and the pieces, as `resolve` shows them."""

from __future__ import annotations

from collections.abc import Iterable

from chargeline.core.fields import to_entry
from chargeline.core.rulings import Json
from chargeline.warmachine.melee import wounds
from chargeline.warmachine.play.activation import Activation, Charge, Listing, Wound
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee.areas import areas
from chargeline.warmachine.table.grid import crippled


def report(
    position: Position,
    charges: Iterable[Charge],
    activation: Activation | None,
    wound: Wound | None,
) -> Json:
    pieces = {model.id: _piece(model) for model in position.models}
    if wound and wound.stage == "tough":
        # The state keeps it whole until the die is rolled, but its last box is marked.
        pieces[wound.target] = _piece(wounds.wound(position.model(wound.target), wound.points))
    answer: Json = {"charges": [charge_json(charge) for charge in charges], "pieces": pieces}
    if activation and activation.mover and activation.unplaced and wound is None:
        mover = position.model(activation.mover)
        answer["placing"] = areas(position, mover, activation.unplaced)
    return answer


def charge_json(charge: Charge) -> Json:
    return {
        "by": [charge.by],
        "target": charge.target,
        "result": charge.result,
        "advanced": charge.advanced,
        "from": list(charge.start),
        "to": charge.end and list(charge.end),
        "contacts": list(charge.contacts),
        "placed": {trooper: list(at) for trooper, at in charge.placed},
        "forfeits": [trooper for trooper, _ in charge.forfeits],
        "attacks": [_attack(attack) for attack in charge.attacks or ()],
    }


def _attack(attack: Listing) -> Json:
    return {
        "by": attack.by,
        "target": attack.target,
        "weapon": attack.weapon,
        "charge-attack": attack.charge_attack,
        "hit": attack.hit,
        "damage": attack.damage,
    }


def _piece(model: Model) -> Json:
    entry = to_entry(model)
    del entry["id"]
    state = "destroyed" if model.destroyed else "in-play"
    return {"state": state, **entry, "crippled": sorted(crippled(model))}
