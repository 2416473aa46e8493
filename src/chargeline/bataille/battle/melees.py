"""Melees that are due and not yet fought, and their lapsing (B8.9)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from chargeline.bataille import hexes
from chargeline.bataille.battle import effects
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Attack, Ids

MELEE_DUE = Barred("B2.1", "bataille.declare.melee-due")


def make_due(battle: Battle, rule: str, attackers: Stack, defenders: Stack, **terms: Any) -> None:
    """Add a melee to those due, as the result of the charge under way."""
    charge, ours, theirs = battle.charging, ids(attackers), ids(defenders)
    leader = charge.leader if ours == charge.riders else None
    countered = tuple([unit for unit in theirs if unit in charge.riders or unit in charge.reactors])
    attack = Attack(charge.number, rule, ours, theirs, leader, charge.before, countered, **terms)
    battle.melees += (attack,)
    melee = {"attacker": ours[0], "defender": theirs[0], "column": None, "result": None}
    battle.report_charge(charge.number, {"melee": melee})
    code = "bataille.melee.optional" if attack.optional else "bataille.melee.due"
    battle.rule(rule, code, ours, enemy=theirs)


def lapse(battle: Battle) -> None:
    """Cancel each melee whose two sides are no longer in contact (B8.9)."""
    for attack in battle.melees:
        ours, theirs = battle.in_play(attack.attackers), battle.in_play(attack.defenders)
        if ours and theirs and all(_touch((one,), (other,)) for one in ours for other in theirs):
            continue
        # A stack may have come apart, by a march or by the players' word.
        held = ids(unit for unit in theirs if _touch(ours, battle.stack((unit.id,))))
        engaged = ids(unit for unit in ours if _touch(battle.stack((unit.id,)), battle.stack(held)))
        if engaged:
            kept = attack._replace(attackers=engaged, defenders=held)
            battle.melees = tuple([kept if one is attack else one for one in battle.melees])
        else:
            cancel(battle, attack)
        gone = tuple([unit for unit in ids(ours) if unit not in engaged])
        if gone or not engaged:
            battle.rule(
                "B8.9", "bataille.melee.lapses", gone or attack.attackers, enemy=attack.defenders
            )
        if attack.unrecalled:
            rout_unrecalled(battle, gone)


def cancel(battle: Battle, attack: Attack) -> None:
    battle.melees = tuple([other for other in battle.melees if other.number != attack.number])
    battle.report_charge(attack.number, {"melee": None})


def decline(battle: Battle, attack: Attack) -> None:
    cancel(battle, attack)
    battle.rule(attack.rule, "bataille.melee.declined", attack.attackers, enemy=attack.defenders)


def rout_unrecalled(battle: Battle, riders: Ids) -> None:
    """Cavalry that was not recalled routs where it stands (B4.6)."""
    if left := tuple([unit.id for unit in battle.in_play(riders) if unit.order != "routed"]):
        effects.set_order(battle, left, "routed")
        battle.rule("B4.6", "bataille.pursuit.scatters", left)


def leaders_of(battle: Battle, attack: Attack, attacks: Sequence[Attack]) -> Ids:
    """The leaders who retreat with these attackers: those in their hex, less other attacks'."""
    others = {other.leader for other in attacks if other.number != attack.number}
    return tuple(
        [one for one in battle.leaders_with(battle.in_play(attack.attackers)) if one not in others]
    )


def _touch(ours: Stack, theirs: Stack) -> bool:
    return bool(ours and theirs) and hexes.gap(hexes_of(ours), hexes_of(theirs)) <= 1
