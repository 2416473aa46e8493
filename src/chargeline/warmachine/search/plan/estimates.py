"""Rough mean damage, to decide what is worth searching. No answer gives it as a chance."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from math import inf
from typing import Any, NamedTuple

from chargeline.core.copying import replace
from chargeline.core.errors import InputError, Refusal
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.queries import can, passes
from chargeline.warmachine.activations import advancing, placement, power_attacks
from chargeline.warmachine.attack.combat_action import Means, arsenal
from chargeline.warmachine.attack.estimates import Estimate, estimate
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.kernel.attackers import attackers, ways
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.landing.stopping import Corridor
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.advance import Surroundings
from chargeline.warmachine.moving.speed import move_distance
from chargeline.warmachine.play import charge_declaration, paying, points, spots
from chargeline.warmachine.play.activation import has_action
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Point, Position, Spell, Weapon
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import HELPLESS, distance, in_play, melee_range

Way = tuple[Means, str | None]
# Any attack at all is better than none, even where its mean is 0.
TRIFLE = 1e-3
_USUAL_BOXES = 20
_SHOOTS_FROM = 3
_DIE = 3.5
_POWER_ATTACK = 2.0


def at_full_health(target: Model) -> Model:
    """The target without its wounds and points, so that no choice of move depends on them."""
    new = replace(target, boxes=_USUAL_BOXES, max_boxes=None, grid=None, focus=0, fury=0, tokens=0)
    return target if new == target else new


def mean_damage(
    position: Position, model: Model, target: str, reaching: Iterable[Way], spare: int, charge: bool
) -> float:
    """Of one model's activation, with these ways to attack and so many `spare` points."""
    initials, per_point = {"melee": 0.0, "ranged": 0.0, "magic": 0.0}, 0.0
    first = strongest = 0.0
    for means, via in reaching:
        attack = Attack(model.id, target, means.arms, means.facts | {"own-activation"}, via=via)
        one = _estimate(position, attack)
        mean, arms = one.mean + TRIFLE, means.arms
        if isinstance(arms, Spell) and means.is_spell:
            per_point = max(per_point, mean / arms.cost if arms.cost and arms.cost <= spare else 0)
        elif "basic" in means.facts or means.kind == "magic":
            rate = getattr(arms, "rof", 1)
            count = getattr(arms, "count", 1) * (rate if isinstance(rate, int) else 2)
            initials[means.kind] += count * mean
            strongest = max(strongest, mean)
            per_point = max(per_point, one.hit * _DIE / 2, mean if means.kind == "melee" else 0)
            if charge and means.kind == "melee":
                charging = _estimate(position, attack.with_facts("charge-attack"))
                first = max(first, charging.mean - one.mean + TRIFLE)
    both = initials["ranged"] and initials["melee"] and can(position, model, "attack-and-shoot")
    action = sum(initials.values()) if both else max(initials.values())
    free = strongest and strongest * arsenal(position, model).extra_attacks
    return action + first + free + spare * per_point


def of_activation(play: Play, target: str) -> float:
    """Of the activation under way, with its models where they stand."""
    return sum(
        mean_damage(one.position, one.model, target, one.ways, one.points, one.charge)
        for one in attackers(Line(play), target).values()
    )


def from_here(position: Position, model: Model, target: Model) -> float:
    found = [way for way in ways(position, model, target) if _is_usable(model, way[0])]
    spare = points.points(position, model) if found else 0
    return mean_damage(position, model, target.id, found, spare, False)


def in_the_open(
    position: Position, model: Model, target: Model, all_out: bool, further: float = 0
) -> float:
    """A model's damage if nothing were in its way, and it could move so many inches `further`."""
    if "activated" in model.status or "stationary" in model.status:
        return 0
    if reaching := _reaching(position, model, target, all_out, further):
        return _alone(_at_origin(model), _at_origin(target), position.abilities, *reaching)
    slams = all_out and not model.weapons and _may_slam(position, model, target, further)
    return _POWER_ATTACK * slams


def among_auras(position: Position, model: Model, target: Model) -> float:
    """A model's damage as `in_the_open` has it, with the auras that reach once it is in range."""
    if not in_the_open(position, model, target, True):
        return 0
    if not (reaching := _reaching(position, model, target, True, 0)):
        return _POWER_ATTACK
    names, spare, charge = reaching
    found = [one for one in arsenal(position, model).means.values() if one.name in names]
    gap = min(distance(model, target), *(_range(position, model, one) for one in found))
    apart = model.radius + target.radius + max(0, gap - TRIFLE)
    model = replace(model, at=along(target.at, heading_to(target.at, model.at), apart))
    table = position.with_models(model)
    return mean_damage(table, model, target.id, ((one, None) for one in found), spare, charge)


class _Reaching(NamedTuple):
    """The `names` of a model's means that could reach, its `spare` points, and any `charge`."""

    names: frozenset[str]
    spare: int
    charge: bool


def _reaching(
    position: Position, model: Model, target: Model, all_out: bool, further: float
) -> _Reaching | None:
    every = [one for one in arsenal(position, model).means.values() if _is_usable(model, one)]
    gap = distance(model, target) - further
    shortfalls = {means.name: gap - _range(position, model, means) for means in every}
    names = {name for name, inches in shortfalls.items() if inches <= 0}
    charge = False
    moves = model.status.isdisjoint(("knocked-down", "forfeit-movement"))
    if every and moves and model.type != "structure" and (model.spd is not None or not names):
        placed = spots.radius(position, model) + 2 * model.radius if model.unit else 0
        moving = cache(partial(move_distance, position, model))
        for means in every:
            if means.kind == "melee" or all_out or (means.is_spell and model.weapons):
                rushes = means.kind == "melee" or (means.is_spell and not all_out)
                if shortfalls[means.name] <= moving("charging" if rushes else "advancing") + placed:
                    names.add(means.name)
                    charge |= means.kind == "melee"
    if not names:
        return None
    spare = points.points(position, model)
    if not charge or paying.fee_due(position, model, "charge"):
        charge = _must_charge_to_arrive(position, model, gap)
        spare = max(0, spare - charge)
    return _Reaching(frozenset(names), spare, charge)


