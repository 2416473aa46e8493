"""The checks that losses force, and leaders who are hit (B8.1, B9.3, B10.5)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.battle import charges, effects, melees
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import FACES, Roll, Task
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import Mod
from chargeline.bataille.hexes import Hex
from chargeline.bataille.modifiers import counted, morale_modifiers
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Ids

_FATES = {1: "killed", 2: "killed", 3: "wounded", 4: "wounded", 5: "captured", 6: "unhurt"}


@dataclass(frozen=True, slots=True)
class ForcedCheck(MoraleCheck):
    """A morale check for an increment lost to fire, or for a fallen leader.

    `checks` counts this one and those still to come. A stack that routs retreats from `enemy`.
    """

    rule: str
    units: Ids
    enemy: tuple[Hex, ...]
    checks: int = 1
    mods: tuple[Mod, ...] = ()

    def waits(self, battle: Battle) -> bool:
        return bool(battle.in_play(self.units))

    def about(self, battle: Battle) -> Ids:
        return ids(battle.in_play(self.units))

    def modifiers(self, battle: Battle, unit: Unit) -> tuple[Mod, ...]:
        return (*morale_modifiers(battle.position, unit), *self.mods)

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        stack = battle.in_play(self.units)
        if not passed:
            if stack[0].arm == "cavalry" or stack[0].order != "good":
                effects.set_order(battle, self.units, "routed")
                by_fire = self.rule != "B10.5"
                code = "bataille.melee.driven-off" if by_fire else "bataille.leader.routs"
                battle.rule(self.rule, code, ids(stack))
                drive_off(battle, self.units, self.enemy)
                return
            effects.disorder_in_place(battle, stack, self.enemy)
            battle.rule("B0.3", "bataille.check.disordered", ids(stack))
            melees.lapse(battle)
        if self.checks > 1:
            battle.push(replace(self, checks=self.checks - 1))


@dataclass(frozen=True, slots=True)
class Repulsed(Task):
    """End a charge that has been driven off, once its cavalry has retreated."""

    def run(self, battle: Battle) -> None:
        charges.end(battle, "repulsed")


def drive_off(battle: Battle, units: Ids, enemy: tuple[Hex, ...]) -> None:
    """Make these units retreat, and end their charge or their part in a melee."""
    left = battle.in_play(units)
    if charge := battle.charge:
        battle.events |= {"repulsed"}
        in_square = battle.ground.has_square(hexes_of(left)) if left else False
        leaders: Ids = (charge.leader,) if charge.leader else ()
        battle.go_to("ride")
        back = charge.came_from if in_square else ()
        battle.push(Retreat(units, leaders, enemy, back=back), Repulsed())
        return
    battle.agenda = tuple(
        [
            task
            for task in battle.agenda
            if not (isinstance(task, ForcedCheck) and task.units[0] in units)
        ]
    )
    attacks = [attack for attack in battle.melees if not set(units).isdisjoint(attack.attackers)]
    leaders, back = battle.leaders_with(left), ()
    if attacks:
        battle.events |= {"repulsed"}
        leaders, back = melees.leaders_of(battle, attacks[0], battle.melees), attacks[0].came_from
    for attack in attacks:
        melees.cancel(battle, attack)
        battle.rule("B8.2", "bataille.melee.stopped", units, enemy=attack.defenders)
    battle.push(Retreat(units, leaders, enemy, back=back))


def hit_leaders(battle: Battle, leaders: Ids, units: Ids, enemy: Stack, by_fire: bool) -> None:
    """Call for the rolls of leaders who are hit, or leave a reminder if B10.5 is off."""
    if battle.options.leader_casualties:
        battle.push(*(LeaderRoll(one, units, hexes_of(enemy), by_fire) for one in leaders))
    elif leaders:
        battle.rule("B10.5", "bataille.leader.reminder", leaders)


@dataclass(frozen=True, slots=True)
class LeaderRoll(Roll):
    """The die that gives the fate of a leader who is hit, and was with these `units`."""

    purpose = "leader"
    dice = 1

    leader: str
    units: Ids
    enemy: tuple[Hex, ...]
    by_fire: bool

    def waits(self, battle: Battle) -> bool:
        return battle.leader(self.leader).at is not None

    def about(self, battle: Battle) -> Ids:
        return (self.leader,)

    def under_orders(self, battle: Battle) -> bool:
        return battle.is_under_orders(self.units)

    def rolls(self) -> Sequence[int]:
        return [face for face in FACES if not self._is_rolled_again(face)]

    def reader(self, battle: Battle) -> Callable[[int], bool]:
        return lambda roll: _FATES[roll] == "unhurt"

    def apply(self, battle: Battle, roll: int, unhurt: bool) -> None:
        fate, leader = _FATES[roll], battle.leader(self.leader)
        if self._is_rolled_again(roll):
            battle.rule("B10.5", "bataille.leader.again", (leader.id,), roll=roll)
            battle.push(self)
            return
        battle.rule("B10.5", "bataille.leader.fate", (leader.id,), roll=roll, fate=fate)
        if unhurt:
            return
        battle.change_leader(leader.id, at=None, state=fate)
        mods = counted((Mod("fallen-leader", -leader.morale),))
        check = LeaderLost(ForcedCheck("B10.5", self.units, self.enemy, 1, mods))
        # It comes after the other leaders' rolls and, in a melee, after its result.
        later = tuple([task for task in battle.agenda if not isinstance(task, LeaderRoll)])
        rolls = battle.agenda[: len(battle.agenda) - len(later)]
        battle.agenda = (*rolls, check, *later) if self.by_fire else (*rolls, *later, check)

    def _is_rolled_again(self, roll: int) -> bool:
        return self.by_fire and _FATES[roll] == "captured"


@dataclass(frozen=True, slots=True)
class LeaderLost(Task):
    """The fallen leader's units check morale, unless they are routed already."""

    check: ForcedCheck

    def run(self, battle: Battle) -> None:
        stack = battle.in_play(self.check.units)
        if stack and stack[0].order != "routed":
            battle.push(self.check)
