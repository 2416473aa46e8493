"""`plan`: a model's or a unit's charges, ranked, or a run of charges at one target.

`runs` finds the landings. Every value comes from `odds`, asked after the plan's own steps.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from chargeline.core.answers import Odds, Plan, Plans, Question, Worth
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.activations import activating
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.fight import Line, read_goal
from chargeline.warmachine.kernel.solving import worth
from chargeline.warmachine.odds import odds, proof
from chargeline.warmachine.planner import ordering, telling
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.state import refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies
from chargeline.warmachine.tactics.runs import Arranger, Leg, Run, activations

# Shares of the budget that is left at the time.
_RANKING_TARGETS = 0.25
_RANKING_ORDERS = 0.03
_SECOND_BEST = 0.1
_THE_RUN = 0.65
# In states, for each unit of effort: no further order is tried past this.
_FOR_ORDERS = 60_000
_FIGHTING = ("attack", "shoot", "cast", "buy", "boost", "pass")


@dataclass(frozen=True, slots=True)
class _Found:
    """A plan, and whether any other way to its target might do better."""

    plan: Plan
    punch: float
    unbeatable: bool = False


def plan(state: State, question: Question, budget: Budget) -> Plans:
    goal = read_goal(question.goal)
    if question.leader is not None:
        raise BadScenario(Fault("warmachine.odds.other-game", {"key": "with"}))
    state = state.with_position(switched_on(state.position, question.effects))
    named = [state.position.models_named(name)[0] for name in question.by]
    target = state.position.model(question.target) if question.target else None
    if not (named or target or state.activation):
        raise BadScenario(Fault("warmachine.plan.nobody"))
    before = _clear_the_way(state, named, target)
    planner = _Planner(state.after(*before), goal, budget)
    found = planner.search(named, target)
    found.sort(key=lambda one: (-(one.plan.low + one.plan.high), len(one.plan.by), -one.punch))
    plans = tuple(replace(one.plan, play=(*before, *one.plan.play)) for one in found)
    proven = _is_proven(found, planner, goal, target)
    return Plans(goal, proven, plans, tuple(_notes(state.position, plans, named, proven)))


def _clear_the_way(state: State, named: Sequence[Model], target: Model | None) -> tuple[str, ...]:
    """`end`, if an activation is under way that has no part in the plan."""
    activation, awaiting = state.activation, state.awaiting
    if awaiting and (not state.play.is_between_attacks):
        raise refuse(None, "warmachine.plan.mid-attack", purpose=awaiting.purpose)
    if activation is None or awaiting is None:
        return ()
    asked = not named or any(model.id in activation.members for model in named)
    hostile = target is None or target.side != activation.side
    steps = [step.split() for step in awaiting.choices if step != "end"]
    useful = state.window != "fight" or any(not target or target.id in s[2:] for s in steps)
    if asked and hostile and useful:
        return ()
    if state.window in ("move", "place"):
        raise refuse(None, "warmachine.plan.mid-charge", others=activation.members)
    return ("end",)


class _Planner:
    def __init__(self, state: State, goal: str, budget: Budget) -> None:
        self.state, self.goal, self.budget = state, goal, budget
        # Whether every target that has no plan is known to be out of reach.
        self.complete = True

    def search(self, named: Sequence[Model], target: Model | None) -> list[_Found]:
        state, position = self.state, self.state.position
        for model in (*named, *([target] if target else [])):
            if model.destroyed:
                raise refuse(None, "warmachine.activation.destroyed", model=model.id)
        everyone = ordering.ready(position, target) if target and not named else []
        names = activations(state, [model.id for model in named] or everyone)
        if not names:
            return []
        first = position.model(names[0])
        targets = [target] if target else enemies(position, first)
        chances = {one.id: [n for n in names if self._has_a_chance(n, one)] for one in targets}
        targets = [one for one in targets if chances[one.id]]
        found = []
        if len(names) == 1:
            found = self._rank_targets(names[0], targets, _THE_RUN if target else _RANKING_TARGETS)
        else:
            self.complete = False
            for i, one in enumerate(targets):
                budget = Share(self.budget, 1 / (len(targets) - i))
                found += self._arrange(chances[one.id], one, budget, alternative=target is not None)
        if named and not found:
            self._refuse_if_illegal(named, target)
        return found

    def _has_a_chance(self, name: str, target: Model) -> bool:
        activation, position = self.state.activation, self.state.position
        if activation and activation.phase != "fresh" and name in activation.members:
            return target.side != activation.side
        return ordering.has_a_chance(position, position.model(name), target)

    def _refuse_if_illegal(self, named: Sequence[Model], target: Model | None) -> None:
        """With no plan, say so if the reason is that none of them may charge at all."""
        position, refusals = self.state.position, []
        if self.state.window not in (None, "fresh"):
            return
        for model in named:
            for one in (model, *activating.members(position, model)):
                refusals.append(
                    charge_declaration.refusal(position, one, target)
                    if target
                    else charge_declaration.charger_refusal(position, one)
                )
        if all(refusals) and refusals[0]:
            raise refusals[0]

    def _rank_targets(self, name: str, targets: Sequence[Model], part: float) -> list[_Found]:
        """The best way to each target. Budget that the easy ones leave goes to the hard ones."""
        options = {}
        for target in targets:
            runs = Arranger(self.state, target.id, self.budget).runs([name])
            if runs[0].punch:
                options[target.id] = runs
            else:
                self.complete &= runs[0].proven
        budget = Share(self.budget, part)
        found: dict[str, _Found] = {}
        first_look = 0.4 / len(options) if len(options) > 1 else 1
        for target_id, runs in options.items():
            if one := self._best_of(runs, target_id, Share(budget, first_look)):
                found[target_id] = one
        unsure = sorted(
            (one for one in found.values() if not one.plan.exact), key=lambda one: -one.plan.high
        )
        for i, old in enumerate(unsure if len(options) > 1 else ()):
            share = Share(budget, 1 if i == len(unsure) - 1 else 0.6)
            new = self._best_of(options[old.plan.target], old.plan.target, share)
            if new and new.plan.high - new.plan.low < old.plan.high - old.plan.low:
                found[old.plan.target] = new
        return list(found.values())

    def _best_of(self, runs: Sequence[Run], target: str, budget: Budget) -> _Found | None:
        valued = (
            self._finish(run.legs[0], (), target, Share(budget, 1 / (len(runs) - i)))
            for i, run in enumerate(runs)
        )
        found = [one for one in valued if one]
        if not found:
            return None
        best = max(found, key=lambda one: (one.plan.low + one.plan.high, one.punch))
        clear = all(one is best or one.plan.high <= best.plan.low for one in found)
        return replace(best, unbeatable=runs[0].proven and clear and _harm_helps(runs, target))

    def _arrange(
        self, names: Sequence[str], target: Model, budget: Budget, alternative: bool
    ) -> list[_Found]:
        """The best run that is found, and what its hardest hitter could do alone."""
        arranger = Arranger(self.state, target.id, budget)
        punches = {name: arranger.alone(name).best[0].punch for name in names}
        order = self._best_order(arranger, punches, target, budget)
        if not order:
            return []
        runs = arranger.runs(order)
        if len(order) == 1:
            return list(filter(None, [self._best_of(runs, target.id, Share(budget, _THE_RUN))]))
        run = self._best_run(runs, target, budget)
        found = []
        if alternative and self.state.activation is None:
            alone = arranger.runs([max(punches, key=punches.__getitem__)])
            found.append(self._best_of(alone, target.id, Share(budget, _SECOND_BEST)))
        found.append(self._finish(run.legs[0], order[1:], target.id, Share(budget, _THE_RUN)))
        return [one for one in found if one]

    def _best_order(
        self, arranger: Arranger, punches: dict[str, float], target: Model, budget: Budget
    ) -> list[str]:
        """Every order gets a rough look. Then short ones are rearranged, the best first."""
        limit = arranger.work + _FOR_ORDERS * budget.effort
        tried: dict[Run, tuple[str, ...]] = {}

        def while_affordable(orders: Sequence[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
            yield from orders[:1]
            yield from takewhile(lambda _: arranger.work <= limit and budget.left, orders[1:])

        under_way = activations(self.state, ())
        for order in while_affordable(
            ordering.orders(self.state.position, punches, target, under_way)
        ):
            tried[arranger.rough(order)] = order
        ranked = [tried[run] for run in sorted(tried, key=lambda run: -run.punch)]
        for order in while_affordable([one for one in ranked if len(one) <= ordering.SHORT_RUN]):
            tried[arranger.runs(order)[0]] = order
        if not tried:
            return []
        best = self._best_run(list(tried), target, budget)
        return [name for name, leg in zip(tried[best], best.legs, strict=True) if leg.punch]

    def _best_run(self, runs: Sequence[Run], target: Model, budget: Budget) -> Run:
        if len(runs) == 1:
            return runs[0]
        worths = [
            worth(
                self.state.position,
                target.id,
                _lines(run),
                self.goal,
                Share(budget, _RANKING_ORDERS),
            )
            for run in runs
        ]
        # Loose bounds say little, so among the runs that they leave in doubt the punch decides.
        floor = max(one.low for one in worths)
        contenders = [run for run, one in zip(runs, worths, strict=True) if one.high >= floor]
        return max(contenders, key=lambda run: round(run.punch, 9))

    def _finish(self, leg: Leg, later: Sequence[str], target: str, budget: Budget) -> _Found | None:
        """The leg's steps, and the attacker's best choices up to the first roll."""
        state, play = leg.state, leg.play
        position = state.settled
        enemy = position.model(target)
        by = tuple(n for n in later if ordering.may_follow(position, position.model(n), enemy))
        best: Worth | None = None
        first: Odds | None = None
        while (
            (awaiting := state.awaiting)
            and awaiting.kind == "decision"
            and awaiting.side != enemy.side
        ):
            answer = odds(state, Question(by, target, self.goal), budget)
            wanted = (one for one in answer.choices if one.step.split()[0] in _FIGHTING)
            if (choice := next(wanted, None)) is None:
                break
            best, first = choice, first or answer
            state, play = state.after(choice.step), (*play, choice.step)
        if best is None or first is None:
            return None
        legs = telling.follow(leg, first.assumes if by else ())
        why, details = telling.why(legs, target, first.notes), telling.details(legs)
        made = Plan(best.low, best.high, tuple(one.by for one in legs), target, play, why, details)
        return _Found(made, leg.punch)


def _harm_helps(runs: Sequence[Run], target: str) -> bool:
    """Whether a better stance is sure to be worth more. A knockdown can cost a critical hit."""
    position = runs[0].legs[0].state.position
    lines = [
        Line(leg.state.play, None, leg.play, leg.arrived) for run in runs for leg in run.legs[:1]
    ]
    bearing = Bearing(position, position.model(target), lines)
    return (
        bearing.harm_helps
        and proof.is_weighed(bearing)
        and not bearing.unused()
        and not any("place" in one.clause.changes for one in bearing.clauses)
    )


def _lines(run: Run) -> Line | None:
    line = None
    for leg in reversed(run.legs):
        line = Line(leg.state.play, line, leg.play, leg.arrived)
    return line


def _is_proven(found: Sequence[_Found], planner: _Planner, goal: str, target: Model | None) -> bool:
    if not found:
        return planner.complete
    best = found[0].plan
    most = Fraction(1) if goal == "destroy" else target and target.boxes
    if best.low == most:
        return True
    rest_are_worse = all(one.plan.high <= best.low for one in found[1:])
    return planner.complete and rest_are_worse and all(one.unbeatable for one in found)


def _notes(
    position: Position, plans: Sequence[Plan], named: Sequence[Model], proven: bool
) -> Iterator[Message]:
    if not plans:
        yield Message("warmachine.plan.none" if proven else "warmachine.plan.none-found")
        return
    if not all(one.exact for one in plans):
        yield Message("warmachine.odds.bounds")
    used = {
        member.id: member
        for one in plans
        for name in one.by
        for member in activating.members(position, position.model(name))
    }
    if idle := [model.id for model in named if model.id not in used]:
        yield Message("warmachine.plan.left-out", {"models": idle})
    for model in (used | {one.target: position.model(one.target) for one in plans}).values():
        if abilities := unmodelled(position, model):
            data = {"model": model.id, "abilities": abilities}
            yield Message("warmachine.activation.not-counted", data)