def _may_slam(position: Position, model: Model, target: Model, further: float) -> bool:
    """Whether it could come near enough for a slam or a headbutt, which need no weapon."""
    barred = (
        charge_declaration.no_power_attack(position, model, one) for one in ("slam", "headbutt")
    )
    if not (model.rules or model.effects) or all(barred):
        return False
    inches = move_distance(position, model, "slamming") if model.spd is not None else 0
    return distance(model, target) <= inches + further + power_attacks.reach_of(model)


def with_means(position: Position, model: Model, target: Model, kinds: Collection[str]) -> float:
    """A model's damage with all its attacks of these kinds in range, and no charge."""
    names = (one.name for one in arsenal(position, model).means.values() if one.kind in kinds)
    pair, spare = (_at_origin(model), _at_origin(target)), points.points(position, model)
    return _alone(*pair, position.abilities, frozenset(names), spare, False)


class Direct(NamedTuple):
    """What a model could do by the plainest way, and the ground that it would cross."""

    damage: float
    corridor: Corridor | None = None


def directly(position: Position, model: Model, target: Model, all_out: bool, moves: bool) -> Direct:
    """From where it stands or, if it still `moves`, by a charge or by a straight advance."""
    staying = from_here(position, model, target)
    if not moves or model.spd is None or melee_range(model) is None:
        return Direct(staying)
    hoped = in_the_open(position, model, target, all_out)
    if hoped <= staying * 1.2 or not (end := _plain_end(position, model, target, all_out)):
        return Direct(staying)
    return Direct(hoped, Corridor(model.at, end, model.radius))


def softens(position: Position, model: Model) -> bool:
    """Whether it may make the target easier for those that come after."""
    means = arsenal(position, model).means.values()
    on_hit = (held.clause for one in means for held in held_by(position, model, one.arms))
    if any("hit" in clause.when and "status" in clause.changes for clause in on_hit):
        return True
    outward = (held.clause for source, held in reaching_others(position) if source.id == model.id)
    return any("attack" in clause.changes and "place" in clause.reads for clause in outward)


def _plain_end(position: Position, model: Model, target: Model, all_out: bool) -> Point | None:
    approach = Approach(position, model, target)
    if approach.reachable and not charge_declaration.refusal(position, model, target):
        return landing.at if (landing := approach.best()) else None
    if not all_out or charge_declaration.charger_refusal(position, model, "advance"):
        return None
    inches = distance(model, target) - (melee_range(model) or 0) + 0.01
    end = along(model.at, heading_to(model.at, target.at), max(0, inches))
    allowance = move_distance(position, model, "advancing")
    with suppress(Refusal):
        if inches <= allowance and not forfeits(position, model, [end]):
            Surroundings(position, model, allowance, passes(position, model, "advancing")).advance(
                [end]
            )
            return end
    return None


def forfeits(position: Position, model: Model, path: Sequence[Point]) -> bool:
    """W9.2: whether an advance along this path would cost it its Combat Action."""
    return bool(placement.holders(position, model, advancing.engagers_left(position, model, path)))


def _must_charge_to_arrive(position: Position, model: Model, gap: float) -> bool:
    reach = melee_range(model)
    if reach is None or model.spd is None or model.guns or gap <= reach:
        return False
    return gap - reach > move_distance(position, model, "advancing")


def _is_usable(model: Model, means: Means) -> bool:
    return means.is_spell or has_action(model)


def _range(position: Position, model: Model, means: Means) -> float:
    if isinstance(means.arms, Weapon):
        return means.arms.range
    if means.is_spell and _has_a_node(position, model.side):
        return inf
    with suppress(InputError):
        return Numbers(position, Attack(model.id, model.id, means.arms, means.facts)).reach()
    return -inf


def _has_a_node(position: Position, side: str) -> bool:
    if (key := ("arc node", side)) not in position.memo:
        ours = (one for one in in_play(position) if one.side == side and one.rules)
        position.memo[key] = any(can(position, one, "channel") for one in ours)
    return bool(position.memo[key])


def _at_origin(model: Model) -> Model:
    status = model.status & (HELPLESS | {"aimed"})
    return replace(model, at=(0, 0), status=status, aura=None, battlegroup=None)


@lru_cache(maxsize=2048)
def _alone(
    model: Model, target: Model, abilities: Any, names: frozenset[str], spare: int, charge: bool
) -> float:
    """A model's damage on a bare table. It stands out of melee, yet its melee attacks count."""
    apart = model.radius + target.radius + _SHOOTS_FROM
    model = replace(model, status=model.status - HELPLESS)
    table = Position((model, replace(target, at=(apart, 0))), abilities=abilities)
    found = [(one, None) for one in arsenal(table, model).means.values() if one.name in names]
    return mean_damage(table, model, target.id, found, spare, charge) + TRIFLE


def _estimate(position: Position, attack: Attack) -> Estimate:
    """An attack's estimate, or a guess if a statistic is missing: a move needs none."""
    with suppress(InputError):
        return estimate(position, attack)
    return Estimate(0.5, 2 + ("charge-attack" in attack.facts))
