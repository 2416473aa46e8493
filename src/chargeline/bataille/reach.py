"""Who may charge, and who is within reach of whom: targets, squares, reactions and opportunities.

Each `..._bar` is None when the thing is allowed. They know the position and nothing of the record.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from chargeline.bataille import hexes, movement, sight
from chargeline.bataille.ground import Bar, Ground, Move, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Leader, Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.strength import is_light
from chargeline.core.errors import need

TARGET_RANGE = 2
SQUARE_RANGE = 4
HEAVY_ZONE = 3
LIGHT_ZONE = 4

NO_CHANCE = Bar("B7.1", "bataille.opportunity.no-chance")


def charge_bar(position: Position, unit: Unit) -> Bar | None:
    """B1 and B2.1, for an ordinary charge."""
    if position.phase == "movement":
        return Bar("B1.1", "bataille.declare.movement-phase")
    if position.phase != "charge":
        return Bar("B9.1", "bataille.turn.not-charge-phase")
    if unit.side != position.active:
        return Bar("B1.2", "bataille.declare.inactive")
    if (bar := fitness_bar(unit, "B2.1")) or unit.readiness == "fresh":
        return bar
    return Bar("B2.1", "bataille.declare.tired")


def fitness_bar(unit: Unit, rule: str) -> Bar | None:
    """What bars a charge of any kind. B2.1, B6.2 and B7.2 each say it, and `rule` is cited."""
    if not unit.at:
        return Bar(rule, "bataille.declare.out-of-play")
    if unit.arm != "cavalry":
        return Bar(rule, "bataille.declare.not-cavalry")
    if unit.order != "good":
        return Bar(rule, "bataille.declare.not-in-order")
    if unit.formation not in ("column", "line"):
        return Bar(rule, "bataille.declare.wrong-formation")
    if unit.readiness == "exhausted":
        return Bar(rule, "bataille.declare.exhausted")
    return Bar("B2.5", "bataille.declare.long-line") if len(unit.at) > 2 else None


def party_bar(position: Position, units: Sequence[Unit], leader: Leader | None) -> Bar | None:
    """Whether these units, and this leader, may ride together (B2.2)."""
    shared = set(units[0].at).intersection(*(unit.at for unit in units))
    if not shared:
        return Bar("B2.2", "bataille.declare.apart")
    if leader is None:
        return Bar("B2.2", "bataille.declare.no-leader") if len(units) > 1 else None
    if leader.at not in shared or leader.side != units[0].side:
        return Bar("B2.2", "bataille.declare.leader-elsewhere")
    if len(units) == 1:
        return None
    if leader.cavalry is None:
        return Bar("B2.2", "bataille.declare.no-bonus")
    led = {leader.nation, *(position.allies if leader.nation == "french" else ())}
    if any(unit.nation not in led for unit in units):
        return Bar("B2.2", "bataille.declare.other-nation")
    return None


def in_contact(ground: Ground, pose: Pose, target: tuple[Hex, ...]) -> bool:
    """Whether a clear hex of the target is in a front hex (B3.3)."""
    ahead = hexes.front(pose.at, pose.facing)
    return any(
        at in ahead
        and at not in ground.map.rough
        and not ground.shuns(at, pose.at)
        and (not ground.map.walls or _is_unwalled(ground, pose, at))
        for at in target
    )


def _is_unwalled(ground: Ground, pose: Pose, target: Hex) -> bool:
    """A hexside that no charge may cross also keeps it from making contact (B10.8)."""
    sides = hexes.front_sides(pose.facing)
    return any(
        hexes.direction(at, target) in sides and (at, target) not in ground.map.walls
        for at in pose.at
    )


def closing(ground: Ground, steps: Iterable[Move], target: tuple[Hex, ...]) -> list[Move]:
    """Those of `steps` that make contact."""
    return [move for move in steps if move.empty and in_contact(ground, move.pose, target)]


def target_bar(ground: Ground, pose: Pose, steps: Sequence[Move], stack: Stack) -> Bar | None:
    """Whether cavalry in an empty hex, with these legal steps, can declare this enemy (B3.3)."""
    target = hexes_of(stack)
    if ground.map.rough.issuperset(target):
        return Bar("B2.7", "bataille.target.not-clear")
    if hexes.gap(pose.at, target) > TARGET_RANGE:
        return Bar("B3.3", "bataille.target.too-far")
    if not ground.sees(pose.at, stack):
        return Bar("B0.7", "bataille.target.unseen")
    if in_contact(ground, pose, target) or closing(ground, steps, target):
        return None
    if any(ground.shuns(at, move.pose.at) for move in (Move(pose, 0), *steps) for at in target):
        return Bar("B10.7", "bataille.target.cossacks")
    return Bar("B3.3", "bataille.target.out-of-reach")


def square_unfit(stack: Stack) -> Bar | None:
    """What keeps this stack from trying for square, wherever the cavalry is (B3.5)."""
    first = stack[0]
    if first.arm != "infantry":
        return Bar("B3.5", "bataille.square.not-infantry")
    if first.formation == "skirmish":
        return Bar("B3.11", "bataille.square.skirmishers")
    if first.order != "good":
        return Bar("B3.5", "bataille.square.not-in-order")
    if first.formation not in ("column", "line"):
        return Bar("B3.5", "bataille.square.wrong-formation")
    return None


def square_bar(ground: Ground, pose: Pose, stack: Stack) -> Bar | None:
    """Whether this enemy may try for square against cavalry in an empty hex (B3.5)."""
    if bar := square_unfit(stack):
        return bar
    if hexes.gap(pose.at, hexes_of(stack)) > SQUARE_RANGE:
        return Bar("B3.5", "bataille.square.too-far")
    if not ground.sees(pose.at, stack):
        return Bar("B0.7", "bataille.square.unseen")
    options = ground.position.options
    if options.least_square:
        foot = [unit for unit in stack if unit.arm == "infantry"]
        if (
            sum(need(unit.increments, unit.id, "increments") for unit in foot)
            < options.least_square
        ):
            return Bar("B10.1", "bataille.square.too-weak")
        if hexes.nearest(stack[0].at, pose.at) in ground.map.rough:
            return Bar("B10.1", "bataille.square.not-clear")
    if options.square_to_front and not _sees_ahead(ground, stack, pose):
        return Bar("B10.2", "bataille.square.not-in-front")
    return None


def _sees_ahead(ground: Ground, stack: Stack, pose: Pose) -> bool:
    """Whether a clear line of sight to the cavalry leaves the stack by a front hexside."""
    ahead = hexes.front(stack[0].at, stack[0].facing)
    return any(
        not ahead.isdisjoint([*sight.between(one, other), (other,)][0])
        and not ground.obstacle(one, other, stack)
        for one in stack[0].at
        for other in pose.at
    )


@lru_cache(maxsize=1 << 10)
def cone(at: tuple[Hex, ...], facing: int, depth: int) -> frozenset[Hex]:
    """Every hex that up to `depth` steps through front hexsides reach without turning (B6.1)."""
    reached: set[Hex] = set()
    edge = set(at)
    for _ in range(depth):
        edge = {hexes.step(one, hour) for one in edge for hour in hexes.front_sides(facing)}
        reached |= edge
    return frozenset(reached)


def reaction_zone(unit: Unit) -> frozenset[Hex]:
    return cone(unit.at, unit.facing, LIGHT_ZONE if is_light(unit) else HEAVY_ZONE)


def reaction_unfit(unit: Unit) -> Bar | None:
    if bar := fitness_bar(unit, "B6.2"):
        return bar
    return Bar("B6.7", "bataille.reaction.once") if unit.reacted else None


def reaction_bar(ground: Ground, pose: Pose, unit: Unit) -> Bar | None:
    """Whether this enemy may react to cavalry that has just entered an empty hex (B6)."""
    if bar := reaction_unfit(unit):
        return bar
    outside = Bar("B6.1", "bataille.reaction.outside-zone")
    if cone(unit.at, unit.facing, LIGHT_ZONE).isdisjoint(pose.at):
        return outside
    if not ground.sees(pose.at, (unit,)):
        return Bar("B6.2", "bataille.reaction.unseen")
    # Its weight is asked for only where it matters, since the file may not give it.
    if cone(unit.at, unit.facing, HEAVY_ZONE).isdisjoint(pose.at) and not is_light(unit):
        return outside
    return None


def opportunity_bar(position: Position, riders: Stack, mover: Unit) -> Bar | None:
    """Whether this cavalry could charge an enemy, were it to enter `mover.at` (B7.1, B7.2)."""
    for unit in riders:
        if bar := fitness_bar(unit, "B7.2"):
            return bar
    if not _two_hexes_off(riders[0], mover):
        return NO_CHANCE
    ground = Ground(position, riders[0].side, {mover.id, *ids(riders)}, riders[0].at)
    for at in mover.at:
        ground.held.setdefault(at, []).append(mover)
    return chance_bar(ground, riders, mover)


def chance_bar(ground: Ground, riders: Stack, mover: Unit) -> Bar | None:
    """Whether fit cavalry can see and reach an enemy that has just moved on this ground."""
    pose, entered = movement.pose_of(riders[0]), _two_hexes_off(riders[0], mover)
    if not entered:
        return NO_CHANCE
    if not ground.sees(pose.at, (mover,)):
        return Bar("B7.2", "bataille.opportunity.unseen")
    if not (steps := closing(ground, movement.moves(ground, pose), entered)):
        return NO_CHANCE
    cost, position = (
        movement.starting_cost(pose) + min(step.cost for step in steps),
        ground.position,
    )
    # Its movement is asked for only where it matters, since the file may not give it.
    if cost <= position.chart.charge_mp:
        return None
    return None if any(cost <= movement.allowance(position, one) for one in riders) else NO_CHANCE


def _two_hexes_off(cavalry: Unit, mover: Unit) -> tuple[Hex, ...]:
    return tuple([at for at in mover.at if hexes.gap((at,), cavalry.at) == TARGET_RANGE])
