"""Reading an activation whose models stand where they will fight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from chargeline.warmachine.melee import attacks, points
from chargeline.warmachine.melee.scene import scene
from chargeline.warmachine.odds.fight import Hand, Line, Striker
from chargeline.warmachine.play import activating, attacking
from chargeline.warmachine.play.activation import Activation, may_act
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import within

# The steps that start an activation, and the state that they lead to.
Leg = tuple[tuple[str, ...], State]


def lines_of(
    runs: Sequence[Sequence[Leg]],
    target: str,
    also: Callable[[State, int], tuple[Line, ...]] | None = None,
) -> tuple[Line, ...]:
    """Runs as a tree: where two begin alike, the choice between them waits for those dice.

    `also` gives further lines to follow a leg, from its state and the number of legs to come.
    """
    alike: dict[tuple[str, ...], list[Sequence[Leg]]] = {}
    for legs in runs:
        if legs:
            alike.setdefault(legs[0][0], []).append(legs)
    lines = []
    for steps, group in alike.items():
        (_, landed), *later = group[0]
        then = lines_of([legs[1:] for legs in group], target, also)
        then += also(landed, len(later)) if also else ()
        for more, state in _openings(landed, target):
            lines.append(Line(strikers(state, target), steps + more, then))
    return tuple(lines)


def strikers(state: State, target: str) -> tuple[Striker, ...]:
    """Those that can still attack the target: the one that has begun, then in the file's order."""
    position, activation = state.position, state.activation
    if activation is None or activating.must_charge(position, activation):
        return ()
    members = sorted(activation.members, key=lambda name: not activation.has_attacked(name))
    swinging = state.attack.by if state.attack else None
    found = (
        _striker(position, activation, model, position.model(target))
        for model in map(position.model, members)
        if may_act(activation, model) and (activation.charge or "must-charge" not in model.status)
    )
    return tuple(one for one in found if one and (one.weapons or one.model.id == swinging))


def bound_elsewhere(state: State, target: str) -> bool:
    """W5.4: whether a charger owes its first attack to another model."""
    position, activation = state.position, state.activation
    if activation is None or activation.charge is None or activation.phase != "fight":
        return False
    charger = position.model(activation.charge.by)
    return attacking.bound_target(position, activation, charger) not in (None, target)


def _openings(state: State, target: str) -> Iterator[Leg]:
    """The state as it is, or after each attack that W5.4 may send elsewhere."""
    if state.activation is None or not bound_elsewhere(state, target):
        yield (), state
        return
    for order in attacking.orders(state.position, state.activation):
        if not order.boost:
            yield (str(order),), state.after(str(order)).without_attack()


def _striker(
    position: Position, activation: Activation, model: Model, target: Model
) -> Striker | None:
    fighter = activation.fighter if activation.has_attacked(model.id) else None
    in_reach = attacking.can_attack(position, model, target)
    if not (in_reach or fighter):
        return None
    weapons = tuple(w for w in model.weapons if in_reach and within(model, target, w.range))
    reaching = {weapon.id for weapon in weapons}
    specials = tuple(
        weapon
        for weapon in (attacking.weapon_named(model, special.id) for special in model.specials)
        if weapon.id in reaching and not attacks.weapon_crippled(model, weapon)
    )
    if fighter:
        hand = Hand(
            tuple(fighter.initials.count(weapon.id) for weapon in weapons),
            points.points(model),
            sustained=frozenset(weapon for weapon, at in fighter.sustained if at == target.id),
        )
    else:
        hand = Hand(
            tuple(weapon.count for weapon in weapons),
            points.points(model),
            fresh=True,
            charge=activation.is_charge_attack(model.id, target.id),
            compulsory=activation.charge is not None,
        )
    return Striker(model, scene(position, model, target), weapons, specials, hand)
