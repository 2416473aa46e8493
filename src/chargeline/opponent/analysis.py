"""What each choice of a decision is worth, and which charge a side should make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from chargeline import games
from chargeline.core import record
from chargeline.core.answers import CHANCE_GOALS, Bounds, Choice, Odds, Plan, Plans, Question
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import ChargelineError, InputError, Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.record import Moment
from chargeline.core.resolution import offers
from chargeline.core.rulings import Message

_MOST_TARGETS = 4


@dataclass(frozen=True, slots=True)
class Conventions:
    """How one game's searches are asked.

    Each of `goals` decides where those before it cannot. `openings` are the verbs that a plan may
    start with, and `follow_ups` those that finish a charge after it has ended. A game that
    `plans_a_phase` finds and orders the active side's charges itself. In any other, plans are
    weighed by their targets' boxes, and a piece of one of the `decisive` types counts for its side.
    """

    goals: tuple[str, ...]
    openings: tuple[str, ...]
    follow_ups: tuple[str, ...] = ()
    plans_a_phase: bool = False
    decisive: tuple[str, ...] = ()


CONVENTIONS = {
    "warmachine": Conventions(
        ("destroy", "damage"),
        ("charge", "attack", "aim", "shoot", "cast", "activate"),
        decisive=("warcaster", "warlock"),
    ),
    "bataille": Conventions(
        ("break", "trade", "disorder"), ("charge",), ("melee", "no-melee"), True
    ),
}


@dataclass(frozen=True, slots=True)
class Analysis:
    """The odds against one target. Their choices are best first for the side that decides."""

    target: str
    odds: Odds

    @property
    def is_tied(self) -> bool:
        return len({(one.low, one.high) for one in self.odds.choices}) < 2

    def measure(self) -> Message:
        return measure(self.odds.goal, self.target)


class Analyst:
    """Asks the searches about one game. A `goal` goes before the game's usual ones."""

    def __init__(self, game: str, goal: str | None = None) -> None:
        self.game, self.conventions = game, CONVENTIONS[game]
        usual = self.conventions.goals
        if goal and fold(goal) not in usual:
            raise unknown(goal, usual, "goal")
        self.goals = tuple(dict.fromkeys((fold(goal), *usual))) if goal else usual

    def weigh(
        self, moment: Moment, targets: Iterable[str], budget: Budget, by: tuple[str, ...] = ()
    ) -> Analysis | None:
        """Value the awaited choices, for the first target and goal under which they differ.

        If they never differ, the first target and goal that have an answer are used. The pieces
        `by` attack the first target afterwards. Raises `InputError` if every goal lacks a
        statistic.
        """
        first: Analysis | None = None
        fault: InputError | None = None
        targets = iter(targets)
        for place, target in enumerate(targets):
            answered, followers = 0, () if place else by
            for goal in self.goals:
                try:
                    found = self.analyse(moment, Question(followers, target, goal), budget)
                except Refusal:
                    if followers:
                        return self.weigh(moment, chain([target], targets), budget)
                    break
                except InputError as error:
                    fault = fault or error
                    continue
                if not found.is_tied:
                    return found
                if not first or (found.odds.choices and not first.odds.choices):
                    first = found
                if (answered := answered + 1) == 2:
                    break
        if fault and not first:
            raise fault
        return first

    def hints(self, moment: Moment, target: str | None, budget: Budget) -> Iterator[Analysis]:
        """A value for every choice, against `target` or else the piece that it names."""
        awaiting, offered = moment.state.awaiting, offers(moment.state)
        first = self.weigh(moment, [target] if target else self.targets(moment, budget), budget)
        if not (awaiting and first):
            return
        others = (
            []
            if target
            else [one for one in _targets_offered(moment) if one != first.target][:_MOST_TARGETS]
        )
        others = [
            one for one in others if is_attacking(moment, one) == is_attacking(moment, first.target)
        ]
        elsewhere = {one.step for one in offered if one.target in others}
        yield self.completed(
            moment, first, [s for s in awaiting.choices if s not in elsewhere], budget
        )
        for other in others:
            steps = [one.step for one in offered if one.target == other]
            if found := self.weigh(moment, [other], budget):
                yield self.completed(moment, found, steps, budget)

    def analyse(self, moment: Moment, question: Question, budget: Budget) -> Analysis:
        odds = games.odds(self.game)(moment.state, question, Share(budget, 0.7))
        return Analysis(question.target or "", odds)

    def completed(
        self, moment: Moment, analysis: Analysis, steps: Sequence[str], budget: Budget
    ) -> Analysis:
        """Add a value for each of `steps` that the search left out, from the odds after it."""
        choices = list(analysis.odds.choices)
        valued = {one.step for one in choices}
        missing = [step for step in steps if step not in valued]
        question = Question((), analysis.target, analysis.odds.goal)
        for done, step in enumerate(missing):
            with suppress(ChargelineError):
                share = Share(budget, 1 / (len(missing) - done))
                after = self.analyse(record.play(moment, step), question, share).odds
                choices.append(Choice(after.low, after.high, step))
        if len(choices) == len(valued):
            return analysis
        sign = -1 if is_attacking(moment, analysis.target) else 1
        choices.sort(key=lambda one: sign * (one.low + one.high))
        odds = replace(
            analysis.odds, low=choices[0].low, high=choices[0].high, choices=tuple(choices)
        )
        return Analysis(analysis.target, odds)

    def plans(
        self, moment: Moment, side: str, budget: Budget, target: str | None = None
    ) -> Plans | None:
        """The charges open to `side`, for the first goal that any of them helps."""
        openings = self.offered(moment, side, self.conventions.openings)
        if not (openings or target):
            return None
        chargers = tuple(dict.fromkeys(one.by[0] for one in openings))
        by = () if target or self.conventions.plans_a_phase else chargers
        for goal in self.goals[:2]:
            with suppress(Refusal):
                plans = games.plan(self.game)(moment.state, Question(by, target, goal), budget)
                if any(plan.play and plan.approx > 0 for plan in plans.plans):
                    return plans if target else self._by_worth(moment, plans)
        return None

    def targets(self, moment: Moment, budget: Budget, first: str | None = None) -> Iterator[str]:
        """The pieces that the awaited decision may be about, the likeliest first."""
        awaiting = moment.state.awaiting
        assert awaiting is not None
        known = [one for one in dict.fromkeys((first, awaiting.target)) if one]
        yield from known
        # Only now are the offers described, since the first target usually settles it.
        offered = [one for one in _targets_offered(moment) if one not in known]
        yield from offered[:_MOST_TARGETS]
        if not (known or offered):
            with suppress(Refusal):
                question = Question(goal=self.goals[0])
                plans = games.plan(self.game)(moment.state, question, Share(budget, 0.3)).plans
                yield from (plan.target for plan in plans[:1])

    def offered(self, moment: Moment, side: str, kinds: Sequence[str]) -> list[Offer]:
        return [one for one in offers(moment.state) if one.side == side and one.kind in kinds]

    def _by_worth(self, moment: Moment, plans: Plans) -> Plans:
        """Sort plans by chance and by the target's worth.

        A fair chance at a warcaster is worth more than a certain one at a trooper.
        """
        if self.conventions.plans_a_phase or plans.goal not in CHANCE_GOALS:
            return plans
        pieces = moment.state.report()["pieces"]

        def worth(plan: Plan) -> float:
            target = pieces[plan.target]
            side = [one for one in pieces.values() if one["side"] == target["side"]]
            lost = side if target.get("type") in self.conventions.decisive else [target]
            return plan.approx * sum(max(1, one["boxes"] or 0) for one in lost)

        ranked = tuple(sorted(plans.plans, key=worth, reverse=True))
        return replace(plans, plans=ranked, proven=plans.proven and ranked[0] is plans.plans[0])


def _targets_offered(moment: Moment) -> list[str]:
    return list(dict.fromkeys(one.target for one in offers(moment.state) if one.target))


def is_attacking(moment: Moment, target: str) -> bool:
    """Whether the side that must decide is the enemy of `target`."""
    awaiting = moment.state.awaiting
    return not awaiting or awaiting.side != moment.state.report()["pieces"][target]["side"]


def measure(goal: str, target: str) -> Message:
    return Message(f"opponent.{goal}", {"target": target})


def amount(worth: Bounds, goal: str) -> Message:
    """A value or its bounds, as a percentage where it is a chance."""
    kind = "chance" if goal in CHANCE_GOALS else "number"
    code = f"opponent.{kind}" if worth.exact else f"opponent.{kind}-between"
    return Message(code, {"low": worth.low, "high": worth.high})
