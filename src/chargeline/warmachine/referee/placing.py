"""W6.2: where a trooper may be placed, and whether it has any spot at all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from math import ceil, dist, floor

from chargeline.core.errors import Refusal
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.referee.desk import Desk, refuse
from chargeline.warmachine.sight import sees, sight
from chargeline.warmachine.table.geometry import EPS, along, reaches
from chargeline.warmachine.table.ground import Ground
from chargeline.warmachine.table.measuring import Overlap, distance, overlap, within

ROW = 0.1  # The inches between two rows of a legal area.
_USUAL_RADIUS = 2
_UNPREDICTABLE_RADIUS = 4
_SIGHT_EVERY = 5


def radius(mover: Model) -> float:
    return _UNPREDICTABLE_RADIUS if "unpredictable-movement" in mover.rules else _USUAL_RADIUS


def within_usual_radius(mover: Model, trooper: Model) -> bool:
    return within(mover, trooper, _USUAL_RADIUS)


def refusal(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> Refusal | None:
    """Why `trooper`, a copy that stands on the spot, may not be placed there."""
    pair = {"model": trooper.id, "mover": mover.id}
    if not within(mover, trooper, radius(mover)):
        gap = distance(mover, trooper)
        numbers = {"gap": gap, "within": radius(mover), "over": gap - radius(mover)}
        return refuse("W6.2", "warmachine.units.too-far", **pair, **numbers)
    if found := overlap(position, trooper, unplaced):
        return _overlapping("W6.2", found)
    view = sight(position, trooper, mover, ignore=unplaced)
    if not view.clear:
        return refuse("W6.2", "warmachine.units.unseen", **pair, others=view.blockers)
    return None


def set_down(desk: Desk, model: Model) -> None:
    """Put a model where a step says, unless W1.3 refuses the overlap."""
    if found := overlap(desk.position, model, desk.unplaced):
        raise _overlapping("W1.3", found)
    if slight := overlap(desk.position, model, desk.unplaced, slack=0):
        code = "warmachine.outside.touches" if slight.other else "warmachine.outside.touches-edge"
        desk.say("W1.3", code, model=model.id, other=slight.other, depth=slight.depth)
    desk.put(model)


def stranded(position: Position, mover: Model, troopers: Sequence[Model]) -> list[Model]:
    """Those of the unplaced `troopers` that have no spot."""
    unplaced = {trooper.id for trooper in troopers}
    kinds = {_kind(trooper): trooper for trooper in troopers}
    stuck = {kind for kind, one in kinds.items() if not spot(position, mover, one, unplaced)}
    return [trooper for trooper in troopers if _kind(trooper) in stuck]


def ground(position: Position, mover: Model, trooper: Model, unplaced: Collection[str]) -> Ground:
    return Ground(position, mover, trooper.radius, radius(mover), unplaced)


def spot(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> Point | None:
    """A place for the trooper's centre, however tight, or None if there is none."""
    free = ground(position, mover, trooper, unplaced)
    for point in _candidates(position, mover, free):
        if free.is_free(point) and sees(
            position, replace(trooper, at=point), mover, False, unplaced
        ):
            return point
    return None


def _candidates(position: Position, mover: Model, free: Ground) -> Iterator[Point]:
    for heading in range(0, 360, 30):
        yield along(mover.at, heading, mover.radius + free.radius)
    # A trooper that sees the mover can slide along that line until it meets something, or until
    # it would leave the cloud or forest that it sees out of. So only those borders need trying.
    borders = free.borders()
    for terrain in position.terrain:
        hides = terrain.kind in ("cloud", "forest")
        if hides and reaches(terrain.shape, mover.at, free.outer + free.radius):
            borders += free.around(terrain.shape, free.radius - 100 * EPS)
    # Any point of the base will do for the line, so a stretch of border that sees is as wide as
    # the base, or else ends at a corner.
    yield from chain(borders.points(free.radius / 4), borders.crossings())


def areas(
    position: Position, mover: Model, unplaced: Sequence[str]
) -> dict[str, list[list[float]]]:
    """For each trooper, its legal centres as rows `[y, first x, last x]`, to draw by."""
    troopers = [position.model(name) for name in unplaced]
    kinds = {_kind(trooper): trooper for trooper in troopers}
    rows = {kind: list(_rows(position, mover, one, set(unplaced))) for kind, one in kinds.items()}
    return {trooper.id: rows[_kind(trooper)] for trooper in troopers}


def _rows(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str]
) -> Iterator[list[float]]:
    free = ground(position, mover, trooper, unplaced)
    near = [one for one in position.models if dist(one.at, mover.at) < free.outer + 5]
    nearby = Position(tuple(near), position.terrain, position.table)

    def is_seen(point: Point) -> bool:
        return sees(nearby, replace(trooper, at=point), mover, ignore=unplaced)

    def steps(middle: float) -> list[float]:
        first, last = ceil((middle - free.outer) / ROW), floor((middle + free.outer) / ROW)
        return [round(i * ROW, 6) for i in range(first, last + 1)]

    xs = steps(mover.at[0])
    for y in steps(mover.at[1]):
        for fits, run in groupby(((x, y) for x in xs), free.is_free):
            points = list(run) if fits else []
            marked = zip(points, _sparsely(is_seen, points), strict=True)
            for seen, stretch in groupby(marked, lambda pair: pair[1]):
                if seen:
                    across = [point[0] for point, _ in stretch]
                    yield [y, across[0], across[-1]]


def _sparsely(test: Callable[[Point], bool], points: list[Point]) -> list[bool]:
    """`test` of each point, taken to hold between two near points that agree."""
    answers = [test(point) for point in points[:1]]
    for start in range(1, len(points), _SIGHT_EVERY):
        *between, last = points[start : start + _SIGHT_EVERY]
        answer = test(last)
        same = answer == answers[-1]
        answers += [*(answer if same else test(point) for point in between), answer]
    return answers


def _kind(trooper: Model) -> tuple[int, frozenset[str]]:
    """Troopers of one kind have the same spots."""
    return trooper.base, trooper.rules


def _overlapping(rule: str, found: Overlap) -> Refusal:
    code = "warmachine.outside.overlaps" if found.other else "warmachine.outside.off-table"
    return refuse(rule, code, model=found.model, other=found.other, depth=found.depth)
