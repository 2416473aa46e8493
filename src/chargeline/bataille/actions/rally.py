"""`rally ID`: one check for a disordered or routed unit, in its recovery phase (B9.4)."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille import hexes
from chargeline.bataille.battle import effects
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import UnitAction
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.facing import faces_rightly
from chargeline.bataille.ground import Barred
from chargeline.bataille.turn import Ids


@dataclass(frozen=True, slots=True)
class Rally(UnitAction):
    verb = "rally"

    def barred(self, battle: Battle) -> Barred | None:
        unit = battle.unit(self.unit)
        if battle.phase != "recovery" or unit.side != battle.active:
            return Barred("B9.4", "bataille.turn.not-its-recovery")
        if not unit.at:
            return Barred("B9.4", "bataille.declare.out-of-play")
        if unit.id in battle.so_far.rallied:
            return Barred("B9.4", "bataille.turn.one-rally")
        return Barred("B9.4", "bataille.turn.in-good-order") if unit.order == "good" else None

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        if barred := self.barred(battle):
            raise battle.refusal(barred, battle.unit(self.unit))
        battle.remember(rallied=battle.so_far.rallied | {self.unit})
        battle.push(RallyCheck((self.unit,)))
        return True


@dataclass(frozen=True, slots=True)
class RallyCheck(MoraleCheck):
    units: Ids

    def waits(self, battle: Battle) -> bool:
        return any(unit.order != "good" for unit in battle.in_play(self.units))

    def about(self, battle: Battle) -> Ids:
        return self.units

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        unit = battle.unit(self.units[0])
        if passed:
            # A routed unit may face any way, and one in good order may not.
            turn = not faces_rightly(unit.formation, unit.facing)
            battle.change(unit.id, order="good", facing=hexes.turned(unit.facing, turn))
            battle.rule("B9.4", "bataille.turn.rallies", self.units)
        else:
            effects.set_order(battle, self.units, "routed")
            battle.rule("B9.4", "bataille.turn.no-rally", self.units)
