"""When two moments give the same chance of breaking the target, though they may end differently.

An enemy that has had its try for square or its reaction, or that the route has left behind, can
only be in the way: of the route, of a line of sight, or of a reactor. Elsewhere it is forgotten,
so bystanders stop multiplying the search as soon as the cavalry is past them.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from chargeline.bataille import hexes, legality, sight
from chargeline.bataille.actions.melee import Aftermath
from chargeline.bataille.actions.react import ReactionCheck
from chargeline.bataille.actions.rout import Recall
from chargeline.bataille.actions.square import SquareRoll
from chargeline.bataille.battle.working_state import Battle, Charge
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, hexes_of, ids, is_square, stack_of
from chargeline.bataille.valuation.goals import Goal
from chargeline.bataille.valuation.transposition import full_key, unit_key

Spot = tuple[Hex, ...]
# Each follows straight on a moment that is remembered. A reactor at its check also looks spent.
_SELDOM_MET_TWICE = (SquareRoll, ReactionCheck, Recall, Aftermath)


class Watcher(NamedTuple):
    """An enemy stack that could answer on the way `RouteAhead`, and the hexes that bear on that."""

    stack: Stack
    watched: frozenset[Hex]


class RouteAhead(NamedTuple):
    """The hexes that the cavalry is in and has yet to ride, and the enemies that watch them."""

    spots: tuple[Spot, ...]
    ridden: frozenset[Hex]
    beside: frozenset[Hex]
    # A wheel or change of formation may open the gap to a reactor by one more hex.
    manoeuvres: int
    watchers: tuple[Watcher, ...]


class BreakKey:
    """The keys of one search for `break` or `disorder`. None is a moment not worth remembering."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._enemies = [unit for unit in goal.root if unit.at and not goal.is_ours(unit.side)]
        self._stacks: dict[str, Stack] = {}
        self._aheads: dict[Hashable, RouteAhead] = {}
        self._sights: dict[tuple[Spot, Spot], list[Hex]] = {}

    def __call__(self, battle: Battle) -> Hashable:
        if isinstance(battle.top, _SELDOM_MET_TWICE):
            return None
        if battle.phase == "charge":
            if battle.charge and battle.route is not None and not battle.melees:
                return self._on_the_way(battle)
            if not battle.charge and len(battle.melees) == 1:
                return self._in_one_melee(battle)
        return full_key(self._goal, battle)

    def _on_the_way(self, battle: Battle) -> Hashable:
        goal, charge, ahead = self._goal, battle.charging, self._ahead(battle)
        target = battle.stack((goal.target,))
        if charge.riders[1:] and not ahead.ridden.isdisjoint(battle.ground.held):
            # Whether the slowest may enter an occupied hex depends on all the ways out of it.
            return full_key(goal, battle)
        live = [one for one in ahead.watchers if _can_answer(battle, one.stack)]
        moving = battle.in_play(charge.exchange.reactors) if charge.exchange else ()
        # Whoever is in an `own` hex is kept whole. In a `watched` one, only being there counts.
        own = {at for unit in (*target, *battle.target, *moving) for at in unit.at}
        own.update(at for one in live for at in hexes_of(one.stack))
        for unit in (*target[:1], *battle.target[:1]):
            if unit.formation == "skirmish":
                own.update(*map(hexes.neighbours, hexes_of(battle.stack((unit.id,)))))
        watched = [ahead.ridden, *(one.watched for one in live)]
        watched.append(self._sighting(ahead.spots, hexes_of(target), legality.TARGET_RANGE))
        radius = self._reactors_radius(battle, ahead, target, live)

        def is_near(at: Hex) -> bool:
            return bool(radius) and hexes.gap(ahead.ridden, (at,)) <= radius

        def in_the_way(unit: Unit) -> list[Hex]:
            return [at for at in unit.at if any(at in some for some in watched) or is_near(at)]

        units: list[Hashable] = []
        for was, unit in goal.changed(battle):
            fires = not ahead.beside.isdisjoint(unit.at) and battle.ground.has_square(unit.at)
            if fires or goal.is_ours(unit.side) or not own.isdisjoint((*was.at, *unit.at)):
                units.append(unit_key(unit))
            elif was.at != unit.at and (filled := in_the_way(unit)) != in_the_way(was):
                units.append((unit.id, *filled))
        leaders = [
            (one.id, one.at)
            for one in battle.leaders
            if one.at and (one.at in own or goal.is_ours(one.side) or is_near(one.at))
        ]
        answering = tuple([one.stack[0].id for one in live])
        kept = _remembered(battle, charge, (*ids(target), *charge.target))
        return (
            tuple(units),
            tuple(leaders),
            answering,
            kept,
            battle.agenda,
            battle.stage,
            battle.route,
        )

    def _reactors_radius(
        self, battle: Battle, ahead: RouteAhead, target: Stack, live: list[Watcher]
    ) -> int:
        """How far from the route a reactor under way, or a target that may yet move, can matter."""
        radius = 0
        if exchange := battle.charging.exchange:
            theirs = hexes_of(battle.in_play(exchange.reactors))
            radius = hexes.gap(theirs, battle.pose.at) + ahead.manoeuvres + (len(theirs) > 1)
        if target[0].arm == "cavalry":
            able = {unit.id for one in live for unit in one.stack}
            if not able.union(exchange.reactors if exchange else ()).isdisjoint(ids(target)):
                radius = max(radius, legality.TARGET_RANGE + 1)
        return radius

    def _in_one_melee(self, battle: Battle) -> Hashable:
        """The key once only a melee is left. Other enemies cannot save the defender."""
        goal, attack = self._goal, battle.melees[0]
        riders, defenders = battle.in_play(attack.attackers), battle.stack(attack.defenders)
        if not riders or goal.target not in ids(defenders) or not goal.is_ours(riders[0].side):
            return full_key(goal, battle)
        cut_off = any(
            at in unit.at and not goal.is_ours(unit.side)
            for at in attack.came_from
            for unit in battle.units
        )
        if cut_off:
            return full_key(goal, battle)
        fighting = (*attack.attackers, *ids(defenders))
        # A square that does not break does not retreat, so its attackers' facing is nothing to it.
        unfaced = attack.attackers if is_square(defenders[0]) and attack.came_from else ()
        units = [
            (unit.id, unit.formation, unit.increments, unit.order)
            if unit.id in unfaced
            else unit_key(unit)
            for _, unit in goal.changed(battle)
            if unit.id in fighting or goal.is_ours(unit.side)
        ]
        leaders = battle.leaders_with(riders), battle.leaders_with(defenders)
        attack = attack._replace(before=tuple([one for one in attack.before if one[0] in fighting]))
        return tuple(units), fighting, leaders, attack, battle.agenda

    def _ahead(self, battle: Battle) -> RouteAhead:
        waypoints, here = battle.route or (), battle.pose.at
        if (known := self._aheads.get((here, waypoints))) is None:
            spots = (here, *(waypoint.pose.at for waypoint in waypoints))
            ridden = frozenset([at for spot in spots for at in spot])
            beside = ridden.union(*map(hexes.neighbours, ridden))
            manoeuvres = sum([waypoint.manoeuvre is not None for waypoint in waypoints])
            far = len(waypoints) + legality.SQUARE_RANGE + 1
            near = (self._stack(unit) for unit in self._enemies if hexes.gap(here, unit.at) <= far)
            stacks = {stack[0].id: stack for stack in near}.values()
            watchers = filter(None, (self._watcher(one, spots, manoeuvres) for one in stacks))
            known = RouteAhead(spots, ridden, beside, manoeuvres, tuple(watchers))
            self._aheads[here, waypoints] = known
        return known

    def _watcher(self, stack: Stack, spots: Sequence[Spot], manoeuvres: int) -> Watcher | None:
        theirs = hexes_of(stack)
        if not legality.square_unfit(stack):
            near = [spot for spot in spots if hexes.gap(spot, theirs) <= legality.SQUARE_RANGE]
            return Watcher(stack, self._sighting(near, theirs)) if near else None
        fit = [unit for unit in stack if not legality.reaction_unfit(unit)]
        zones = [legality.cone(unit.at, unit.facing, legality.LIGHT_ZONE) for unit in fit]
        near = [spot for spot in spots if any(not zone.isdisjoint(spot) for zone in zones)]
        if not near:
            return None
        # Each step of a reactor closes the gap, and each of the charger opens it by one at most.
        radius = legality.LIGHT_ZONE - 1 + manoeuvres + (len(theirs) > 1)
        around = [hexes.within(at, radius) for spot in near for at in spot]
        return Watcher(stack, self._sighting(near, theirs).union(*around))

    def _sighting(self, spots: Iterable[Spot], theirs: Spot, most: int = 0) -> frozenset[Hex]:
        """The hexes that could block sight from these spots, or from those within `most`."""
        found: list[Hex] = []
        for spot in spots:
            if not most or hexes.gap(spot, theirs) <= most:
                if (known := self._sights.get((spot, theirs))) is None:
                    lines = [sight.between(one, other) for one in spot for other in theirs]
                    known = [at for line in lines for group in line for at in group]
                    self._sights[spot, theirs] = known
                found += known
        return frozenset(found)

    def _stack(self, unit: Unit) -> Stack:
        if unit.id not in self._stacks:
            self._stacks[unit.id] = stack_of(unit, self._enemies)
        return self._stacks[unit.id]


def _can_answer(battle: Battle, stack: Stack) -> bool:
    if stack[0].arm == "cavalry":
        return any(not legality.reaction_unfit(battle.unit(unit.id)) for unit in stack)
    return stack[0].id not in battle.charging.tried


def _remembered(battle: Battle, charge: Charge, target: tuple[str, ...]) -> Charge:
    """The charge, less all that cannot change whether the target breaks.

    Only the target's past counts, and recall adds only halting and pursuit.
    """
    return charge._replace(
        before=tuple([one for one in charge.before if one[0] in (*charge.riders, *target)]),
        entered=min(charge.entered, 2),
        came_from=() if battle.ground.is_empty(battle.pose.at) else charge.came_from,
        passed=charge.passed.intersection(target),
        tried=charge.tried.intersection(target),
        reactors=charge.reactors.intersection(target),
        recalled=None,
        fugitives=(),
        trampled=False,
    )
