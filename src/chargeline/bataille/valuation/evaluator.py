"""One question about one target: where the search starts, on which route, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import NamedTuple

from chargeline.bataille.actions.charge import StartCharge
from chargeline.bataille.actions.manoeuvre import FormWindow, Manoeuvring
from chargeline.bataille.actions.melee import Aftermath
from chargeline.bataille.actions.move import MoveTo, Ride
from chargeline.bataille.actions.opportunity import Opportunities, Opportunity, OpportunityCheck
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.actions.target import Targets
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.tasks import PASS, Action, Decision, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.referee import State
from chargeline.bataille.stacks import ids
from chargeline.bataille.valuation.break_key import BreakKey
from chargeline.bataille.valuation.fixed_route import FixedRoute, fix_route, unanswered
from chargeline.bataille.valuation.goals import GOALS, ZERO, Trade
from chargeline.bataille.valuation.outcomes import ChargeOdds, OddsDetails, OutcomeFinder, unreached
from chargeline.bataille.valuation.rules import ChanceRules, SearchRules, square_at
from chargeline.bataille.valuation.search import Cutoffs, Node, Search, best_of
from chargeline.bataille.valuation.transposition import full_key
from chargeline.core.agenda import MOST_CHOICES
from chargeline.core.answers import Bounds, Choice, Odds
from chargeline.core.budget import Budget, Share
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.record import out_of_turn
from chargeline.core.rulings import Message
from chargeline.core.steps import Step


class FoundRoute(NamedTuple):
    """The planner's route, or None if there is none, and whether no other can do better."""

    route: str | None
    proven: bool = True


