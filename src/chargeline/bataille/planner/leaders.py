"""What a leader would add to a charge.

A plan for units that the player has named takes a leader only if he is named too. Otherwise it says
what its route would be worth with him.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from chargeline.bataille import reach
from chargeline.bataille.battle import charges
from chargeline.bataille.pieces import Leader
from chargeline.bataille.planner import reasons
from chargeline.bataille.planner.allowance import Allowance
from chargeline.bataille.planner.pairing import Party, Valued
from chargeline.bataille.stacks import ids
from chargeline.bataille.valuation import Evaluator
from chargeline.core.answers import Worth
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.rulings import Message


@dataclass(frozen=True, slots=True)
class Led(Worth):
    """A route's worth when these units ride it under this leader."""

    by: tuple[str, ...]
    leader: str = field(metadata={"key": "with"})

    def message(self, code: str, goal: str) -> Message:
        odds = reasons.figure(self, goal)
        return Message(code, {"units": self.by, "leader": self.leader, "odds": odds})


def idle_leaders(parties: Sequence[Party]) -> list[str]:
    """Leaders who could ride with one of these parties, and do not."""
    return list(dict.fromkeys(leader.id for party in parties for leader in _idle(party)))


def under_a_leader(valued: Valued, budget: Budget) -> Led | None:
    """The best that a leader, and the cavalry that he could bring, are shown to add to a route."""
    pairing, route, best = valued.pairing, valued.estimate.route.text(), None
    for by, leader in _reinforced(pairing.party):
        floor = best.low if best else valued.worth.high
        if not budget.left or (pairing.goal != "trade" and floor == 1):
            break
        allowance = Allowance(budget, budget.left)
        # A slower unit may not last the route, and its statistics may be missing.
        with suppress(Refusal, BadScenario):
            state = pairing.party.state
            evaluator = Evaluator(state, by, pairing.named, pairing.goal, leader, allowance)
            if (worth := evaluator.worth(route, floor)).low > floor:
                best = Led(worth.low, worth.high, by, leader)
    return best


def followers(party: Party, leader: Leader) -> tuple[str, ...]:
    """The party, with every other unit in its hex that this leader could take along."""
    position, battle, riders = party.state.position, party.state.battle, party.outset.riders
    return ids(
        unit
        for unit in position.units
        if unit.id in party.by
        or (
            leader.at in unit.at
            and not charges.charge_bar(battle, unit)
            and not reach.party_bar(position, (*riders, unit), leader)
        )
    )


def _reinforced(party: Party) -> Iterator[tuple[tuple[str, ...], str]]:
    for leader in _idle(party):
        for by in dict.fromkeys((followers(party, leader), party.by)):
            yield by, leader.id


def _idle(party: Party) -> list[Leader]:
    if party.leader or not party.outset.opening:
        return []
    position, riders = party.state.position, party.outset.riders
    return [one for one in position.leaders if not reach.party_bar(position, riders, one)]
