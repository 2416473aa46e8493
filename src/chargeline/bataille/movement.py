"""How charging cavalry moves (B2.4 to B2.10). Pure, so that route searches share these rules."""

from __future__ import annotations

from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from chargeline.bataille import hexes
from chargeline.bataille.ground import Barred, Ground, Move, Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.labels import Labels
from chargeline.bataille.pieces import Unit
from chargeline.bataille.position import Position
from chargeline.bataille.stacks import Stack
from chargeline.core.errors import need

LINE_MP = 2
WHEEL_MP = 1
FORM_MP = 6
BONUS_RUN = 3

NOT_IN_FRONT = Barred("B2.4", "bataille.move.not-in-front")
TURN_TOO_FAR = Barred("B2.5", "bataille.move.turn-too-far")
MUST_WHEEL = Barred("B2.5", "bataille.move.must-wheel")
WALLED = Barred("B10.8", "bataille.move.walled")
CANNOT_PAY = Barred("B2.10", "bataille.move.cannot-pay")
NO_WAY_OUT = Barred("B2.9", "bataille.move.no-way-out")
CANNOT_WHEEL = Barred("B2.5", "bataille.move.cannot-wheel")
WHEEL_BLOCKED = Barred("B2.5", "bataille.move.wheel-blocked")
SAME_FORMATION = Barred("B2.6", "bataille.move.same-formation")
FORM_FACING = Barred("B2.6", "bataille.move.form-facing")
FORM_LINE_HEX = Barred("B2.6", "bataille.move.form-line-hex")
FORM_COLUMN_HEX = Barred("B2.6", "bataille.move.form-column-hex")


class Wheel(NamedTuple):
    way: str

    def spell(self, labels: Labels) -> str:
        return f"wheel {self.way}"


class Reform(NamedTuple):
    """A change of formation. `at` is a line's second hex, or the hex of a new column."""

    formation: str
    facing: int
    at: Hex | None

    def spell(self, labels: Labels) -> str:
        text = f"form {self.formation} {labels.write_facing(self.facing)}"
        return f"{text} {labels.write(self.at)}" if self.at else text


Manoeuvre = Wheel | Reform


def pose_of(unit: Unit) -> Pose:
    return Pose(unit.at, unit.facing, unit.formation)


def allowance(position: Position, unit: Unit) -> int:
    """The MP of a charge, before `starting_cost` (B2.10)."""
    return need(unit.movement, unit.id, "movement") + position.chart.charge_mp


def starting_cost(pose: Pose) -> int:
    return LINE_MP if pose.formation == "line" else 0


def moves(ground: Ground, pose: Pose) -> tuple[Move, ...]:
    """Every step from a pose, with each free turn, whatever it costs. Straight ahead is first."""
    if (known := ground.moves.get(pose)) is not None:
        return known
    found = []
    turns = (0,) if len(pose.at) > 1 else (0, -2, 2)
    for hour in sorted(hexes.front_sides(pose.facing), key=lambda hour: hour != pose.facing):
        ahead = _enter(ground, pose, hour)
        if isinstance(ahead, Move):
            found.append(ahead)
            for hours in turns[1:]:
                found.append(_turning(ahead, hexes.turned(pose.facing, hours)))
    ground.moves[pose] = tuple(found)
    return ground.moves[pose]


def step_to(ground: Ground, pose: Pose, to: Hex, facing: int | None = None) -> Move | Barred:
    """The step that takes its first-listed hex to `to` and turns there, whatever it costs."""
    hour = hexes.direction(pose.at[0], to)
    if hour not in hexes.front_sides(pose.facing):
        return NOT_IN_FRONT
    move = _enter(ground, pose, hour)
    if isinstance(move, Barred) or facing is None or facing == pose.facing:
        return move
    if len(pose.at) > 1:
        return MUST_WHEEL
    return _turning(move, facing) if hexes.turn(pose.facing, facing) == 2 else TURN_TOO_FAR


def unaffordable(ground: Ground, move: Move, mp: int) -> Barred | None:
    if move.cost > mp:
        return CANNOT_PAY
    return None if move.empty or move.cost + way_out(ground, move.pose) <= mp else NO_WAY_OUT


def way_out(ground: Ground, pose: Pose) -> float:
    """The least MP from an occupied hex to an empty one (B2.9). Infinite if there is no way."""
    if pose not in ground.exits:
        ground.exits[pose] = _way_out(ground, pose)
    return ground.exits[pose]


def wheel(ground: Ground, pose: Pose, way: str) -> Move | Barred:
    """Wheel a two-hex line about its `left` or `right` end (B2.5)."""
    if len(pose.at) != 2:
        return CANNOT_WHEEL
    left, right = hexes.ends(pose.at, pose.facing)
    swung, sign = (right, -1) if way == "left" else (left, 1)
    to = hexes.step(swung, hexes.turned(pose.facing, sign))
    if not ground.is_clear(to) or to in ground.held or (swung, to) in ground.map.walls:
        return WHEEL_BLOCKED
    at = tuple([to if one == swung else one for one in pose.at])
    wheeled = Pose(at, hexes.turned(pose.facing, 2 * sign), "line")
    return Move(wheeled, WHEEL_MP + ground.crossing(swung, to))


