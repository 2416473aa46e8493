"""Which cavalry can charge a unit, and which hexes near it would draw an opportunity charge."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from chargeline.bataille import hexes, reach, referee
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.leaders import under_a_leader
from chargeline.bataille.planner.pairing import Pairing, Party, Valued
from chargeline.bataille.planner.parties import pairings, party
from chargeline.bataille.planner.plans import LED_SHARE, SHARE, details, opening_steps
from chargeline.bataille.planner.search import Search
from chargeline.bataille.position import Position
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.route import side_struck
from chargeline.bataille.routes.start import find_unit
from chargeline.bataille.routes.sweep import Sweep
from chargeline.bataille.turn import SoFar
from chargeline.core.answers import Question, Threat, Threats
from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Json, Message

GOAL = "break"
# Hexes are "near" a unit within its movement, or within this many if that is less or not given.
NEAR = 4
_SIDES = ("front", "flank", "rear")


def threat(state: State, question: Question, budget: Budget) -> Threats:
    unit = find_unit(state, question.target or "")
    if not unit.at:
        return Threats(
            unit.id, (), notes=(Message("bataille.threat.out-of-play", {"unit": unit.id}),)
        )
    cavalry = [
        enemy
        for enemy in state.position.units
        if enemy.side != unit.side
        and not reach.fitness_bar(enemy, "B2.1")
        and not state.battle.has_melee(enemy.id)
    ]
    allowance = Allowance(budget, int(budget.states * SHARE))
    tried = [
        pairing
        for riders in _parties(state, cavalry)
        for pairing in pairings(riders, unit, GOAL, allowance)
    ]
    Search(tried, GOAL, allowance, each=True).run()
    bests = sorted(filter(None, (one.best for one in tried)), key=_danger, reverse=True)
    allowance = Allowance(budget, int(budget.states * LED_SHARE))
    threats = tuple([_threat(best, state, allowance) for best in bests])
    near = max(NEAR, unit.movement or 0)
    drawn = _opportunities(state.position, unit, cavalry, near)
    notes = [Message("bataille.threat.assumes")]
    if not all(one.details["now"] for one in threats):
        notes.append(Message("bataille.threat.next-phase"))
    if unexamined := [pairing.party.by[0] for pairing in tried if not pairing.looked]:
        notes.append(Message("bataille.threat.unexamined", {"units": unexamined}))
    more = {"goal": GOAL, "unexamined": unexamined, "near": near, "opportunity": drawn}
    return Threats(unit.id, threats, notes=tuple(notes), details=more)


def _parties(state: State, cavalry: list[Unit]) -> list[Party]:
    """Each unit alone: now if it may charge now, and otherwise in its own side's charge phase."""
    found = []
    later: dict[str, State] = {}
    for enemy in cavalry:
        try:
            now = party(state, [enemy.id], None)
        except Refusal:
            now = []
        if not now and enemy.readiness == "fresh":
            if enemy.side not in later:
                turned = replace(state.position, active=enemy.side, phase="charge", so_far=SoFar())
                later[enemy.side] = referee.start(turned)
            now = party(later[enemy.side], [enemy.id], None)
        found += now
    return found


def _danger(best: Valued) -> tuple[Fraction, float]:
    """A threat known only within bounds is ranked by their middle, not by the least it could be."""
    return best.worth.low + best.worth.high, best.estimate.guess


def _threat(best: Valued, state: State, budget: Budget) -> Threat:
    pairing, estimate = best.pairing, best.estimate
    sides, led = _sides(pairing), under_a_leader(best, budget)
    proven = best.worth.low == 1 or pairing.is_proven_within(best.worth.low)
    data = {"odds": reasons.figure(best.worth, GOAL), "sides": sides}
    why = describe.told(
        Message("bataille.threat.can-charge" if proven else "bataille.threat.at-least", data),
        describe.arrival(estimate.route),
        *describe.warnings(estimate.hazards),
        *([led.message("bataille.threat.led", GOAL)] if led else []),
    )
    more = {**best.worth.to_json(), **details(best), "sides": sides, "proven": proven}
    more |= {"now": pairing.party.state is state, "led": led and led.to_json()}
    return Threat(pairing.party.by[0], opening_steps(best), why, more)


def _sides(pairing: Pairing) -> list[str]:
    sweep = Sweep(pairing.candidates.approach)
    struck = set()
    for ending in sweep.endings():
        struck.add(side_struck(pairing.target, sweep.hops.pose(ending.shape, ending.bit)))
        if struck.issuperset(_SIDES):
            break
    return [side for side in _SIDES if side in struck]


def _opportunities(position: Position, unit: Unit, cavalry: list[Unit], near: int) -> list[Json]:
    labels = position.map.labels
    enemy_hexes = {at for other in position.units if other.side != unit.side for at in other.at}
    chargers: dict[Hex, list[str]] = {}
    for enemy in cavalry:
        if hexes.gap(enemy.at, unit.at) > near + reach.TARGET_RANGE:
            continue
        for at in {at for one in enemy.at for at in hexes.within(one, reach.TARGET_RANGE)}:
            if at in enemy_hexes or not labels.on_map(at, position.map.size):
                continue
            mover = replace(unit, at=(at,))
            is_near = hexes.gap(mover.at, unit.at) <= near
            if is_near and not reach.opportunity_bar(position, (enemy,), mover):
                chargers.setdefault(at, []).append(enemy.id)
    drawn = sorted((labels.write(at), by) for at, by in chargers.items())
    return [{"hex": label, "by": by} for label, by in drawn]
