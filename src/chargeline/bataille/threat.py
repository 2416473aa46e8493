"""Which cavalry can charge a unit, what order serves it best, and where its march is at risk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from typing_extensions import TypedDict

from chargeline.bataille import hexes, legality, referee
from chargeline.bataille.actions.next_phase import rested
from chargeline.bataille.assumptions import about_charges
from chargeline.bataille.battle import notation
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.budget import (
    OPPORTUNITY_ORDERS,
    ORDERS,
    RANKING,
    THREATS_TOGETHER,
    WITH_LEADERS,
    Allowance,
)
from chargeline.bataille.planner.groups import LedWorth, group_of, matchups, under_a_leader
from chargeline.bataille.planner.matchup import ChargeGroup, Matchup, ValuedRoute
from chargeline.bataille.planner.orders import (
    OpportunityOrder,
    OrderWorth,
    opportunity_order,
    ranked_orders,
)
from chargeline.bataille.planner.plans import ChargeDetails, bystanders, details, opening_steps
from chargeline.bataille.planner.search import PlanSearch
from chargeline.bataille.planner.sequence import ChargeSequence, Riders
from chargeline.bataille.referee import State
from chargeline.bataille.routes import describe
from chargeline.bataille.routes.route import side_struck
from chargeline.bataille.routes.search import RouteSearch
from chargeline.bataille.turn import SoFar
from chargeline.core.answers import Bounds, Question, Threat, Threats
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.names import fold
from chargeline.core.rulings import Message

GOAL = "break"
# A unit's march is followed as far as its movement, and at least this far.
NEAR = 4
# More charges in turn than this are too many to search, so the worst two give a lower bound.
_MOST_IN_TURN = 3
_SIDES = ("front", "flank", "rear")


class ThreatDetails(ChargeDetails):
    """One charge, and its chance of breaking `target`.

    Unless it can come `now`, it comes in its own side's next charge phase.
    """

    target: str
    low: Fraction
    high: Fraction
    exact: bool
    value: Fraction | None
    approx: float
    sides: list[str]
    proven: bool
    now: bool
    led: LedWorth | None


class RiskyHex(TypedDict):
    """A hex of the march that would draw an opportunity charge `by` these units."""

    hex: str
    by: list[str]


_Orders = TypedDict("_Orders", {"opportunity-orders": list[OpportunityOrder]})


class Danger(_Orders):
    """What the threats add up to, and the standing orders that meet them best.

    `together` is the chance of a break when all the cavalry comes in turn, under its leaders.
    `near` is how far the unit's march was followed, or None for the whole map. `opportunity-orders`
    say whether its own cavalry should make opportunity charges.
    """

    goal: str
    unexamined: list[str]
    together: Bounds | None
    orders: list[OrderWorth]
    near: int | None
    opportunity: list[RiskyHex]


def threat(state: State, question: Question, budget: Budget) -> Threats[Danger, ThreatDetails]:
    """The threats to a unit. For a side, the worst threat to each unit, and its best order."""
    named, position = question.target or "", state.position
    side = next((side for side in position.sides if fold(side) == fold(named)), None)
    if side and fold(named) not in state.battle.setup.spellings:
        return _to_a_side(state, side, budget)
    unit = notation.unit(state.battle, named)
    danger = _no_danger()
    if not unit.at:
        note = Message("bataille.threat.out-of-play", {"unit": unit.id})
        return Threats(unit.id, (), notes=(note,), details=danger)
    tried, bests = _charges_at(unit, _groups(state, unit.side), budget, RANKING)
    allowance = Allowance(budget, WITH_LEADERS)
    threats = tuple([_threat(best, state, allowance) for best in bests])
    danger["unexamined"] = [matchup.group.by[0] for matchup in tried if not matchup.searched]
    danger["together"] = _together(bests, threats, Allowance(budget, THREATS_TOGETHER))
    allowance = Allowance(budget, ORDERS)
    danger["orders"] = ranked_orders([best.matchup for best in bests], allowance)
    danger["opportunity-orders"] = _opportunity_orders(state, [unit], budget)
    danger["near"] = None if unit.movement is None else max(NEAR, unit.movement)
    danger["opportunity"] = _opportunities(state, unit, danger["near"])
    advice = [_advice(danger["orders"])] if danger["orders"] else []
    notes = [*_notes(state, threats, danger, advice)]
    if unit.movement is None and danger["opportunity"]:
        notes.append(Message("bataille.threat.no-movement", {"unit": unit.id}))
    return Threats(unit.id, threats, notes=tuple(notes), details=danger)


def _to_a_side(state: State, side: str, budget: Budget) -> Threats[Danger, ThreatDetails]:
    battle, groups = state.battle, _groups(state, side)
    units = [one for one in battle.units if one.side == side and one.at]
    tops = [unit for unit in units if battle.stack((unit.id,))[0] is unit]
    near = [unit for unit in tops if any(one.move_range.is_near((unit,)) for one in groups)]
    danger, threats, advice = _no_danger(), [], []
    danger["opportunity-orders"] = _opportunity_orders(state, units, budget)
    for done, unit in enumerate(near):
        share = Share(budget, 1 / (len(near) - done))
        tried, bests = _charges_at(unit, groups, share, 0.5)
        danger["unexamined"] += [matchup.group.by[0] for matchup in tried if not matchup.searched]
        if orders := ranked_orders([best.matchup for best in bests], share):
            danger["orders"].append(orders[0])
            advice.append(_advice(orders))
        for best in bests[:1]:
            found = _threat(best, state, Allowance(share))
            at = Message("bataille.threat.at", {"unit": unit.id})
            threats.append(replace(found, why=describe.joined(at, found.why)))
    danger["unexamined"] = list(dict.fromkeys(danger["unexamined"]))
    notes = tuple(_notes(state, threats, danger, advice))
    return Threats(side, tuple(threats), notes=notes, details=danger)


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
    allowance = Allowance(budget, OPPORTUNITY_ORDERS)
    return [order for unit in units if (order := opportunity_order(state, unit, allowance))]


def _charges_at(
    unit: Unit, groups: list[ChargeGroup], budget: Budget, share: float
) -> tuple[list[Matchup], list[ValuedRoute]]:
    """Every matchup tried, and each group's best charge, the most dangerous first."""
    allowance = Allowance(budget, share)
    tried = [one for riders in groups for one in matchups(riders, unit, GOAL, allowance)]
    PlanSearch(tried, GOAL, allowance, each=True).run()
    return tried, sorted(filter(None, (one.best for one in tried)), key=_danger, reverse=True)


