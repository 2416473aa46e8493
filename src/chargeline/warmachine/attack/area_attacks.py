"""The other models that an attack catches: a blast or a spray (W10.5), or a sweep of a weapon."""

from __future__ import annotations

from math import dist

from chargeline.warmachine.abilities.standing import Can
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.position import Model, Position, Ranged, Weapon
from chargeline.warmachine.sight import sees
from chargeline.warmachine.table.geometry import EPS, along, heading_to, nearest_on
from chargeline.warmachine.table.measuring import distance, in_play, within


def blasted(position: Position, target: Model, aoe: int) -> list[Model]:
    """The nearest `aoe` other models within as many inches, the nearest first."""
    near = [one for one in in_play(position) if one.id != target.id and within(one, target, aoe)]
    return sorted(near, key=lambda one: round(distance(one, target), 6))[:aoe]


def also_attacked(numbers: Numbers) -> list[Model]:
    """The models besides its target that a spray or a sweep attacks."""
    position, arms = numbers.position, numbers.arms
    if isinstance(arms, Ranged) and arms.spray is not None:
        return _sprayed(position, numbers.origin, numbers.target, arms.spray)
    if isinstance(arms, Weapon) and numbers.ours.saying(Can, "attack-all-in-range"):
        return _swept(position, numbers.attacker, numbers.target, arms.range)
    return []


def _sprayed(position: Position, origin: Model, target: Model, length: float) -> list[Model]:
    """The models besides the target that the line crosses, the nearest first."""
    end = along(origin.at, heading_to(origin.at, target.at), origin.radius + length)
    found = [
        one
        for one in in_play(position)
        if one.id not in (origin.id, target.id)
        and dist(nearest_on(origin.at, end, one.at), one.at) < one.radius - EPS
        and sees(position, origin, one, ignore={model.id for model in position.models})
    ]
    return sorted(found, key=lambda one: dist(one.at, origin.at))


def _swept(position: Position, attacker: Model, target: Model, reach: float) -> list[Model]:
    """The models besides the target that a melee weapon reaches and its bearer sees."""
    return [
        one
        for one in in_play(position)
        if one.id not in (attacker.id, target.id)
        and within(attacker, one, reach)
        and sees(position, attacker, one)
    ]
