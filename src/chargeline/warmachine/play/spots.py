"""W6.2: where a trooper may be placed, and whether it has any spot at all."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import bonuses
from chargeline.warmachine.play.line_of_sight import unseen
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight import sees, sight, surely_sees
from chargeline.warmachine.table.free_space import FreeSpace, Outlines
from chargeline.warmachine.table.geometry import EPS, along, reaches
from chargeline.warmachine.table.measuring import Overlap, distance, overlap, within

USUAL_RADIUS = 2


def radius(position: Position, mover: Model) -> float:
    """How near to the mover the troopers are placed."""
    return USUAL_RADIUS + sum(value for _, value in bonuses(position, mover, "placement"))


def widened_by(position: Position, mover: Model, trooper: Model) -> list[str]:
    """The abilities without which the trooper would be too far from the mover."""
    needed = not within(mover, trooper, USUAL_RADIUS)
    return [name for name, value in bonuses(position, mover, "placement") if needed and value > 0]


def refusal(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> Refusal | None:
    """Why `trooper`, a copy that stands on the spot, may not be placed there."""
    pair, most = {"model": trooper.id, "mover": mover.id}, radius(position, mover)
    if not within(mover, trooper, most):
        gap = distance(mover, trooper)
        numbers = {"gap": gap, "within": most, "over": gap - most}
        proof = _too_far(mover, trooper, most)
        return refuse("W6.2", "warmachine.units.too-far", proof, **pair, **numbers)
    if found := overlap(position, trooper, unplaced):
        return _overlapping("W6.2", trooper, found)
    view = sight(position, trooper, mover, ignore=unplaced)
    if not view.clear:
        return unseen("W6.2", "warmachine.units.unseen", view, **pair)
    return None


@marks.deferred
def _too_far(mover: Model, trooper: Model, inches: float) -> Iterator[Mark]:
    yield from marks.zone(mover, inches)
    yield marks.base(trooper, trooper.at, "barred")
    yield marks.measure(*marks.between(mover, trooper, inches), "barred", "over")


def surely_legal(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> bool:
    """A quick `refusal`, for trying many spots. It may pass over one that barely sees the mover."""
    return (
        within(mover, trooper, radius(position, mover))
        and not overlap(position, trooper, unplaced)
        and surely_sees(position, trooper, mover, unplaced)
    )


def set_down(play: Play, model: Model) -> None:
    """Put a model where a step says, unless W1.3 refuses the overlap."""
    if found := overlap(play.position, model, play.unplaced):
        raise _overlapping("W1.3", model, found)
    if slight := overlap(play.position, model, play.unplaced, slack=0):
        code = "warmachine.outside.touches" if slight.other else "warmachine.outside.touches-edge"
        play.say("W1.3", code, model=model.id, other=slight.other, depth=slight.depth)
    play.put(model)


def stranded(position: Position, mover: Model, troopers: Sequence[Model]) -> list[Model]:
    """The unplaced troopers that have no spot."""
    unplaced = {trooper.id for trooper in troopers}
    kinds = {kind(trooper): trooper for trooper in troopers}
    stuck = {alike for alike, one in kinds.items() if not spot(position, mover, one, unplaced)}
    return [trooper for trooper in troopers if kind(trooper) in stuck]


def ground(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> FreeSpace:
    return FreeSpace(position, mover, trooper.radius, radius(position, mover), unplaced)


def spot(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> Point | None:
    """A place for the trooper's centre, however tight, or None if there is none."""
    for point in _candidates(position, mover, ground(position, mover, trooper, unplaced)):
        if sees(position, trooper.moved_to(point), mover, ignore=unplaced):
            return point
    return None


def _candidates(position: Position, mover: Model, free: FreeSpace) -> Iterator[Point]:
    """Free points, of which one sees the mover if any does."""
    touching = (along(mover.at, turn, mover.radius + free.radius) for turn in range(0, 360, 30))
    yield from filter(free.is_free, touching)
    # A trooper that sees the mover can slide along that line until it meets something, or until
    # it would leave the cloud or forest that it sees out of. So only those borders need trying.
    # Any point of the base will do for the line, so a stretch of border that sees is as wide as
    # the base, or else ends at a corner.
    apart, borders, has_room = free.radius / 4, free.borders(), False
    for point in filter(free.is_free, chain(borders.points(apart), borders.crossings())):
        has_room = True
        yield point
    if not has_room:
        return
    hiding = Outlines()
    for terrain in position.terrain:
        hides = terrain.kind in ("cloud", "forest")
        if hides and reaches(terrain.shape, mover.at, free.outer + free.radius):
            hiding += free.around(terrain.shape, free.radius - 100 * EPS)
    # Ragged forests cross each other in a great many places, nearly all of them under a base.
    open_parts = Outlines()
    for part in hiding.parts():
        if points := [*filter(free.is_free, chain(part.points(apart), part.meeting(borders)))]:
            open_parts += part
            yield from points
    yield from filter(free.is_free, open_parts.crossings())


def kind(trooper: Model) -> tuple[int, frozenset[str], frozenset[str]]:
    """Troopers of one kind have the same spots."""
    return trooper.base, trooper.rules, trooper.effects


def _overlapping(rule: str, model: Model, found: Overlap) -> Refusal:
    code = "warmachine.outside.overlaps" if found.other else "warmachine.outside.off-table"
    proof = marks.overlapping(model, found.other, found.depth)
    return refuse(rule, code, proof, model=found.model, other=found.other, depth=found.depth)
