"""A march in the movement phase. Its cost is not refereed, only the chances that it gives (B7)."""

from __future__ import annotations

from chargeline.bataille import hexes, wording
from chargeline.bataille.facing import faces_rightly
from chargeline.bataille.ground import Bar, on_map
from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee import due
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.opportunity import Opportunities


def marcher_bar(desk: Desk, unit: Unit) -> Bar | None:
    position = desk.setup.position
    if position.phase != "movement":
        return Bar("B1.2", "bataille.opportunity.charge-phase")
    if unit.side != position.active:
        return Bar("B1.1", "bataille.opportunity.inactive")
    if not unit.at:
        return Bar("B1.1", "bataille.declare.out-of-play")
    return Bar("B7.4", "bataille.opportunity.stopped") if unit.id in desk.stopped else None


def marched(desk: Desk, unit: Unit, to: Hex, facing: int) -> tuple[Hex, ...] | Bar:
    """The hexes that one step of a march leaves the unit in."""
    field, hour = desk.setup.position.map, hexes.direction(unit.at[0], to)
    if hour is None:
        return Bar("B1.1", "bataille.opportunity.not-adjacent")
    if facing != unit.facing and not faces_rightly(unit.formation, facing):
        return Bar("B0.5", "bataille.opportunity.wrong-facing")
    at = tuple([hexes.step(one, hour) for one in unit.at])
    if unit.formation == "line":
        at = _swung(at, unit.facing, facing)
    for one in at:
        if not on_map(field, one) or field.hexes.get(one) == "impassable":
            return Bar("B1.1", "bataille.opportunity.blocked")
        if any(one in other.at and other.side != unit.side for other in desk.units):
            return Bar("B1.1", "bataille.opportunity.blocked")
    return at


def step(desk: Desk, mover: str, to: Hex, facing: int | None) -> None:
    unit, label = desk.unit(mover), desk.setup.labels.write(to)
    at = marcher_bar(desk, unit) or marched(desk, unit, to, facing or unit.facing)
    if isinstance(at, Bar):
        raise wording.refusal(at, desk.position, unit, hex=label)
    desk.change(mover, at=at, facing=facing or unit.facing)
    path = desk.spell((unit.at[0], to))
    desk.rule("B1.1", "bataille.opportunity.marches", (mover,), hex=desk.spell(at), path=path)
    due.lapse(desk)
    desk.marcher = mover
    desk.push(Opportunities(mover))


def _swung(at: tuple[Hex, ...], facing: int, new_facing: int) -> tuple[Hex, ...]:
    """A long line's hexes after it has swung about its first-listed one."""
    hours = (new_facing - facing) % 12
    if len(at) == 1 or hours % 6 == 0 or not facing % 2:
        return at
    laid = []
    for one in at:
        to, side = at[0], hexes.turned(facing, 3)
        if hexes.distance(hexes.step(to, side), one) > hexes.distance(to, one):
            side = hexes.turned(facing, -3)
        for _ in range(hexes.distance(at[0], one)):
            to = hexes.step(to, hexes.turned(side, hours))
        laid.append(to)
    return tuple(laid)
