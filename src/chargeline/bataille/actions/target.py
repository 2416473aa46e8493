"""`target ID`: the charger's word on targets (B3.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, legality
from chargeline.bataille.actions import move as moving
from chargeline.bataille.battle.tasks import Action, UnitAction, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer


def target_barred(battle: Battle, unit: Unit) -> Barred | None:
    charge, ground = battle.charging, battle.ground
    if not unit.at or unit.side == ground.side:
        return Barred("B3.3", "bataille.target.no-enemy")
    if charge.exchange:
        return Barred("B6.4", "bataille.reaction.nothing-else")
    if not ground.is_empty(battle.pose.at):
        return Barred("B2.9", "bataille.move.occupied")
    if charge.target:
        return Barred("B3.3", "bataille.target.has-one")
    stack = ground.stack(unit)
    if not charge.passed.isdisjoint(ids(stack)):
        return Barred("B3.3", "bataille.target.was-passed")
    return legality.target_barred(ground, battle.pose, moving.open_steps(battle), stack)


def declarable(battle: Battle) -> list[Stack]:
    if battle.charging.target:
        return []
    near = battle.ground.enemies_within(battle.pose.at, legality.TARGET_RANGE)
    return [stack for stack in near if not target_barred(battle, stack[0])]


@dataclass(frozen=True, slots=True)
class Targets(Window):
    """The charger's chance to declare a target. To decline is to pass them all over."""

    purpose = "target"
    rule = "B3.3"
    declined = "bataille.target.passes-over"

    def waits(self, battle: Battle) -> bool:
        return bool(declarable(battle))

    def about(self, battle: Battle) -> Ids:
        return battle.charging.riders

    def target(self, battle: Battle) -> str:
        return declarable(battle)[0][0].id

    def actions(self, battle: Battle) -> Iterator[Action]:
        return (Target(stack[0].id) for stack in declarable(battle))

    def decline(self, battle: Battle) -> None:
        _pass_over(battle, declarable(battle))


@dataclass(frozen=True, slots=True)
class Target(UnitAction):
    verb = "target"

    def by(self, battle: Battle) -> Ids:
        return Action.by(self, battle)

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, target=self.unit)

    def take(self, battle: Battle) -> bool:
        if battle.charge is None:
            return False
        unit = battle.unit(self.unit)
        if barred := target_barred(battle, unit):
            subject = battle.riders[0] if barred.rule == "B2.9" else unit
            raise battle.not_now(barred, subject)
        if not isinstance(battle.top, Targets):
            return False
        stack = battle.ground.stack(unit)
        others = [other for other in declarable(battle) if other != stack]
        battle.pop()
        battle.amend(target=ids(stack), fugitives=())
        battle.report_charge(battle.charging.number, {"target": unit.id})
        apart = hexes.gap(battle.pose.at, hexes_of(stack))
        riders = battle.charging.riders
        battle.rule("B3.3", "bataille.target.declared", riders, enemy=ids(stack), distance=apart)
        if others:
            _pass_over(battle, others)
        if not battle.agenda:
            # After recall, square attempts and contact come only now that there is a target (B4.3).
            battle.go_to("start")
        return True


def keep_or_lapse(battle: Battle) -> None:
    """Cancel the declared target if no single step can make contact with it any more."""
    charge, target = battle.charging, battle.target
    if not charge.target:
        return
    if target and (
        legality.in_contact(battle.ground, battle.pose, hexes_of(target))
        or moving.legal_steps(battle)
    ):
        return
    battle.amend(target=())
    battle.rule("B3.3", "bataille.target.lapses", charge.riders, enemy=charge.target)


def _pass_over(battle: Battle, stacks: list[Stack]) -> None:
    charge, passed = battle.charging, ids(unit for stack in stacks for unit in stack)
    battle.amend(passed=charge.passed.union(passed))
    battle.rule("B3.3", Targets.declined, charge.riders, enemy=passed)
