"""By how much each decision of the last charge fell short of the best."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from chargeline.core.answers import Bounds, Choice
from chargeline.core.budget import Budget
from chargeline.core.data import Data
from chargeline.core.machine import ANYONE
from chargeline.core.record import PASS, Moment
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.opponent.analysis import Analyst, amount, is_attacking


@dataclass(frozen=True, slots=True)
class Review(Data):
    """The decision that entry `number` of the record took, or declined on its way.

    `loss` is what `played` gave up against `best`, in the value of `goal` against `target`.
    """

    number: int
    side: str
    target: str
    goal: str
    played: Choice
    best: Choice
    loss: Bounds
    why: Message


def review(
    analyst: Analyst, moment: Moment, side: str | None, budget: Callable[[], Budget]
) -> Iterator[Review]:
    """Each decision of `side`, or of both sides, that had more than one answer."""
    for after in _last_charge(moment):
        assert after.before and after.entry
        before, awaiting = after.before, after.before.state.awaiting
        if not awaiting or awaiting.kind == "roll" or side not in (None, awaiting.side):
            continue
        declines = any(one.earlier for one in after.rulings) or Step.read(after.entry).verb == PASS
        step = PASS if declines else after.entry
        if {*awaiting.choices} == {step} or (after.actor == ANYONE and not declines):
            continue
        # Where the charge turned out to be going says what its earlier steps were for.
        about = analyst.targets(
            before, budget(), awaiting.target or _later_target(moment, after.length)
        )
        if analysis := analyst.weigh(before, about, budget()):
            analysis = analyst.completed(before, analysis, [step], budget())
            goal, choices = analysis.odds.goal, analysis.odds.choices
            if played := next((one for one in choices if one.step == step), None):
                loss = _loss(choices[0], played, is_attacking(before, analysis.target))
                code = "worse" if loss.low else "unsure" if loss.high else "as-good"
                data = {
                    "measure": analysis.measure(),
                    "value": amount(played, goal),
                    "step": choices[0].step,
                    "best": amount(choices[0], goal),
                    "loss": amount(loss, goal),
                }
                why = Message(f"opponent.{code}", data)
                yield Review(
                    after.length,
                    awaiting.side,
                    analysis.target,
                    goal,
                    played,
                    choices[0],
                    loss,
                    why,
                )


def _last_charge(moment: Moment) -> list[Moment]:
    """The moments of the last charge, from the one at which it began."""
    start = moment
    while start.before and not start.state.awaiting:
        start = start.before
    while start.before and (start.state.awaiting or not _begins_a_decision(moment, start)):
        start = start.before
    return moment.history(start.length)


def _begins_a_decision(end: Moment, start: Moment) -> bool:
    awaited = (one.state.awaiting for one in end.history(start.length))
    return any(one and one.kind == "decision" and not one.optional for one in awaited)


def _later_target(end: Moment, since: int) -> str | None:
    awaited = (one.state.awaiting for one in end.history(since - 1))
    return next((one.target for one in awaited if one and one.target and one.kind == "roll"), None)


def _loss(best: Choice, played: Choice, attacking: bool) -> Bounds:
    if best is played:
        return Bounds(Fraction(), Fraction())
    more, less = (best, played) if attacking else (played, best)
    return Bounds(max(Fraction(), more.low - less.high), more.high - less.low)
