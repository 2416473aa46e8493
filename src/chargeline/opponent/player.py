"""The opponent: it takes one side's decisions, rolls its dice, and makes its charges."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from chargeline.core import record, routes
from chargeline.core.answers import Choice, Plan, Plans
from chargeline.core.budget import Budget
from chargeline.core.data import Data
from chargeline.core.errors import Refusal
from chargeline.core.record import PASS, Moment, PlayMode
from chargeline.core.resolution import offers
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.opponent.analysis import Analysis, Analyst, amount, measure

_MOST_PLANS = 32


@dataclass(frozen=True, slots=True)
class Move(Data):
    """A step that the opponent took as entry `number` of the record, and the choices it weighed.

    A roll, and a step that only carries on a plan, has no `why`.
    """

    number: int
    step: str
    why: Message | None = None
    goal: str | None = None
    choices: tuple[Choice, ...] = ()


class Opponent:
    """chargeline as the player of one side.

    `scenario` identifies the starting position. `budget` makes a budget for each search.
    """

    def __init__(
        self,
        analyst: Analyst,
        side: str,
        scenario: Hashable,
        budget: Callable[[], Budget],
        seed: int | None = None,
    ) -> None:
        self.side, self.seed = side, seed
        self._analyst, self._scenario, self._budget = analyst, scenario, budget

    def decide(self, moment: Moment) -> Move | None:
        """The side's next step, or None if it is not to act or has no charge to make."""
        awaiting, number = moment.state.awaiting, moment.length + 1
        if awaiting is None:
            return self._between_charges(moment) if active_side(moment) == self.side else None
        if awaiting.side != self.side:
            return None
        if awaiting.kind == "roll":
            return Move(number, record.rolled(moment, self.seed))
        if moment.state.by_default():
            # The searches count on this answer, so no other is weighed.
            return Move(number, PASS)
        plan, step = self._planned(moment)
        if step or len(awaiting.choices) == 1:
            return Move(number, step or awaiting.choices[0])
        budget = self._budget()
        targets = self._analyst.targets(moment, budget, plan.target if plan else None)
        is_a_run = plan and not self._analyst.conventions.plans_a_phase
        analysis = self._analyst.weigh(
            moment, targets, budget, plan.by[1:] if plan and is_a_run else ()
        )
        if analysis and not analysis.odds.choices:
            analysis = self._analyst.completed(moment, analysis, awaiting.choices, self._budget())
        if analysis and analysis.odds.choices:
            return _best(number, analysis)
        step = PASS if awaiting.optional else awaiting.choices[-1]
        return Move(number, step, Message("opponent.unvalued"))

    def _between_charges(self, moment: Moment) -> Move | None:
        if plans := self._plans(moment):
            plan = _first(plans)
            data = {
                "by": plan.by,
                "measure": measure(plans.goal, plan.target),
                "value": amount(plan, plans.goal),
            }
            why = Message("opponent.plan" if plans.proven else "opponent.plan-unproven", data)
            return Move(moment.length + 1, plan.play[0], why, plans.goal)
        follow_ups = self._analyst.offered(moment, self.side, self._analyst.conventions.follow_ups)
        if not follow_ups:
            return None
        steps = [one.step for one in follow_ups if one.by == follow_ups[0].by]
        about = [one.target for one in follow_ups[:1] if one.target and steps[1:]]
        analysis = self._analyst.weigh(moment, about, self._budget())
        if analysis and analysis.odds.choices:
            return _best(moment.length + 1, analysis)
        return Move(moment.length + 1, steps[0])

    def _plans(self, moment: Moment) -> Plans | None:
        budget = self._budget()
        entries = tuple(one.entry for one in moment.history())
        key = (self._scenario, entries, self.side, self._analyst.goals, budget.effort)
        kept = _kept_plans(key)
        if not kept:
            plans = self._analyst.plans(moment, self.side, budget)
            # A search that its caller stopped says nothing about the next call.
            if not budget.states:
                return plans
            kept.append(plans)
        return kept[0]

    def _planned(self, moment: Moment) -> tuple[Plan | None, str | None]:
        """The plan that this charge began with, and its next step if it has one."""
        start = moment
        while start.state.awaiting and start.before:
            start = start.before
        played = moment.history(start.length)
        if not (played and played[0].actor == self.side and (plans := self._plans(start))):
            return None, None
        plan = _first(plans)
        steps = list(plan.details.get("unanswered") or plan.play)
        for one in played:
            assert one.before and one.entry
            if not steps or one.actor != self.side or Step.read(one.entry).verb == "roll":
                continue
            if one.entry != steps[0]:
                steps[:1] = routes.parts(one.before.state, steps[0])
            if one.entry == steps[0]:
                del steps[0]
            elif one.entry != PASS:
                return None if one is played[0] else plan, None
        return plan, self._next_part(moment, steps[0]) if steps else None

    def _next_part(self, moment: Moment, planned: str) -> str | None:
        """The plan's next step, or None if that is illegal or a roll has opened other choices."""
        awaiting, step = moment.state.awaiting, routes.parts(moment.state, planned)[0]
        assert awaiting is not None
        follows_a_roll = Step.read(moment.entry or PASS).verb == "roll" and not awaiting.optional
        if follows_a_roll and {one.kind for one in offers(moment.state)} != {Step.read(step).verb}:
            return None
        with suppress(Refusal):
            route = routes.Route((step,), self.side)
            after, pending = routes.follow(moment, route, PlayMode(side=self.side))
            return PASS if pending and after is not moment else step
        return None


def active_side(moment: Moment) -> str:
    """Whose turn it is: as the game says, or else the side of the file's first piece."""
    report = moment.state.report()
    sides = (piece["side"] for piece in report["pieces"].values())
    return str(report.get("active") or next(sides, ""))


@lru_cache(maxsize=_MOST_PLANS)
def _kept_plans(_: Hashable) -> list[Plans | None]:
    """The cache slot for a position's plans, so that a charge is planned only once."""
    return []


def _first(plans: Plans) -> Plan:
    """The first plan that has steps. One with none waits for another to open its way."""
    return next(plan for plan in plans.plans if plan.play)


def _best(number: int, analysis: Analysis) -> Move:
    goal, (best, *others) = analysis.odds.goal, analysis.odds.choices
    data = {"measure": analysis.measure(), "value": amount(best, goal)}
    if analysis.is_tied:
        why = Message("opponent.tied", data)
    else:
        other = next(one for one in others if (one.low, one.high) != (best.low, best.high))
        why = Message("opponent.best", {**data, "step": other.step, "other": amount(other, goal)})
    return Move(number, best.step, why, goal, (best, *others))
