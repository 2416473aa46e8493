"""A plan for the whole charge phase: which regiments go at which targets, and in what order.

A few regiments among a few enemies are searched together, by `sequence`. Otherwise each charge is
valued on its own, and the regiments are shared out by those values.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chargeline.bataille import reach, referee
from chargeline.bataille.battle.charges import fit_to_charge
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.planner.pairing import Pairing, Party, Valued
from chargeline.bataille.planner.parties import every_riders, pairings, party
from chargeline.bataille.planner.sequence import Riders, Sequel
from chargeline.bataille.referee import State
from chargeline.core.answers import Worth
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Refusal

# The parts of an effort's budget for the search together, and for sharing out.
_TOGETHER, _SHARING = 0.4, 0.45
_MOST_REGIMENTS, _MOST_ENEMIES = 3, 4
# Of the part for sharing out: finding routes may take this much, and valuing one route this much.
_LOOKS, _ONE_ROUTE = 0.5, 0.08
# A charge must add this much to be worth tiring a regiment. A second at one target counts for less.
_LEAST_GAIN, _SECOND_CHARGE = 0.05, 0.5
# How often infantry that is charged forms square or runs, and so opens the way, about.
_OPENS_THE_WAY = 0.5
_BEAM = 24


class PlannedCharge(NamedTuple):
    """One that `waits` can set out only if the charges before it open its way."""

    valued: Valued
    waits: bool = False


class Phase(NamedTuple):
    """`worth` is that of the whole phase, when its charges have been searched together."""

    charges: list[PlannedCharge]
    tried: list[Pairing]
    worth: Worth | None = None
    proven: bool = False


def plan_phase(state: State, parties: Sequence[Party], goal: str, budget: Budget) -> Phase:
    allowance = Allowance(budget, int(budget.states * _SHARING))
    tried = [one for each in parties for one in pairings(each, None, goal, allowance)]
    regiments = {unit for pairing in tried for unit in pairing.party.by}
    enemies = {pairing.named for pairing in tried}
    if tried and len(regiments) <= _MOST_REGIMENTS and len(enemies) <= _MOST_ENEMIES:
        together = Allowance(budget, int(budget.states * _TOGETHER))
        # A statistic that one target lacks need not spoil the plan for the others.
        with suppress(BadScenario):
            if phase := _together(state, tried, goal, together, allowance):
                return phase
    return Phase(_shared_out(state, tried, goal, allowance), tried)


def _together(
    state: State, tried: list[Pairing], goal: str, budget: Budget, spare: Allowance
) -> Phase | None:
    """None if the budget runs out first."""
    sequel = Sequel(state, goal, None, budget)
    parties = dict.fromkeys(_riders(pairing) for pairing in tried)
    # A regiment with nowhere to go, or nobody in reach, may have both once others have charged.
    everyone = dict.fromkeys(Riders(*one) for one in every_riders(state))
    if len(fit_to_charge(state.battle)) <= _MOST_REGIMENTS:
        parties |= everyone
    node = sequel.solve(list(parties), tried[0].named)
    if node.low != node.high:
        return None
    charges: list[PlannedCharge] = []
    for found, estimate in sequel.likeliest_line(node):
        # Its number is that of the charge made now, if it can be.
        now = [one for one in tried if (_riders(one), one.named) == (_riders(found), found.named)]
        for pairing in now:
            pairing.look()
        if now and not now[0].is_out_of_reach:
            known = now[0].candidates.found.get(estimate.route.text())
            pairing, estimate = now[0], (known or now[0].untried()[0]) if charges else estimate
        else:
            pairing = Pairing(found.party, found.target, found.named, goal, spare)
        if pairing.value(estimate, spare.left // 2):
            charges.append(PlannedCharge(pairing.valued[estimate.route.text()], pairing not in now))
    proven = sequel.complete and parties.keys() == everyone.keys()
    return Phase(charges, tried, Worth(node.low, node.high), proven)


def _shared_out(
    state: State, tried: list[Pairing], goal: str, budget: Allowance
) -> list[PlannedCharge]:
    whole = budget.left
    _look(tried, budget, int(whole * (1 - _LOOKS)))
    live = [pairing for pairing in tried if pairing.looked and pairing.candidates.found]
    plan = _settle(live, [], goal, budget, whole)
    if later := list(_opened(state, tried, plan, goal, budget)):
        plan = _settle(live, later, goal, budget, whole)
    plan.sort(key=lambda pairing: (pairing in later, -_figure(pairing)))
    if not plan and (lacking := next((one.lacking for one in live if one.lacking), None)):
        raise lacking
    return [PlannedCharge(pairing.best, pairing in later) for pairing in plan if pairing.best]


def _look(tried: Sequence[Pairing], budget: Budget, reserve: int) -> None:
    """Each party's nearest target first, so that a short budget still finds a charge for all."""
    turns: dict[Party, int] = {}
    ranked: list[tuple[int, int, Pairing]] = []
    for pairing in sorted(tried, key=lambda one: one.distance):
        turns[pairing.party] = turn = turns.get(pairing.party, 0) + 1
        ranked.append((turn, len(ranked), pairing))
    for _, place, pairing in sorted(ranked):
        if not pairing.looked and (budget.left > reserve or not place):
            pairing.look()


