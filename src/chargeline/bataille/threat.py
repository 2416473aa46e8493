"""Which cavalry can charge a unit, what order serves it best, and where its march is at risk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from typing_extensions import TypedDict

from chargeline.bataille import hexes, reach, referee
from chargeline.bataille.assumptions import about_charges
from chargeline.bataille.ground import on_map
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.leaders import Led, under_a_leader
from chargeline.bataille.planner.orders import (
    OpportunityOrder,
    OrderWorth,
    opportunity_order,
    ranked_orders,
)
from chargeline.bataille.planner.pairing import Pairing, Party, Valued
from chargeline.bataille.planner.parties import pairings, party
from chargeline.bataille.planner.plans import (
    LED_SHARE,
    SHARE,
    ChargeDetails,
    bystanders,
    details,
    opening_steps,
)
from chargeline.bataille.planner.search import Search
from chargeline.bataille.planner.sequence import Riders, Sequel
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.route import side_struck
from chargeline.bataille.routes.start import find_unit
from chargeline.bataille.routes.sweep import Sweep
from chargeline.bataille.turn import SoFar
from chargeline.core.answers import Question, Threat, Threats, Worth
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.names import fold
from chargeline.core.rulings import Message

GOAL = "break"
# A unit's march is followed as far as its movement, and at least this far.
NEAR = 4
# The parts of an effort's budget for all the cavalry in turn, and for the orders.
_TOGETHER_SHARE, _ORDERS_SHARE = 0.15, 0.1
_SIDES = ("front", "flank", "rear")


class ThreatDetails(ChargeDetails):
    """The chance that it breaks `target`. If not `now`, it comes in its own side's charge phase."""

    target: str
    low: Fraction
    high: Fraction
    exact: bool
    value: Fraction | None
    approx: float
    sides: list[str]
    proven: bool
    now: bool
    led: Led | None


class RiskyHex(TypedDict):
    """A hex of the march that would draw an opportunity charge `by` these units."""

    hex: str
    by: list[str]


_Orders = TypedDict("_Orders", {"opportunity-orders": list[OpportunityOrder]})


class Danger(_Orders):
    """`together` is the chance of a break when all the cavalry comes in turn, under its leaders.

    `near` is how far the march was followed, or None for the whole map. `orders` are best first,
    and `opportunity-orders` say whether its own cavalry should make opportunity charges.
    """

    goal: str
    unexamined: list[str]
    together: Worth | None
    orders: list[OrderWorth]
    near: int | None
    opportunity: list[RiskyHex]


def threat(state: State, question: Question, budget: Budget) -> Threats[Danger, ThreatDetails]:
    """For a side, it gives the worst threat to each of its units, and each one's best order."""
    named, position = question.target or "", state.position
    side = next((side for side in position.sides if fold(side) == fold(named)), None)
    if side and fold(named) not in state.battle.setup.spellings:
        return _to_a_side(state, side, budget)
    unit = find_unit(state, named)
    danger = _no_danger()
    if not unit.at:
        note = Message("bataille.threat.out-of-play", {"unit": unit.id})
        return Threats(unit.id, (), notes=(note,), details=danger)
    tried, bests = _charges_at(unit, _parties(state, unit.side), budget, SHARE)
    allowance = Allowance(budget, int(budget.states * LED_SHARE))
    threats = tuple([_threat(best, state, allowance) for best in bests])
    danger["unexamined"] = [pairing.party.by[0] for pairing in tried if not pairing.looked]
    danger["together"] = _together(
        bests, threats, Allowance(budget, int(budget.states * _TOGETHER_SHARE))
    )
    allowance = Allowance(budget, int(budget.states * _ORDERS_SHARE))
    danger["orders"] = ranked_orders([best.pairing for best in bests], allowance)
    danger["opportunity-orders"] = _opportunity_orders(state, [unit], budget)
    danger["near"] = None if unit.movement is None else max(NEAR, unit.movement)
    danger["opportunity"] = _opportunities(state, unit, danger["near"])
    notes = [*_notes(state, threats, danger)]
    if unit.movement is None and danger["opportunity"]:
        notes.append(Message("bataille.threat.no-movement", {"unit": unit.id}))
    return Threats(unit.id, threats, notes=tuple(notes), details=danger)


