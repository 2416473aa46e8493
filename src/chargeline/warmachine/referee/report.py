"""The charges and the pieces, as `resolve` shows them."""

from __future__ import annotations

from collections.abc import Iterable

from chargeline.core.rulings import Json
from chargeline.warmachine.melee import wounds
from chargeline.warmachine.melee.grid import crippled
from chargeline.warmachine.position import Model, Mods, Position, Special, Weapon
from chargeline.warmachine.referee.areas import areas
from chargeline.warmachine.referee.state import Activation, Charge, Listing, Wound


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
    if activation and activation.charge and activation.unplaced and wound is None:
        mover = position.model(activation.charge.by)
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
    aura = model.aura
    always = {
        "state": "destroyed" if model.destroyed else "in-play",
        "side": model.side,
        "type": model.type,
        "at": list(model.at),
        "base": model.base,
        "boxes": model.boxes,
        "focus": model.focus,
        "fury": model.fury,
        "tokens": model.tokens,
        "status": sorted(model.status),
        "rules": sorted(model.rules),
        "crippled": sorted(crippled(model)),
    }
    if_given = {
        "name": model.name,
        "unit": model.unit,
        "spd": model.spd,
        "mat": model.mat,
        "def": model.defense,
        "arm": model.arm,
        "grid": model.grid and list(model.grid),
        "max-fury": model.max_fury or None,
        "weapons": [_weapon(weapon) for weapon in model.weapons],
        "specials": [_given({**_arms(one), "weapon": one.weapon}) for one in model.specials],
        "mods": _mods(model.mods),
        "aura": aura
        and {"id": aura.id, "range": aura.range, "on": aura.on, "mods": _mods(aura.mods)},
        "unmodelled": list(model.unmodelled),
    }
    return always | _given(if_given)


def _weapon(weapon: Weapon) -> Json:
    numbers = {"range": weapon.range, "pow": weapon.pow, "mat": weapon.mat, "count": weapon.count}
    return _given({**_arms(weapon), **numbers, "location": weapon.location})


def _arms(arms: Weapon | Special) -> Json:
    return {
        "id": arms.id,
        "name": arms.name,
        "rules": sorted(arms.rules),
        "on-hit": list(arms.on_hit),
        "on-crit": list(arms.on_crit),
        "mods": _mods(arms.mods),
    }


def _mods(mods: Mods) -> Json:
    named = {
        "spd": mods.spd,
        "def": mods.defense,
        "arm": mods.arm,
        "attack": mods.attack,
        "damage": mods.damage,
        "attack-dice": mods.attack_dice,
        "damage-dice": mods.damage_dice,
    }
    return {name: value for name, value in named.items() if value}


def _given(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, [], {})}
