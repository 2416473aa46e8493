"""One question about one target: where the search starts, on which route, and what it finds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chargeline.bataille import wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.odds.endings import unreached
from chargeline.bataille.odds.goals import GOALS, ZERO, Trade
from chargeline.bataille.odds.outlook import Outlook
from chargeline.bataille.odds.play import BarePlay, Play, square_at
from chargeline.bataille.odds.rehearsal import rehearse, unanswered
from chargeline.bataille.odds.search import Node, Search, best_of
from chargeline.bataille.odds.teller import Teller
from chargeline.bataille.referee import State, notation, outset, procedure, steps
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.fight import Aftermath
from chargeline.bataille.referee.opportunity import Opportunities, OpportunityCheck
from chargeline.bataille.referee.state import MOST_CHOICES
from chargeline.bataille.referee.tasks import Decision
from chargeline.bataille.stacks import ids
from chargeline.core.answers import Choice, Odds, Worth
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.record import out_of_turn
from chargeline.core.rulings import Message
from chargeline.core.steps import Step


class Appraiser:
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
        self._start = desk = state.desk.copy()
        desk.quiet = True
        self._target = notation.unit(desk, target).id
        self._by = ids(notation.units(desk, by))
        self._leader = notation.leader(desk, leader) if leader else None
        self._goal = GOALS[goal](desk, self._target)
        since = desk.charge.number if desk.charge else desk.charges
        self._opening = self._set_out()
        unit = desk.unit(self._target)
        if self._goal.is_ours(unit.side) or (self._opening and not unit.at):
            raise wording.refusal(Bar("B3.3", "bataille.target.no-enemy"), desk.position, unit)
        terms = self._goal, since, self._by
        self._play = Play(*terms)
        if goal == Trade.name:
            self._search = Search(self._play, budget)
        else:
            self._search = Search(BarePlay(*terms), budget, Outlook(self._goal))
        self._teller = Teller(self._play, self._search, Trade(state.desk, self._target), budget)

    def worth(self, route: str, to_beat: Fraction | None = None) -> Worth:
        """A route that is worth no more than `to_beat` may get only bounds that show it."""
        node = self._search.solve(self._on(route)[0], to_beat=to_beat)
        return Worth(node.low, node.high)

    def odds(self, route: str | None = None) -> Odds:
        """With no route, it takes the planner's."""
        to_contact = True
        if route is None and not self._is_opportunity():
            route = self._default_route()
            to_contact = bool(route or self._opening)
            if route is None:
                return self._unreachable()
        desk, ridden = self._on(route, to_contact)
        node, choices = self._solve(desk.copy())
        odds = Odds(node.low, node.high, self._goal.name, choices, (), self._opening + ridden)
        if not (self._opening or desk.agenda or desk.melees):
            odds = replace(
                odds, notes=(Message("bataille.odds.all-over", {"enemy": self._target}),)
            )
        return self._teller.tell(replace(odds, details={"route": route}), desk)

    def odds_of_square(self, route: str, distance: int) -> Odds:
        """The odds if a lone target tries for square at this distance, or with 0, stands."""
        desk, ridden = self._on(route)
        square_at(self._play, desk, distance)
        node = self._search.solve(desk.copy())
        odds = Odds(node.low, node.high, self._goal.name, assumes=self._opening + ridden)
        return self._teller.tell(replace(odds, details={"route": route}), desk)

    def _unreachable(self) -> Odds:
        note, ending = Message("bataille.odds.unreachable", {"enemy": self._target}), unreached()
        details = {"route": None, "losses": ending.details["losses"]}
        return Odds(ZERO, ZERO, self._goal.name, (), (ending,), notes=(note,), details=details)

    def _set_out(self) -> tuple[str, ...]:
        """Start the charge, unless it is under way or has only its melee left."""
        desk = self._start
        if isinstance(desk.top, Opportunities | OpportunityCheck):
            desk.events = frozenset()
        if not self._by and not (desk.agenda or desk.charges):
            raise BadScenario(Fault("bataille.odds.no-charger"))
        if _engaged(desk, self._target).issuperset(self._by):
            return ()
        seizing = isinstance(desk.top, Opportunities)
        if not seizing:
            procedure.decline_windows(desk)
        text = outset.spell_party("opportunity" if seizing else "charge", self._by, self._leader)
        if not steps.take(desk, step := Step.read(text)):
            raise out_of_turn(State(desk).awaiting, step)
        return (text,)

    def _is_opportunity(self) -> bool:
        """Its one step is searched with the rest, unless it is given."""
        return self._start.setup.position.phase == "movement"

    def _may_go_astray(self) -> bool:
        """Whether the enemy has already moved so that no route could be asked to end at contact."""
        charge = self._start.charge
        if self._opening or not charge:
            return False
        return bool(charge.exchange) or self._has_fled()

    def _has_fled(self) -> bool:
        charge, target = self._start.charging, self._start.unit(self._target)
        return not target.at or target.id in charge.fugitives

    def _default_route(self) -> str | None:
        from chargeline.bataille.planner import default_route

        state, by, desk = self._state, self._by, self._start.copy()
        if not self._opening:
            if not desk.charge or self._has_fled() or not unanswered(desk):
                return ""
            procedure.settle(desk)
            desk.quiet = False
            state, by = State(desk), self._start.charging.riders
        route = None
        if self._opening or desk.charge:
            route = default_route(
                state, by, self._target, self._goal.name, self._leader, self._budget
            )
        if route is not None or self._opening:
            return route
        # With nowhere to ride, there may still be a reaction to see out, or a pursuit to choose.
        charge, target = self._start.charging, self._start.unit(self._target)
        return (
            ""
            if charge.exchange or charge.recalled or charge.fugitives or target.order == "routed"
            else None
        )

    def _on(self, route: str | None, to_contact: bool = True) -> tuple[Desk, tuple[str, ...]]:
        desk = self._start.copy()
        if route is None:
            return desk, ()
        if isinstance(desk.top, Opportunities):
            raise BadScenario(Fault("bataille.odds.no-charger"))
        to_contact = to_contact and not self._may_go_astray()
        desk.route, ridden = rehearse(desk, route, self._target, to_contact)
        return desk, ridden

    def _solve(self, desk: Desk) -> tuple[Node, tuple[Choice, ...]]:
        search = self._search
        awaited = not self._opening and isinstance(desk.top, Decision)
        nodes: dict[str, Node] = {}
        unlisted: list[Node] = []
        for step in self._play.choices(desk) if awaited else ():
            if not self._budget.left and len(nodes) >= MOST_CHOICES:
                unlisted.append(search.unknown(desk))
                break
            nodes[step] = search.after(desk, step)
        if not nodes:
            return search.solve(desk), ()
        ours = self._play.is_ours(desk)
        ranked = sorted(nodes.items(), key=lambda item: _merit(item[1], ours))
        choices = tuple([Choice(node.low, node.high, step) for step, node in ranked])
        return best_of([*nodes.values(), *unlisted], ours), choices


def _engaged(desk: Desk, target: str) -> set[str]:
    """The units whose charge, or whose melee, is what remains to be valued."""
    units = {unit for unit, _ in desk.charge.before} if desk.charge else set()
    if isinstance(desk.top, OpportunityCheck):
        units.update(desk.top.units)
    fought = [
        attack for task in desk.agenda if isinstance(task, Aftermath) for attack in task.attacks
    ]
    for attack in (*desk.melees, *fought):
        sides = {*attack.attackers, *attack.defenders, *ids(desk.stack(attack.defenders))}
        if target in sides:
            units |= sides
    return units


def _merit(node: Node, ours: bool) -> tuple[Fraction, Fraction]:
    return (-node.low, -node.high) if ours else (node.high, node.low)
