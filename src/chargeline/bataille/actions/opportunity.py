"""`opportunity ID… [with LEADER]`: a charge at a unit that has just marched (B7)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, legality
from chargeline.bataille.battle import charges, melees
from chargeline.bataille.battle.charges import GroupAction
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import PASS, Action, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.turn import ALWAYS, Ids
from chargeline.core.machine import Offer


def opportunity_barred(
    battle: Battle, riders: Stack, mover: str | None
) -> tuple[Barred, Unit] | None:
    """Why these riders may not charge the unit that has moved, and which of them."""
    for unit in riders:
        if battle.phase != "movement":
            return Barred("B1.2", "bataille.opportunity.charge-phase"), unit
        if unit.side == battle.active:
            return Barred("B1.1", "bataille.opportunity.active"), unit
        if barred := legality.fitness_barred(unit, "B7.2"):
            return barred, unit
        if battle.has_melee(unit.id):
            return melees.MELEE_DUE, unit
        if (unit.id, mover) in battle.so_far.missed:
            return Barred("B7.3", "bataille.opportunity.once"), unit
    if mover is None:
        return legality.NO_CHANCE, riders[0]
    ground = battle.setup.ground(battle, ids(riders), riders[0].at)
    barred = legality.chance_barred(ground, riders, battle.unit(mover))
    return (barred, riders[0]) if barred else None


@dataclass(frozen=True, slots=True)
class Opportunities(Window):
    """The enemy's chance to make an opportunity charge at this `mover`."""

    purpose = "opportunity"
    rule = "B7.1"
    declined = "bataille.opportunity.declined"

    mover: str

    def waits(self, battle: Battle) -> bool:
        return any(self._groups(battle))

    def about(self, battle: Battle) -> Ids:
        alone = [
            unit
            for unit in self._near(battle)
            if not opportunity_barred(battle, (unit,), self.mover)
        ]
        return ids(alone or next(self._groups(battle))[0])

    def target(self, battle: Battle) -> str:
        return self.mover

    def actions(self, battle: Battle) -> Iterator[Action]:
        for riders, leader in self._groups(battle):
            yield Opportunity(ids(riders), leader)

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        for unit in self.about(battle):
            answer = battle.order_for((unit,), self.purpose)
            goes = answer == ALWAYS and not opportunity_barred(
                battle, (battle.unit(unit),), self.mover
            )
            yield None if answer is None else Opportunity((unit,)) if goes else PASS

    def _near(self, battle: Battle) -> Stack:
        mover = battle.unit(self.mover)
        return tuple(
            unit
            for unit in battle.units
            if unit.side != mover.side
            and not legality.fitness_barred(unit, "B7.2")
            and (unit.id, mover.id) not in battle.so_far.missed
            and any(hexes.gap((at,), unit.at) == legality.TARGET_RANGE for at in mover.at)
            and not battle.has_melee(unit.id)
        )

    def _groups(self, battle: Battle) -> Iterator[tuple[Stack, str | None]]:
        near = self._near(battle)
        # A unit too slow to go alone may still head a stack, and be left behind by it.
        heads = tuple(
            head
            for head in near
            if not opportunity_barred(battle, (head, *_stacked_with(head, near)), self.mover)
        )
        for riders, leader in charges.groups(battle, near, heads):
            if not opportunity_barred(battle, riders, self.mover):
                yield riders, leader


@dataclass(frozen=True, slots=True)
class Opportunity(GroupAction):
    verb = "opportunity"

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, leader=self.leader, target=battle.marcher)

    def take(self, battle: Battle) -> bool:
        riders = self.riders(battle)
        if found := opportunity_barred(battle, riders, battle.marcher):
            raise battle.not_now(found[0], found[1])
        charges.check_group(battle, riders, self.leader)
        window = battle.top
        if not isinstance(window, Opportunities):
            return False
        window.note_order(battle, self)
        battle.rule("B7.1", "bataille.opportunity.declared", self.units, enemy=(window.mover,))
        battle.push(OpportunityCheck(self.units, self.leader, window.mover))
        return True


@dataclass(frozen=True, slots=True)
class OpportunityCheck(MoraleCheck):
    units: Ids
    leader: str | None
    mover: str

    def waits(self, battle: Battle) -> bool:
        riders = battle.in_play(self.units)
        return bool(riders) and not opportunity_barred(battle, riders, self.mover)

    def about(self, battle: Battle) -> Ids:
        return ids(battle.in_play(self.units))

    def target(self, battle: Battle) -> str:
        return self.mover

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        units = self.about(battle)
        if passed:
            self.go_ahead(battle)
        else:
            battle.remember(missed=battle.so_far.missed.union((one, self.mover) for one in units))
            battle.rule("B7.3", "bataille.opportunity.fails", units, enemy=(self.mover,))

    def go_ahead(self, battle: Battle) -> None:
        units = self.about(battle)
        battle.remember(stopped=battle.so_far.stopped | {self.mover})
        battle.rule("B7.4", "bataille.opportunity.stops", (self.mover,), enemy=units)
        charges.set_out(battle, "opportunity", battle.in_play(units), self.leader)
        battle.amend(target=ids(battle.stack((self.mover,))))
        battle.report_charge(battle.charging.number, {"target": self.mover})
        battle.go_to("ride")


def _stacked_with(head: Unit, units: Stack) -> list[Unit]:
    return [unit for unit in units if unit is not head and not set(head.at).isdisjoint(unit.at)]
