"""The standing orders that serve a unit best (B9.7)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from chargeline.bataille import hexes, legality, referee
from chargeline.bataille.actions.opportunity import Opportunities
from chargeline.bataille.actions.standing import Standing, orders_for
from chargeline.bataille.ground import Ground
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.matchup import Matchup
from chargeline.bataille.referee import State
from chargeline.bataille.stacks import Stack
from chargeline.bataille.turn import ALWAYS, NEVER, SoFar
from chargeline.bataille.valuation import Evaluator
from chargeline.bataille.valuation.goals import Trade
from chargeline.core.answers import Bounds
from chargeline.core.budget import Budget, Share
from chargeline.core.data import Data
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.rulings import Message

_MOST_CHARGERS, _MOST_ROUTES, _MOST_MARCHERS = 2, 3, 3
# The part of the budget that is shared evenly among the orders.
_FIRST_TRIES = 0.4


@dataclass(frozen=True, slots=True)
class OrderWorth(Bounds):
    """One order, and the chance that the unit is broken under it, by the enemy's best charge."""

    unit: str
    step: str
    label: Message


@dataclass(frozen=True, slots=True)
class OpportunityWorth(Bounds):
    """The `trade` of an opportunity charge at this enemy, were it to march into this hex."""

    enemy: str
    hex: str


@dataclass(frozen=True, slots=True)
class OpportunityOrder(Data):
    """A suggested order: `always` if its `charges` surely gain on average, or else `never`."""

    unit: str
    step: str
    label: Message
    charges: tuple[OpportunityWorth, ...]

    def message(self) -> Message:
        charges = [
            Message(
                "bataille.threat.opportunity-worth",
                {"enemy": one.enemy, "hex": one.hex, "trade": reasons.figure(one, Trade.name)},
            )
            for one in self.charges
        ]
        data = {"unit": self.unit, "order": self.label, "step": self.step, "charges": charges}
        return Message("bataille.threat.opportunity-order", data)


def ranked_orders(threats: Sequence[Matchup], budget: Budget) -> list[OrderWorth]:
    """The orders that the threatened unit could have, best first.

    The enemy knows the order, and picks from the routes found for `threats`. An order that is known
    only within bounds is ranked by their middle, since either bound may be far off.
    """
    if not threats:
        return []
    orders, found = list(_orders(threats[0].target)), dict[Standing, OrderWorth]()
    first_tries = Share(budget, _FIRST_TRIES)
    for done, order in enumerate(orders):
        if worth := _order_worth(order, threats, Share(first_tries, 1 / (len(orders) - done))):
            found[order] = worth
    # The rest of the budget goes to the orders that are cut short and may yet be the best.
    for order in sorted(found, key=lambda one: found[one].low):
        known = found[order]
        may_lead = known.low < min(one.high for one in found.values())
        if may_lead and budget.left and (worth := _order_worth(order, threats, budget)):
            found[order] = worth if worth.high - worth.low < known.high - known.low else known
    return sorted(found.values(), key=lambda one: one.low + one.high)


def _order_worth(order: Standing, threats: Sequence[Matchup], budget: Budget) -> OrderWorth | None:
    worths = [one for threat in threats[:_MOST_CHARGERS] for one in _under(order, threat, budget)]
    if not worths:
        return None
    low, high = max(one.low for one in worths), max(one.high for one in worths)
    battle, unordered = threats[0].group.state.battle, threats[0].best
    if unordered and not battle.orders:
        # An order only takes choices from its side, so it cannot do better than having none.
        low = max(low, unordered.worth.low)
    return OrderWorth(low, high, order.holder, order.spell(battle), order.message())


def _orders(stack: Stack) -> Iterator[Standing]:
    first = stack[0]
    usable = {
        "square": not legality.square_unfit(stack),
        "react": not legality.reaction_unfit(first),
        "retire": first.formation == "skirmish" and first.order != "routed",
    }
    return (order for order in orders_for(first) if usable.get(order.window))


def _under(order: Standing, threat: Matchup, budget: Budget) -> Iterator[Bounds]:
    battle, group = threat.group.state.battle.copy(), threat.group
    order.take(battle)
    assert threat.best is not None
    likeliest = sorted(threat.candidates.found.values(), key=lambda one: -one.guess)
    routes = dict.fromkeys(one.route.text() for one in (threat.best.estimate, *likeliest))
    evaluator = Evaluator(State(battle), group.by, threat.named, threat.goal, group.leader, budget)
    best = None
    for route in list(routes)[:_MOST_ROUTES]:
        if best is not None and not budget.left:
            break
        with suppress(Refusal, BadScenario):
            worth = evaluator.worth(route, best)
            best = worth.low if best is None else max(best, worth.low)
            yield worth


def opportunity_order(state: State, unit: Unit, budget: Budget) -> OpportunityOrder | None:
    """The order for opportunity charges, judged on the nearest enemies, if there are any."""
    if legality.fitness_barred(unit, "B7.2") or not budget.left:
        return None
    ground, charges = Ground.under(state.position, (unit,)), list[OpportunityWorth]()
    enemies = [one for one, *_ in ground.enemies if one.formation not in ("square", "unlimbered")]
    enemies.sort(key=lambda one: hexes.gap(one.at, unit.at))
    for enemy in enemies[:_MOST_MARCHERS]:
        # An enemy whose statistics are missing is left out, and the message names the rest.
        with suppress(BadScenario, Refusal):
            if moved := _marched_before(ground, unit, enemy):
                charges.append(_opportunity_worth(state, unit, moved, budget))
    if not charges:
        return None
    answer = ALWAYS if sum(charge.low for charge in charges) > 0 else NEVER
    order = Standing(unit.id, Opportunities.purpose, answer)
    return OpportunityOrder(unit.id, order.spell(state.battle), order.message(), tuple(charges))


def _marched_before(ground: Ground, unit: Unit, enemy: Unit) -> Unit | None:
    """This enemy, moved to the nearest hex in its reach where the cavalry could charge it."""

    def apart(at: Hex) -> int:
        return hexes.gap((at,), enemy.at)

    def may_enter(at: Hex) -> bool:
        in_reach = enemy.movement is None or apart(at) <= enemy.movement
        return in_reach and ground.is_clear(at) and at not in ground.held

    chances = legality.opportunity_hexes(ground.position, unit, enemy, may_enter)
    return replace(enemy, at=(min(chances, key=apart),)) if chances else None


def _opportunity_worth(state: State, unit: Unit, moved: Unit, budget: Budget) -> OpportunityWorth:
    position = state.position
    units = tuple([moved if one.id == moved.id else one for one in position.units])
    position = replace(position, units=units, phase="movement", active=moved.side)
    battle = referee.start(replace(position, melees=(), orders=(), so_far=SoFar())).battle.copy()
    battle.marcher = moved.id
    battle.push(Opportunities(moved.id))
    worth = Evaluator(State(battle), (unit.id,), moved.id, Trade.name, None, budget).worth(None)
    return OpportunityWorth(worth.low, worth.high, moved.id, battle.labels.write(moved.at[0]))
