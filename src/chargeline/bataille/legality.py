"""Who may charge, be a target, try for square, react, or make an opportunity charge.

Each `..._barred` gives the reason why not, or None if the thing is allowed. They look only at the
position: `actions` adds what depends on the charge so far.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from chargeline.bataille import hexes, movement, sight
from chargeline.bataille.ground import Barred, Ground, Move, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Leader, Unit, is_light
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.core.errors import need

TARGET_RANGE = 2
SQUARE_RANGE = 4
HEAVY_ZONE = 3
LIGHT_ZONE = 4

NO_CHANCE = Barred("B7.1", "bataille.opportunity.no-chance")


def charge_barred(position: Position, unit: Unit) -> Barred | None:
    """Why this unit may not make an ordinary charge (B1, B2.1)."""
    if position.phase == "movement":
        return Barred("B1.1", "bataille.declare.movement-phase")
    if position.phase != "charge":
        return Barred("B9.1", "bataille.turn.not-charge-phase")
    if unit.side != position.active:
        return Barred("B1.2", "bataille.declare.inactive")
    if (barred := fitness_barred(unit, "B2.1")) or unit.readiness == "fresh":
        return barred
    return Barred("B2.1", "bataille.declare.tired")


def fitness_barred(unit: Unit, rule: str) -> Barred | None:
    """Why this unit may make no charge of any kind, citing `rule`: B2.1, B6.2 or B7.2."""
    if not unit.at:
        return Barred(rule, "bataille.declare.out-of-play")
    if unit.arm != "cavalry":
        return Barred(rule, "bataille.declare.not-cavalry")
    if unit.order != "good":
        return Barred(rule, "bataille.declare.not-in-order")
    if unit.formation not in ("column", "line"):
        return Barred(rule, "bataille.declare.wrong-formation")
    if unit.readiness == "exhausted":
        return Barred(rule, "bataille.declare.exhausted")
    return Barred("B2.5", "bataille.declare.long-line") if len(unit.at) > 2 else None


def group_barred(position: Position, units: Sequence[Unit], leader: Leader | None) -> Barred | None:
    """Why these units, and this leader, may not ride together (B2.2)."""
    shared = set(units[0].at).intersection(*(unit.at for unit in units))
    if not shared:
        return Barred("B2.2", "bataille.declare.apart")
    if leader is None:
        return Barred("B2.2", "bataille.declare.no-leader") if len(units) > 1 else None
    if leader.at not in shared or leader.side != units[0].side:
        return Barred("B2.2", "bataille.declare.leader-elsewhere")
    if len(units) == 1:
        return None
    if leader.cavalry is None:
        return Barred("B2.2", "bataille.declare.no-bonus")
    led = {leader.nation, *(position.allies if leader.nation == "french" else ())}
    if any(unit.nation not in led for unit in units):
        return Barred("B2.2", "bataille.declare.other-nation")
    return None


def in_contact(ground: Ground, pose: Pose, target: tuple[Hex, ...]) -> bool:
    """Whether a clear hex of the target is in a front hex (B3.3)."""
    ahead = hexes.front(pose.at, pose.facing)
    return any(
        at in ahead
        and at not in ground.map.rough
        and not ground.cossacks_refuse(at, pose.at)
        and (not ground.map.walls or _is_unwalled(ground, pose, at))
        for at in target
    )


def _is_unwalled(ground: Ground, pose: Pose, target: Hex) -> bool:
    """Whether the target is across a front hexside that a charge may cross (B10.8)."""
    sides = hexes.front_sides(pose.facing)
    return any(
        hexes.direction(at, target) in sides and (at, target) not in ground.map.walls
        for at in pose.at
    )


def closing(ground: Ground, steps: Iterable[Move], target: tuple[Hex, ...]) -> list[Move]:
    """Those of `steps` that make contact."""
    return [move for move in steps if move.empty and in_contact(ground, move.pose, target)]


def target_barred(ground: Ground, pose: Pose, steps: Sequence[Move], stack: Stack) -> Barred | None:
    """Why cavalry in an empty hex, with these legal steps, may not declare this enemy (B3.3)."""
    target = hexes_of(stack)
    if ground.map.rough.issuperset(target):
        return Barred("B2.7", "bataille.target.not-clear")
    if hexes.gap(pose.at, target) > TARGET_RANGE:
        return Barred("B3.3", "bataille.target.too-far")
    if not ground.sees(pose.at, stack):
        return Barred("B0.7", "bataille.target.unseen")
    if in_contact(ground, pose, target) or closing(ground, steps, target):
        return None
    if any(
        ground.cossacks_refuse(at, move.pose.at)
        for move in (Move(pose, 0), *steps)
        for at in target
    ):
        return Barred("B10.7", "bataille.target.cossacks")
    return Barred("B3.3", "bataille.target.out-of-reach")


def square_unfit(stack: Stack) -> Barred | None:
    """Why this stack may not try for square, wherever the cavalry is (B3.5)."""
    first = stack[0]
    if first.arm != "infantry":
        return Barred("B3.5", "bataille.square.not-infantry")
    if first.formation == "skirmish":
        return Barred("B3.11", "bataille.square.skirmishers")
    if first.order != "good":
        return Barred("B3.5", "bataille.square.not-in-order")
    if first.formation not in ("column", "line"):
        return Barred("B3.5", "bataille.square.wrong-formation")
    return None


def square_barred(ground: Ground, pose: Pose, stack: Stack) -> Barred | None:
    """Why this enemy may not try for square against cavalry in an empty hex (B3.5)."""
    if barred := square_unfit(stack):
        return barred
    if hexes.gap(pose.at, hexes_of(stack)) > SQUARE_RANGE:
        return Barred("B3.5", "bataille.square.too-far")
    if not ground.sees(pose.at, stack):
        return Barred("B0.7", "bataille.square.unseen")
    options = ground.position.options
    if options.least_square:
        foot = [unit for unit in stack if unit.arm == "infantry"]
        increments = sum(need(unit.increments, unit.id, "increments") for unit in foot)
        if increments < options.least_square:
            return Barred("B10.1", "bataille.square.too-weak")
        if hexes.nearest(stack[0].at, pose.at) in ground.map.rough:
            return Barred("B10.1", "bataille.square.not-clear")
    if options.square_to_front and not _sees_ahead(ground, stack, pose):
        return Barred("B10.2", "bataille.square.not-in-front")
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


def reaction_unfit(unit: Unit) -> Barred | None:
    if barred := fitness_barred(unit, "B6.2"):
        return barred
    return Barred("B6.7", "bataille.reaction.once") if unit.reacted else None


def reaction_barred(ground: Ground, pose: Pose, unit: Unit) -> Barred | None:
    """Why this enemy may not react to cavalry that has just entered an empty hex (B6)."""
    if barred := reaction_unfit(unit):
        return barred
    outside = Barred("B6.1", "bataille.reaction.outside-zone")
    if cone(unit.at, unit.facing, LIGHT_ZONE).isdisjoint(pose.at):
        return outside
    if not ground.sees(pose.at, (unit,)):
        return Barred("B6.2", "bataille.reaction.unseen")
    # Its weight is asked for only where it matters, since the file may not give it.
    if cone(unit.at, unit.facing, HEAVY_ZONE).isdisjoint(pose.at) and not is_light(unit):
        return outside
    return None


def opportunity_barred(position: Position, riders: Stack, mover: Unit) -> Barred | None:
    """Why this cavalry could not charge an enemy that entered `mover.at` (B7.1, B7.2)."""
    for unit in riders:
        if barred := fitness_barred(unit, "B7.2"):
            return barred
    if not _two_hexes_off(riders[0], mover):
        return NO_CHANCE
    ground = Ground(position, riders[0].side, {mover.id, *ids(riders)}, riders[0].at)
    for at in mover.at:
        ground.held.setdefault(at, []).append(mover)
    return chance_barred(ground, riders, mover)


def opportunity_hexes(
    position: Position, cavalry: Unit, mover: Unit, among: Callable[[Hex], bool]
) -> list[Hex]:
    """The hexes, of those that pass `among`, where this cavalry could charge the mover."""
    around = {at for one in cavalry.at for at in hexes.within(one, TARGET_RANGE)}
    return [
        at
        for at in sorted(filter(among, around))
        if not opportunity_barred(position, (cavalry,), replace(mover, at=(at,)))
    ]


def chance_barred(ground: Ground, riders: Stack, mover: Unit) -> Barred | None:
    """Why fit cavalry cannot see or reach an enemy that has just moved on this ground."""
    pose, entered = movement.pose_of(riders[0]), _two_hexes_off(riders[0], mover)
    if not entered:
        return NO_CHANCE
    if not ground.sees(pose.at, (mover,)):
        return Barred("B7.2", "bataille.opportunity.unseen")
    if not (steps := closing(ground, movement.moves(ground, pose), entered)):
        return NO_CHANCE
    position = ground.position
    cost = movement.starting_cost(pose) + min(step.cost for step in steps)
    # Its movement is asked for only where it matters, since the file may not give it.
    if cost <= position.chart.charge_mp:
        return None
    return None if any(cost <= movement.allowance(position, one) for one in riders) else NO_CHANCE


def _two_hexes_off(cavalry: Unit, mover: Unit) -> tuple[Hex, ...]:
    return tuple([at for at in mover.at if hexes.gap((at,), cavalry.at) == TARGET_RANGE])