def _to_a_side(state: State, side: str, budget: Budget) -> Threats[Danger, ThreatDetails]:
    battle, parties = state.battle, _parties(state, side)
    units = [one for one in battle.units if one.side == side and one.at]
    tops = [unit for unit in units if battle.stack((unit.id,))[0] is unit]
    near = [unit for unit in tops if any(one.field.is_near((unit,)) for one in parties)]
    danger, threats = _no_danger(), []
    danger["opportunity-orders"] = _opportunity_orders(state, units, budget)
    for done, unit in enumerate(near):
        share = Share(budget, 1 / (len(near) - done))
        tried, bests = _charges_at(unit, parties, share, 0.5)
        danger["unexamined"] += [pairing.party.by[0] for pairing in tried if not pairing.looked]
        danger["orders"] += ranked_orders([best.pairing for best in bests], share)[:1]
        for best in bests[:1]:
            found = _threat(best, state, Allowance(share))
            at = Message("bataille.threat.at", {"unit": unit.id})
            threats.append(replace(found, why=describe.told(at, found.why)))
    danger["unexamined"] = list(dict.fromkeys(danger["unexamined"]))
    return Threats(
        side, tuple(threats), notes=tuple(_notes(state, threats, danger)), details=danger
    )


def _no_danger() -> Danger:
    return {
        "goal": GOAL,
        "unexamined": [],
        "together": None,
        "orders": [],
        "opportunity-orders": [],
        "near": None,
        "opportunity": [],
    }


def _opportunity_orders(
    state: State, units: Sequence[Unit], budget: Budget
) -> list[OpportunityOrder]:
    allowance = Allowance(budget, int(budget.states * _ORDERS_SHARE))
    return [order for unit in units if (order := opportunity_order(state, unit, allowance))]


def _charges_at(
    unit: Unit, parties: list[Party], budget: Budget, share: float
) -> tuple[list[Pairing], list[Valued]]:
    """All that was tried, and each party's best charge, the most dangerous first."""
    allowance = Allowance(budget, int(budget.states * share))
    tried = [one for riders in parties for one in pairings(riders, unit, GOAL, allowance)]
    Search(tried, GOAL, allowance, each=True).run()
    return tried, sorted(filter(None, (one.best for one in tried)), key=_danger, reverse=True)


def _together(
    bests: list[Valued], threats: Sequence[Threat[ThreatDetails]], budget: Budget
) -> Worth | None:
    """None unless several can come in the phase of the most dangerous."""
    if not bests:
        return None
    first = bests[0].pairing
    coming = [
        Riders(led.by, led.leader) if (led := threat.details["led"]) else Riders((threat.by,))
        for best, threat in zip(bests, threats, strict=True)
        if best.pairing.party.state is first.party.state
    ]
    if len(coming) < 2 or first.party.state.battle.agenda:
        return None
    least = max(
        (one.details["led"] or best.worth).low for best, one in zip(bests, threats, strict=True)
    )
    try:
        node = Sequel(first.party.state, GOAL, first.named, budget).solve(coming, first.named)
    except BadScenario:
        return None
    # Past the first charge it tries few routes, so a threat on its own may have done better.
    return Worth(max(least, node.low), max(least, node.high))


def _notes(
    state: State, threats: Sequence[Threat[ThreatDetails]], danger: Danger
) -> Iterator[Message]:
    if together := danger["together"]:
        code = "bataille.threat.together" if together.exact else "bataille.threat.together-at-least"
        yield Message(code, {"chance": together.low})
    for unit, orders in groupby(danger["orders"], lambda order: order.unit):
        best = next(orders)
        data = {"unit": unit, "order": best.label, "step": best.step}
        yield Message("bataille.threat.order", {**data, "odds": reasons.figure(best, GOAL)})
    yield from (order.message() for order in danger["opportunity-orders"])
    yield Message("bataille.threat.assumes")
    if not all(one.details["now"] for one in threats):
        yield Message("bataille.threat.next-phase")
    if danger["unexamined"]:
        yield Message("bataille.threat.unexamined", {"units": danger["unexamined"]})
    enemies = [
        unit for one in threats for unit in (one.details["target"], *bystanders(one.details))
    ]
    yield from about_charges(state.position, [one.by for one in threats], enemies)


