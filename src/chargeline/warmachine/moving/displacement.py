"""A model that is moved against its will: pushed (W1.7), or slammed or thrown (W11.6)."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import dist, hypot
from typing import Literal

from chargeline.warmachine.moving.move_area import area_around
from chargeline.warmachine.moving.movement import contacts_on
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.free_space import FreeSpace
from chargeline.warmachine.table.geometry import EPS, along, direction, heading_to, nearest_on
from chargeline.warmachine.table.measuring import near, touching

How = Literal["pushed", "slammed", "thrown"]


@dataclass(frozen=True, slots=True)
class Displacement:
    """A push, slam or throw as it was made.

    The model has `moved` so far, to `end`, and was `stopped_by` these things or by the table
    `edge`. The models of `collateral` are in the file's order. Those `cleared` were under it, and
    are copies that stand where they are moved to.
    """

    end: Point
    moved: float
    stopped_by: tuple[str, ...]
    edge: bool
    collateral: tuple[str, ...] = ()
    cleared: tuple[Model, ...] = ()


def displace(
    position: Position,
    model: Model,
    source: Model,
    inches: float,
    how: How = "pushed",
    toward: bool = False,
    ignore: Collection[str] = (),
) -> Displacement:
    """Move `model` directly away from `source`, or `toward` it, past the models of `ignore`."""
    heading = heading_to(model.at, source.at) if toward else heading_to(source.at, model.at)
    inches = min(inches, hypot(*position.table))
    area = area_around(position, model, inches, ignore=ignore)
    others = [one for one in near(position, model, inches + EPS) if one.id not in ignore]
    smaller = {one.id for one in others if one.base < model.base and how != "pushed"}
    # A friend that lets it move through still stops it here, since this is no move of its own.
    in_the_way = [*area.solid, *area.passable]
    passed = [one for one in in_the_way if one.id in smaller]
    area = replace(area, solid=[one for one in in_the_way if one.id not in smaller])
    c, s = direction(heading)
    moved = area.to_contact(c, s, inches)
    stopped_by = tuple(contact.id for contact in contacts_on(area.solid, heading, moved))
    landed = model.moved_to(along(model.at, heading, moved))
    made = Displacement(landed.at, moved, stopped_by, area.to_edge(c, s) <= moved + EPS)
    if how == "pushed":
        return made
    crossed = {contact.id for contact in contacts_on(passed, heading, moved) if how == "slammed"}
    struck = [
        one
        for one in others
        if one.base <= model.base
        and one.id != source.id
        and (one.id in crossed or touching(landed, one))
    ]
    position, cleared = position.with_models(landed), []
    for one in others:
        if one.id in smaller and dist(one.at, landed.at) < one.radius + landed.radius - EPS:
            cleared.append(one.moved_to(_nearest_free(position, landed, one, ignore)))
            position = position.with_models(cleared[-1])
    return replace(made, collateral=tuple(one.id for one in struck), cleared=tuple(cleared))


def _nearest_free(position: Position, above: Model, model: Model, ignore: Collection[str]) -> Point:
    """The nearest place for a model that `above` has landed on. On a full table it stays."""
    for inches in (2, 6, 18, hypot(*position.table)):
        ground = FreeSpace(position, above, model.radius, inches, {*ignore, model.id})
        borders = ground.borders()
        points = [
            *(along(centre, heading_to(centre, model.at), r) for centre, r in borders.rings),
            *(nearest_on(*segment, model.at) for segment in borders.segments),
            *borders.crossings(),
        ]
        free = min(filter(ground.is_free, points), key=lambda p: dist(p, model.at), default=None)
        if free and dist(free, model.at) <= inches:
            return free
    return model.at
