"""A plan for the whole charge phase: which regiments go at which targets, and in what order.

A few regiments among a few enemies are searched together, by `sequence`. Otherwise each charge is
valued on its own, and the regiments are shared out by those values.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chargeline.bataille import legality, referee
from chargeline.bataille.battle.charges import fit_to_charge
from chargeline.bataille.planner.budget import PHASE_SHARED_OUT, PHASE_TOGETHER, Allowance
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.planner.groups import every_riders, group_of, matchups
from chargeline.bataille.planner.matchup import ChargeGroup, Matchup, ValuedRoute
from chargeline.bataille.planner.sequence import ChargeSequence, Riders
from chargeline.bataille.referee import State
from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Refusal

_MOST_REGIMENTS, _MOST_ENEMIES = 3, 4
# Of the part for sharing out: finding routes may take this much, and valuing one route this much.
_FINDING, _ONE_ROUTE = 0.5, 0.08
# A charge must add this much to be worth tiring a regiment. A second at one target counts for less.
_LEAST_GAIN, _SECOND_CHARGE = 0.05, 0.5
# How often infantry that is charged forms square or runs, and so opens the way, about.
_OPENS_THE_WAY = 0.5
_BEAM = 24


class PlannedCharge(NamedTuple):
    """A charge of the phase. If it `waits`, the charges before it must first open its way."""

    valued: ValuedRoute
    waits: bool = False


class Phase(NamedTuple):
    """The charges in order, and their `worth` in all if they were searched together."""

    charges: list[PlannedCharge]
    tried: list[Matchup]
    worth: Bounds | None = None
    proven: bool = False


def plan_phase(state: State, groups: Sequence[ChargeGroup], goal: str, budget: Budget) -> Phase:
    allowance = Allowance(budget, PHASE_SHARED_OUT)
    tried = [one for each in groups for one in matchups(each, None, goal, allowance)]
    regiments = {unit for matchup in tried for unit in matchup.group.by}
    enemies = {matchup.named for matchup in tried}
    if tried and len(regiments) <= _MOST_REGIMENTS and len(enemies) <= _MOST_ENEMIES:
        together = Allowance(budget, PHASE_TOGETHER)
        # A statistic that one target lacks need not spoil the plan for the others.
        with suppress(BadScenario):
            if phase := _together(state, tried, goal, together, allowance):
                return phase
    return Phase(_shared_out(state, tried, goal, allowance), tried)


def _together(
    state: State, tried: list[Matchup], goal: str, budget: Budget, spare: Allowance
) -> Phase | None:
    """Search all the charges of the phase together. None if the budget runs out first."""
    sequel = ChargeSequence(state, goal, None, budget)
    groups = dict.fromkeys(_riders(matchup) for matchup in tried)
    # A regiment with nowhere to go, or nobody in reach, may have both once others have charged.
    everyone = dict.fromkeys(Riders(*one) for one in every_riders(state))
    if len(fit_to_charge(state.battle)) <= _MOST_REGIMENTS:
        groups |= everyone
    node = sequel.solve(list(groups), tried[0].named)
    if node.low != node.high:
        return None
    charges: list[PlannedCharge] = []
    for found, estimate in sequel.likeliest_line(node):
        # Its number is that of the charge made now, if it can be.
        now = [one for one in tried if (_riders(one), one.named) == (_riders(found), found.named)]
        for matchup in now:
            matchup.find_routes()
        if now and not now[0].is_out_of_reach:
            known = now[0].candidates.found.get(estimate.route.text())
            matchup, estimate = now[0], (known or now[0].untried()[0]) if charges else estimate
        else:
            matchup = Matchup(found.group, found.target, found.named, goal, spare)
        if matchup.value(estimate, spare.left // 2):
            charges.append(PlannedCharge(matchup.valued[estimate.route.text()], matchup not in now))
    proven = sequel.complete and groups.keys() == everyone.keys()
    return Phase(charges, tried, Bounds(node.low, node.high), proven)


def _shared_out(
    state: State, tried: list[Matchup], goal: str, budget: Allowance
) -> list[PlannedCharge]:
    """Value each charge on its own, and share the regiments out among the targets."""
    whole = budget.left
    _find_routes(tried, budget, int(whole * (1 - _FINDING)))
    live = [matchup for matchup in tried if matchup.searched and matchup.candidates.found]
    plan = _settle(live, [], goal, budget, whole)
    if later := list(_opened(state, tried, plan, goal, budget)):
        plan = _settle(live, later, goal, budget, whole)
    plan.sort(key=lambda matchup: (matchup in later, -_figure(matchup)))
    if not plan and (lacking := next((one.lacking for one in live if one.lacking), None)):
        raise lacking
    return [PlannedCharge(matchup.best, matchup in later) for matchup in plan if matchup.best]


def _find_routes(tried: Sequence[Matchup], budget: Budget, reserve: int) -> None:
    """Find routes, each group's nearest target first, so that a short budget serves all."""
    turns: dict[ChargeGroup, int] = {}
    ranked: list[tuple[int, int, Matchup]] = []
    for matchup in sorted(tried, key=lambda one: one.distance):
        turns[matchup.group] = turn = turns.get(matchup.group, 0) + 1
        ranked.append((turn, len(ranked), matchup))
    for _, place, matchup in sorted(ranked):
        if not matchup.searched and (budget.left > reserve or not place):
            matchup.find_routes()


