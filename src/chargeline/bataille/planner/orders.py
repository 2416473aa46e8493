"""The standing order that serves a unit best, against the charges that threaten it (B9.7)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from chargeline.bataille import reach
from chargeline.bataille.actions.standing import Standing, orders_for
from chargeline.bataille.planner.pairing import Pairing
from chargeline.bataille.referee import State
from chargeline.bataille.stacks import Stack
from chargeline.bataille.valuation import Evaluator
from chargeline.core.answers import Worth
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.rulings import Message

_MOST_CHARGERS, _MOST_ROUTES = 2, 3


@dataclass(frozen=True, slots=True)
class OrderWorth(Worth):
    """One order, and the chance that the unit is broken under it, by the enemy's best charge."""

    unit: str
    step: str
    label: Message


def ranked_orders(threats: Sequence[Pairing], budget: Budget) -> list[OrderWorth]:
    """Best first. The enemy knows the order, and picks from the routes found for `threats`."""
    if not threats:
        return []
    orders, found = list(_orders(threats[0].target)), []
    for done, order in enumerate(orders):
        share = Share(budget, 1 / (len(orders) - done))
        if worths := [
            one for threat in threats[:_MOST_CHARGERS] for one in _under(order, threat, share)
        ]:
            low, high = max(one.low for one in worths), max(one.high for one in worths)
            step = order.spell(threats[0].party.state.battle)
            found.append(OrderWorth(low, high, order.holder, step, order.message()))
    return sorted(found, key=lambda one: (one.high, one.low))


def _orders(stack: Stack) -> Iterator[Standing]:
    first = stack[0]
    usable = {
        "square": not reach.square_unfit(stack),
        "react": not reach.reaction_unfit(first),
        "retire": first.formation == "skirmish" and first.order != "routed",
    }
    return (order for order in orders_for(first) if usable.get(order.window))


def _under(order: Standing, threat: Pairing, budget: Budget) -> Iterator[Worth]:
    battle, party = threat.party.state.battle.copy(), threat.party
    order.take(battle)
    assert threat.best is not None
    likeliest = sorted(threat.candidates.found.values(), key=lambda one: -one.guess)
    routes = dict.fromkeys(one.route.text() for one in (threat.best.estimate, *likeliest))
    evaluator = Evaluator(State(battle), party.by, threat.named, threat.goal, party.leader, budget)
    best = None
    for route in list(routes)[:_MOST_ROUTES]:
        if best is not None and not budget.left:
            break
        with suppress(Refusal, BadScenario):
            worth = evaluator.worth(route, best)
            best = worth.low if best is None else max(best, worth.low)
            yield worth
