"""The best charges, ranked, and the route that `odds` takes when it is given none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from chargeline.bataille.actions.declare import Declare
from chargeline.bataille.assumptions import about_charges
from chargeline.bataille.battle.charges import fit_to_charge
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.leaders import idle_leaders, under_a_leader
from chargeline.bataille.planner.pairing import Pairing, Party, Valued
from chargeline.bataille.planner.parties import pairings, parties, party
from chargeline.bataille.planner.phase import PlannedCharge, plan_phase
from chargeline.bataille.planner.search import Search
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.start import find_unit, set_out
from chargeline.bataille.stacks import ids
from chargeline.bataille.valuation import Found, read_goal
from chargeline.core.answers import Plan, Plans, Question, Worth
from chargeline.core.budget import Budget
from chargeline.core.data import Data
from chargeline.core.rulings import Message

# A plan is wanted while the player waits, so it takes only this part of an effort's budget.
SHARE = 0.25
LED_SHARE = 0.05
_ROUTES_TO_A_TARGET = 3
_MOST_NAMED = 6


_Party = TypedDict("_Party", {"with": str | None})


class ChargeDetails(describe.RouteReport, _Party):
    """`unanswered` has all its steps, were the enemy to do nothing."""

    unanswered: tuple[str, ...]


class PlanDetails(ChargeDetails):
    """One that `waits` has no steps yet, and is valued as it would be once its way is open."""

    waits: bool


@dataclass(frozen=True, slots=True)
class PhaseSummary(Data):
    """`worth` is None unless the charges were searched together. `reserve` have no charge."""

    worth: Worth | None
    reserve: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ChargePlans(Plans[PlanDetails]):
    """With a `phase`, the plans are its charges in order, and not alternatives."""

    plans: tuple[Plan[PlanDetails], ...]
    phase: PhaseSummary | None = None


def plan(state: State, question: Question, budget: Budget) -> ChargePlans:
    goal = read_goal(question.goal)
    riding = parties(state, question.by, question.leader)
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


def _for_the_phase(state: State, riding: Sequence[Party], goal: str, budget: Budget) -> ChargePlans:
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
        notes += _caveats([one for one in phase.tried if not one.looked or one.lacking], [], True)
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
        why = describe.told(Message("bataille.plan.if-the-way-opens"), alone.why)
        return replace(alone, play=(), why=why, details=more)
    more["unanswered"] = (*naming, *more["unanswered"])
    return replace(alone, play=(*naming, *alone.play), details=more)


def bystanders(route: describe.RouteReport) -> list[str]:
    return [*route["reactors"], *route["squares"], *route["firers"]]


def _ranked(
    state: State, question: Question, riding: Sequence[Party], goal: str, budget: Budget
) -> ChargePlans:
    target = find_unit(state, question.target) if question.target else None
    allowance = Allowance(budget, int(budget.states * SHARE))
    tried = [one for each in riding for one in pairings(each, target, goal, allowance)]
    search = Search(tried, goal, allowance)
    search.run()
    found = [valued for pairing in tried for valued in _distinct(pairing)]
    found.sort(key=lambda valued: valued.rank, reverse=True)
    ranked = [valued for valued in found if _is_worth_listing(valued, found[0])]
    idle = idle_leaders(riding) if ranked and question.by and not search.is_certain else []
    proven = search.is_proven and not idle
    notes = (
        [*_caveats(tried, ranked, search.is_proven)]
        if ranked
        else [_no_plan(state, question, riding)]
    )
    if idle and (
        led := under_a_leader(ranked[0], Allowance(budget, int(budget.states * LED_SHARE)))
    ):
        notes.append(led.message("bataille.plan.led", goal))
    elif idle:
        notes.append(Message("bataille.plan.leader-stays", {"leaders": idle}))
    plans = [
        _plan(valued, ranked[1] if place == 0 and len(ranked) > 1 else None, goal)
        for place, valued in enumerate(ranked)
    ]
    return ChargePlans(goal, proven, tuple(plans), tuple(notes))


def default_route(
    state: State,
    by: Sequence[str],
    target: str,
    goal: str,
    leader: str | None,
    budget: Budget,
) -> Found:
    """The route of the best plan for these units and this target."""
    allowance = Allowance(budget, int(budget.states * SHARE))
    unit = find_unit(state, target)
    tried = [
        one for each in party(state, by, leader) for one in pairings(each, unit, goal, allowance)
    ]
    search = Search(tried, goal, allowance)
    search.run()
    return Found(best.estimate.route.text() if (best := search.best) else None, search.is_proven)


def opening_steps(valued: Valued) -> tuple[str, ...]:
    """The steps up to the first roll, or the first decision that is the enemy's."""
    route, pairing = valued.estimate.route, valued.pairing
    for taken, hazards in enumerate(pairing.party.hazard_map.along(route)):
        if hazards:
            return route.play(pairing.named, (taken, hazards[0].kind))
    return route.play(pairing.named)


def details(valued: Valued) -> ChargeDetails:
    estimate, pairing = valued.estimate, valued.pairing
    return {
        **describe.drawable(estimate.route, estimate.hazards),
        "with": pairing.party.leader,
        "unanswered": estimate.route.play(pairing.named),
    }


def _is_worth_listing(valued: Valued, best: Valued) -> bool:
    """Mere bounds only clutter the list, unless their plan may be the best."""
    return valued.worth.exact or valued is best or valued.worth.high > best.worth.low


def _no_plan(state: State, question: Question, riding: Sequence[Party]) -> Message:
    if not riding and (state.charge or question.by):
        by = state.charge.riders if state.charge else [find_unit(state, question.by[0]).id]
        if isinstance(why := set_out(state, by), Message):
            return why
    return Message("bataille.plan.none-in-reach" if riding else "bataille.plan.nobody-can")


def _caveats(tried: Sequence[Pairing], ranked: Sequence[Valued], proven: bool) -> Iterator[Message]:
    if not proven:
        yield Message("bataille.plan.unproven")
    listed = {valued.pairing for valued in ranked}
    if left := [
        one.named
        for one in tried
        if not (one in listed or one.is_out_of_reach or one.lacks_too_much)
    ]:
        data = {"count": len(left), "targets": list(dict.fromkeys(left))[:_MOST_NAMED]}
        yield Message("bataille.plan.unvalued", data)
    if fault := next((one.lacking.faults[0] for one in tried if one.lacking), None):
        yield Message("bataille.plan.lacking", {"why": Message(fault.code, fault.data)})


def _distinct(pairing: Pairing) -> list[Valued]:
    """The best route for each kind of contact, since near twins would tell a player nothing."""
    kinds: dict[object, Valued] = {}
    for valued in sorted(pairing.valued.values(), key=lambda one: one.rank, reverse=True):
        kinds.setdefault(valued.estimate.kind, valued)
    return list(kinds.values())[:_ROUTES_TO_A_TARGET]


def _plan(valued: Valued, runner_up: Valued | None, goal: str) -> Plan[PlanDetails]:
    estimate, worth, pairing = valued.estimate, valued.worth, valued.pairing
    parts = [describe.arrival(estimate.route), *describe.warnings(estimate.hazards)]
    if runner_up:
        parts.append(reasons.comparison(estimate, worth, runner_up.estimate, runner_up.worth, goal))
    return Plan(
        worth.low,
        worth.high,
        pairing.party.by,
        pairing.named,
        opening_steps(valued),
        describe.told(*parts),
        {**details(valued), "waits": False},
    )
