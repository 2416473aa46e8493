"""W11.5: how far a trample goes on a heading, and whom it passes through."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import asin, atan2, degrees, hypot

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark
from chargeline.warmachine import marks
from chargeline.warmachine.moving.move_area import MoveArea, charge_area
from chargeline.warmachine.moving.movement import contacts_on
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import EPS, SLACK, along, direction
from chargeline.warmachine.table.measuring import near

_SMALL = 30


@dataclass(frozen=True, slots=True)
class Trampling:
    """A trample as it would be made.

    `victims` are in the order met. `rough` is the terrain that has cut its `allowance`.
    """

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
    """The trample that goes `inches`, or else as far as it can. Raises `Refusal`."""
    return _along(*_area(position, model), model, heading, inches)


def tramplings(position: Position, model: Model) -> list[Trampling]:
    """One for each set of victims that it finds, on a heading with room to either side."""
    area, enemies = _area(position, model)
    edges: set[float] = set()
    for collider in area.passable:
        if collider.id in enemies:
            towards, apart = degrees(atan2(collider.y, collider.x)), hypot(collider.x, collider.y)
            half = degrees(asin(min(1, collider.radius / apart)))
            edges |= {(towards + side) % 360 for side in (-half, 0, half)}
    turns = sorted(edges)
    following = (*turns[1:], *(turn + 360 for turn in turns[:1]))
    found: dict[tuple[str, ...], Trampling] = {}
    for low, high in sorted(zip(turns, following, strict=True), key=lambda arc: arc[0] - arc[1]):
        made = _along(area, enemies, model, round((low + high) / 2, 1) % 360, None)
        found.setdefault(made.victims, made)
    return sorted((made for made in found.values() if made.victims), key=lambda m: -len(m.victims))


def _area(position: Position, model: Model) -> tuple[MoveArea, set[str]]:
    """The trample's area, in which small bases are passable, and the enemies among those."""
    area = charge_area(position, model, doing="trampling")
    small = {one.id: one for one in near(position, model, area.allowance) if one.base == _SMALL}
    area = replace(
        area,
        solid=[one for one in area.solid if one.id not in small],
        passable=[*area.passable, *(one for one in area.solid if one.id in small)],
    )
    return area, {name for name, one in small.items() if one.side != model.side}


def _along(
    area: MoveArea, enemies: set[str], model: Model, heading: float, inches: float | None
) -> Trampling:
    c, s = direction(heading)
    furthest = area.furthest(c, s)
    if inches is not None and furthest >= area.allowance - EPS and inches > furthest + EPS:
        data = {"model": model.id, "inches": inches, "limit": furthest, "over": inches - furthest}
        proof = _too_far(model, heading, furthest, inches)
        raise Refusal("W11.5", "warmachine.advance.too-far", (model.id,), data, proof)
    if inches is None or inches > furthest + EPS:
        inches = area.last_clear(c, s, furthest)
    end = along(model.at, heading, inches)
    for collider in area.passable:
        depth = -collider.gap(c * inches, s * inches)
        if depth > max(SLACK, -collider.gap(0, 0)) + EPS:
            data = {"model": model.id, "other": collider.id, "depth": depth}
            proof = marks.overlapping(model.moved_to(end), collider.id, depth)
            raise Refusal(
                "W11.5", "warmachine.advance.no-room", (model.id, collider.id), data, proof
            )
    # A base that it only ends against, by the overlap that W1.3 forgives, is not passed through.
    passed = [
        (spans[0][0], collider.id)
        for collider in area.passable
        if collider.id in enemies
        and (spans := collider.covers(c, s))
        and sum(spans[0]) / 2 < inches
    ]
    stopped_by = tuple(contact.id for contact in contacts_on(area.solid, heading, inches))
    rough = area.to_rough(c, s, inches - EPS)[1]
    victims = tuple(name for _, name in sorted(passed))
    allowance = area.slowed if rough else area.allowance
    return Trampling(
        heading, inches, end, victims, stopped_by, allowance, rough.id if rough else None
    )


@marks.deferred
def _too_far(model: Model, heading: float, limit: float, inches: float) -> Iterator[Mark]:
    last, wanted = (along(model.at, heading, length) for length in (limit, min(inches, 2 * limit)))
    yield marks.arrow((model.at, last), "allowed")
    yield marks.measure(last, wanted, "barred", "over", inches=inches - limit)
