"""The movement phase: marches, and the opportunity charges that they draw (B7)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee import harm, outset
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Roll, Window
from chargeline.bataille.stacks import Stack, ids

FACES_A_HEXSIDE = ("column", "limbered", "unlimbered")


def faces_rightly(formation: str, facing: int) -> bool:
    """B0.5. Formations that are all front may face either way."""
    return (
        facing % 2 == 1
        if formation == "line"
        else not (formation in FACES_A_HEXSIDE and facing % 2)
    )


def laid_out(at: tuple[Hex, ...], facing: int, new_facing: int) -> tuple[Hex, ...]:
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
        at = laid_out(at, unit.facing, facing)
    for one in at:
        if not field.labels.on_map(one, field.size) or field.hexes.get(one) == "impassable":
            return Bar("B1.1", "bataille.opportunity.blocked")
        if any(one in other.at and other.side != unit.side for other in desk.units):
            return Bar("B1.1", "bataille.opportunity.blocked")
    return at


def march(desk: Desk, mover: str, to: Hex, facing: int | None) -> None:
    unit, label = desk.unit(mover), desk.setup.labels.write(to)
    at = marcher_bar(desk, unit) or marched(desk, unit, to, facing or unit.facing)
    if isinstance(at, Bar):
        raise wording.refusal(at, desk.position, unit, hex=label)
    desk.change(mover, at=at, facing=facing or unit.facing)
    path = desk.spell((unit.at[0], to))
    desk.rule("B1.1", "bataille.opportunity.marches", (mover,), hex=desk.spell(at), path=path)
    outset.lapse_melees(desk)
    desk.marcher = mover
    desk.push(Opportunities(mover))


def opportunity_bar(desk: Desk, riders: Stack, mover: str | None) -> tuple[Bar, Unit] | None:
    """What bars these riders from charging the unit that has just moved, and whom it concerns."""
    position = desk.position
    for unit in riders:
        if position.phase != "movement":
            return Bar("B1.2", "bataille.opportunity.charge-phase"), unit
        if unit.side == position.active:
            return Bar("B1.1", "bataille.opportunity.active"), unit
        if bar := reach.fitness_bar(unit, "B7.2"):
            return bar, unit
        if desk.has_melee(unit.id):
            return outset.MELEE_DUE, unit
        if (unit.id, mover) in desk.missed:
            return Bar("B7.3", "bataille.opportunity.once"), unit
    if mover is None:
        return Bar("B7.1", "bataille.opportunity.no-chance"), riders[0]
    bar = reach.opportunity_bar(position, riders, desk.unit(mover))
    return (bar, riders[0]) if bar else None


@dataclass(frozen=True, slots=True)
class Opportunities(Window):
    purpose = "opportunity"
    rule = "B7.1"
    declined = "bataille.opportunity.declined"

    mover: str

    def waits(self, desk: Desk) -> bool:
        return any(self._parties(desk))

    def about(self, desk: Desk) -> Ids:
        alone = [
            unit for unit in self._near(desk) if not opportunity_bar(desk, (unit,), self.mover)
        ]
        return ids(alone or next(self._parties(desk))[0])

    def choices(self, desk: Desk) -> Iterator[str]:
        for riders, leader in self._parties(desk):
            yield outset.spell_party("opportunity", ids(riders), leader)

    def _near(self, desk: Desk) -> Stack:
        mover = desk.unit(self.mover)
        return tuple(
            unit
            for unit in desk.units
            if unit.side != mover.side
            and not reach.fitness_bar(unit, "B7.2")
            and (unit.id, mover.id) not in desk.missed
            and any(hexes.gap((at,), unit.at) == reach.TARGET_RANGE for at in mover.at)
            and not desk.has_melee(unit.id)
        )

    def _parties(self, desk: Desk) -> Iterator[tuple[Stack, str | None]]:
        near = self._near(desk)
        # A unit too slow to go alone may still head a stack, and be left behind by it.
        heads = tuple(
            head
            for head in near
            if not opportunity_bar(desk, (head, *_stacked_with(head, near)), self.mover)
        )
        for riders, leader in outset.parties(desk, near, heads):
            if not opportunity_bar(desk, riders, self.mover):
                yield riders, leader


def seize(desk: Desk, riders: Stack, leader: str | None) -> bool:
    """False if the rules allow it, but this is not the moment."""
    if barred := opportunity_bar(desk, riders, desk.marcher):
        raise wording.not_now(barred[0], desk.position, barred[1])
    outset.check_party(desk, riders, leader)
    window = desk.top
    if not isinstance(window, Opportunities):
        return False
    desk.rule("B7.1", "bataille.opportunity.declared", ids(riders), enemy=(window.mover,))
    desk.push(OpportunityCheck(ids(riders), leader, window.mover))
    return True


@dataclass(frozen=True, slots=True)
class OpportunityCheck(Roll):
    purpose = "morale"

    units: Ids
    leader: str | None
    mover: str

    def waits(self, desk: Desk) -> bool:
        riders = desk.living(self.units)
        return bool(riders) and not opportunity_bar(desk, riders, self.mover)

    def about(self, desk: Desk) -> Ids:
        return ids(desk.living(self.units))

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        return harm.check_reader(desk, self.units)

    def apply(self, desk: Desk, roll: int) -> None:
        units = self.about(desk)
        if harm.take_check(desk, units, roll):
            self.go_ahead(desk)
        else:
            desk.missed = desk.missed.union((unit, self.mover) for unit in units)
            desk.rule("B7.3", "bataille.opportunity.fails", units, enemy=(self.mover,))

    def go_ahead(self, desk: Desk) -> None:
        units = self.about(desk)
        desk.stopped |= {self.mover}
        desk.rule("B7.4", "bataille.opportunity.stops", (self.mover,), enemy=units)
        outset.set_out(desk, "opportunity", desk.living(units), self.leader)
        desk.amend(target=ids(desk.stack((self.mover,))))
        desk.note(desk.charging.number, {"target": self.mover})
        desk.go_to("ride")


def _stacked_with(head: Unit, units: Stack) -> list[Unit]:
    return [unit for unit in units if unit is not head and not set(head.at).isdisjoint(unit.at)]
