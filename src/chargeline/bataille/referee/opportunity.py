"""Opportunity charges, against a unit that has just marched (B7)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import due, harm, outset
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Roll, Window
from chargeline.bataille.stacks import Stack, ids


def opportunity_bar(desk: Desk, riders: Stack, mover: str | None) -> tuple[Bar, Unit] | None:
    """What bars these riders from charging the unit that has just moved, and whom it concerns."""
    position = desk.setup.position
    for unit in riders:
        if position.phase != "movement":
            return Bar("B1.2", "bataille.opportunity.charge-phase"), unit
        if unit.side == position.active:
            return Bar("B1.1", "bataille.opportunity.active"), unit
        if bar := reach.fitness_bar(unit, "B7.2"):
            return bar, unit
        if desk.has_melee(unit.id):
            return due.MELEE_DUE, unit
        if (unit.id, mover) in desk.missed:
            return Bar("B7.3", "bataille.opportunity.once"), unit
    if mover is None:
        return reach.NO_CHANCE, riders[0]
    ground = desk.setup.ground(desk, ids(riders), riders[0].at)
    bar = reach.chance_bar(ground, riders, desk.unit(mover))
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
