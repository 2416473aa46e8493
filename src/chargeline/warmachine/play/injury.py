"""Damage from its roll to the boxes: the power field and transfer, the column, and Tough."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from chargeline.core.agenda import Roll, Wait, Window
from chargeline.warmachine.melee import points, wounds
from chargeline.warmachine.melee.scene import closed_ranks
from chargeline.warmachine.play.activation import Wound
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Weapon
from chargeline.warmachine.table.grid import crippled


@dataclass(frozen=True)
class WoundStage(Wait[Play]):
    wound: Wound

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.wound.target,)

    def target(self, play: Play) -> str:
        return self.wound.target

    def dice_count(self, play: Play) -> int:
        return 1


class DefendWindow(WoundStage, Window[Play]):
    purpose: ClassVar[str] = "defend"

    def decline(self, play: Play) -> None:
        code = "warmachine.injury.no-defence"
        play.say("W7.7", code, model=self.wound.target, damage=self.wound.points)
        suffer(play, self.wound)

    def answers_to(self, name: str) -> bool:
        return name in ("defend", "field", "transfer")


class ColumnRoll(WoundStage, Roll[Play]):
    purpose: ClassVar[str] = "column"

    def side(self, play: Play) -> str:
        return play.side_of(self.wound.by or self.wound.target)

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        roll_column(play, self.wound, dice[0])


class ToughRoll(WoundStage, Roll[Play]):
    purpose: ClassVar[str] = "tough"

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        roll_tough(play, self.wound, dice[0])


def rolled(play: Play, target: str, damage: int, by: str, weapon: Weapon) -> None:
    """The damage of an attack, which its target's owner may be able to answer (W7.7)."""
    wound = Wound(target, damage, "defend", by, weapon)
    if damage and points.defence(play.model(target)):
        play.push(DefendWindow(wound))
    else:
        suffer(play, wound)


def defend(play: Play, wound: Wound, asked: str) -> None:
    """The steps `field` and `transfer`."""
    model = play.model(wound.target)
    how = points.defence(model)
    if how is None or how != asked:
        raise refuse("W7.7", "warmachine.injury.wrong-defence", model=model.id, step=how)
    model, left = points.defend(model, how, wound.points)
    play.put(model)
    data = {"model": model.id, "rolled": wound.points, "damage": left}
    if how == "field":
        play.say("W7.7", "warmachine.injury.field", **data, left=model.focus)
    else:
        play.say("W7.7", "warmachine.injury.transfer", **data, left=model.fury)
    suffer(play, replace(wound, points=left))


def suffer(play: Play, wound: Wound) -> None:
    """Mark damage that is past W7.7, or await the die that it needs."""
    model = play.model(wound.target)
    if wound.by is not None:
        play.update_listing(wound.by, damage=wound.points)
    if wounds.needs_column(model, wound.points):
        play.push(ColumnRoll(replace(wound, stage="column")))
    elif wounds.disables(model, wound.points):
        _disable(play, model, wound)
    elif wound.points:
        _mark(play, model, wounds.wound(model, wound.points))


def roll_column(play: Play, wound: Wound, die: int) -> None:
    model = play.model(wound.target)
    play.say("W7.8", "warmachine.injury.column", model=model.id, column=die, damage=wound.points)
    _mark(play, model, wounds.wound(model, wound.points, die))


def roll_tough(play: Play, wound: Wound, die: int) -> None:
    model = play.model(wound.target)
    if not wounds.tough_saves(die):
        play.say("W8.tough", "warmachine.injury.tough-failed", model=model.id, die=die)
        _destroy(play, model)
        return
    walled = closed_ranks(play.position, model)
    if why := wounds.steady(model, walled):
        play.say("W8.tough", "warmachine.injury.tough-standing", model=model.id, die=die)
        play.say(f"W8.{why}", "warmachine.injury.steady", model=model.id, why=why)
    else:
        play.say("W8.tough", "warmachine.injury.tough", model=model.id, die=die)
    _cripple(play, model, wounds.survive(model, walled))


def _disable(play: Play, model: Model, wound: Wound) -> None:
    code = "warmachine.injury.disabled"
    play.say("W7.4", code, model=model.id, damage=wound.points, boxes=model.boxes)
    if wounds.rolls_tough(model, wound.weapon):
        play.push(ToughRoll(replace(wound, stage="tough")))
        return
    if "tough" in model.rules:
        why = wounds.tough_denied(model, wound.weapon)
        rule = "W8.tough" if why == "knocked-down" else f"W8.{why}"
        play.say(rule, "warmachine.injury.no-tough", model=model.id, why=why)
    _destroy(play, model)


def _destroy(play: Play, model: Model) -> None:
    play.put(wounds.destroy(model))
    play.say("W7.4", "warmachine.injury.destroyed", model=model.id)


def _mark(play: Play, before: Model, after: Model) -> None:
    marked = wounds.boxes_left(before) - wounds.boxes_left(after)
    play.say("W7.4", "warmachine.injury.marked", model=after.id, marked=marked, left=after.boxes)
    _cripple(play, before, after)


def _cripple(play: Play, before: Model, after: Model) -> None:
    play.put(after)
    if systems := sorted(crippled(after) - crippled(before)):
        play.say("W7.8", "warmachine.injury.crippled", model=after.id, systems=systems)
