"""The charger's word on targets (B3.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import ride
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.tasks import Window
from chargeline.bataille.stacks import Stack, hexes_of, ids


def target_bar(desk: Desk, unit: Unit) -> Bar | None:
    charge, ground = desk.charging, desk.ground
    if not unit.at or unit.side == ground.side:
        return Bar("B3.3", "bataille.target.no-enemy")
    if charge.exchange:
        return Bar("B6.4", "bataille.reaction.nothing-else")
    if not ground.is_empty(desk.pose.at):
        return Bar("B2.9", "bataille.move.occupied")
    if charge.target:
        return Bar("B3.3", "bataille.target.has-one")
    stack = ground.stack(unit)
    if not charge.passed.isdisjoint(ids(stack)):
        return Bar("B3.3", "bataille.target.was-passed")
    return reach.target_bar(ground, desk.pose, ride.open_steps(desk), stack)


def declarable(desk: Desk) -> list[Stack]:
    if desk.charging.target:
        return []
    near = desk.ground.enemies_within(desk.pose.at, reach.TARGET_RANGE)
    return [stack for stack in near if not target_bar(desk, stack[0])]


@dataclass(frozen=True, slots=True)
class Word(Window):
    purpose = "target"
    rule = "B3.3"
    declined = "bataille.target.passes-over"

    def waits(self, desk: Desk) -> bool:
        return bool(declarable(desk))

    def about(self, desk: Desk) -> Ids:
        return desk.charging.riders

    def choices(self, desk: Desk) -> Iterator[str]:
        return (f"target {stack[0].id}" for stack in declarable(desk))

    def decline(self, desk: Desk) -> None:
        _pass_over(desk, declarable(desk))


def declare(desk: Desk, unit: Unit) -> bool:
    """False if the rules allow it, but this is not the moment."""
    if bar := target_bar(desk, unit):
        subject = desk.riders[0] if bar.rule == "B2.9" else unit
        raise wording.not_now(bar, desk.position, subject)
    if not isinstance(desk.top, Word):
        return False
    stack = desk.ground.stack(unit)
    others = [other for other in declarable(desk) if other != stack]
    desk.pop()
    desk.amend(target=ids(stack), fugitives=())
    desk.note(desk.charging.number, {"target": unit.id})
    apart = hexes.gap(desk.pose.at, hexes_of(stack))
    riders = desk.charging.riders
    desk.rule("B3.3", "bataille.target.declared", riders, enemy=ids(stack), distance=apart)
    if others:
        _pass_over(desk, others)
    if not desk.agenda:
        # After recall, square attempts and contact come only now that there is a target (B4.3).
        desk.go_to("start")
    return True


def keep_or_lapse(desk: Desk) -> None:
    """The declaration lapses once no single step can make contact."""
    charge, target = desk.charging, desk.target
    if not charge.target:
        return
    if target and (
        reach.in_contact(desk.ground, desk.pose, hexes_of(target)) or ride.legal_steps(desk)
    ):
        return
    desk.amend(target=())
    desk.rule("B3.3", "bataille.target.lapses", charge.riders, enemy=charge.target)


def _pass_over(desk: Desk, stacks: list[Stack]) -> None:
    charge, passed = desk.charging, ids(unit for stack in stacks for unit in stack)
    desk.amend(passed=charge.passed.union(passed))
    desk.rule("B3.3", Word.declined, charge.riders, enemy=passed)