def _together(
    bests: list[ValuedRoute], threats: Sequence[Threat[ThreatDetails]], budget: Budget
) -> Bounds | None:
    """The chance of a break when all come in turn. None unless several can, in one phase."""
    if not bests:
        return None
    first = bests[0].matchup
    coming = [
        Riders(led.by, led.leader) if (led := threat.details["led"]) else Riders((threat.by,))
        for best, threat in zip(bests, threats, strict=True)
        if best.matchup.group.state is first.group.state
    ]
    if len(coming) < 2 or first.group.state.battle.agenda:
        return None
    least = max(
        (one.details["led"] or best.worth).low for best, one in zip(bests, threats, strict=True)
    )
    if least == 1:
        return Bounds(least, least)
    is_whole = len(coming) <= _MOST_IN_TURN
    if not is_whole:
        coming, budget = coming[:2], Share(budget, 0.5)
    try:
        node = ChargeSequence(first.group.state, GOAL, first.named, budget).solve(
            coming, first.named
        )
    except BadScenario:
        return None
    # Past the first charge it tries few routes, so a threat on its own may have done better.
    return Bounds(max(least, node.low), max(least, node.high) if is_whole else Fraction(1))


def _advice(orders: Sequence[OrderWorth]) -> Message:
    """The first of a unit's ranked orders, called the best only if no other can be better."""
    best, *others = orders
    is_sure = all(best.high <= other.low for other in others)
    code = "bataille.threat.order" if is_sure else "bataille.threat.likely-order"
    data = {"unit": best.unit, "order": best.label, "step": best.step}
    return Message(code, {**data, "odds": reasons.figure(best, GOAL)})


