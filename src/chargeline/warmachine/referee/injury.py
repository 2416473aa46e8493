"""Damage from its roll to the boxes: the power field and transfer, the column, and Tough."""

from __future__ import annotations

from dataclasses import replace

from chargeline.warmachine.melee import points, wounds
from chargeline.warmachine.melee.grid import crippled
from chargeline.warmachine.melee.scene import closed_ranks
from chargeline.warmachine.position import Model, Weapon
from chargeline.warmachine.referee.desk import Desk, refuse
from chargeline.warmachine.referee.state import Wound


def rolled(desk: Desk, target: str, damage: int, by: str, weapon: Weapon) -> None:
    """The damage of an attack, which its target's owner may be able to answer (W7.7)."""
    wound = Wound(target, damage, "defend", by, weapon)
    if damage and points.defence(desk.model(target)):
        desk.wound = wound
    else:
        suffer(desk, wound)


def defend(desk: Desk, wound: Wound, asked: str) -> None:
    """The steps `field` and `transfer`."""
    model = desk.model(wound.target)
    how = points.defence(model)
    if how is None or how != asked:
        raise refuse("W7.7", "warmachine.injury.wrong-defence", model=model.id, step=how)
    model, left = points.defend(model, how, wound.points)
    desk.put(model)
    data = {"model": model.id, "rolled": wound.points, "damage": left}
    if how == "field":
        desk.say("W7.7", "warmachine.injury.field", **data, left=model.focus)
    else:
        desk.say("W7.7", "warmachine.injury.transfer", **data, left=model.fury)
    suffer(desk, replace(wound, points=left))


def suffer(desk: Desk, wound: Wound) -> None:
    """Mark damage that is past W7.7, or await the die that it needs."""
    desk.wound = None
    model = desk.model(wound.target)
    if wound.by is not None:
        desk.update_listing(damage=wound.points)
    if wounds.needs_column(model, wound.points):
        desk.wound = replace(wound, stage="column")
    elif wounds.disables(model, wound.points):
        _disable(desk, model, wound)
    elif wound.points:
        _mark(desk, model, wounds.wound(model, wound.points))


def roll_column(desk: Desk, wound: Wound, die: int) -> None:
    desk.wound = None
    model = desk.model(wound.target)
    desk.say("W7.8", "warmachine.injury.column", model=model.id, column=die, damage=wound.points)
    _mark(desk, model, wounds.wound(model, wound.points, die))


def roll_tough(desk: Desk, wound: Wound, die: int) -> None:
    desk.wound = None
    model = desk.model(wound.target)
    if not wounds.tough_saves(die):
        desk.say("W8.tough", "warmachine.injury.tough-failed", model=model.id, die=die)
        _destroy(desk, model)
        return
    walled = closed_ranks(desk.position, model)
    if why := wounds.steady(model, walled):
        desk.say("W8.tough", "warmachine.injury.tough-standing", model=model.id, die=die)
        desk.say(f"W8.{why}", "warmachine.injury.steady", model=model.id, why=why)
    else:
        desk.say("W8.tough", "warmachine.injury.tough", model=model.id, die=die)
    _cripple(desk, model, wounds.survive(model, walled))


def _disable(desk: Desk, model: Model, wound: Wound) -> None:
    code = "warmachine.injury.disabled"
    desk.say("W7.4", code, model=model.id, damage=wound.points, boxes=model.boxes)
    if wounds.rolls_tough(model, wound.weapon):
        desk.wound = replace(wound, stage="tough")
        return
    if "tough" in model.rules:
        why = wounds.tough_denied(model, wound.weapon)
        rule = "W8.tough" if why == "knocked-down" else f"W8.{why}"
        desk.say(rule, "warmachine.injury.no-tough", model=model.id, why=why)
    _destroy(desk, model)


def _destroy(desk: Desk, model: Model) -> None:
    desk.put(wounds.destroy(model))
    desk.say("W7.4", "warmachine.injury.destroyed", model=model.id)


def _mark(desk: Desk, before: Model, after: Model) -> None:
    marked = wounds.boxes_left(before) - wounds.boxes_left(after)
    desk.say("W7.4", "warmachine.injury.marked", model=after.id, marked=marked, left=after.boxes)
    _cripple(desk, before, after)


def _cripple(desk: Desk, before: Model, after: Model) -> None:
    desk.put(after)
    if systems := sorted(crippled(after) - crippled(before)):
        desk.say("W7.8", "warmachine.injury.crippled", model=after.id, systems=systems)
