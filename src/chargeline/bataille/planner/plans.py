"""The best charges, ranked, and the route that `odds` takes when it is given none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.leaders import idle_leaders, under_a_leader
from chargeline.bataille.planner.pairing import Pairing, Party, Valued
from chargeline.bataille.planner.parties import pairings, parties, party
from chargeline.bataille.planner.search import Search
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.start import find_unit, set_out
from chargeline.bataille.valuation import read_goal
from chargeline.core.answers import Plan, Plans, Question
from chargeline.core.budget import Budget
from chargeline.core.rulings import Json, Message

# A plan is wanted while the player waits, so it takes only this part of an effort's budget.
SHARE = 0.25
LED_SHARE = 0.05
_ROUTES_TO_A_TARGET = 3
_MOST_NAMED = 6


def plan(state: State, question: Question, budget: Budget) -> Plans:
    goal = read_goal(question.goal)
    target = find_unit(state, question.target) if question.target else None
    riding = parties(state, question.by, question.leader)
    allowance = Allowance(budget, int(budget.states * SHARE))
    tried = [one for each in riding for one in pairings(each, target, goal, allowance)]
    search = Search(tried, goal, allowance)
    search.run()
    found = [valued for pairing in tried for valued in _distinct(pairing)]
    found.sort(key=lambda valued: valued.rank, reverse=True)
    ranked = [valued for valued in found if _is_worth_listing(valued, found[0])]
    idle = idle_leaders(riding) if ranked and not search.is_certain else []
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
    return Plans(goal, proven, tuple(plans), tuple(notes))


def default_route(
    state: State,
    by: Sequence[str],
    target: str,
    goal: str,
    leader: str | None,
    budget: Budget,
) -> str | None:
    """The route of the best plan for these units and this target. None if it is out of reach."""
    allowance = Allowance(budget, int(budget.states * SHARE))
    unit = find_unit(state, target)
    tried = [
        one for each in party(state, by, leader) for one in pairings(each, unit, goal, allowance)
    ]
    search = Search(tried, goal, allowance)
    search.run()
    return best.estimate.route.text() if (best := search.best) else None


def opening_steps(valued: Valued) -> tuple[str, ...]:
    """The steps up to the first roll, or the first decision that is the enemy's."""
    route, pairing = valued.estimate.route, valued.pairing
    for taken, hazards in enumerate(pairing.party.hazard_map.along(route)):
        if hazards:
            return route.play(pairing.named, (taken, hazards[0].kind))
    return route.play(pairing.named)


def details(valued: Valued) -> Json:
    estimate, pairing = valued.estimate, valued.pairing
    return {
        **describe.drawable(estimate.route, estimate.hazards),
        "with": pairing.party.leader,
        "unanswered": estimate.route.play(pairing.named),
    }


def _is_worth_listing(valued: Valued, best: Valued) -> bool:
    """Mere bounds only clutter the list, unless their plan may well be the best."""
    contends = valued.worth.high > best.worth.low and valued.estimate.guess >= best.estimate.guess
    return valued.worth.exact or contends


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


def _plan(valued: Valued, runner_up: Valued | None, goal: str) -> Plan:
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
        details(valued),
    )
