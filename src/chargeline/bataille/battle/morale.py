"""The morale check (B0.2), which many rules call for."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from chargeline.bataille.battle.tasks import Roll, shown_roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import ROLLS, Mod, modified, total
from chargeline.bataille.modifiers import morale_modifiers
from chargeline.bataille.pieces import Unit
from chargeline.core.data import Json
from chargeline.core.errors import need


class MoraleCheck(Roll):
    """A morale check. The first unit that it is `about` rolls for them all."""

    __slots__ = ()
    purpose = "morale"

    def modifiers(self, battle: Battle, unit: Unit) -> tuple[Mod, ...]:
        return morale_modifiers(battle.position, unit)

    def reader(self, battle: Battle) -> Callable[[int], bool]:
        unit = battle.unit(self.about(battle)[0])
        shift = total(self.modifiers(battle, unit))
        return _passing(shift, need(unit.morale, unit.id, "morale")).__contains__

    def numbers(self, battle: Battle, roll: int) -> Json:
        unit = battle.unit(self.about(battle)[0])
        shown = shown_roll(battle, roll, self.modifiers(battle, unit))
        return {**shown, "morale": unit.morale, "passed": self.reader(battle)(roll)}

    def announce(self, battle: Battle, roll: int) -> None:
        numbers = self.numbers(battle, roll)
        code = "bataille.check.passes" if numbers["passed"] else "bataille.check.fails"
        battle.rule("B0.2", code, self.about(battle), **numbers)


@lru_cache(maxsize=512)
def _passing(shift: int, morale: int) -> frozenset[int]:
    return frozenset([roll for roll in ROLLS if modified(roll, shift) > morale])
