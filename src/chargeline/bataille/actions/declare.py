"""`declare ID…`: naming the chargers (B3.1)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from chargeline.bataille import reach, wording
from chargeline.bataille.battle import notation
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.ground import Bar
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import Ids
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Declare(Action):
    """More may be named until the first charge of the phase sets out."""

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
            if bar := reach.charge_bar(battle.position, unit):
                raise wording.refusal(bar, battle.position, unit)
        if battle.so_far.begun:
            bar = Bar("B3.1", "bataille.declare.too-late")
            raise wording.refusal(bar, battle.position, battle.unit(self.units[0]))
        battle.remember(named=frozenset(self.units).union(battle.so_far.named or ()))
        battle.rule("B3.1", "bataille.declare.named", self.units)
        battle.rule("B2.3", "bataille.declare.need-not", self.units)
        return True
