"""Several charges in one phase, each chosen when those before it are over.

The enemy answers each charge knowing that the others may follow. Melees wait for the last.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from chargeline.bataille.actions.charge import StartCharge
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.planner.estimate import Estimate
from chargeline.bataille.planner.groups import group_of, matchups
from chargeline.bataille.planner.matchup import Matchup
from chargeline.bataille.referee import State
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Attack, Ids
from chargeline.bataille.valuation.fixed_route import fix_route
from chargeline.bataille.valuation.goals import GOALS, Broken, Goal, Trade, TradeOfMany
from chargeline.bataille.valuation.rules import ALL_ROLLS, Attempt, SearchRules
from chargeline.bataille.valuation.search import OPEN, Cutoffs, Node, Search, best_of
from chargeline.bataille.valuation.transposition import full_key, melee_key, unit_key
from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal

# At an effort of 1, up to this many routes are all tried. Of more, only the likeliest is.
_FEW_ROUTES = 4
_LISTING_COST = 600


class Riders(NamedTuple):
    """Units that charge as one, and their leader."""

    by: Ids
    leader: str | None = None

    def overlaps(self, other: Riders) -> bool:
        return not {*self.by, self.leader or self.by[0]}.isdisjoint((*other.by, other.leader))


class Next(NamedTuple):
    """The charge that is best at some moment, and how it goes on."""

    matchup: Matchup
    estimate: Estimate
    node: Node


class _OneCharge(SearchRules):
    """The rules of a search that ends with the charge, before any melee."""

    def attacks(self, battle: Battle) -> list[Attack]:
        return []

    def attempt(self, battle: Battle, step: Action) -> Attempt | None:
        # A square formed or a reaction spent bears on the charges that follow.
        return None


class ChargeSequence:
    """The search of the charges still to come.

    With a `target` they all go at it, in the order given, and each may be left out. With none, they
    come in any order at any enemy, and `break` counts the stacks broken.
    """

    def __init__(self, state: State, goal: str, target: str | None, budget: Budget) -> None:
        self._root, self._goal, self._target, self._budget = state.battle, goal, target, budget
        # Whether every route has been tried wherever a charge was chosen.
        self.complete = True
        self._goals: dict[str, Goal] = {}
        self._searches: dict[Hashable, Search] = {}
        self._routes: dict[Hashable, list[tuple[Matchup, Estimate]]] = {}
        self._known: dict[Hashable, Node] = {}
        self._melee_values: dict[Hashable, Node] = {}
        self._next: dict[int, Next] = {}
        self._kept: list[Battle] = []

    def goal(self, aim: str) -> Goal:
        """The goal for a charge at `aim`. Its value is the same whatever the aim."""
        if aim not in self._goals:
            kind = TradeOfMany if self._goal == Trade.name else GOALS[self._goal]
            counts = kind is Goal and self._target is None
            self._goals[aim] = (Broken if counts else kind)(self._root, aim)
        return self._goals[aim]

    def solve(self, groups: Sequence[Riders], aim: str) -> Node:
        """Search from the end of the record. `aim` may be any enemy."""
        return self._between(aim, tuple(groups), self._named(self._root, groups), 0, OPEN)

    def after(self, started: Battle, rest: Sequence[Riders], aim: str) -> Node:
        """Search from a first charge that has set out, and is held to its route."""
        return self._search(aim, tuple(rest)).solve(self._named(started, rest))

    def likeliest_line(self, node: Node) -> Iterator[tuple[Matchup, Estimate]]:
        """The best first charge, and after each the one that most often comes next."""
        chosen = self._next.get(id(node.battle))
        while chosen:
            yield chosen.matchup, chosen.estimate
            chances: dict[int, float] = {}
            _add_chances(chosen.node, 1, chances)
            ends = [end for end in chances if end in self._next]
            chosen = self._next[max(ends, key=chances.__getitem__)] if ends else None

    def _named(self, battle: Battle, groups: Sequence[Riders]) -> Battle:
        battle = battle.copy()
        battle.quiet = True
        named = battle.so_far.named or frozenset()
        battle.remember(named=named.union(*(riders.by for riders in groups)))
        return battle

    def _search(self, aim: str, rest: tuple[Riders, ...]) -> Search:
        if (aim, rest) not in self._searches:
            goal = self.goal(aim)
            rules, continuation = _OneCharge(goal, 0), partial(self._between, aim, rest)
            search = Search(rules, self._budget, partial(full_key, goal), continuation=continuation)
            self._searches[aim, rest] = search
        return self._searches[aim, rest]

    def _between(
        self, aim: str, left: tuple[Riders, ...], battle: Battle, depth: int, cutoffs: Cutoffs
    ) -> Node:
        """Choose the next charge of those `left`, or else go on to the melees."""
        goal, battle.route = self.goal(aim), None
        if (value := goal.value(battle)) == goal.ceiling:
            return Node(value, value, battle=battle)
        units = tuple([unit_key(unit) for _, unit in goal.changed(battle)])
        key = units, battle.leaders, battle.melees, left, battle.events if self._target else None
        if (known := self._known.get(key)) is not None:
            return known
        nodes, chosen = [self._melees(goal, battle, depth)], None
        to_beat = max(nodes[0].low, nodes[0].low if cutoffs.to_beat is None else cutoffs.to_beat)
        for riders, rest, matchup, estimate in self._charges(battle, left):
            enough = cutoffs.enough is not None and nodes[-1].low >= cutoffs.enough
            if enough or not self._budget.left:
                nodes.append(Node(*goal.bounds(battle)))
                break
            if (started := _set_out(battle, riders, matchup, estimate)) is None:
                continue
            search = self._search(matchup.named, rest)
            nodes.append(node := search.solve(started, depth + 1, Cutoffs(to_beat, cutoffs.enough)))
            if node.low > to_beat:
                to_beat, chosen = node.low, Next(matchup, estimate, node)
        best = best_of(nodes, True)
        if self._target is None:
            # Only the choice is kept, for `likeliest_line`. The ways that it can end are too many.
            best = Node(best.low, best.high, battle=battle)
            if chosen:
                self._kept.append(battle)
                self._next[id(battle)] = chosen
        if best.low == best.high:
            self._known[key] = best
        return best

    def _charges(
        self, battle: Battle, left: tuple[Riders, ...]
    ) -> Iterator[tuple[Riders, tuple[Riders, ...], Matchup, Estimate]]:
        """Each charge that could come next, with the groups that could follow it."""
        for place, riders in enumerate(left):
            later = left[place + 1 :] if self._target else left
            rest = tuple([one for one in later if not one.overlaps(riders)])
            for matchup, estimate in self._routes_of(battle, riders):
                yield riders, rest, matchup, estimate

    def _routes_of(self, battle: Battle, riders: Riders) -> list[tuple[Matchup, Estimate]]:
        stances = tuple(
            [(one.at, one.facing, one.formation, one.order, one.reacted) for one in battle.units]
        )
        key = riders, stances, tuple([attack.defenders for attack in battle.melees])
        if key not in self._routes:
            found: list[tuple[Matchup, Estimate]] = []
            target = battle.unit(self._target) if self._target else None
            # It may be unfit by now, or its target out of play.
            with suppress(Refusal):
                for one in group_of(State(battle.copy()), *riders):
                    for matchup in matchups(one, target, self._goal, self._budget):
                        found += [(matchup, route) for route in self._worth_trying(matchup)]
            self._routes[key] = sorted(found, key=lambda pair: -pair[1].guess)
        return self._routes[key]

    def _worth_trying(self, matchup: Matchup) -> list[Estimate]:
        matchup.find_routes()
        most = int(_FEW_ROUTES * self._budget.effort)
        few = 0 < matchup.candidates.arrivals <= most
        if matchup.is_out_of_reach or (
            few and matchup.list_all_routes(_LISTING_COST * most, most, False)
        ):
            return matchup.untried()
        self.complete = False
        return matchup.untried()[:1]

    def _melees(self, goal: Goal, battle: Battle, depth: int) -> Node:
        """Value the melees due. With no target, each counts as if it were fought first."""
        if self._target:
            if "melees" not in self._searches:
                self._searches["melees"] = Search(
                    SearchRules(goal, self._root.charges), self._budget
                )
            return self._searches["melees"].solve(battle.copy(), depth + 1)
        low = high = now = goal.value(battle)
        groups: dict[Ids, list[Attack]] = {}
        for attack in battle.melees:
            groups.setdefault(ids(battle.stack(attack.defenders)), []).append(attack)
        for attacks in groups.values():
            alone = battle.copy()
            alone.melees = tuple(attacks)
            if (node := self._melee_values.get(key := melee_key(alone))) is None:
                search = Search(SearchRules(goal, attacks[0].number), self._budget, lambda _: None)
                node = search.solve(alone).shifted(-now)
                if node.low == node.high:
                    self._melee_values[key] = Node(node.low, node.high)
            low, high = low + node.low, high + node.high
        return Node(low, high, battle=battle)


def _set_out(battle: Battle, riders: Riders, matchup: Matchup, estimate: Estimate) -> Battle | None:
    """The battle with this charge begun. None if a slower unit cannot last the route."""
    started = battle.copy()
    try:
        StartCharge(*riders).take(started)
        started.route = fix_route(started, estimate.route.text(), matchup.named).waypoints
    except Refusal:
        return None
    return started


def _add_chances(node: Node, chance: float, chances: dict[int, float]) -> None:
    """The chance of each moment at which the charge can end, by its identity."""
    if not node.branches:
        chances[id(node.battle)] = chances.get(id(node.battle), 0) + chance
    for count, branch in node.branches:
        _add_chances(branch, chance * count / ALL_ROLLS, chances)


def in_turn(state: State, by: Sequence[str], leader: str | None) -> list[Riders]:
    """These units as groups, in order: those in the leader's hex together, and the rest alone."""
    battle = state.battle
    units = [notation.unit(battle, word) for word in by]
    chief = battle.leader(notation.leader(battle, leader)) if leader else None
    led = ids(notation.units(battle, [unit.id for unit in units if chief and chief.at in unit.at]))
    groups = (
        Riders(led, chief.id) if chief and unit.id in led else Riders((unit.id,)) for unit in units
    )
    return list(dict.fromkeys(groups))