def _parties(state: State, side: str) -> list[Party]:
    """Each enemy alone: now if it may charge now, and otherwise in its own side's charge phase."""
    found: list[Party] = []
    later: dict[str, State] = {}
    for enemy in state.position.units:
        if enemy.side == side or enemy.arm != "cavalry" or state.battle.has_melee(enemy.id):
            continue
        now: list[Party] = []
        with suppress(Refusal):
            now = party(state, [enemy.id], None)
        if not now:
            if enemy.side not in later:
                later[enemy.side] = _in_charge_phase(state, enemy.side)
            with suppress(Refusal):
                now = party(later[enemy.side], [enemy.id], None)
        found += now
    return found


def _in_charge_phase(state: State, side: str) -> State:
    """This side's next charge phase, if nothing moves.

    Its cavalry may have rested by then (B9.5), and a new game turn may have begun (B9.6).
    """
    position = state.position
    tired = position.so_far.exerted.union(unit for unit, _ in position.so_far.marched)
    rests = position.active == side and position.phase != "charge"
    units = [
        replace(unit, readiness="fresh")
        if rests and unit.side == side and unit.id not in tired
        else unit
        for unit in position.units
    ]
    if rests or (position.active != side == position.first):
        units = [replace(unit, reacted=False) for unit in units]
    turned = replace(position, units=tuple(units), active=side, phase="charge")
    return referee.start(replace(turned, melees=(), so_far=SoFar()))


def _danger(best: Valued) -> tuple[Fraction, float]:
    """A threat known only within bounds is ranked by their middle, not by the least it could be."""
    return best.worth.low + best.worth.high, best.estimate.guess


def _threat(best: Valued, state: State, budget: Budget) -> Threat[ThreatDetails]:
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
    worth = best.worth
    more: ThreatDetails = {
        **details(best),
        "target": pairing.named,
        "low": worth.low,
        "high": worth.high,
        "exact": worth.exact,
        "value": worth.value,
        "approx": worth.approx,
        "sides": sides,
        "proven": proven,
        "now": pairing.party.state is state,
        "led": led,
    }
    return Threat(pairing.party.by[0], opening_steps(best), why, more)


def _sides(pairing: Pairing) -> list[str]:
    sweep = Sweep(pairing.candidates.approach)
    struck = set()
    for ending in sweep.endings():
        struck.add(side_struck(pairing.target, sweep.hops.pose(ending.shape, ending.bit)))
        if struck.issuperset(_SIDES):
            break
    return [side for side in _SIDES if side in struck]


def _opportunities(state: State, unit: Unit, near: int | None) -> list[RiskyHex]:
    position, battle = state.position, state.battle
    enemies = [other for other in position.units if other.side != unit.side and other.at]
    closed = {at for other in enemies for at in other.at}
    chargers: dict[Hex, list[str]] = {}
    for enemy in enemies:
        spent = battle.has_melee(enemy.id) or (enemy.id, unit.id) in position.so_far.missed
        if spent or reach.fitness_bar(enemy, "B7.2"):
            continue
        for at in {at for one in enemy.at for at in hexes.within(one, reach.TARGET_RANGE)} - closed:
            in_reach = on_map(position.map, at) and (
                near is None or hexes.gap((at,), unit.at) <= near
            )
            if in_reach and not reach.opportunity_bar(position, (enemy,), replace(unit, at=(at,))):
                chargers.setdefault(at, []).append(enemy.id)
    drawn = sorted((battle.labels.write(at), by) for at, by in chargers.items())
    return [RiskyHex(hex=label, by=by) for label, by in drawn]
