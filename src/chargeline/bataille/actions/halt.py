"""`halt`: recalled cavalry stops (B4.3)."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille import wording
from chargeline.bataille.battle import charges
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action, Mover
from chargeline.bataille.ground import Bar


@dataclass(frozen=True, slots=True)
class Halt(Action):
    verb = "halt"

    def take(self, battle: Battle) -> bool:
        if not isinstance(mover := battle.top, Mover):
            return False
        bar = Bar("B6.4", "bataille.reaction.must-step") if mover.reacts else halt_bar(battle)
        units = mover.about(battle)
        if bar:
            raise wording.refusal(bar, battle.position, battle.unit(units[0]), mp=battle.mp_left)
        battle.rule("B4.3", "bataille.move.halts", units, hex=battle.spell(battle.pose.at))
        charges.end(battle, "broke")
        return True


def halt_bar(battle: Battle) -> Bar | None:
    charge = battle.charging
    if not charge.recalled:
        return Bar("B5.1", "bataille.move.cannot-halt")
    if not battle.ground.is_empty(battle.pose.at):
        return Bar("B2.9", "bataille.move.occupied")
    return Bar("B4.3", "bataille.move.committed") if charge.target or charge.exchange else None
