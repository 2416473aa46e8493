"""The charges and the pieces, as `resolve` shows them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from chargeline.core.agenda import Task
from chargeline.core.fields import entry_type, to_entry
from chargeline.warmachine.attack.taking_damage import Injury, SaveRoll
from chargeline.warmachine.play import damage_boxes
from chargeline.warmachine.play.activation import Activation, Charge, Listing
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Circle, Model, Position
from chargeline.warmachine.referee.areas import Placing, areas
from chargeline.warmachine.table.grid import crippled

if TYPE_CHECKING:
    Piece = dict[str, Any]
else:
    Piece = entry_type(Model, "Piece", id=None, state=Literal["in-play", "destroyed"])

ListedAttack = TypedDict(
    "ListedAttack",
    {
        "by": str,
        "target": str,
        "weapon": str,
        "charge-attack": bool,
        "hit": bool | None,
        "damage": int | None,
    },
)
ListedCharge = TypedDict(
    "ListedCharge",
    {
        "by": list[str],
        "target": str,
        "result": Literal["success", "failed"] | None,
        "advanced": float,
        "from": list[float],
        "to": list[float] | None,
        "contacts": list[str],
        "placed": dict[str, list[float]],
        "forfeits": list[str],
        "attacks": list[ListedAttack],
    },
)


class Round(TypedDict):
    at: list[float]
    diameter: float


class Template(TypedDict):
    """A template on the table, in the keys of a file's terrain."""

    id: str
    kind: str
    by: str
    ability: str
    circle: NotRequired[Round]
    polygon: NotRequired[list[list[float]]]


class Report(TypedDict):
    """The table as `resolve` shows it. `active` is the side that last acted or started a turn."""

    active: str | None
    charges: list[ListedCharge]
    pieces: dict[str, Piece]
    placing: NotRequired[Placing]
    templates: NotRequired[list[Template]]


def report(
    position: Position,
    charges: Iterable[Charge],
    activation: Activation | None,
    task: Task[Play] | None,
    active: str | None,
) -> Report:
    pieces = {model.id: _piece(model) for model in position.models}
    if isinstance(task, SaveRoll):
        wound = task.wound
        # The state keeps it whole until the die is rolled, but its last box is marked.
        pieces[wound.target] = _piece(
            damage_boxes.wound(position.model(wound.target), wound.points)
        )
    answer = Report(active=active, charges=list(map(charge_json, charges)), pieces=pieces)
    if activation and activation.mover and activation.unplaced and not isinstance(task, Injury):
        mover = position.model(activation.mover)
        answer["placing"] = areas(position, mover, activation.unplaced)
    if found := templates(position):
        answer["templates"] = found
    return answer


def templates(position: Position) -> list[Template]:
    found = []
    for one in position.terrain:
        if one.by and one.ability:
            entry = Template(id=one.id, kind=one.kind, by=one.by, ability=one.ability)
            if isinstance(one.shape, Circle):
                entry["circle"] = {"at": list(one.shape.at), "diameter": 2 * one.shape.radius}
            else:
                entry["polygon"] = [[round(x, 8), round(y, 8)] for x, y in one.shape.points]
            found.append(entry)
    return found


def charge_json(charge: Charge) -> ListedCharge:
    return {
        "by": [charge.by],
        "target": charge.target,
        "result": charge.result,
        "advanced": charge.advanced,
        "from": list(charge.start),
        "to": list(charge.end) if charge.end else None,
        "contacts": list(charge.contacts),
        "placed": {trooper: list(at) for trooper, at in charge.placed},
        "forfeits": [trooper for trooper, _ in charge.forfeits],
        "attacks": [_attack(attack) for attack in charge.attacks or ()],
    }


def _attack(attack: Listing) -> ListedAttack:
    return {
        "by": attack.by,
        "target": attack.target,
        "weapon": attack.weapon,
        "charge-attack": attack.charge_attack,
        "hit": attack.hit,
        "damage": attack.damage,
    }


def _piece(model: Model) -> Piece:
    entry = to_entry(model)
    del entry["id"]
    state = "destroyed" if model.destroyed else "in-play"
    return {"state": state, **entry, "crippled": sorted(crippled(model))}
