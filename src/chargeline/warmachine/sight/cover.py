"""W7.3: whether an obstacle or obstruction hides part of a target."""

from __future__ import annotations

from math import dist, hypot

from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight.occluders import View, occluder_of
from chargeline.warmachine.sight.sightlines import rim_crossings
from chargeline.warmachine.table.geometry import EPS, bounded
from chargeline.warmachine.table.measuring import SOLID


def cover(position: Position, attacker: Model, target: Model) -> str | None:
    """W7.3: an obstacle or obstruction that some line between the two bases crosses."""
    apart = dist(attacker.at, target.at)
    view = View(attacker.radius, target.radius, apart, [])
    if apart <= abs(view.near - view.far):
        return None
    c, s = (target.at[0] - attacker.at[0]) / apart, (target.at[1] - attacker.at[1]) / apart
    for terrain in position.terrain:
        if terrain.kind not in SOLID:
            continue
        shape = bounded(terrain.shape)
        if dist(attacker.at, (shape.x, shape.y)) > apart + view.far + shape.radius:
            continue
        occluder = occluder_of(terrain.id, shape, attacker.at, c, s)
        # The lines fill the ground between the bases. It crosses that ground's side or lies in it.
        for line in (*view.outer_lines(), (1, 0, 0)):
            if occluder.blocks(line, *(view.between(line) or (0, 0))):
                return terrain.id
        marks = (*(occluder.points or [(occluder.x, occluder.y)]), *rim_crossings(view, occluder))
        if any(_in_the_gap(view, x, abs(y)) for x, y in marks):
            return terrain.id
    return None


def _in_the_gap(view: View, x: float, y: float) -> bool:
    c, s, offset = view.outer_lines()[0]
    return (
        y * c - x * s < offset - EPS
        and -view.near * s < x < view.apart - view.far * s
        and hypot(x, y) > view.near - EPS
        and hypot(x - view.apart, y) > view.far - EPS
    )