def _settle(
    live: list[Pairing], later: list[Pairing], goal: str, budget: Budget, whole: int
) -> list[Pairing]:
    """Share out by the guesses, value what that chose, and repeat until it chooses nothing new."""
    while True:
        usable = [one for one in (*live, *later) if one.best or (budget.left and one.untried())]
        plan = _best_sharing(usable, later, goal)
        if not (unvalued := [pairing for pairing in plan if not pairing.best]):
            return plan or _first_of(live, budget)
        for pairing in unvalued:
            if pairing.candidates.promise:
                pairing.look()
            pairing.value(pairing.untried()[0], int(whole * _ONE_ROUTE))
            if pairing.lacks_too_much:
                live = [one for one in live if one is not pairing]
                later = [one for one in later if one is not pairing]


def _first_of(live: list[Pairing], budget: Budget) -> list[Pairing]:
    """On an empty budget there is still one charge to show, if only with bounds."""
    for pairing in live[:1] if not any(one.best for one in live) else ():
        if pairing.untried() and pairing.value(pairing.untried()[0], budget.left):
            return [pairing]
    return []


def _best_sharing(usable: Sequence[Pairing], later: Sequence[Pairing], goal: str) -> list[Pairing]:
    """A beam search, one regiment at a time."""
    heads: dict[str, list[Pairing]] = {}
    for pairing in sorted(usable, key=lambda one: -_figure(one)):
        heads.setdefault(pairing.party.by[0], []).append(pairing)
    beam: list[tuple[float, list[Pairing]]] = [(0, [])]
    for own in heads.values():
        beam += [
            (total + gain, [*plan, pairing])
            for total, plan in beam
            for pairing in own[:_BEAM]
            if (gain := _gain(pairing, plan, goal) * (_OPENS_THE_WAY if pairing in later else 1))
            >= _LEAST_GAIN
        ]
        beam = sorted(beam, key=lambda entry: -entry[0])[:_BEAM]
    # A charge that waits needs another that goes before it.
    return next(plan for _, plan in (*beam, (0, [])) if not plan or set(plan) - set(later))


def _gain(pairing: Pairing, plan: Sequence[Pairing], goal: str) -> float:
    """What this charge adds to those planned: nothing, if it needs their units or their hexes."""
    gain, end = _figure(pairing), _estimate(pairing).route.end.at
    for other in plan:
        if _riders(other).overlaps(_riders(pairing)) or set(end) & set(
            _estimate(other).route.end.at
        ):
            return 0
        if other.named == pairing.named:
            gain *= 0 if goal == "trade" else (1 - min(1, _figure(other))) * _SECOND_CHARGE
    return gain


def _opened(
    state: State, tried: Sequence[Pairing], plan: Sequence[Pairing], goal: str, budget: Budget
) -> Iterator[Pairing]:
    """The charges that are barred now, and would not be if the infantry charged formed square."""
    forced = {one.target[0].id for one in plan if not reach.square_unfit(one.target)}
    barred = {(_riders(one), one.named) for one in tried if one.is_out_of_reach}
    if not (forced and barred):
        return
    units = [
        replace(unit, at=unit.at[:1], formation="square") if unit.id in forced else unit
        for unit in state.position.units
    ]
    squared = referee.start(replace(state.position, units=tuple(units)))
    for riders in dict.fromkeys(_riders(one) for one in tried if one.is_out_of_reach):
        with suppress(Refusal):
            for each in party(squared, *riders):
                for pairing in pairings(each, None, goal, budget):
                    if (riders, pairing.named) in barred and budget.left:
                        pairing.look()
                        yield from [pairing] if pairing.candidates.found else ()


def _riders(pairing: Pairing) -> Riders:
    return Riders(pairing.party.by, pairing.party.leader)


def _estimate(pairing: Pairing) -> Estimate:
    if pairing.best:
        return pairing.best.estimate
    return max(pairing.candidates.found.values(), key=lambda one: one.guess)


def _figure(pairing: Pairing) -> float:
    """Its value, or else the guess at it, kept within what is proven."""
    if not (best := pairing.best):
        return pairing.candidates.best
    if best.worth.exact:
        return float(best.worth.low)
    return min(best.worth.approx, max(float(best.worth.low), best.estimate.guess / 2))
