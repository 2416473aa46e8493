"""`rally ID`: one check for a disordered or routed unit, in its recovery phase (B9.4)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes, wording
from chargeline.bataille.battle import harm, notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action, Roll
from chargeline.bataille.facing import faces_rightly
from chargeline.bataille.ground import Bar
from chargeline.bataille.turn import Ids
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Rally(Action):
    verb = "rally"

    unit: str

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(notation.unit(battle, notation.only_word(step, "rally ID")).id)

    def words(self, battle: Battle) -> Ids:
        return (self.unit,)

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)

    def bar(self, battle: Battle) -> Bar | None:
        unit = battle.unit(self.unit)
        if battle.phase != "recovery" or unit.side != battle.active:
            return Bar("B9.4", "bataille.turn.not-its-recovery")
        if not unit.at:
            return Bar("B9.4", "bataille.declare.out-of-play")
        if unit.id in battle.so_far.rallied:
            return Bar("B9.4", "bataille.turn.one-rally")
        return Bar("B9.4", "bataille.turn.in-good-order") if unit.order == "good" else None

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        if bar := self.bar(battle):
            raise wording.refusal(bar, battle.position, battle.unit(self.unit))
        battle.remember(rallied=battle.so_far.rallied | {self.unit})
        battle.push(RallyCheck((self.unit,)))
        return True


@dataclass(frozen=True, slots=True)
class RallyCheck(Roll):
    purpose = "morale"

    units: Ids

    def waits(self, battle: Battle) -> bool:
        return any(unit.order != "good" for unit in battle.living(self.units))

    def about(self, battle: Battle) -> Ids:
        return self.units

    def reader(self, battle: Battle) -> Callable[[int], bool]:
        return harm.check_reader(battle, self.units)

    def apply(self, battle: Battle, roll: int) -> None:
        unit = battle.unit(self.units[0])
        if harm.take_check(battle, self.units, roll):
            # A routed unit may face any way, and one in good order may not.
            turn = not faces_rightly(unit.formation, unit.facing)
            battle.change(unit.id, order="good", facing=hexes.turned(unit.facing, turn))
            battle.rule("B9.4", "bataille.turn.rallies", self.units)
        else:
            harm.set_order(battle, self.units, "routed")
            battle.rule("B9.4", "bataille.turn.no-rally", self.units)
