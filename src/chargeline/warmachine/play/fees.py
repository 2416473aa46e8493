"""W3.6: what a warjack, a warbeast or a monstrosity pays to charge, run or make a power attack."""

from __future__ import annotations

from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import beyond_control, can
from chargeline.warmachine.play import points
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled

_PAYING = ("warjack", "warbeast", "monstrosity")
_WAIVERS = {
    "charge": ("charge-free",),
    "run": ("run-free",),
    "trample": ("trample-free", "power-attack-free"),
    "slam": ("slam-free", "power-attack-free"),
}


def fee(model: Model) -> points.Payment | None:
    """What its type pays, unless it has a `waiver`."""
    return points.PAYS[model.type] if model.type in _PAYING else None


def waiver(position: Position, model: Model, doing: str, target: Model | None = None) -> str | None:
    """The ability that lets it do this without paying."""
    words = _WAIVERS.get(doing, ("power-attack-free",))
    return next(filter(None, (can(position, model, word, other=target) for word in words)), None)


def due(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> points.Payment | None:
    return None if not fee(model) or waiver(position, model, doing, target) else fee(model)


def cannot_afford(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> Refusal | None:
    owed, data = due(position, model, doing, target), {"model": model.id, "doing": doing}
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


def cannot_spend(
    position: Position, model: Model, doing: str, target: Model | None = None
) -> Refusal | None:
    """W3.7, W12.4: a crippled system keeps it from paying."""
    if due(position, model, doing, target) is None:
        return None
    if model.type == "monstrosity" and "B" in crippled(model):
        return refuse("W12.4", "warmachine.declaring.crippled-brain", model=model.id, doing=doing)
    if points.mind_crippled(model):
        return refuse("W3.7", "warmachine.declaring.crippled-mind", model=model.id, doing=doing)
    return None


def pay(play: Play, name: str, doing: str, target: Model | None = None) -> None:
    model = play.model(name)
    if (owed := fee(model)) is None:
        return
    data = {"model": name, "doing": doing}
    if ability := waiver(play.position, model, doing, target):
        play.say(f"W8.{ability}", "warmachine.charge.free", **data, why=ability)
        return
    paid = points.pay(model, owed)
    play.put(paid)
    if owed == "focus":
        play.say("W3.6", "warmachine.charge.focus", **data, left=paid.focus)
    else:
        play.say("W3.6", "warmachine.charge.forced", **data, fury=paid.fury, most=paid.max_fury)
