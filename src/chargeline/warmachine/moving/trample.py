"""W11.5: how far a trample goes on a heading, and whom it passes through."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import asin, atan2, degrees, hypot

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark
from chargeline.warmachine import marks
from chargeline.warmachine.moving.course import Course, charge_course
from chargeline.warmachine.moving.movement import contacts_on
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, SLACK, along, direction
from chargeline.warmachine.table.measuring import near

_SMALL = 30


@dataclass(frozen=True, slots=True)
class Trampling:
    """`victims` are in the order met. `rough` is the terrain that has cut its `allowance`."""

    heading: float
    inches: float
    end: Point
    victims: tuple[str, ...]
    stopped_by: tuple[str, ...]
    allowance: float
    rough: str | None


def trampling(
    position: Position, model: Model, heading: float, inches: float | None = None
) -> Trampling:
    """It goes `inches`, or as far as it can. Raises `Refusal`."""
    return _along(*_course(position, model), model, heading, inches)


def tramplings(position: Position, model: Model) -> list[Trampling]:
    """One for each set of victims that it finds, on a heading with room to either side."""
    course, enemies = _course(position, model)
    edges: set[float] = set()
    for body in course.passable:
        if body.id in enemies:
            towards, apart = degrees(atan2(body.y, body.x)), hypot(body.x, body.y)
            half = degrees(asin(min(1, body.radius / apart)))
            edges |= {(towards + side) % 360 for side in (-half, 0, half)}
    turns = sorted(edges)
    following = (*turns[1:], *(turn + 360 for turn in turns[:1]))
    found: dict[tuple[str, ...], Trampling] = {}
    for low, high in sorted(zip(turns, following, strict=True), key=lambda arc: arc[0] - arc[1]):
        made = _along(course, enemies, model, round((low + high) / 2, 1) % 360, None)
        found.setdefault(made.victims, made)
    return sorted((made for made in found.values() if made.victims), key=lambda m: -len(m.victims))


def _course(position: Position, model: Model) -> tuple[Course, set[str]]:
    """Its course, on which small bases are passable, and the enemies among those."""
    course = charge_course(position, model, doing="trampling")
    small = {one.id: one for one in near(position, model, course.allowance) if one.base == _SMALL}
    course.passable += [body for body in course.solid if body.id in small]
    course.solid = [body for body in course.solid if body.id not in small]
    return course, {name for name, one in small.items() if one.side != model.side}


def _along(
    course: Course, enemies: set[str], model: Model, heading: float, inches: float | None
) -> Trampling:
    c, s = direction(heading)
    furthest = course.furthest(c, s)
    if inches is not None and furthest >= course.allowance - EPS and inches > furthest + EPS:
        data = {"model": model.id, "inches": inches, "limit": furthest, "over": inches - furthest}
        proof = _too_far(model, heading, furthest, inches)
        raise Refusal("W11.5", "warmachine.advance.too-far", (model.id,), data, proof)
    if inches is None or inches > furthest + EPS:
        inches = course.last_clear(c, s, furthest)
    end = along(model.at, heading, inches)
    for body in course.passable:
        depth = -body.gap(c * inches, s * inches)
        if depth > max(SLACK, -body.gap(0, 0)) + EPS:
            data = {"model": model.id, "other": body.id, "depth": depth}
            proof = marks.overlapping(replace(model, at=end), body.id, depth)
            raise Refusal("W11.5", "warmachine.advance.no-room", (model.id, body.id), data, proof)
    # A base that it only ends against, by the overlap that W1.3 forgives, is not passed through.
    passed = [
        (spans[0][0], body.id)
        for body in course.passable
        if body.id in enemies and (spans := body.covers(c, s)) and sum(spans[0]) / 2 < inches
    ]
    stopped_by = tuple(contact.id for contact in contacts_on(course.solid, heading, inches))
    rough = course.to_rough(c, s, inches - EPS)[1]
    victims = tuple(name for _, name in sorted(passed))
    allowance = course.slowed if rough else course.allowance
    return Trampling(
        heading, inches, end, victims, stopped_by, allowance, rough.id if rough else None
    )


@marks.deferred
def _too_far(model: Model, heading: float, limit: float, inches: float) -> Iterator[Mark]:
    last, wanted = (along(model.at, heading, length) for length in (limit, min(inches, 2 * limit)))
    yield marks.arrow((model.at, last), "allowed")
    yield marks.measure(last, wanted, "barred", "over", inches=inches - limit)
