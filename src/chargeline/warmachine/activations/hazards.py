"""W13.7: what a template does to a model that enters it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.attack.triggers import Triggered, uses
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import closest_approach
from chargeline.warmachine.table.measuring import is_in


def on_path(position: Position, mover: Model, path: Sequence[Point]) -> list[Triggered]:
    """What the templates trigger that a model has entered on its path. One name counts once."""
    found: dict[object, Triggered] = {}
    for template in position.terrain if position.hazards else ():
        if template.ability and path[1:] and not is_in(replace(mover, at=path[0]), template):
            nearest = min(closest_approach(template.shape, *leg) for leg in pairwise(path))[1]
            if is_in(inside := replace(mover, at=nearest), template):
                for task in uses(Situation(position, inside), "enters"):
                    if (task.model, task.ability) == (template.by, template.ability):
                        found.setdefault((task.ability, task.use.held.number), task)
    return list(found.values())


def on_landing(position: Position, model: Model, origin: Point) -> list[Triggered]:
    """The same for a model that has been placed or thrown, and so has crossed nothing."""
    entered = {
        (one.by, one.ability)
        for one in position.terrain
        if one.ability and is_in(model, one) and not is_in(replace(model, at=origin), one)
    }
    found = uses(Situation(position, model), "enters") if entered else []
    return [task for task in found if (task.model, task.ability) in entered]
