"""`charge ID… [with LEADER]`: setting out (B2, B3.2)."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille import wording
from chargeline.bataille.battle import charges
from chargeline.bataille.battle.charges import PartyAction
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.ground import Bar


@dataclass(frozen=True, slots=True)
class StartCharge(PartyAction):
    verb = "charge"

    def take(self, battle: Battle) -> bool:
        riders = self.riders(battle)
        if battle.charge:
            wait = Bar("B3.2", "bataille.declare.one-at-a-time")
            raise wording.not_now(wait, battle.position, riders[0], enemy=battle.charge.riders)
        if battle.agenda and battle.phase == "charge":
            return False
        for unit in riders:
            if bar := charges.charge_bar(battle, unit):
                raise wording.refusal(bar, battle.position, unit)
        charges.check_party(battle, riders, self.leader)
        so_far = battle.so_far
        named = so_far.named or frozenset(self.units)
        battle.remember(named=named, begun=True, charged=so_far.charged.union(self.units))
        charges.set_out(battle, "charge", riders, self.leader)
        battle.go_to("start")
        return True
