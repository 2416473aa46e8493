"""The best charges, ranked, and the route that `odds` takes when it is given none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from chargeline.bataille.actions.charge import Declare
from chargeline.bataille.assumptions import about_charges
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.charges import fit_to_charge
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.budget import RANKING, WITH_LEADERS, Allowance
from chargeline.bataille.planner.groups import (
    group_of,
    idle_leaders,
    matchups,
    named_groups,
    under_a_leader,
)
from chargeline.bataille.planner.matchup import ChargeGroup, Matchup, ValuedRoute
from chargeline.bataille.planner.phase import PlannedCharge, plan_phase
from chargeline.bataille.planner.search import PlanSearch
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.start import set_out
from chargeline.bataille.stacks import ids
from chargeline.bataille.valuation import FoundRoute, read_goal
from chargeline.core.answers import Bounds, Plan, Plans, Question
from chargeline.core.budget import Budget
from chargeline.core.data import Data
from chargeline.core.rulings import Message

_ROUTES_TO_A_TARGET = 3
_MOST_NAMED = 6


_WithLeader = TypedDict("_WithLeader", {"with": str | None})


class ChargeDetails(describe.RouteReport, _WithLeader):
    """A planned charge's route. `unanswered` has its steps, were the enemy to do nothing."""

    unanswered: tuple[str, ...]


class PlanDetails(ChargeDetails):
    """A plan's details. One that `waits` has no steps yet, and is valued with its way open."""

    waits: bool


@dataclass(frozen=True, slots=True)
class PhaseSummary(Data):
    """The `worth` of a phase, if it was searched whole, and the units kept in `reserve`."""

    worth: Bounds | None
    reserve: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ChargePlans(Plans[PlanDetails]):
    """Alternative charges, best first, or with a `phase` the charges of the phase in order."""

    plans: tuple[Plan[PlanDetails], ...]
    phase: PhaseSummary | None = None


def plan(state: State, question: Question, budget: Budget) -> ChargePlans:
    goal = read_goal(question.goal)
    riding = named_groups(state, question.by, question.leader)
    open_question = not (question.by or question.target or question.leader or state.charge)
    if open_question and goal != "disorder" and riding and fit_to_charge(state.battle)[1:]:
        answer = _for_the_phase(state, riding, goal, budget)
    else:
        answer = _ranked(state, question, riding, goal, budget)
    riders = [unit for one in answer.plans for unit in one.by]
    enemies = [unit for one in answer.plans for unit in (one.target, *bystanders(one.details))]
    assumed = about_charges(state.position, riders, enemies, goal)
    # A phase is introduced by its first note, and a ranking ends with what could better it.
    notes = (*answer.notes, *assumed) if answer.phase else (*assumed, *answer.notes)
    return replace(answer, notes=notes)


def _for_the_phase(
    state: State, riding: Sequence[ChargeGroup], goal: str, budget: Budget
) -> ChargePlans:
    phase = plan_phase(state, riding, goal, budget)
    fit = ids(fit_to_charge(state.battle))
    # Naming a unit binds it to nothing (B2.3), so all are named.
    naming = (Declare(fit).spell(state.battle),) if state.battle.so_far.named is None else ()
    plans = [_in_phase(charge, naming, goal) for charge in phase.charges]
    used = {unit for one in plans for unit in one.by}
    reserve = tuple([unit for unit in fit if unit not in used])
    if phase.worth:
        code = "bataille.plan.phase-trade" if goal == "trade" else "bataille.plan.phase-broken"
        notes = [Message(code, {"value": phase.worth.low}), Message("bataille.plan.together")]
    else:
        notes = [Message("bataille.plan.shared-out")]
        notes += _caveats([one for one in phase.tried if not one.searched or one.lacking], [], True)
    if not plans:
        in_reach = phase.worth or not all(one.is_out_of_reach for one in phase.tried)
        notes = [Message("bataille.plan.none-pays" if in_reach else "bataille.plan.none-in-reach")]
    elif reserve:
        notes.append(Message("bataille.plan.reserve", {"units": reserve}))
    proven = phase.proven or all(one.is_out_of_reach for one in phase.tried)
    return ChargePlans(goal, proven, tuple(plans), tuple(notes), PhaseSummary(phase.worth, reserve))


def _in_phase(charge: PlannedCharge, naming: tuple[str, ...], goal: str) -> Plan[PlanDetails]:
    alone = _plan(charge.valued, None, goal)
    more = alone.details.copy()
    if charge.waits:
        more["unanswered"], more["waits"] = (), True
        why = describe.joined(Message("bataille.plan.if-the-way-opens"), alone.why)
        return replace(alone, play=(), why=why, details=more)
    more["unanswered"] = (*naming, *more["unanswered"])
    return replace(alone, play=(*naming, *alone.play), details=more)


def bystanders(route: describe.RouteReport) -> list[str]:
    return [*route["reactors"], *route["squares"], *route["firers"]]


