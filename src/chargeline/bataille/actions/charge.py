"""`declare ID…` and `charge ID… [with LEADER]`: naming the chargers, and setting out (B2, B3)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from chargeline.bataille import legality
from chargeline.bataille.battle import charges, notation
from chargeline.bataille.battle.charges import GroupAction
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Ids
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Declare(Action):
    """Name units that may charge. More may be named until the first charge sets out."""

    verb = "declare"

    units: Ids

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if not step.words:
            raise step.malformed("declare ID…")
        return cls(ids(notation.units(battle, step.words)))

    def words(self, battle: Battle) -> Ids:
        return self.units

    def by(self, battle: Battle) -> Ids:
        return self.units

    def take(self, battle: Battle) -> bool:
        if battle.agenda and not battle.charge:
            return False
        for unit in map(battle.unit, self.units):
            if barred := legality.charge_barred(battle.position, unit):
                raise battle.refusal(barred, unit)
        if battle.so_far.begun:
            barred = Barred("B3.1", "bataille.declare.too-late")
            raise battle.refusal(barred, battle.unit(self.units[0]))
        battle.remember(named=frozenset(self.units).union(battle.so_far.named or ()))
        battle.rule("B3.1", "bataille.declare.named", self.units)
        battle.rule("B2.3", "bataille.declare.need-not", self.units)
        return True


@dataclass(frozen=True, slots=True)
class StartCharge(GroupAction):
    verb = "charge"

    def take(self, battle: Battle) -> bool:
        riders = self.riders(battle)
        if battle.charge:
            wait = Barred("B3.2", "bataille.declare.one-at-a-time")
            raise battle.not_now(wait, riders[0], enemy=battle.charge.riders)
        if battle.agenda and battle.phase == "charge":
            return False
        for unit in riders:
            if barred := charges.charge_barred(battle, unit):
                raise battle.refusal(barred, unit)
        charges.check_group(battle, riders, self.leader)
        so_far = battle.so_far
        named = so_far.named or frozenset(self.units)
        battle.remember(named=named, begun=True, charged=so_far.charged.union(self.units))
        charges.set_out(battle, "charge", riders, self.leader)
        battle.go_to("start")
        return True
