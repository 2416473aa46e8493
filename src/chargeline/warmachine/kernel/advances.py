"""When the target's advance straight toward its only attacker cannot change the fight."""

from __future__ import annotations

from dataclasses import replace
from math import dist

from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.record import Clause
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.kernel.attackers import Attacker, ways
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import along, closest_approach, heading_to, nearest_on
from chargeline.warmachine.table.measuring import distance, in_melee_range, in_play, within

# No rule asks about terrain that is further than this from both models.
_TERRAIN_COUNTS = 1.01


def changes_nothing(position: Position, bearing: Bearing, attacker: Model, target: Model) -> bool:
    """Whether every attack is the same wherever the target stops.

    On open ground, rules ask only how far it is from other models. Each such distance is greatest
    at an end of its way, and least at an end or where it passes that model, so those are tried.
    """
    if list(bearing.attackers) != [attacker.id] or len(bearing.forced_moves) > 1:
        return False
    width = max(attacker.radius, target.radius)
    for terrain in position.terrain:
        if closest_approach(terrain.shape, target.at, attacker.at)[0] <= width + _TERRAIN_COUNTS:
            return False
    others = [one for one in in_play(position) if one.id not in (attacker.id, target.id)]
    for one in others:
        if dist(one.at, nearest_on(target.at, attacker.at, one.at)) < width + one.radius:
            return False
    if any(_asks_unseen(one.clause, position, attacker, target) for one in bearing.clauses):
        return False
    end = along(target.at, heading_to(target.at, attacker.at), distance(attacker, target))
    first = _setting(position, bearing, attacker, target.at)
    stops = {end, *(nearest_on(target.at, end, one.at) for one in others)} - {target.at}
    return all(_setting(position, bearing, attacker, stop) == first for stop in stops)


def _asks_unseen(clause: Clause, position: Position, attacker: Model, target: Model) -> bool:
    """Whether a clause asks where models are in a way that `Attacker.setting` does not show."""
    chooses = (test for one in (clause.each, clause.target) if one for test in one.walk())
    if any("place" in test.reads for test in chooses):
        return True
    if clause.who or "place" not in clause.reads:
        return False
    every = (*(means.arms for means in arsenal(position, attacker).means.values()), None)
    held = [one for arms in every for one in held_by(position, attacker, arms)]
    return all(one.clause is not clause for one in (*held, *held_by(position, target)))


def _setting(position: Position, bearing: Bearing, attacker: Model, at: Point) -> object:
    target = replace(position.model(bearing.target.id), at=at)
    position = position.with_models(target)
    found = ways(position, attacker, target)
    shoots = any(means.kind != "melee" for means, _ in found)
    return (
        Attacker(position, attacker, target, found, 0, False, False).setting(),
        shoots and in_melee_range(target, attacker),
        bool(bearing.threats)
        and [within(target, attacker, weapon.range) for weapon in target.weapons],
        bearing.defence == "transfer" and taking_damage.beasts(position, target),
    )