def form(ground: Ground, pose: Pose, formation: str, facing: int, at: Hex | None) -> Move | Barred:
    """A change of formation (B2.6)."""
    if formation == pose.formation:
        return SAME_FORMATION
    if hexes.turn(pose.facing, facing) != 1:
        return FORM_FACING
    if formation == "column":
        if at is not None and at not in pose.at:
            return FORM_COLUMN_HEX
        return Move(Pose((at or pose.at[0],), facing, formation), FORM_MP)
    if at is None:
        return Move(Pose(pose.at, facing, formation), FORM_MP)
    if at not in flanks(pose.at[0], facing) or not ground.is_clear(at):
        return FORM_LINE_HEX
    if not ground.is_empty((at,)) or (pose.at[0], at) in ground.map.walls:
        return FORM_LINE_HEX
    return Move(Pose((pose.at[0], at), facing, formation), FORM_MP)


def manoeuvres(ground: Ground, pose: Pose, first_hex: bool) -> list[tuple[Manoeuvre, Move]]:
    """Each wheel and change of formation that may follow a move into an empty hex."""
    tried: list[Manoeuvre] = [Wheel("left"), Wheel("right")] if len(pose.at) == 2 else []
    if first_hex:
        formation = "line" if pose.formation == "column" else "column"
        for hours in (-1, 1):
            facing = hexes.turned(pose.facing, hours)
            places: tuple[Hex | None, ...] = pose.at if len(pose.at) > 1 else (None,)
            if formation == "line":
                places = (None, *flanks(pose.at[0], facing))
            tried += [Reform(formation, facing, at) for at in places]
    made = ((one, manoeuvred(ground, pose, one)) for one in tried)
    return [(one, move) for one, move in made if isinstance(move, Move)]


def manoeuvred(ground: Ground, pose: Pose, manoeuvre: Manoeuvre) -> Move | Barred:
    if isinstance(manoeuvre, Wheel):
        return wheel(ground, pose, manoeuvre.way)
    return form(ground, pose, *manoeuvre)


def flanks(at: Hex, facing: int) -> tuple[Hex, Hex]:
    """The hexes to the left and right of a line in one hex."""
    return hexes.step(at, hexes.turned(facing, -3)), hexes.step(at, hexes.turned(facing, 3))


def run_after(run: int, move: Move) -> int:
    """How many of the last three hexes have been ridden straight (B8.3)."""
    return min(BONUS_RUN, run + 1) if move.straight else 0


def earns_bonus(pose: Pose, run: int, target: tuple[Hex, ...]) -> bool:
    """Whether contact made like this, with a target in these hexes, earns the bonus (B8.3)."""
    if run < BONUS_RUN:
        return False
    return pose.formation == "line" or hexes.step(pose.at[0], pose.facing) in target


def squares_firing(ground: Ground, start: tuple[Hex, ...], end: tuple[Hex, ...]) -> list[Stack]:
    """The enemy squares whose fire this step draws, in the file's order (B2.8)."""
    return [
        square
        for square in ground.enemy_squares
        if hexes.gap(start, square[0].at) == 1 and hexes.gap(end, square[0].at) != 1
    ]


def spell(position: Position, start: Pose, end: Pose) -> str:
    """A step as `move` takes it: `2011`, or `2011/4` with a turn."""
    labels = position.map.labels
    turn = "" if end.facing == start.facing else f"/{labels.write_facing(end.facing)}"
    return labels.write(end.at[0]) + turn


def _enter(ground: Ground, pose: Pose, hour: int) -> Move | Barred:
    at = tuple([hexes.step(one, hour) for one in pose.at])
    for one in at:
        if barred := ground.barred(one):
            return barred
    if ground.map.walls and not ground.map.walls.isdisjoint(zip(pose.at, at, strict=True)):
        return WALLED
    cost = 1 + max(map(ground.crossing, pose.at, at))
    straight = pose.formation == "line" or hour == pose.facing
    return Move(Pose(at, pose.facing, pose.formation), cost, straight, ground.is_empty(at))


def _turning(move: Move, facing: int) -> Move:
    return Move(Pose(move.pose.at, facing, move.pose.formation), move.cost, False, move.empty)


def _way_out(ground: Ground, start: Pose) -> float:
    frontier = [(0, False, start)]
    seen = set()
    while frontier:
        cost, out, pose = heappop(frontier)
        if out:
            return cost
        if pose not in seen:
            seen.add(pose)
            for move in moves(ground, pose):
                heappush(frontier, (cost + move.cost, move.empty, move.pose))
    return inf