def _ranked(
    state: State, question: Question, riding: Sequence[ChargeGroup], goal: str, budget: Budget
) -> ChargePlans:
    target = notation.unit(state.battle, question.target) if question.target else None
    allowance = Allowance(budget, RANKING)
    tried = [one for each in riding for one in matchups(each, target, goal, allowance)]
    search = PlanSearch(tried, goal, allowance)
    search.run()
    found = [valued for matchup in tried for valued in _distinct(matchup)]
    found.sort(key=lambda valued: valued.rank, reverse=True)
    ranked = [valued for valued in found if _is_worth_listing(valued, found[0])]
    idle = idle_leaders(riding) if ranked and question.by and not search.is_certain else []
    proven = search.is_proven and not idle
    notes = (
        [*_caveats(tried, ranked, search.is_proven)]
        if ranked
        else [_no_plan(state, question, riding)]
    )
    if idle and (led := under_a_leader(ranked[0], Allowance(budget, WITH_LEADERS))):
        notes.append(led.message("bataille.plan.led", goal))
    elif idle:
        notes.append(Message("bataille.plan.leader-stays", {"leaders": idle}))
    plans = [
        _plan(valued, ranked[1] if place == 0 and len(ranked) > 1 else None, goal)
        for place, valued in enumerate(ranked)
    ]
    return ChargePlans(goal, proven, tuple(plans), tuple(notes))


def default_route(
    state: State, by: Sequence[str], target: str, goal: str, leader: str | None, budget: Budget
) -> FoundRoute:
    """The route of the best plan for these units and this target."""
    allowance = Allowance(budget, RANKING)
    unit = notation.unit(state.battle, target)
    tried = [
        one for each in group_of(state, by, leader) for one in matchups(each, unit, goal, allowance)
    ]
    search = PlanSearch(tried, goal, allowance)
    search.run()
    return FoundRoute(
        best.estimate.route.text() if (best := search.best) else None, search.is_proven
    )


def opening_steps(valued: ValuedRoute) -> tuple[str, ...]:
    """The steps up to the first roll, or the first decision that is the enemy's."""
    route, matchup = valued.estimate.route, valued.matchup
    for taken, hazards in enumerate(matchup.group.hazard_map.along(route)):
        if hazards:
            return route.play(matchup.named, (taken, hazards[0].kind))
    return route.play(matchup.named)


def details(valued: ValuedRoute) -> ChargeDetails:
    estimate, matchup = valued.estimate, valued.matchup
    return {
        **describe.route_report(estimate.route, estimate.hazards),
        "with": matchup.group.leader,
        "unanswered": estimate.route.play(matchup.named),
    }


def _is_worth_listing(valued: ValuedRoute, best: ValuedRoute) -> bool:
    """Whether a plan's value is exact, or it may be the best. Other bounds are clutter."""
    return valued.worth.exact or valued is best or valued.worth.high > best.worth.low


def _no_plan(state: State, question: Question, riding: Sequence[ChargeGroup]) -> Message:
    if not riding and (state.charge or question.by):
        by = (
            state.charge.riders
            if state.charge
            else [notation.unit(state.battle, question.by[0]).id]
        )
        if isinstance(why := set_out(state, by), Message):
            return why
    return Message("bataille.plan.none-in-reach" if riding else "bataille.plan.nobody-can")


def _caveats(
    tried: Sequence[Matchup], ranked: Sequence[ValuedRoute], proven: bool
) -> Iterator[Message]:
    if not proven:
        yield Message("bataille.plan.unproven")
    listed = {valued.matchup for valued in ranked}
    if left := [
        one.named
        for one in tried
        if not (one in listed or one.is_out_of_reach or one.lacks_too_much)
    ]:
        data = {"count": len(left), "targets": list(dict.fromkeys(left))[:_MOST_NAMED]}
        yield Message("bataille.plan.unvalued", data)
    if fault := next((one.lacking.faults[0] for one in tried if one.lacking), None):
        yield Message("bataille.plan.lacking", {"why": Message(fault.code, fault.data)})


def _distinct(matchup: Matchup) -> list[ValuedRoute]:
    """The best route for each kind of contact, since more would tell a player nothing."""
    kinds: dict[object, ValuedRoute] = {}
    for valued in sorted(matchup.valued.values(), key=lambda one: one.rank, reverse=True):
        kinds.setdefault(valued.estimate.kind, valued)
    return list(kinds.values())[:_ROUTES_TO_A_TARGET]


def _plan(valued: ValuedRoute, runner_up: ValuedRoute | None, goal: str) -> Plan[PlanDetails]:
    estimate, worth, matchup = valued.estimate, valued.worth, valued.matchup
    parts = [describe.arrival(estimate.route), *describe.warnings(estimate.hazards)]
    if runner_up:
        parts.append(reasons.comparison(estimate, worth, runner_up.estimate, runner_up.worth, goal))
    return Plan(
        worth.low,
        worth.high,
        matchup.group.by,
        matchup.named,
        opening_steps(valued),
        describe.joined(*parts),
        {**details(valued), "waits": False},
    )