def _notes(
    state: State, threats: Sequence[Threat[ThreatDetails]], danger: Danger, advice: list[Message]
) -> Iterator[Message]:
    if together := danger["together"]:
        code = "bataille.threat.together" if together.exact else "bataille.threat.together-at-least"
        yield Message(code, {"chance": together.low})
    yield from advice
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


def _groups(state: State, side: str) -> list[ChargeGroup]:
    """Each enemy regiment alone: now if it may charge now, and otherwise in its charge phase."""
    found: list[ChargeGroup] = []
    later: dict[str, State] = {}
    for enemy in state.position.units:
        if enemy.side == side or enemy.arm != "cavalry" or state.battle.has_melee(enemy.id):
            continue
        now: list[ChargeGroup] = []
        with suppress(Refusal):
            now = group_of(state, [enemy.id], None)
        if not now:
            if enemy.side not in later:
                later[enemy.side] = _in_charge_phase(state, enemy.side)
            with suppress(Refusal):
                now = group_of(later[enemy.side], [enemy.id], None)
        found += now
    return found


def _in_charge_phase(state: State, side: str) -> State:
    """This side's next charge phase, if nothing moves.

    Its cavalry may have rested by then (B9.5), and a new game turn may have begun (B9.6).
    """
    position = state.position
    rests = position.active == side and position.phase != "charge"
    units = [
        replace(unit, readiness=rested(unit, position.so_far))
        if rests and unit.side == side
        else unit
        for unit in position.units
    ]
    if rests or (position.active != side == position.first):
        units = [replace(unit, reacted=False) for unit in units]
    turned = replace(position, units=tuple(units), active=side, phase="charge")
    return referee.start(replace(turned, melees=(), so_far=SoFar()))


def _danger(best: ValuedRoute) -> tuple[Fraction, float]:
    """A sort key for threats. One known only within bounds is ranked by their middle."""
    return best.worth.low + best.worth.high, best.estimate.guess


def _threat(best: ValuedRoute, state: State, budget: Budget) -> Threat[ThreatDetails]:
    matchup, estimate = best.matchup, best.estimate
    sides, led = _sides(matchup), under_a_leader(best, budget)
    proven = best.worth.low == 1 or matchup.is_proven_within(best.worth.low)
    data = {"odds": reasons.figure(best.worth, GOAL), "sides": sides}
    why = describe.joined(
        Message("bataille.threat.can-charge" if proven else "bataille.threat.at-least", data),
        describe.arrival(estimate.route),
        *describe.warnings(estimate.hazards),
        *([led.message("bataille.threat.led", GOAL)] if led else []),
    )
    worth = best.worth
    more: ThreatDetails = {
        **details(best),
        "target": matchup.named,
        "low": worth.low,
        "high": worth.high,
        "exact": worth.exact,
        "value": worth.value,
        "approx": worth.approx,
        "sides": sides,
        "proven": proven,
        "now": matchup.group.state is state,
        "led": led,
    }
    return Threat(matchup.group.by[0], opening_steps(best), why, more)


def _sides(matchup: Matchup) -> list[str]:
    search = RouteSearch(matchup.candidates.approach)
    struck = set()
    for arrival in search.arrivals():
        struck.add(side_struck(matchup.target, search.bit_moves.pose(arrival.shape, arrival.bit)))
        if struck.issuperset(_SIDES):
            break
    return [side for side in _SIDES if side in struck]


def _opportunities(state: State, unit: Unit, near: int | None) -> list[RiskyHex]:
    position, battle = state.position, state.battle
    enemies = [other for other in position.units if other.side != unit.side and other.at]
    closed = {at for other in enemies for at in other.at}

    def may_enter(at: Hex) -> bool:
        in_reach = near is None or hexes.gap((at,), unit.at) <= near
        return in_reach and at not in closed and position.map.holds(at)

    chargers: dict[Hex, list[str]] = {}
    for enemy in enemies:
        spent = battle.has_melee(enemy.id) or (enemy.id, unit.id) in position.so_far.missed
        if not (spent or legality.fitness_barred(enemy, "B7.2")):
            for at in legality.opportunity_hexes(position, enemy, unit, may_enter):
                chargers.setdefault(at, []).append(enemy.id)
    drawn = sorted((battle.labels.write(at), by) for at, by in chargers.items())
    return [RiskyHex(hex=label, by=by) for label, by in drawn]
