"""One question about one target: where the search starts, on which route, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from chargeline.bataille import wording
from chargeline.bataille.actions.charge import StartCharge
from chargeline.bataille.actions.melee import Aftermath
from chargeline.bataille.actions.opportunity import Opportunities, Opportunity, OpportunityCheck
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Decision
from chargeline.bataille.ground import Bar
from chargeline.bataille.referee import State
from chargeline.bataille.stacks import ids
from chargeline.bataille.valuation.break_key import BreakKey
from chargeline.bataille.valuation.endings import unreached
from chargeline.bataille.valuation.explain import Explainer
from chargeline.bataille.valuation.fixed_route import fix_route, unanswered
from chargeline.bataille.valuation.goals import GOALS, ZERO, Trade
from chargeline.bataille.valuation.play import BarePlay, Play, square_at
from chargeline.bataille.valuation.search import Bracket, Node, Search, best_of
from chargeline.bataille.valuation.transposition import in_full
from chargeline.core.agenda import MOST_CHOICES
from chargeline.core.answers import Choice, Odds, Worth
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.record import out_of_turn
from chargeline.core.rulings import Message
from chargeline.core.steps import Step

# Finds the best route: from a state, for these units, a target, a goal and a leader.
RouteFinder = Callable[[State, Sequence[str], str, str, str | None, Budget], str | None]


class Evaluator:
    """The worth of routes by these units against this target. What it learns serves them all.

    Raises `Refusal` for an illegal charge or route. It never raises `Exhausted`.
    """

    def __init__(
        self,
        state: State,
        by: Sequence[str],
        target: str,
        goal: str,
        leader: str | None,
        budget: Budget,
    ) -> None:
        self._state, self._budget = state, budget
        self._start = battle = state.battle.copy()
        battle.quiet = True
        self._target = notation.unit(battle, target).id
        self._by = ids(notation.units(battle, by))
        self._leader = notation.leader(battle, leader) if leader else None
        self._goal = GOALS[goal](battle, self._target)
        since = battle.charge.number if battle.charge else battle.charges
        self._opening = self._set_out()
        unit = battle.unit(self._target)
        if self._goal.is_ours(unit.side) or (self._opening and not unit.at):
            raise wording.refusal(Bar("B3.3", "bataille.target.no-enemy"), battle.position, unit)
        terms = self._goal, since, self._by
        self._play = Play(*terms)
        if battle.options.leader_casualties:
            # A leader's fall can break a unit at any roll, so no shortcut is safe.
            self._search = Search(self._play, budget, partial(in_full, self._goal))
        elif goal == Trade.name:
            self._search = Search(self._play, budget)
        else:
            self._search = Search(BarePlay(*terms), budget, BreakKey(self._goal))
        self._explainer = Explainer(
            self._play, self._search, Trade(state.battle, self._target), budget
        )

    def worth(self, route: str, to_beat: Fraction | None = None) -> Worth:
        """A route that is worth no more than `to_beat` may get only bounds that show it."""
        node = self._search.solve(self._on(route)[0], 0, Bracket(to_beat))
        return Worth(node.low, node.high)

    def odds(self, route: str | None, find: RouteFinder) -> Odds:
        """With no route, it takes the planner's."""
        to_contact = True
        if route is None and not self._is_opportunity():
            route = self._default_route(find)
            to_contact = bool(route or self._opening)
            if route is None:
                return self._unreachable()
        battle, ridden = self._on(route, to_contact)
        node, choices = self._solve(battle.copy())
        odds = Odds(node.low, node.high, self._goal.name, choices, (), self._opening + ridden)
        if not (self._opening or battle.agenda or battle.melees):
            odds = replace(
                odds, notes=(Message("bataille.odds.all-over", {"enemy": self._target}),)
            )
        return self._explainer.tell(replace(odds, details={"route": route}), battle)

    def odds_of_square(self, route: str, distance: int) -> Odds:
        """The odds if a lone target tries for square at this distance, or with 0, stands."""
        battle, ridden = self._on(route)
        square_at(self._play, battle, distance)
        node = self._search.solve(battle.copy())
        odds = Odds(node.low, node.high, self._goal.name, assumes=self._opening + ridden)
        return self._explainer.tell(replace(odds, details={"route": route}), battle)

    def _unreachable(self) -> Odds:
        note, ending = Message("bataille.odds.unreachable", {"enemy": self._target}), unreached()
        details = {"route": None, "losses": ending.details["losses"]}
        return Odds(ZERO, ZERO, self._goal.name, (), (ending,), notes=(note,), details=details)

    def _set_out(self) -> tuple[str, ...]:
        """Start the charge, unless it is under way or has only its melee left."""
        battle = self._start
        if isinstance(battle.top, Opportunities | OpportunityCheck):
            battle.events = frozenset()
        if not self._by and not (battle.agenda or battle.charges or battle.melees):
            raise BadScenario(Fault("bataille.odds.no-charger"))
        if _engaged(battle, self._target).issuperset(self._by):
            return ()
        seizing = isinstance(battle.top, Opportunities)
        if not seizing:
            battle.decline_windows()
        action = (Opportunity if seizing else StartCharge)(self._by, self._leader)
        if not action.take(battle):
            raise out_of_turn(battle.awaited(), Step.read(action.spell(battle)))
        return (action.spell(battle),)

    def _is_opportunity(self) -> bool:
        """Its one step is searched with the rest, unless it is given."""
        return self._start.phase == "movement"

    def _may_go_astray(self) -> bool:
        """Whether the enemy has already moved so that no route could be asked to end at contact."""
        charge = self._start.charge
        if self._opening or not charge:
            return False
        return bool(charge.exchange) or self._has_fled()

    def _has_fled(self) -> bool:
        charge, target = self._start.charging, self._start.unit(self._target)
        return not target.at or target.id in charge.fugitives

    def _default_route(self, find: RouteFinder) -> str | None:
        state, by, battle = self._state, self._by, self._start.copy()
        if not self._opening:
            if not battle.charge or self._has_fled() or not unanswered(battle):
                return ""
            battle.settle()
            battle.quiet = False
            state, by = State(battle), self._start.charging.riders
        route = None
        if self._opening or battle.charge:
            route = find(state, by, self._target, self._goal.name, self._leader, self._budget)
        if route is not None or self._opening:
            return route
        # With nowhere to ride, there may still be a reaction to see out, or a pursuit to choose.
        charge, target = self._start.charging, self._start.unit(self._target)
        return (
            ""
            if charge.exchange or charge.recalled or charge.fugitives or target.order == "routed"
            else None
        )

    def _on(self, route: str | None, to_contact: bool = True) -> tuple[Battle, tuple[str, ...]]:
        battle = self._start.copy()
        if route is None:
            return battle, ()
        if isinstance(battle.top, Opportunities):
            raise BadScenario(Fault("bataille.odds.no-charger"))
        to_contact = to_contact and not self._may_go_astray()
        battle.route, ridden = fix_route(battle, route, self._target, to_contact)
        return battle, ridden

    def _solve(self, battle: Battle) -> tuple[Node, tuple[Choice, ...]]:
        search = self._search
        awaited = not self._opening and isinstance(battle.top, Decision)
        nodes: dict[str, Node] = {}
        unlisted: list[Node] = []
        for action in self._play.choices(battle) if awaited else ():
            if not self._budget.left and len(nodes) >= MOST_CHOICES:
                unlisted.append(search.unknown(battle))
                break
            nodes[action.spell(battle)] = search.after(battle, action)
        if not nodes:
            return search.solve(battle), ()
        ours = self._play.is_ours(battle)
        ranked = sorted(nodes.items(), key=lambda item: _merit(item[1], ours))
        choices = tuple([Choice(node.low, node.high, step) for step, node in ranked])
        return best_of([*nodes.values(), *unlisted], ours), choices


def _engaged(battle: Battle, target: str) -> set[str]:
    """The units whose charge, or whose melee, is what remains to be valued."""
    units = {unit for unit, _ in battle.charge.before} if battle.charge else set()
    if isinstance(battle.top, OpportunityCheck):
        units.update(battle.top.units)
    fought = [
        attack for task in battle.agenda if isinstance(task, Aftermath) for attack in task.attacks
    ]
    for attack in (*battle.melees, *fought):
        sides = {*attack.attackers, *attack.defenders, *ids(battle.stack(attack.defenders))}
        if target in sides:
            units |= sides
    return units


def _merit(node: Node, ours: bool) -> tuple[Fraction, Fraction]:
    return (-node.low, -node.high) if ours else (node.high, node.low)