def _settle(
    live: list[Matchup], later: list[Matchup], goal: str, budget: Budget, whole: int
) -> list[Matchup]:
    """Assign regiments by the guesses, value those charges, and repeat until none is new."""
    while True:
        usable = [one for one in (*live, *later) if one.best or (budget.left and one.untried())]
        plan = _best_sharing(usable, later, goal)
        if not (unvalued := [matchup for matchup in plan if not matchup.best]):
            return plan or _first_of(live, budget)
        for matchup in unvalued:
            if matchup.candidates.promise:
                matchup.find_routes()
            matchup.value(matchup.untried()[0], int(whole * _ONE_ROUTE))
            if matchup.lacks_too_much:
                live = [one for one in live if one is not matchup]
                later = [one for one in later if one is not matchup]


def _first_of(live: list[Matchup], budget: Budget) -> list[Matchup]:
    """Any one charge, if none has a value, so that even an empty budget has something to show."""
    for matchup in live[:1] if not any(one.best for one in live) else ():
        if matchup.untried() and matchup.value(matchup.untried()[0], budget.left):
            return [matchup]
    return []


def _best_sharing(usable: Sequence[Matchup], later: Sequence[Matchup], goal: str) -> list[Matchup]:
    """The charges that gain most together, by a beam search, one regiment at a time."""
    heads: dict[str, list[Matchup]] = {}
    for matchup in sorted(usable, key=lambda one: -_figure(one)):
        heads.setdefault(matchup.group.by[0], []).append(matchup)
    beam: list[tuple[float, list[Matchup]]] = [(0, [])]
    for own in heads.values():
        beam += [
            (total + gain, [*plan, matchup])
            for total, plan in beam
            for matchup in own[:_BEAM]
            if (gain := _gain(matchup, plan, goal) * (_OPENS_THE_WAY if matchup in later else 1))
            >= _LEAST_GAIN
        ]
        beam = sorted(beam, key=lambda entry: -entry[0])[:_BEAM]
    # A charge that waits needs another that goes before it.
    return next(plan for _, plan in (*beam, (0, [])) if not plan or set(plan) - set(later))


def _gain(matchup: Matchup, plan: Sequence[Matchup], goal: str) -> float:
    """What this charge adds to those planned: nothing, if it needs their units or their hexes."""
    gain, end = _figure(matchup), _estimate(matchup).route.end.at
    for other in plan:
        if _riders(other).overlaps(_riders(matchup)) or set(end) & set(
            _estimate(other).route.end.at
        ):
            return 0
        if other.named == matchup.named:
            gain *= 0 if goal == "trade" else (1 - min(1, _figure(other))) * _SECOND_CHARGE
    return gain


def _opened(
    state: State, tried: Sequence[Matchup], plan: Sequence[Matchup], goal: str, budget: Budget
) -> Iterator[Matchup]:
    """The charges that are barred now, and would not be if the infantry charged formed square."""
    forced = {one.target[0].id for one in plan if not legality.square_unfit(one.target)}
    shut_in = {(_riders(one), one.named) for one in tried if one.is_out_of_reach}
    if not (forced and shut_in):
        return
    units = [
        replace(unit, at=unit.at[:1], formation="square") if unit.id in forced else unit
        for unit in state.position.units
    ]
    squared = referee.start(replace(state.position, units=tuple(units)))
    for riders in dict.fromkeys(_riders(one) for one in tried if one.is_out_of_reach):
        with suppress(Refusal):
            for each in group_of(squared, *riders):
                for matchup in matchups(each, None, goal, budget):
                    if (riders, matchup.named) in shut_in and budget.left:
                        matchup.find_routes()
                        yield from [matchup] if matchup.candidates.found else ()


def _riders(matchup: Matchup) -> Riders:
    return Riders(matchup.group.by, matchup.group.leader)


def _estimate(matchup: Matchup) -> Estimate:
    if matchup.best:
        return matchup.best.estimate
    return max(matchup.candidates.found.values(), key=lambda one: one.guess)


def _figure(matchup: Matchup) -> float:
    """A matchup's value, or else the guess at it, kept within what is proven."""
    if not (best := matchup.best):
        return matchup.candidates.best
    if best.worth.exact:
        return float(best.worth.low)
    return min(best.worth.approx, max(float(best.worth.low), best.estimate.guess / 2))
