"""What happens when the charger reaches its target (B3.4 to B3.12, B7.5, B7.8)."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.bataille import legality, movement
from chargeline.bataille.actions import rout
from chargeline.bataille.actions.fire import Shot, drawn_by_step
from chargeline.bataille.actions.retire import RetireWindow
from chargeline.bataille.actions.target import keep_or_lapse
from chargeline.bataille.battle import charges, effects, melees
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import Task
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import Mod
from chargeline.bataille.facing import side_of
from chargeline.bataille.hexes import Hex
from chargeline.bataille.modifiers import stand_modifiers
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, are_foot_skirmishers, hexes_of, ids, is_square
from chargeline.bataille.turn import Ids

MP_FOR_AN_INCREMENT = 3


@dataclass(frozen=True, slots=True)
class Contact(Task):
    """Resolve contact if the charger has reached its target. It comes last in each hex."""

    def run(self, battle: Battle) -> None:
        keep_or_lapse(battle)
        charge, target = battle.charging, battle.target
        if not target and charge.kind == "opportunity":
            charges.end(battle, "failed")
        if not target or not _in_contact(battle):
            return
        first, units = target[0], ids(target)
        rule = "B3.3" if charge.kind == "charge" else "B7.4"
        battle.rule(rule, "bataille.contact.made", charge.riders, enemy=units, mp=battle.mp_left)
        # Cavalry's sides depend on its weight, which no answer needs before the melee.
        known = first.arm != "cavalry" or first.movement is not None
        if known and (side := side_of(first, battle.pose.at)) in ("flank", "rear"):
            battle.rule("B0.5", "bataille.contact.side", units, side=side)
        if charge.kind == "opportunity":
            if first.arm == "cavalry" and first.formation != "skirmish":
                battle.rule("B7.8", "bataille.contact.no-check", units)
                _turn_on_the_charger(battle, "B7.8")
            else:
                battle.push(Stand())
        elif first.arm == "cavalry":
            battle.rule("B3.9", "bataille.contact.no-check", units)
            _close(battle, "B3.9", target, _bonus(battle))
        elif is_square(first):
            battle.push(*drawn_by_step(battle, first.at), IntoSquare())
        elif first.order == "disordered" and not charge.tried.isdisjoint(units):
            _ride_into_disorder(battle, target)
        elif are_foot_skirmishers(target):
            battle.push(RetireWindow())
        else:
            battle.push(Stand())


@dataclass(frozen=True, slots=True)
class Stand(MoraleCheck):
    """The target's morale check at contact (B3.4, B7.5)."""

    purpose = "stand"

    def about(self, battle: Battle) -> Ids:
        return ids(battle.target)

    def modifiers(self, battle: Battle, unit: Unit) -> tuple[Mod, ...]:
        return stand_modifiers(battle.position, unit, battle.riders[0])

    def announce(self, battle: Battle, roll: int) -> None:
        numbers = {**self.numbers(battle, roll), **battle.basis("stand")}
        passed = numbers["passed"]
        code = "bataille.contact.stands" if passed else "bataille.contact.gives-way"
        rule = "B3.4" if battle.charging.kind == "charge" else "B7.5" if passed else "B7.6"
        battle.rule(rule, code, self.about(battle), **numbers)

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        target, ordinary = battle.target, battle.charging.kind == "charge"
        if passed and ordinary:
            _close(battle, "B3.4", target, _bonus(battle))
        elif passed:
            _turn_on_the_charger(battle, "B7.5")
        elif ordinary and _are_guns_alone(target):
            _overrun_guns(battle, target)
        else:
            battle.rule("B3.4" if ordinary else "B7.6", "bataille.contact.routs", ids(target))
            rout.break_stack(battle, target)


@dataclass(frozen=True, slots=True)
class IntoSquare(Task):
    """The free step into the square that is the target, after any other square's fire (B3.6)."""

    def run(self, battle: Battle) -> None:
        square, pose, riders = battle.target, battle.pose, battle.charging.riders
        if not (square and is_square(square[0]) and _in_contact(battle)):
            # The players have stepped in since contact was made.
            battle.go_to("contact")
            return
        bonus, units = _bonus(battle), ids(square)
        battle.amend(came_from=pose.at)
        battle.ride_to(pose._replace(at=square[0].at), 0)
        labels = battle.spell(square[0].at)
        battle.rule("B3.6", "bataille.contact.into-square", riders, enemy=units, hex=labels)
        battle.push(Shot("B3.6", units, riders), InSquare(units, bonus))


@dataclass(frozen=True, slots=True)
class InSquare(Task):
    """End the charge in a melee, once the charger has come through its target's fire."""

    square: Ids
    bonus: bool

    def run(self, battle: Battle) -> None:
        if square := battle.stack(self.square):
            _close(battle, "B3.6", square, self.bonus, battle.charging.came_from)
        else:
            charges.end(battle, "broke")


def _in_contact(battle: Battle) -> bool:
    return legality.in_contact(battle.ground, battle.pose, hexes_of(battle.target))


def _bonus(battle: Battle) -> bool:
    charge, target = battle.charging, battle.target
    if not movement.earns_bonus(battle.pose, charge.run, hexes_of(target)):
        return False
    if charge.reactors.isdisjoint(ids(target)):
        return True
    battle.rule("B6.9", "bataille.reaction.no-bonus", charge.riders, enemy=ids(target))
    return False


def _close(
    battle: Battle, rule: str, target: Stack, bonus: bool, came_from: tuple[Hex, ...] = ()
) -> None:
    """End the charge with a melee due, in which the charger attacks."""
    melees.make_due(battle, rule, battle.riders, target, bonus=bonus, came_from=came_from)
    charges.end(battle, "contact")


def _turn_on_the_charger(battle: Battle, rule: str) -> None:
    """End an opportunity charge with a melee due, in which its target attacks."""
    melees.make_due(battle, rule, battle.target, battle.riders)
    charges.end(battle, "contact")


def _ride_into_disorder(battle: Battle, target: Stack) -> None:
    mp, units, bonus = battle.mp_left, ids(target), _bonus(battle)
    loss = mp // MP_FOR_AN_INCREMENT
    battle.rule("B3.7", "bataille.contact.caught-in-disorder", units, mp=mp, loss=loss)
    effects.lose(battle, units, loss)
    if left := battle.in_play(units):
        _close(battle, "B3.7", left, bonus)
    else:
        charges.end(battle, "broke")


def _are_guns_alone(stack: Stack) -> bool:
    return stack[0].formation == "unlimbered" and all(unit.arm == "artillery" for unit in stack)


def _overrun_guns(battle: Battle, guns: Stack) -> None:
    units = ids(guns)
    if battle.options.guns == "eliminated":
        battle.rule("B3.10", "bataille.contact.guns-eliminated", units)
        for unit in units:
            effects.eliminate(battle, unit)
        charges.end(battle, "broke")
        melees.lapse(battle)
    elif guns[0].order == "good":
        battle.rule("B3.10", "bataille.contact.guns-disordered", units)
        effects.set_order(battle, units, "disordered")
        _close(battle, "B3.10", battle.target, _bonus(battle))
    else:
        battle.rule("B3.10", "bataille.contact.guns-rout", units)
        rout.break_stack(battle, guns)
