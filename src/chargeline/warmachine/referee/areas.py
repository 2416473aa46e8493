"""The ground on which each trooper may be placed, sampled in rows for a drawing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil, floor, sqrt
from typing import TypedDict

from chargeline.warmachine.play import spots
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.sight.viewpoint import HIDING, surely_sees
from chargeline.warmachine.table.geometry import bounded, reaches

_FINEST_STEP = 0.1
# Square inches times the corners of the terrain on them, past which the step is widened.
_FINE_UP_TO = 8000
_SIGHT_EVERY = 5


class Placing(TypedDict):
    """For each trooper, its legal centres as rows `[y, first x, last x]` that are `step` apart."""

    mover: str
    within: float
    step: float
    areas: dict[str, list[list[float]]]


def areas(position: Position, mover: Model, unplaced: Sequence[str]) -> Placing:
    troopers = [position.model(name) for name in unplaced]
    kinds = {spots.kind(trooper): trooper for trooper in troopers}
    reach = mover.radius + spots.radius(position, mover) + 2 * max(one.radius for one in troopers)
    near = tuple(one for one in position.terrain if reaches(one.shape, mover.at, reach))
    corners = sum(len(bounded(one.shape).points) for one in near if one.kind in HIDING)
    work = len(kinds) * corners * (2 * reach) ** 2
    step = round(_FINEST_STEP * max(1, ceil(sqrt(work / _FINE_UP_TO))), 6)
    rows = {kind: list(_rows(position, mover, one, unplaced, step)) for kind, one in kinds.items()}
    return {
        "mover": mover.id,
        "within": spots.radius(position, mover),
        "step": step,
        "areas": {trooper.id: rows[spots.kind(trooper)] for trooper in troopers},
    }


def _rows(
    position: Position, mover: Model, trooper: Model, unplaced: Collection[str], step: float
) -> Iterator[list[float]]:
    free = spots.ground(position, mover, trooper, unplaced)

    def is_seen(point: Point) -> bool:
        return surely_sees(position, replace(trooper, at=point), mover, unplaced)

    def steps(middle: float) -> list[float]:
        first, last = ceil((middle - free.outer) / step), floor((middle + free.outer) / step)
        return [round(i * step, 6) for i in range(first, last + 1)]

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
    """Test each point, assuming that those between two near points that agree do so too."""
    answers = [test(point) for point in points[:1]]
    for start in range(1, len(points), _SIGHT_EVERY):
        *between, last = points[start : start + _SIGHT_EVERY]
        answer = test(last)
        same = answer == answers[-1]
        answers += [*(answer if same else test(point) for point in between), answer]
    return answers
