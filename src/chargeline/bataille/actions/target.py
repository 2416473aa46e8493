"""`target ID`: the charger's word on targets (B3.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.actions import move as moving
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action, Window
from chargeline.bataille.ground import Bar
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


def target_bar(battle: Battle, unit: Unit) -> Bar | None:
    charge, ground = battle.charging, battle.ground
    if not unit.at or unit.side == ground.side:
        return Bar("B3.3", "bataille.target.no-enemy")
    if charge.exchange:
        return Bar("B6.4", "bataille.reaction.nothing-else")
    if not ground.is_empty(battle.pose.at):
        return Bar("B2.9", "bataille.move.occupied")
    if charge.target:
        return Bar("B3.3", "bataille.target.has-one")
    stack = ground.stack(unit)
    if not charge.passed.isdisjoint(ids(stack)):
        return Bar("B3.3", "bataille.target.was-passed")
    return reach.target_bar(ground, battle.pose, moving.open_steps(battle), stack)


def declarable(battle: Battle) -> list[Stack]:
    if battle.charging.target:
        return []
    near = battle.ground.enemies_within(battle.pose.at, reach.TARGET_RANGE)
    return [stack for stack in near if not target_bar(battle, stack[0])]


@dataclass(frozen=True, slots=True)
class Targets(Window):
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
class Target(Action):
    verb = "target"

    unit: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(notation.unit(battle, notation.only_word(step, "target ID")).id)

    def words(self, battle: Battle) -> Ids:
        return (self.unit,)

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, target=self.unit)

    def take(self, battle: Battle) -> bool:
        if battle.charge is None:
            return False
        unit = battle.unit(self.unit)
        if bar := target_bar(battle, unit):
            subject = battle.riders[0] if bar.rule == "B2.9" else unit
            raise wording.not_now(bar, battle.position, subject)
        if not isinstance(battle.top, Targets):
            return False
        stack = battle.ground.stack(unit)
        others = [other for other in declarable(battle) if other != stack]
        battle.pop()
        battle.amend(target=ids(stack), fugitives=())
        battle.note(battle.charging.number, {"target": unit.id})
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
    """The declaration lapses once no single step can make contact."""
    charge, target = battle.charging, battle.target
    if not charge.target:
        return
    if target and (
        reach.in_contact(battle.ground, battle.pose, hexes_of(target)) or moving.legal_steps(battle)
    ):
        return
    battle.amend(target=())
    battle.rule("B3.3", "bataille.target.lapses", charge.riders, enemy=charge.target)


def _pass_over(battle: Battle, stacks: list[Stack]) -> None:
    charge, passed = battle.charging, ids(unit for stack in stacks for unit in stack)
    battle.amend(passed=charge.passed.union(passed))
    battle.rule("B3.3", Targets.declined, charge.riders, enemy=passed)
