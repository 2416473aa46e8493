"""When two moments of a search have the same future.

Each enemy along a route may try for square, so their states multiply. But most of them can no
longer touch the charge, and then only the hexes that they fill are kept in the key. Their zones of
influence may still bend a rout of our cavalry, but that cannot change the harm that it does.
"""

from __future__ import annotations

from collections.abc import Hashable

from chargeline.bataille import hexes, reach
from chargeline.bataille.odds.goals import Goal
from chargeline.bataille.position import Unit
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.stacks import hexes_of, ids, is_square

# The one event that no ending is told by.
_BROKE = frozenset({"broke"})


def likeness(goal: Goal, desk: Desk) -> Hashable:
    if desk.setup.position.phase == "charge":
        if desk.charge and desk.route is not None and not desk.melees:
            return _on_the_way(goal, desk)
        if not desk.charge and len(desk.melees) == 1 and (key := _in_one_melee(goal, desk)):
            return key
    return in_full(goal, desk)


def in_full(goal: Goal, desk: Desk) -> Hashable:
    units = tuple([whole(unit) for _, unit in goal.changed(desk)])
    return units, tuple([leader.at for leader in desk.leaders]), desk.progress()


def _on_the_way(goal: Goal, desk: Desk) -> Hashable:
    charge, target = desk.charging, desk.unit(goal.target)
    ahead = [*desk.pose.at, *(at for leg in desk.route or () for at in leg.pose.at)]
    units: list[Hashable] = []
    for was, unit in goal.changed(desk):
        if not _is_spent(desk, unit, target, ahead):
            units.append(whole(unit))
        elif (unit.at, unit.increments) != (was.at, was.increments) or _is_near(was, ahead):
            units.append((unit.id, unit.at, unit.increments))
    # Only the target can be declared, or caught in the disorder of its own attempt.
    stack = ids(desk.stack((target.id,)))
    kept = charge._replace(
        tried=charge.tried.intersection(stack), passed=charge.passed.intersection(stack)
    )
    leaders = tuple([leader.at for leader in desk.leaders])
    return tuple(units), leaders, kept, desk.agenda, desk.stage, desk.route, desk.events - _BROKE


def _is_spent(desk: Desk, unit: Unit, target: Unit, ahead: list[hexes.Hex]) -> bool:
    """Whether this is infantry that has had its attempt, and can do nothing more."""
    if unit.arm != "infantry" or unit.id not in desk.charging.tried or unit.order == "routed":
        return False
    if unit.id in desk.charging.target or not unit.at or len(desk.ground.held[unit.at[0]]) > 1:
        return False
    if unit is target or (target.formation == "skirmish" and _is_near(unit, [*target.at], 1)):
        return False
    return not (is_square(unit) and _is_near(unit, ahead, 1))


def _is_near(unit: Unit, ahead: list[hexes.Hex], within: int = reach.SQUARE_RANGE) -> bool:
    return bool(unit.at and ahead) and hexes.gap(unit.at, ahead) <= within


def _in_one_melee(goal: Goal, desk: Desk) -> Hashable:
    """The others matter only if they could cut the attacker off. None if they do."""
    attack = desk.melees[0]
    riders, defenders = desk.living(attack.attackers), desk.stack(attack.defenders)
    if not riders or not defenders or any(isinstance(task, Retreat) for task in desk.agenda):
        return None
    flight = Retreat(attack.attackers, (), hexes_of(defenders))
    enemies = desk.setup.ground(desk, attack.attackers).enemy_hexes
    if not enemies.isdisjoint(attack.came_from) or not flight.waits(desk):
        return None
    fighting = {goal.target, *attack.attackers, *ids(defenders)}
    units = [
        whole(unit) if unit.id in fighting or goal.is_ours(unit.side) else _losses(unit)
        for was, unit in goal.changed(desk)
        if unit.id in fighting or goal.is_ours(unit.side) or _losses(unit) != _losses(was)
    ]
    leaders = desk.leaders_with(riders), desk.leaders_with(defenders)
    return tuple(units), ids(defenders), leaders, attack, desk.agenda, desk.events - _BROKE


def _losses(unit: Unit) -> Hashable:
    return unit.id, unit.increments, unit.state == "surrendered"


def whole(unit: Unit) -> Hashable:
    stance = unit.at, unit.facing, unit.formation, unit.order
    return unit.id, stance, unit.readiness, unit.increments, unit.reacted, unit.state
