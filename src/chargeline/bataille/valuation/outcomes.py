"""How a charge can end under best play, and what each side expects to lose."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.stacks import is_square
from chargeline.bataille.valuation.goals import Goal, Trade
from chargeline.bataille.valuation.rules import ALL_ROLLS, SearchRules
from chargeline.bataille.valuation.search import Node, Search
from chargeline.core.answers import Odds, Outcome
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario
from chargeline.core.rulings import Message

_HELD = ("unreached", "stood", "square", "retired", "disordered")
_TARGET_FATES = (*_HELD, "routed", "off-map", "surrendered", "eliminated")
_CAVALRY_FATES = ("unbroken", "repulsed", "routed", "lost")


class Losses(TypedDict):
    """The increments that each side expects to lose."""

    target: Fraction
    charger: Fraction


class OutcomeDetails(TypedDict):
    """The target's fate, and the cavalry's."""

    kind: str
    cavalry: str
    losses: Losses


class Ending(NamedTuple):
    """The fates of the target and of the cavalry, and the increments that each side has lost."""

    target: str
    cavalry: str
    theirs: int
    ours: int


class Distribution(NamedTuple):
    """Each ending's chance, as a count of the ways that so many rolls in a row can fall."""

    ways: dict[Ending, int]
    rolls: int


class Endings:
    """Adds up the endings of a solved search.

    `continuation` says how things go on where the goal's search stopped early.
    """

    def __init__(self, goal: Goal, continuation: Callable[[Battle], Node | None]) -> None:
        self._goal = goal
        self._continuation = continuation
        # By the identity of a node's branches or battle, which is kept alive beside its spread.
        self._known: dict[int, tuple[object, Distribution]] = {}

    def outcomes(self, root: Node) -> tuple[tuple[Outcome[OutcomeDetails], ...], Losses]:
        """The outcomes, mildest first, and the expected losses over all of them."""
        ways, rolls = self._distribution(root, False)
        sums: dict[tuple[str, str], list[int]] = {}
        for ending, count in ways.items():
            row = sums.setdefault(ending[:2], [0, 0, 0])
            for place, amount in enumerate((1, ending.theirs, ending.ours)):
                row[place] += count * amount
        every = ALL_ROLLS**rolls
        ranked = sorted(sums, key=lambda f: (_TARGET_FATES.index(f[0]), _CAVALRY_FATES.index(f[1])))
        losses = [sum([row[place] for row in sums.values()]) for place in (1, 2)]
        outcomes = tuple([_outcome(*fates, sums[fates], every) for fates in ranked])
        return outcomes, _losses(losses[0], losses[1], every)

    def _distribution(self, node: Node, followed: bool) -> Distribution:
        source = node.branches or node.battle
        if id(source) not in self._known:
            self._known[id(source)] = source, self._work_out(node, followed)
        return self._known[id(source)][1]

    def _work_out(self, node: Node, followed: bool) -> Distribution:
        if node.battle:
            if not followed and (continuation := self._continuation(node.battle)):
                return self._distribution(continuation, True)
            return Distribution({_ending_of(self._goal, node.battle): 1}, 0)
        distributions = [
            (count, self._distribution(branch, followed)) for count, branch in node.branches
        ]
        most = max([distribution.rolls for _, distribution in distributions])
        ways: dict[Ending, int] = {}
        for count, distribution in distributions:
            scale = count * ALL_ROLLS ** (most - distribution.rolls)
            for ending, number in distribution.ways.items():
                ways[ending] = ways.get(ending, 0) + scale * number
        return Distribution(ways, most + 1)


def unreached() -> Outcome[OutcomeDetails]:
    """The one outcome when no route leads to the target."""
    return _outcome("unreached", "unbroken", [1, 0, 0], 1)


def _ending_of(goal: Goal, battle: Battle) -> Ending:
    lost, cavalry = {True: 0, False: 0}, "unbroken"
    for was, now in goal.changed(battle):
        left = 0 if now.state == "surrendered" else now.increments or 0
        ours = goal.is_ours(now.side)
        lost[ours] += (was.increments or 0) - left
        if ours and now.state in ("eliminated", "surrendered"):
            cavalry = "lost"
        elif ours and now.order == "routed" and cavalry != "lost":
            cavalry = "routed"
    if "repulsed" in battle.events and cavalry != "lost":
        cavalry = "repulsed"
    return Ending(_fate(battle, goal.target), cavalry, lost[False], lost[True])


def _fate(battle: Battle, target: str) -> str:
    unit = battle.unit(target)
    if unit.state != "in-play":
        return unit.state
    if unit.order != "good":
        return unit.order
    if is_square(unit):
        return "square"
    if "retired" in battle.events:
        return "retired"
    return "stood" if "contact" in battle.events else "unreached"


def _outcome(target: str, cavalry: str, sums: list[int], every: int) -> Outcome[OutcomeDetails]:
    ways, theirs, ours = sums
    code = "bataille.odds.fate" if cavalry == "unbroken" else "bataille.odds.fates"
    label = Message(code, {"target": f"target-{target}", "cavalry": f"cavalry-{cavalry}"})
    details = OutcomeDetails(kind=target, cavalry=cavalry, losses=_losses(theirs, ours, ways))
    return Outcome(Fraction(ways, every), label, details)


def _losses(theirs: int, ours: int, ways: int) -> Losses:
    return {"target": Fraction(theirs, ways), "charger": Fraction(ours, ways)}


class OddsDetails(TypedDict):
    """The route valued, with its `hexes` and `mp`. If `proven`, no other route is better."""

    route: str | None
    hexes: NotRequired[list[str]]
    mp: NotRequired[int]
    proven: NotRequired[bool]
    losses: NotRequired[Losses]


ChargeOdds = Odds[OddsDetails, OutcomeDetails]


class OutcomeFinder:
    """Follows the best play to its endings, playing for `trade` once `break` is settled."""

    def __init__(self, rules: SearchRules, valuer: Search, trade: Trade, budget: Budget) -> None:
        self._goal = rules.goal
        # A search for a bare chance stops short of the endings, so it only points the way.
        self._best = valuer if valuer.rules is rules else Search(rules, budget, guide=valuer)
        self._continuation = Search(replace(rules, goal=trade), budget)

    def added_to(self, odds: ChargeOdds, battle: Battle) -> ChargeOdds:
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

        def continuation(end: Battle) -> Node | None:
            if self._goal.name != "break" or not self._goal.is_settled(end):
                return None
            return solved(
                self._continuation, end, "bataille.odds.stops-early", "bataille.odds.cut-short"
            )

        if best := solved(self._best, battle, "bataille.odds.no-endings", "bataille.odds.untold"):
            outcomes, losses = Endings(self._goal, continuation).outcomes(best)
            odds = replace(odds, outcomes=outcomes, details={**odds.details, "losses": losses})
        return replace(odds, notes=tuple(notes))
