"""Keys under which two moments of a search have the same future.

Each enemy along a route may try for square or react, so their states multiply. But most of them can
no longer touch the charge, and then only the hexes that they fill are kept in the key. Their zones
of influence may still bend a rout of our cavalry, but that cannot change the harm that it does.
"""

from __future__ import annotations

from collections.abc import Hashable

from chargeline.bataille import hexes, legality
from chargeline.bataille.actions.melee import Aftermath, Melee
from chargeline.bataille.actions.retreat import DISORDER_HEXES, ROUT_HEXES, Retreat
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, hexes_of, ids, is_square
from chargeline.bataille.valuation.goals import Goal

# No outcome depends on this event, so keys leave it out.
_BROKE = frozenset({"broke"})


def transposition_key(goal: Goal, battle: Battle) -> Hashable:
    """The key of a moment, or None if it is not worth remembering."""
    if isinstance(battle.top, Aftermath):
        return None
    if battle.phase == "charge" and not battle.options.leader_casualties:
        if battle.charge and battle.route is not None and not battle.melees:
            return _on_the_way(goal, battle)
        if not battle.charge and len(battle.melees) == 1 and (key := _in_one_melee(goal, battle)):
            return key
    return full_key(goal, battle)


def full_key(goal: Goal, battle: Battle) -> Hashable:
    units = tuple([unit_key(unit) for _, unit in goal.changed(battle)])
    return units, tuple([leader.at for leader in battle.leaders]), battle.progress()


def _on_the_way(goal: Goal, battle: Battle) -> Hashable:
    charge, target = battle.charging, battle.unit(goal.target)
    ahead = _ahead(battle)
    units: list[Hashable] = []
    for was, unit in goal.changed(battle):
        if not _is_spent(battle, unit, target, ahead):
            units.append(unit_key(unit))
        elif (unit.at, unit.increments) != (was.at, was.increments) or _is_near(was, ahead):
            units.append((unit.id, unit.at, unit.increments))
    # Only the target can be declared, or caught in the disorder of its own attempt.
    stack = ids(battle.stack((target.id,)))
    kept = charge._replace(
        tried=charge.tried.intersection(stack), passed=charge.passed.intersection(stack)
    )
    leaders = tuple([leader.at for leader in battle.leaders])
    return (
        tuple(units),
        leaders,
        kept,
        battle.agenda,
        battle.stage,
        battle.route,
        battle.events - _BROKE,
    )


def _is_spent(battle: Battle, unit: Unit, target: Unit, ahead: list[hexes.Hex]) -> bool:
    """Whether this enemy has had its try for square, or its reaction, and can do nothing more."""
    charge = battle.charging
    if unit.arm == "cavalry":
        reacting = charge.exchange and unit.id in charge.exchange.reactors
        if not unit.reacted or reacting or unit.id in charge.riders:
            return False
    elif unit.arm != "infantry" or unit.id not in charge.tried:
        return False
    if unit.order == "routed" or unit is target or unit.id in charge.target or not unit.at:
        return False
    if len(battle.ground.held.get(unit.at[0], ())) != 1:
        return False
    if target.formation == "skirmish" and _is_near(unit, [*target.at], 1):
        return False
    return not (is_square(unit) and _is_near(unit, ahead, 1))


def is_bystander(goal: Goal, battle: Battle, named: str) -> bool:
    """Whether it makes no difference to the charge if this infantry squares or is disordered."""
    unit, target = battle.unit(named), battle.unit(goal.target)
    if unit is target or named in battle.charging.target or unit.at[1:]:
        return False
    if len(battle.ground.held[unit.at[0]]) > 1:
        return False
    shelters = target.formation == "skirmish" and _is_near(unit, [*target.at], 1)
    return not shelters and not _is_near(unit, _ahead(battle), 1)


def _ahead(battle: Battle) -> list[hexes.Hex]:
    return [*battle.pose.at, *(at for waypoint in battle.route or () for at in waypoint.pose.at)]


def _is_near(unit: Unit, ahead: list[hexes.Hex], within: int = legality.SQUARE_RANGE) -> bool:
    return bool(unit.at and ahead) and hexes.gap(unit.at, ahead) <= within


def _in_one_melee(goal: Goal, battle: Battle) -> Hashable:
    """The key once only a melee is left. None if other enemies could cut the attacker off."""
    attack = battle.melees[0]
    riders, defenders = battle.in_play(attack.attackers), battle.stack(attack.defenders)
    if not riders or not defenders or any(isinstance(task, Retreat) for task in battle.agenda):
        return None
    retreat = Retreat(attack.attackers, (), hexes_of(defenders))
    enemies = battle.setup.ground(battle, attack.attackers).enemy_hexes
    if not enemies.isdisjoint(attack.came_from) or not retreat.waits(battle):
        return None
    fighting = {goal.target, *attack.attackers, *ids(defenders)}
    column = _cavalry_fight(goal, battle, riders, defenders)
    kept = _condition if column else unit_key
    units = [
        kept(unit) if unit.id in fighting or goal.is_ours(unit.side) else _losses(unit)
        for was, unit in goal.changed(battle)
        if unit.id in fighting or goal.is_ours(unit.side) or _losses(unit) != _losses(was)
    ]
    leaders = battle.leaders_with(riders), battle.leaders_with(defenders)
    events = battle.events - _BROKE
    return tuple(units), ids(defenders), leaders, attack, column, battle.agenda, events


def _cavalry_fight(goal: Goal, battle: Battle, riders: Stack, defenders: Stack) -> Hashable:
    """The column and modifier of a melee with other cavalry, if where it is fought does not matter.

    Beaten cavalry routs, which is the same harm on or off the map, provided that it can retreat.
    """
    melee = battle.top
    if not isinstance(melee, Melee) or goal.target in ids((*riders, *defenders)):
        return None
    retreat = Retreat(ids(defenders), (), hexes_of(riders))
    if not riders[0].arm == defenders[0].arm == "cavalry" or not retreat.waits(battle):
        return None
    weighed = melee.weigh(battle)
    return weighed.column, weighed.mods


def melee_key(battle: Battle) -> Hashable:
    """The key of a battle with one melee due: all that bears on the harm that it will do."""
    attacks = battle.melees
    defenders = battle.stack(attacks[0].defenders)
    origin = attacks[0].came_from or hexes_of(battle.in_play(attacks[0].attackers))
    retreats = [
        Retreat(ids(defenders), (), origin, length) for length in (DISORDER_HEXES, ROUT_HEXES)
    ]
    retreats += [
        Retreat(one.attackers, (), hexes_of(defenders), back=one.came_from) for one in attacks
    ]
    stacks = [defenders, *(battle.in_play(attack.attackers) for attack in attacks)]
    return (
        tuple([attack._replace(number=0) for attack in attacks]),
        tuple([(*map(unit_key, stack), battle.leaders_with(stack)) for stack in stacks]),
        tuple([retreat.ending(battle) for retreat in retreats]),
        tuple(
            [any(at in unit.at for unit in battle.units) for one in attacks for at in one.came_from]
        ),
    )


def _condition(unit: Unit) -> Hashable:
    return unit.id, unit.formation, unit.order, unit.readiness, unit.increments, unit.state


def _losses(unit: Unit) -> Hashable:
    return unit.id, unit.increments, unit.state == "surrendered"


def unit_key(unit: Unit) -> Hashable:
    stance = unit.at, unit.facing, unit.formation, unit.order
    return unit.id, stance, unit.readiness, unit.increments, unit.reacted, unit.state
