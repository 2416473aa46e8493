"""`retire ID HEX`: skirmishers slip away at contact, or rout (B3.11)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes
from chargeline.bataille.actions import rout
from chargeline.bataille.battle import charges, melees, notation
from chargeline.bataille.battle.tasks import PASS, Action, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred, Ground
from chargeline.bataille.hexes import Hex
from chargeline.bataille.stacks import Stack, hexes_of, ids, is_overfull
from chargeline.bataille.turn import ALWAYS, Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Retire(Action):
    verb = "retire"

    unit: str
    to: Hex

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) != 2:
            raise step.malformed("retire ID HEX")
        return cls(notation.unit(battle, step.words[0]).id, battle.labels.read(step.words[1]))

    def words(self, battle: Battle) -> Ids:
        return self.unit, battle.labels.write(self.to)

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, hexes=(self.to,))

    def take(self, battle: Battle) -> bool:
        if not battle.charge:
            return False
        unit, label = battle.unit(self.unit), battle.labels.write(self.to)
        if battle.charge.kind == "opportunity":
            raise battle.not_now(Barred("B7.4", "bataille.opportunity.only-stand"), unit)
        if not isinstance(battle.top, RetireWindow) or unit not in battle.target:
            raise battle.not_now(Barred("B3.11", "bataille.contact.cannot-retire"), unit)
        if self.to not in refuges(battle):
            barred = Barred("B3.11", "bataille.contact.no-refuge")
            raise battle.refusal(barred, unit, hex=label)
        battle.top.note_order(battle, self)
        stack = battle.target
        for leader in battle.leaders_with(stack):
            battle.change_leader(leader, at=self.to)
        for member in stack:
            battle.change(member.id, at=(self.to,))
        path = [*battle.spell(stack[0].at[:1]), label]
        battle.rule("B3.11", "bataille.contact.retire", ids(stack), hex=label, path=path)
        battle.events |= {"retired"}
        charges.end(battle, "broke")
        melees.lapse(battle)
        return True


@dataclass(frozen=True, slots=True)
class RetireWindow(Window):
    purpose = "retire"
    rule = "B3.11"
    declined = "bataille.contact.do-not-retire"

    def waits(self, battle: Battle) -> bool:
        return bool(refuges(battle))

    def about(self, battle: Battle) -> Ids:
        return ids(battle.target)

    def actions(self, battle: Battle) -> Iterator[Action]:
        return (Retire(battle.target[0].id, at) for at in refuges(battle))

    def orders(self, battle: Battle) -> Iterator[Action | None]:
        if answer := battle.order_for(self.about(battle), self.purpose):
            yield next(self.actions(battle)) if answer == ALWAYS else PASS

    def run(self, battle: Battle) -> None:
        battle.rule("B3.11", "bataille.contact.skirmishers-rout", ids(battle.target))
        rout.break_stack(battle, battle.target, rolls_recall=False)


def refuges(battle: Battle) -> list[Hex]:
    return refuges_of(battle.ground, battle.target, battle.pose.at)


def refuges_of(ground: Ground, stack: Stack, cavalry: tuple[Hex, ...]) -> list[Hex]:
    """The hexes that these skirmishers may retire into, clockwise from 12."""
    own, found = hexes_of(stack), []
    steps = [(at, to) for at in own for to in hexes.neighbours(at) if to not in own]
    for to in dict.fromkeys(to for at, to in steps if (at, to) not in ground.map.rivers):
        there = ground.held.get(to, [])
        if to in cavalry or any(unit.side != stack[0].side for unit in there):
            continue
        if ground.position.options.stacking and is_overfull([*there, *stack]):
            continue
        firsts = [ground.stack(unit)[0] for unit in there]
        if to in ground.map.cover or any(
            first.arm == "infantry" and first.order == "good" and first.formation != "line"
            for first in firsts
        ):
            found.append(to)
    return found
