"""`next`: the end of a phase, of a side's turn, and of a game turn (B9.1, B9.2, B9.5, B9.6)."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille import hexes
from chargeline.bataille.battle import melees
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.fire import can_fire
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import READINESS, Unit
from chargeline.bataille.stacks import ids
from chargeline.bataille.turn import PHASES, Attack, Ids, SoFar
from chargeline.core.errors import need
from chargeline.core.machine import Offer


@dataclass(frozen=True, slots=True)
class NextPhase(Action):
    verb = "next"

    def by(self, battle: Battle) -> Ids:
        return ()

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, phase=battle.phase)

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        if attack := unfought(battle):
            first = battle.in_play(attack.attackers)[0]
            barred = Barred("B9.2", "bataille.turn.melee-first")
            raise battle.refusal(barred, first, enemy=attack.defenders)
        if battle.phase == "melee":
            for attack in battle.melees:
                melees.decline(battle, attack)
        turn = battle.turn
        if battle.phase == "recovery":
            _end_turn(battle)
        else:
            battle.remember(named=None, begun=False)
            battle.begin_phase(PHASES[PHASES.index(battle.phase) + 1], battle.active, turn)
        data = {"phase": battle.phase, "side": battle.active, "turn": battle.turn}
        battle.rule("B9.1", "bataille.turn.begins", (), **data)
        if battle.turn != turn and (spent := ids(unit for unit in battle.units if unit.reacted)):
            for unit in spent:
                battle.change(unit, reacted=False)
            battle.rule("B9.6", "bataille.turn.may-react-again", spent)
        if battle.phase == "movement":
            for attack in battle.melees:
                battle.rule("B9.2", "bataille.turn.waits", attack.attackers, enemy=attack.defenders)
        if battle.phase == "fire" and (firers := _defenders_in_contact(battle)):
            battle.rule("B9.3", "bataille.turn.may-fire", firers)
        return True


def _defenders_in_contact(battle: Battle) -> Ids:
    """The inactive side's infantry and guns that are next to an enemy, and able to fire."""
    active = [at for unit in battle.units if unit.side == battle.active for at in unit.at]
    return ids(
        unit
        for unit in battle.units
        if unit.at and active and unit.side != battle.active and can_fire(unit)
        if hexes.gap(unit.at, active) <= 1
    )


def unfought(battle: Battle) -> Attack | None:
    """A compulsory melee that keeps the melee phase from ending."""
    compulsory = (attack for attack in battle.melees if not attack.optional)
    return next(compulsory, None) if battle.phase == "melee" else None


def _end_turn(battle: Battle) -> None:
    own = {unit.id for unit in battle.units if unit.side == battle.active}
    exerted, marched = battle.so_far.exerted, dict(battle.so_far.marched)
    for unit in battle.units:
        if unit.id in own and _may_recover(unit, battle.so_far):
            _recover(battle, unit, marched.get(unit.id, 0))
    others = frozenset([pair for pair in marched.items() if pair[0] not in own])
    battle.so_far = SoFar(exerted=exerted - own, marched=others)
    sides = battle.position.sides
    following = (sides.index(battle.active) + 1) % len(sides) if sides else 0
    battle.begin_phase("charge", sides[following] if sides else "", battle.turn + (not following))


def rested(unit: Unit, so_far: SoFar) -> str:
    """A unit's readiness once its side's recovery phase has ended (B9.5)."""
    if not _may_recover(unit, so_far):
        return unit.readiness
    if not (marched := dict(so_far.marched).get(unit.id)):
        return "fresh"
    too_far = 2 * marched > need(unit.movement, unit.id, "movement")
    return unit.readiness if too_far else READINESS[READINESS.index(unit.readiness) - 1]


def _may_recover(unit: Unit, so_far: SoFar) -> bool:
    is_worn = unit.arm == "cavalry" and unit.readiness != "fresh"
    return is_worn and bool(unit.at) and unit.id not in so_far.exerted


def _recover(battle: Battle, unit: Unit, marched: int) -> None:
    if (readiness := rested(unit, battle.so_far)) == unit.readiness:
        battle.rule("B9.5", "bataille.turn.no-rest", (unit.id,), hexes=marched, mp=unit.movement)
        return
    battle.change(unit.id, readiness=readiness)
    code = "bataille.turn.recovers" if marched else "bataille.turn.rests"
    battle.rule("B9.5", code, (unit.id,), readiness=readiness, hexes=marched)