# From a state, for these units, a target, a goal and a leader.
RouteFinder = Callable[[State, Sequence[str], str, str, str | None, Budget], FoundRoute]
# The part of the budget that finding a route for each of the charger's other choices may share.
_OTHER_CHOICES = 0.6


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
            raise battle.refusal(Barred("B3.3", "bataille.target.no-enemy"), unit)
        terms = self._goal, since, self._by
        self._rules = SearchRules(*terms)
        if battle.options.leader_casualties:
            # A leader's fall can break a unit at any roll, so no shortcut is safe.
            self._search = Search(self._rules, budget, partial(full_key, self._goal))
        elif goal == Trade.name:
            self._search = Search(self._rules, budget)
        else:
            self._search = Search(ChanceRules(*terms), budget, BreakKey(self._goal))
        self._outcomes = OutcomeFinder(
            self._rules, self._search, Trade(state.battle, self._target), budget
        )

    def worth(self, route: str | None, to_beat: Fraction | None = None) -> Bounds:
        """A route's worth. If it is no more than `to_beat`, there may be only bounds."""
        node = self._search.solve(self._on(route)[0], 0, Cutoffs(to_beat))
        return Bounds(node.low, node.high)

    def odds(self, route: str | None, find: RouteFinder) -> ChargeOdds:
        """The odds on this route, or else on the planner's, with the charger's other choices."""
        if route is not None or self._is_opportunity():
            return self._odds_on(route)
        found = self._default_route(find, self._budget)
        odds = self._unreachable() if found.route is None else self._odds_found(found)
        # With the target gone or out of reach, there is only the choice to halt or pursue.
        rides_on = found.route or (
            found.route == "" and isinstance(self._start.top, Targets | FormWindow)
        )
        return self._with_other_choices(odds, find) if rides_on else odds

    def odds_of_square(self, route: str, distance: int) -> ChargeOdds:
        """The odds if a lone target tries for square at this distance, or with 0, stands."""
        battle, fixed = self._on(route)
        details = self._details(route, fixed)
        square_at(self._rules, battle, distance)
        node = self._search.solve(battle.copy())
        assumes = self._opening + fixed.steps
        odds: ChargeOdds = Odds(
            node.low, node.high, self._goal.name, assumes=assumes, details=details
        )
        return self._outcomes.added_to(odds, battle)

    def started(self, route: str) -> tuple[Battle, tuple[str, ...]]:
        """The charge held to this route, and the steps that set out and ride it."""
        battle, fixed = self._on(route)
        return battle, self._opening + fixed.steps

    def _odds_on(self, route: str | None, to_contact: bool = True) -> ChargeOdds:
        battle, fixed = self._on(route, to_contact)
        node, choices = self._solve(battle.copy())
        is_over = not (self._opening or battle.agenda or battle.melees)
        odds: ChargeOdds = Odds(
            node.low,
            node.high,
            self._goal.name,
            choices,
            assumes=self._opening + fixed.steps,
            notes=[Message("bataille.odds.all-over", {"enemy": self._target})] if is_over else (),
            details=self._details(route, fixed),
        )
        return self._outcomes.added_to(odds, battle)

    def _odds_found(self, found: FoundRoute) -> ChargeOdds:
        odds = self._odds_on(found.route or "", bool(found.route or self._opening))
        notes = odds.notes if found.proven else (*odds.notes, Message("bataille.odds.unproven"))
        return replace(odds, notes=notes, details={**odds.details, "proven": found.proven})

    def _details(self, route: str | None, fixed: FixedRoute) -> OddsDetails:
        if not (route and self._start.charge and self._start.pose.at):
            return OddsDetails(route=route)
        poses = (self._start.pose, *(waypoint.pose for waypoint in fixed.waypoints))
        hexes = [self._start.labels.write(at) for at, _ in groupby(pose.at[0] for pose in poses)]
        return OddsDetails(route=route, hexes=hexes, mp=fixed.mp)

    def _unreachable(self) -> ChargeOdds:
        note, ending = Message("bataille.odds.unreachable", {"enemy": self._target}), unreached()
        details = OddsDetails(route=None, proven=True, losses=ending.details["losses"])
        return Odds(ZERO, ZERO, self._goal.name, (), (ending,), notes=(note,), details=details)

    def _with_other_choices(self, odds: ChargeOdds, find: RouteFinder) -> ChargeOdds:
        """These odds, with a value for each step off the route by its own best route."""
        start, task = self._start, self._start.top
        if self._opening or not isinstance(task, Ride | FormWindow | Targets):
            return odds
        valued = {choice.step for choice in odds.choices}
        actions = (*task.actions(start), *[PASS] * isinstance(task, Window))
        others = [action for action in actions if action.spell(start) not in valued]
        choices, best = list(odds.choices), odds
        for done, action in enumerate(others):
            after = copy(self)
            after._start = start.copy()
            action.take(after._start)
            after._start.settle()
            share = Share(self._budget, _OTHER_CHOICES / (len(others) - done))
            found = after._default_route(find, share)
            battle, _ = after._on(found.route or "", bool(found.route))
            node = self._search.solve(battle)
            choices.append(Choice(node.low, node.high, action.spell(start)))
            if node.low > best.low:
                best = _preceded(after._odds_found(found), action, start)
        choices.sort(key=lambda choice: (-choice.low, -choice.high))
        return replace(best, high=max(one.high for one in (best, *choices)), choices=tuple(choices))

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
        """Whether it is an opportunity charge, whose one step needs no route."""
        return self._start.phase == "movement"

    def _may_go_astray(self) -> bool:
        """Whether an enemy has moved since it set out, so that a route may miss contact."""
        charge = self._start.charge
        if self._opening or not charge:
            return False
        return bool(charge.exchange) or self._has_fled()

    def _has_fled(self) -> bool:
        charge, target = self._start.charging, self._start.unit(self._target)
        return not target.at or target.id in charge.fugitives

    def _default_route(self, find: RouteFinder, budget: Budget) -> FoundRoute:
        state, by, battle = self._state, self._by, self._start.copy()
        if not self._opening:
            if not battle.charge or self._has_fled() or not unanswered(battle):
                return FoundRoute("")
            battle.settle()
            battle.quiet = False
            state, by = State(battle), self._start.charging.riders
        found = FoundRoute(None)
        if self._opening or battle.charge:
            found = find(state, by, self._target, self._goal.name, self._leader, budget)
        if found.route is not None or self._opening:
            return found
        # With nowhere to ride, there may still be a reaction to see out, or a pursuit to choose.
        charge, target = self._start.charging, self._start.unit(self._target)
        unfinished = charge.exchange or charge.recalled or charge.fugitives
        return FoundRoute("") if unfinished or target.order == "routed" else found

    def _on(self, route: str | None, to_contact: bool = True) -> tuple[Battle, FixedRoute]:
        battle = self._start.copy()
        if route is None:
            return battle, FixedRoute((), (), 0)
        if isinstance(battle.top, Opportunities):
            raise BadScenario(Fault("bataille.odds.no-charger"))
        fixed = fix_route(battle, route, self._target, to_contact and not self._may_go_astray())
        battle.route = fixed.waypoints
        return battle, fixed

    def _solve(self, battle: Battle) -> tuple[Node, tuple[Choice, ...]]:
        search = self._search
        may_decline = not battle.agenda and any(one.optional for one in self._rules.attacks(battle))
        awaited = not self._opening and (may_decline or isinstance(battle.top, Decision))
        nodes: dict[str, Node] = {}
        unlisted: list[Node] = []
        for action in self._rules.choices(battle) if awaited else ():
            if not self._budget.left and len(nodes) >= MOST_CHOICES:
                unlisted.append(search.unknown(battle))
                break
            nodes[action.spell(battle)] = search.after(battle, action)
        if not nodes:
            return search.solve(battle), ()
        if isinstance(retreat := battle.top, Retreat):
            # The path that it offers is the default one.
            nodes |= {one.spell(battle): nodes["pass"] for one in retreat.actions(battle)}
        ours = self._rules.is_ours(battle)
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


def _preceded(odds: ChargeOdds, action: Action, battle: Battle) -> ChargeOdds:
    """The odds after this step, as the odds before it."""
    step, route = action.spell(battle), odds.details["route"] or ""
    if isinstance(action, MoveTo | Manoeuvring):
        route = f"{step.removeprefix('move ')} {route}".strip()
    details = odds.details.copy()
    details["route"] = route
    details.pop("hexes", None)
    details.pop("mp", None)
    return replace(odds, assumes=(step, *odds.assumes), details=details)


def _merit(node: Node, ours: bool) -> tuple[Fraction, Fraction]:
    return (-node.low, -node.high) if ours else (node.high, node.low)
