"""Who joins a run against one target, and the orders that are worth trying."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from chargeline.warmachine.activations import activating
from chargeline.warmachine.play import attacking, charge_declaration
from chargeline.warmachine.play.activation import has_action
from chargeline.warmachine.position import Model, Position, Special, Weapon
from chargeline.warmachine.table.measuring import distance, enemies
from chargeline.warmachine.tactics.drafts import might_reach

# Up to this many activations, every order is tried.
SHORT_RUN = 3


def has_a_chance(position: Position, model: Model, target: Model) -> bool:
    """False only when its activation, taken now, could not end in an attack at the target."""
    members = activating.members(position, model)
    return model.side != target.side and any(
        _can_stand(position, one, target)
        or (
            not charge_declaration.charger_refusal(position, one)
            and might_reach(position, members, one, target)
        )
        for one in members
    )


def may_follow(position: Position, model: Model, target: Model) -> bool:
    """Whether `odds --by` takes it: one of its unit can declare the charge, or attack, already."""
    return any(
        _can_stand(position, one, target) or not charge_declaration.refusal(position, one, target)
        for one in activating.members(position, model)
    )


def ready(position: Position, target: Model) -> list[str]:
    """The target's enemies that have not yet activated."""
    return [one.id for one in enemies(position, target) if "activated" not in one.status]


def orders(
    position: Position, every: dict[str, float], target: Model, under_way: Sequence[str]
) -> list[tuple[str, ...]]:
    """Orders of `every` activation, given with its punch, the likeliest to be best first.

    The first of an order can attack at once, and the rest are those that `may_follow`.
    """
    punches = {
        name: punch
        for name, punch in every.items()
        if name not in under_way and (punch or may_follow(position, position.model(name), target))
    }

    def units(name: str) -> list[Model]:
        return activating.members(position, position.model(name))

    softens = {name: any(map(_softens, units(name))) for name in punches}
    gaps = {name: min(distance(one, target) for one in units(name)) for name in punches}
    # Those that can do nothing yet go last, when a friend may have moved out of their way.
    groups = {name: (not punches[name], not softens[name]) for name in punches}
    found: list[Sequence[str]] = [
        sorted(punches, key=lambda name: (groups[name], -punches[name])),
        sorted(punches, key=lambda name: (groups[name], len(units(name)), -gaps[name])),
        sorted(punches, key=lambda name: (groups[name], gaps[name])),
        sorted(punches, key=lambda name: (groups[name], punches[name])),
    ]
    if len(punches) <= SHORT_RUN:
        found += permutations(punches)
    follow = {name for name in punches if may_follow(position, position.model(name), target)}
    whole = [(*under_way, *order) for order in found]
    possible = (
        (order[0], *(name for name in order[1:] if name in follow))
        for order in whole
        if order and every.get(order[0])
    )
    return list(dict.fromkeys(possible))


def _can_stand(position: Position, model: Model, target: Model) -> bool:
    able = has_action(model) and "must-charge" not in model.status
    return able and attacking.can_attack(position, model, target)


def _softens(model: Model) -> bool:
    """Whether it can make the target easier for those that come after."""
    arms: list[Weapon | Special] = [*model.weapons, *model.specials]
    effects = {effect for one in arms for effect in (*one.on_hit, *one.on_crit)}
    return model.aura is not None or not effects.isdisjoint(("knockdown", "stationary"))
