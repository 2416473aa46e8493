"""What happens outside the charge, on the players' word: `push`, `shift`, `damage`, `remove`."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.names import fold
from chargeline.core.steps import Step, number, whole
from chargeline.warmachine.melee import wounds
from chargeline.warmachine.moving import movement
from chargeline.warmachine.position import Point
from chargeline.warmachine.referee import injury
from chargeline.warmachine.referee.desk import Desk, refuse
from chargeline.warmachine.referee.placing import set_down
from chargeline.warmachine.referee.state import Wound
from chargeline.warmachine.table.geometry import heading_to

PUSH = "push ID toward|away OTHER INCHES"
DAMAGE = "damage ID N"


def push(desk: Desk, step: Step) -> None:
    way, inches = fold(step.words[1]), number(step.words[3])
    if way not in ("toward", "away") or inches < 0:
        raise step.malformed(PUSH)
    model, other = desk.living(step.words[0]), desk.living(step.words[2])
    if model.at == other.at:
        raise refuse("W1.6", "warmachine.outside.no-line", model=model.id)
    ends = (model.at, other.at) if way == "toward" else (other.at, model.at)
    data = {"model": model.id, "other": other.id, "way": way, "heading": heading_to(*ends)}
    desk.say("W1.6", "warmachine.outside.line", **data)
    made = movement.push(desk.position, model, other, way == "toward", inches, desk.unplaced)
    code = "warmachine.outside.pushed"
    if made.contacts or made.edge:
        code = "warmachine.outside.stopped" if made.contacts else "warmachine.outside.at-edge"
    path = {"from": model.at, "to": made.end, "moved": made.moved, "inches": inches}
    desk.say("W1.7", code, model=model.id, others=made.contacts, **path)
    desk.put(replace(model, at=made.end))


def shift(desk: Desk, step: Step) -> None:
    at: Point = (number(step.words[1]), number(step.words[2]))
    model = desk.living(step.words[0])
    desk.say(None, "warmachine.outside.shifted", model=model.id, **{"from": model.at, "to": at})
    set_down(desk, replace(model, at=at))


def damage(desk: Desk, step: Step) -> None:
    if whole(step.words[1]) < 0:
        raise step.malformed(DAMAGE)
    model, points = desk.living(step.words[0]), whole(step.words[1])
    desk.say(None, "warmachine.outside.damage", model=model.id, damage=points)
    injury.suffer(desk, Wound(model.id, points, "column"))


def remove(desk: Desk, step: Step) -> None:
    model = desk.living(step.words[0])
    desk.say(None, "warmachine.outside.removed", model=model.id)
    desk.put(wounds.destroy(model))
