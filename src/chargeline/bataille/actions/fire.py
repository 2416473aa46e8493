"""`fire ID TARGET [VALUE]`, and the fire that a charge or a melee draws (B8.1, B8.2, B9.3)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Self

from chargeline.bataille import movement
from chargeline.bataille.actions.casualties import ForcedCheck, drive_off, hit_leaders
from chargeline.bataille.battle import effects, melees, notation
from chargeline.bataille.battle.tasks import Action, Roll, Task, shown_roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.fire import Volley, fire_value, volley
from chargeline.bataille.ground import Barred
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import read_exact
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step

_WHY = {
    "B2.8": "bataille.melee.square-fires",
    "B3.6": "bataille.melee.target-fires",
    "B8.2": "bataille.melee.defensive-fire",
    "B9.3": "bataille.fire.fires",
}
_LEADER_HIT = 65


@dataclass(frozen=True, slots=True)
class Shot(Roll):
    """One stack fires at another, as `rule` says it does."""

    purpose = "fire"

    rule: str
    firers: Ids
    targets: Ids
    value: Fraction | None = None

    def waits(self, battle: Battle) -> bool:
        firers = self._firers(battle)
        return bool(firers and battle.in_play(self.targets) and (self.value or fire_value(firers)))

    def about(self, battle: Battle) -> Ids:
        return ids((*self._firers(battle), *battle.in_play(self.targets)))

    def target(self, battle: Battle) -> str | None:
        declared = battle.charge.target if battle.charge else ()
        return (declared or (self.targets if self.rule == "B9.3" else self.firers))[0]

    def reader(self, battle: Battle) -> Callable[[int], int]:
        return self._volley(battle).losses

    def announce(self, battle: Battle, roll: int) -> None:
        aimed, firers = self._volley(battle), ids(self._firers(battle))
        targets, loss = ids(battle.in_play(self.targets)), aimed.losses(roll)
        battle.rule(self.rule, _WHY[self.rule], firers, enemy=targets)
        code = "bataille.melee.fire-hits" if loss else "bataille.melee.fire-misses"
        numbers = {"value": aimed.value, "defence": aimed.defence, "column": aimed.column}
        numbers |= {**shown_roll(battle, roll, aimed.mods), **battle.basis("fire")}
        battle.rule("B8.1", code, firers, enemy=targets, loss=loss, **numbers)

    def apply(self, battle: Battle, roll: int, loss: int) -> None:
        firers, targets = self._firers(battle), ids(battle.in_play(self.targets))
        hit, order = self.leaders_hit(battle, roll), battle.unit(targets[0]).order
        if lost := effects.lose(battle, targets, loss):
            left = ids(battle.in_play(targets))
            if battle.charge and left and left != targets:
                battle.set_charge(battle.charge._replace(riders=left))
            battle.push(AfterFire(targets, hexes_of(firers), lost, order))
        hit_leaders(battle, hit, targets, firers, by_fire=True)

    def leaders_hit(self, battle: Battle, roll: int) -> Ids:
        return battle.leaders_with(battle.in_play(self.targets)) if roll >= _LEADER_HIT else ()

    def _firers(self, battle: Battle) -> Stack:
        return battle.in_play(self.firers) if self.rule == "B9.3" else battle.stack(self.firers)

    def _volley(self, battle: Battle) -> Volley:
        return volley(
            battle.position, self._firers(battle), battle.in_play(self.targets), self.value
        )


def drawn_by_step(battle: Battle, to: tuple[Hex, ...]) -> list[Shot]:
    """The shots of the squares that the charger enters or leaves. Its target holds them (B2.8)."""
    riders = battle.charging.riders
    firing = movement.squares_firing(battle.ground, battle.pose.at, to)
    return [Shot("B2.8", ids(square), riders) for square in firing if square != battle.target]


@dataclass(frozen=True, slots=True)
class AfterFire(Task):
    """Call for a morale check of cavalry or guns for each increment `lost` to fire.

    `order` is the target's before the shot.
    """

    targets: Ids
    firers: tuple[Hex, ...]
    lost: int
    order: str

    def run(self, battle: Battle) -> None:
        left = battle.in_play(self.targets)
        if left and left[0].order == "routed" != self.order:
            # It has run already, at the loss of its leader.
            return
        if not left:
            drive_off(battle, self.targets, self.firers)
        elif left[0].arm == "infantry":
            battle.rule("B9.3", "bataille.fire.own-checks", ids(left))
            melees.lapse(battle)
        else:
            melees.lapse(battle)
            battle.push(ForcedCheck("B8.1", ids(left), self.firers, self.lost))


@dataclass(frozen=True, slots=True)
class Fire(Action):
    """A shot in the fire phase. A stack fires as one (B0.8), or one unit alone with a `value`."""

    verb = "fire"

    unit: str
    enemy: str
    value: Fraction | None = None

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) not in (2, 3):
            raise step.malformed("fire ID TARGET [VALUE]")
        unit, enemy = (notation.unit(battle, word).id for word in step.words[:2])
        return cls(unit, enemy, read_exact(step.words[2]) if step.words[2:] else None)

    def words(self, battle: Battle) -> Ids:
        return self.unit, self.enemy, *(() if self.value is None else (str(self.value),))

    def by(self, battle: Battle) -> Ids:
        return (self.unit,)

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, target=self.enemy)

    def barred(self, battle: Battle) -> Barred | None:
        unit, enemy, stack = battle.unit(self.unit), battle.unit(self.enemy), self._firers(battle)
        if battle.phase != "fire":
            return Barred("B9.3", "bataille.fire.other-phase")
        if not unit.at:
            return Barred("B9.3", "bataille.declare.out-of-play")
        if not enemy.at or enemy.side == unit.side:
            return Barred("B9.3", "bataille.fire.no-enemy")
        if unit not in stack:
            return Barred("B9.3", "bataille.fire.once")
        silent = all(one.formation == "limbered" or one.order == "routed" for one in stack)
        if silent or not (fire_value(stack) if self.value is None else self.value):
            return Barred("B8.1", "bataille.fire.no-value")
        return None

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        if barred := self.barred(battle):
            raise battle.refusal(barred, battle.unit(self.unit), enemy=self.enemy)
        firers, targets = ids(self._firers(battle)), ids(battle.stack((self.enemy,)))
        battle.remember(fired=battle.so_far.fired.union(product(firers, targets)))
        battle.push(Shot("B9.3", firers, targets, self.value))
        return True

    def _firers(self, battle: Battle) -> Stack:
        done = {unit for unit, _ in battle.so_far.fired}
        stack = (battle.stack if self.value is None else battle.in_play)((self.unit,))
        return tuple([unit for unit in stack if unit.id not in done])
