"""Once a value is known: following the best play to its endings, and saying where that stopped."""

from __future__ import annotations

from dataclasses import replace
from typing import NotRequired

from typing_extensions import TypedDict

from chargeline.bataille.battle.state import Battle
from chargeline.bataille.valuation.endings import Endings, Losses, OutcomeDetails
from chargeline.bataille.valuation.goals import Trade
from chargeline.bataille.valuation.play import Play
from chargeline.bataille.valuation.search import Node, Search
from chargeline.core.answers import Odds
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario
from chargeline.core.rulings import Message


class OddsDetails(TypedDict):
    """`hexes` and `mp` are the route's. `proven`: the planner's route has no better."""

    route: str | None
    hexes: NotRequired[list[str]]
    mp: NotRequired[int]
    proven: NotRequired[bool]
    losses: NotRequired[Losses]


ChargeOdds = Odds[OddsDetails, OutcomeDetails]


class Explainer:
    """Once `break` is settled, fates and losses may still be open: they are played for `trade`."""

    def __init__(self, rules: Play, valuer: Search, trade: Trade, budget: Budget) -> None:
        self._goal = rules.goal
        # A search for a bare chance stops short of the endings, so it only points the way.
        self._best = valuer if valuer.play is rules else Search(rules, budget, guide=valuer)
        self._sequel = Search(replace(rules, goal=trade), budget)

    def tell(self, odds: ChargeOdds, battle: Battle) -> ChargeOdds:
        """These odds of this moment, with their outcomes and losses if they can be had."""
        if not odds.exact:
            return replace(odds, notes=(*odds.notes, Message("bataille.odds.bounds")))
        notes = list(odds.notes)

        def solved(search: Search, start: Battle, lacking: str, exhausted: str) -> Node | None:
            try:
                node = search.solve(start.copy())
            except BadScenario as error:
                fault = error.faults[0]
                note = Message(lacking, {"why": Message(fault.code, fault.data)})
            else:
                if node.low == node.high:
                    return node
                note = Message(exhausted)
            if note not in notes:
                notes.append(note)
            return None

        def sequel(end: Battle) -> Node | None:
            if self._goal.name != "break" or not self._goal.is_settled(end):
                return None
            return solved(self._sequel, end, "bataille.odds.stops-early", "bataille.odds.cut-short")

        if best := solved(self._best, battle, "bataille.odds.no-endings", "bataille.odds.untold"):
            outcomes, losses = Endings(self._goal, sequel).outcomes(best)
            odds = replace(odds, outcomes=outcomes, details={**odds.details, "losses": losses})
        return replace(odds, notes=tuple(notes))
