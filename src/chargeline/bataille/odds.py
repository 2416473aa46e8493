"""The odds of a charge, on the route given or on the planner's, and of several in turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from chargeline.bataille import hexes, legality
from chargeline.bataille.assumptions import about_charges
from chargeline.bataille.battle import charges, notation
from chargeline.bataille.planner import default_route
from chargeline.bataille.planner.sequence import ChargeSequence, Riders, in_turn
from chargeline.bataille.referee import State
from chargeline.bataille.valuation import ChargeOdds, Evaluator, read_goal
from chargeline.bataille.valuation.outcomes import Endings, OddsDetails
from chargeline.core.answers import Odds, Question
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message


def odds(state: State, question: Question, budget: Budget) -> ChargeOdds:
    if not question.target:
        raise BadScenario(Fault("bataille.odds.no-target"))
    goal, target = read_goal(question.goal), notation.unit(state.battle, question.target).id
    if _come_in_turn(state, question):
        groups = in_turn(state, question.by, question.leader)
        answer = _of_several(state, groups, target, goal, question.route, budget)
    else:
        evaluator = Evaluator(state, question.by, target, goal, question.leader, budget)
        answer = evaluator.odds(question.route, default_route)
    riders = [notation.unit(state.battle, word).id for word in question.by]
    riders += state.charge.riders if state.charge else ()
    notes = about_charges(state.position, riders, [target, *_beside(state, answer)], goal)
    return replace(answer, notes=(*answer.notes, *notes))


def _come_in_turn(state: State, question: Question) -> bool:
    """Whether `--by` names cavalry in different hexes, none of which has set out."""
    battle = state.battle
    units = notation.units(battle, question.by)
    if battle.agenda or battle.phase != "charge" or any(battle.has_melee(one.id) for one in units):
        return False
    return len(units) > 1 and not set(units[0].at).intersection(*(unit.at for unit in units))


def _of_several(
    state: State,
    groups: Sequence[Riders],
    target: str,
    goal: str,
    route: str | None,
    budget: Budget,
) -> ChargeOdds:
    """The odds when the first group that can reach the target charges, and the rest may follow."""
    battle = state.battle
    for unit in (battle.unit(one) for riders in groups for one in riders.by):
        if barred := charges.charge_barred(battle, unit):
            raise battle.refusal(barred, unit)
    for place, first in enumerate(groups):
        evaluator = Evaluator(state, first.by, target, goal, first.leader, Share(budget, 0.5))
        alone = evaluator.odds(route, default_route)
        if (ridden := alone.details["route"]) is not None:
            rest = groups[place + 1 :]
            break
    else:
        return alone
    started, steps = evaluator.started(ridden)
    sequence = ChargeSequence(state, goal, target, budget)
    node = sequence.after(started, rest, target)
    proven = sequence.complete and (route is not None or alone.details.get("proven", False))
    details: OddsDetails = {**alone.details, "proven": proven}
    details.pop("losses", None)
    if battle.so_far.named is None:
        steps = (" ".join(("declare", *(unit for one in groups for unit in one.by))), *steps)
    notes = [Message("bataille.odds.in-turn", {"units": [one.by[0] for one in groups]})]
    notes += [] if proven else [Message("bataille.odds.unproven")]
    if node.low != node.high:
        # The others need not charge, so they are worth at least what the first is alone.
        low, notes = max(node.low, alone.low), [*notes, Message("bataille.odds.bounds")]
        return Odds(low, node.high, goal, assumes=steps, notes=notes, details=details)
    outcomes, details["losses"] = Endings(sequence.goal(target), lambda _: None).outcomes(node)
    notes += [] if goal == "trade" else [Message("bataille.odds.until-settled")]
    return Odds(node.low, node.high, goal, (), outcomes, steps, notes, details)


def _beside(state: State, answer: ChargeOdds) -> list[str]:
    """The enemies near enough to the route to answer it."""
    battle = state.battle
    ridden = [battle.labels.read(label) for label in answer.details.get("hexes", ())]
    return [
        unit.id
        for unit in battle.units
        if ridden and unit.at and unit.side != battle.active and unit.arm != "artillery"
        if hexes.gap(unit.at, ridden) <= legality.SQUARE_RANGE
    ]
