"""`options`: who can charge whom, by which lanes, and why not."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise
from math import ceil, cos, radians, sin
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from chargeline.core.answers import Option
from chargeline.core.budget import Budget
from chargeline.core.data import LazyTuple
from chargeline.core.rulings import Mark, Message
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.actions.charge import DeclareCharge
from chargeline.warmachine.lanes import Approach, Landing
from chargeline.warmachine.moving.move_area import RUN_UP, MoveArea, charge_area
from chargeline.warmachine.moving.movement import longest_weapon, run_up
from chargeline.warmachine.options.shortfall import shortfall, shortfall_marks
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.assumptions import assumptions, short_by_default
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, Span
from chargeline.warmachine.table.measuring import distance, enemies, in_play

if TYPE_CHECKING:
    from chargeline.warmachine.referee import State

_OUTLINE_STEP = radians(8)
# Measured so that a table of 500 models fits the budget of effort 1.
_WORK_TO_A_STATE = 16


# A stretch of a lane: the nearest and the furthest places that the charger's centre can end.
Outline = TypedDict("Outline", {"charge-attack": bool, "near": list[Point], "far": list[Point]})

# All but the first four are there only when the target is reachable. They describe the best lane.
Details = TypedDict(
    "Details",
    {
        "lanes": tuple[Span, ...],
        "bonus-lanes": tuple[Span, ...],
        "distance": float,
        "sight": tuple[Point, Point] | None,
        "charge-attack": NotRequired[bool],
        "heading": NotRequired[float],
        "width": NotRequired[float],
        "room": NotRequired[float],
        "must": NotRequired[float],
        "may": NotRequired[float],
        "from": NotRequired[Point],
        "to": NotRequired[Point],
        "outlines": NotRequired[Sequence[Outline]],
    },
)


def options(
    state: State,
    by: str | None = None,
    budget: Budget | None = None,
    among: Container[str] | None = None,
) -> list[Option[Details]]:
    """One entry for each charger and each of its enemies, in the file's order.

    `by` names a model or a unit, and `among` holds the ids of the only enemies wanted. A charge
    that is declared and has yet to move is legal, and its `play` is the move alone.
    """
    position = state.settled
    declared = state.activation.charge if state.activation and state.window == "move" else None
    found: list[Option[Details]] = []
    notes = cache(lambda name: tuple(assumptions([position.model(name)], fighting=False)))
    for charger in in_play(position) if by is None else position.models_named(by):
        pending = declared.target if declared and declared.by == charger.id else None
        targets = [one for one in enemies(position, charger) if among is None or one.id in among]
        for option, work in _options_of(position, charger, targets, pending, notes):
            if budget:
                budget.spend(1 + work // _WORK_TO_A_STATE)
            if option.play and must_wait(state, option.by, option.play):
                option = replace(
                    option, why=_several(option.why, Message("warmachine.options.busy"))
                )
            found.append(option)
    return found


def must_wait(state: State, charger: str, play: Sequence[str]) -> bool:
    """Whether something under way must be finished before the referee takes these steps."""
    if not play or state.awaiting is None or "end" in state.awaiting.choices:
        return False
    own = state.activation is not None and charger in state.activation.members
    return not (own and (state.window == "fresh" or play[0].startswith("move ")))


def _several(*said: Message) -> Message:
    """Join messages into one, which cites the first one's rule."""
    data = {"said": said, "rule": said[0].data.get("rule")}
    return Message("warmachine.options.several", data) if said[1:] else said[0]


def _options_of(
    position: Position,
    charger: Model,
    targets: list[Model],
    pending: str | None,
    notes_on: Callable[[str], Sequence[Message]],
) -> Iterator[tuple[Option[Details], int]]:
    """Each option, with about how much work it took."""
    area: MoveArea | None = None
    own_notes = [*_not_counted(position, charger), *notes_on(charger.id)]
    rulings = charge_declaration.refusals(position, charger, targets)
    for target, (refusal, sight) in zip(targets, rulings, strict=True):
        details: Details = {
            "lanes": (),
            "bonus-lanes": (),
            "distance": distance(charger, target),
            "sight": sight.line if sight else None,
        }
        work, rule, play = sight.work if sight else 0, None, []
        # Nothing about the target or the charger's abilities changes a refusal before sight.
        notes = [*own_notes, *notes_on(target.id)] if sight else []
        if refusal and target.id != pending:
            rule, why = refusal.rule, Message(refusal.code, refusal.data)
        else:
            area = area or charge_area(position, charger)
            approach = Approach(position, charger, target, area)
            in_reach = approach.needs < area.allowance + EPS
            if landing := approach.best() if in_reach else None:
                play = [str(DeclareCharge(charger.id, target.id))] * (target.id != pending)
                play.append(landing.step)
                _add_lanes(details, approach, landing)
                why = _best_lane(approach, landing)
            else:
                why = shortfall(approach)
                notes += filter(None, [short_by_default(charger, why.data["short"])])
            work += approach.take_work() if in_reach else 0
        legal = not refusal or target.id == pending
        proof = _Proof(position, charger, target, legal)
        said = _several(why, *notes) if notes else why
        yield (
            Option(
                charger.id, target.id, legal, bool(play), rule, tuple(play), said, details, proof
            ),
            work,
        )


@dataclass(slots=True, eq=False)
class _Proof(Sequence[Mark]):
    """An option's marks. It holds no more than the question, since a table may have 100,000."""

    position: Position
    charger: Model
    target: Model
    legal: bool

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[Mark]:
        position, charger, target = self.position, self.charger, self.target
        if not self.legal and (refusal := charge_declaration.refusal(position, charger, target)):
            yield from refusal.marks
            return
        approach = Approach(position, charger, target)
        if not (landing := approach.best()):
            yield from shortfall_marks(approach)
            return
        there = charger.moved_to(landing.at)
        yield from marks.moved(charger, (charger.at, there.at))
        yield marks.base(charger, there.at, "allowed")
        yield from marks.in_range(there, target, longest_weapon(charger))
        if landing.must < RUN_UP and landing.inches > EPS:
            yield from run_up(charger.at, there.at, landing.charge_attack)


def _add_lanes(details: Details, approach: Approach, landing: Landing) -> None:
    details.update(
        {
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
            "outlines": LazyTuple(partial(_outlines, approach)),
        }
    )


def best_lane_with_notes(approach: Approach, landing: Landing) -> Message:
    """The best lane in words, with what that does not count."""
    return _several(
        _best_lane(approach, landing), *_not_counted(approach.position, approach.charger)
    )


def _best_lane(approach: Approach, landing: Landing) -> Message:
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
    return Message(f"warmachine.options.{code}", data)


def _not_counted(position: Position, model: Model) -> Iterator[Message]:
    if abilities := unmodelled(position, model):
        data = {"model": model.id, "abilities": abilities}
        yield Message("warmachine.activation.not-counted", data)


def _outlines(approach: Approach) -> list[Outline]:
    """The outline of each stretch of a lane, for drawing."""
    outlines: list[Outline] = []
    (x, y), direct = approach.charger.at, approach.direct
    last: tuple[float, bool] | None = None
    for low, high in pairwise(approach.cuts(approach.area, approach.spread)):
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
                _extend(outlines[-1]["near"], x + c * span[0], y + s * span[0])
                _extend(outlines[-1]["far"], x + c * span[1], y + s * span[1])
    return outlines


def _extend(points: list[Point], x: float, y: float) -> None:
    point = round(x * 100) / 100, round(y * 100) / 100
    if not points or points[-1] != point:
        points.append(point)
