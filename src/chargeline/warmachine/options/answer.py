"""`options`: who can charge whom, by which lanes, and why not."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, cos, radians, sin
from typing import TYPE_CHECKING, Any

from chargeline.core.answers import Option
from chargeline.core.budget import Budget
from chargeline.core.rulings import Json, Message
from chargeline.warmachine.lanes import Approach, Landing
from chargeline.warmachine.moving.course import RUN_UP, Course, charge_course
from chargeline.warmachine.options.shortfall import shortfall
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight import Sight
from chargeline.warmachine.table.geometry import EPS
from chargeline.warmachine.table.measuring import distance, enemies, in_play

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_OUTLINE_STEP = radians(8)


def options(
    state: State,
    by: str | None = None,
    budget: Budget | None = None,
    among: Container[str] | None = None,
) -> list[Option]:
    """One entry for each charger and each of its enemies, in the file's order.

    `by` names a model or a unit, and `among` holds the ids of the only enemies wanted. A charge
    that is declared and has yet to move is legal, and its `play` is the move alone.
    """
    position = state.settled
    declared = state.activation.charge if state.activation and state.window == "move" else None
    found: list[Option] = []
    for charger in in_play(position) if by is None else position.models_named(by):
        pending = declared.target if declared and declared.by == charger.id else None
        targets = [one for one in enemies(position, charger) if among is None or one.id in among]
        if budget:
            budget.spend(len(targets))
        found += _options_of(position, charger, targets, pending)
    return [_for_later(one) if must_wait(state, one.by, one.play) else one for one in found]


def must_wait(state: State, charger: str, play: Sequence[str]) -> bool:
    """Whether something under way must be finished before the referee takes these steps."""
    if not play or state.awaiting is None or "end" in state.awaiting.choices:
        return False
    own = state.activation is not None and charger in state.activation.members
    return not (own and (state.window == "fresh" or play[0].startswith("move ")))


def _for_later(option: Option) -> Option:
    said = [option.why, Message("warmachine.options.busy")]
    return replace(option, why=Message("warmachine.options.several", {"said": said}))


def _options_of(
    position: Position, charger: Model, targets: list[Model], pending: str | None
) -> Iterator[Option]:
    course: Course | None = None
    rulings = charge_declaration.refusals(position, charger, targets)
    for target, (refusal, sight) in zip(targets, rulings, strict=True):
        details = _no_lanes(charger, target, sight)
        if refusal and target.id != pending:
            why = Message(refusal.code, refusal.data)
            yield Option(charger.id, target.id, False, False, refusal.rule, (), why, details)
            continue
        course = course or charge_course(position, charger)
        approach = Approach(position, charger, target, course)
        landing = approach.best() if approach.needs < course.allowance + EPS else None
        if landing is None:
            yield Option(charger.id, target.id, True, False, None, (), shortfall(approach), details)
            continue
        play = () if target.id == pending else (f"charge {charger.id} {target.id}",)
        details |= _lanes(approach, landing)
        why = how(approach, landing)
        yield Option(charger.id, target.id, True, True, None, (*play, landing.step), why, details)


def _no_lanes(charger: Model, target: Model, sight: Sight | None) -> Json:
    line = sight.line if sight else None
    return {"lanes": (), "bonus-lanes": (), "distance": distance(charger, target), "sight": line}


def _lanes(approach: Approach, landing: Landing) -> Json:
    return {
        "lanes": approach.lanes,
        "bonus-lanes": approach.bonus_lanes,
        "charge-attack": landing.charge_attack,
        "heading": landing.heading,
        "width": landing.width,
        "room": landing.room,
        "must": landing.must,
        "may": landing.may,
        "from": approach.charger.at,
        "to": landing.at,
        "outlines": _outlines(approach),
    }


def how(approach: Approach, landing: Landing) -> Message:
    """The best lane, in words."""
    data: dict[str, Any] = {
        "model": approach.charger.id,
        "target": approach.target.id,
        "heading": landing.heading,
        "width": landing.width,
        "room": landing.room,
        "must": landing.must,
        "may": landing.may,
    }
    if not landing.charge_attack:
        code = "in-range-already" if landing.width == 360 else "no-charge-attack"
    else:
        code = "charge-attack" if landing.must >= RUN_UP - EPS else "charge-attack-if-far"
    if approach.charger.unmodelled:
        said = [Message(f"warmachine.options.{code}", data), not_counted(approach.charger)]
        return Message("warmachine.options.several", {"said": said})
    return Message(f"warmachine.options.{code}", data)


def not_counted(model: Model) -> Message:
    data = {"model": model.id, "abilities": model.unmodelled}
    return Message("warmachine.activation.not-counted", data)


def _outlines(approach: Approach) -> list[Json]:
    """For each stretch of a lane, the nearest and the furthest places that the centre can end."""
    outlines: list[Json] = []
    (x, y), direct = approach.charger.at, approach.direct
    last: tuple[float, bool] | None = None
    for low, high in pairwise(approach.cuts(approach.course, approach.spread)):
        if high - low < 1e-7 or not (middle := approach.span((low + high) / 2)):
            continue
        bonus = middle[1] >= RUN_UP - EPS
        if last is None or low - last[0] > 1e-6 or bonus != last[1]:
            outlines.append({"charge-attack": bonus, "near": [], "far": []})
        last = high, bonus
        steps = ceil((high - low) / _OUTLINE_STEP)
        for i in range(steps + 1):
            angle = low + 1e-8 + (high - low - 2e-8) * i / steps
            if span := approach.span(angle):
                c, s = cos(direct + angle), sin(direct + angle)
                for key, inches in zip(("near", "far"), span, strict=True):
                    _extend(outlines[-1][key], (round(x + c * inches, 2), round(y + s * inches, 2)))
    return outlines


def _extend(points: list[Point], point: Point) -> None:
    if not points or points[-1] != point:
        points.append(point)
