"""Reading a step, splitting a ride into its hexes, and the steps open when nothing is awaited."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from chargeline.bataille import hexes
from chargeline.bataille.actions import march
from chargeline.bataille.actions.charge import Declare, StartCharge
from chargeline.bataille.actions.edit import Damage, Remove, SetField
from chargeline.bataille.actions.fire import Fire
from chargeline.bataille.actions.manoeuvre import ChangeFormation, WheelLine, read_route
from chargeline.bataille.actions.march import March
from chargeline.bataille.actions.melee import Fight, NoMelee
from chargeline.bataille.actions.move import MoveTo
from chargeline.bataille.actions.next_phase import NextPhase, unfought
from chargeline.bataille.actions.opportunity import Opportunity
from chargeline.bataille.actions.pursue import Halt, Pursue
from chargeline.bataille.actions.rally import Rally
from chargeline.bataille.actions.react import React
from chargeline.bataille.actions.retire import Retire
from chargeline.bataille.actions.retreat import RetreatBy
from chargeline.bataille.actions.square import TrySquare
from chargeline.bataille.actions.standing import Standing, orders_for
from chargeline.bataille.actions.target import Target
from chargeline.bataille.battle import charges, notation
from chargeline.bataille.battle.notation import Place
from chargeline.bataille.battle.tasks import Action, Mover, Roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import ids
from chargeline.core.agenda import MOST_CHOICES
from chargeline.core.errors import BadScenario
from chargeline.core.limits import LIMITS
from chargeline.core.names import unknown
from chargeline.core.steps import Step

ACTIONS: dict[str, type[Action]] = {
    action.verb: action
    for action in (
        *(Declare, StartCharge, MoveTo, WheelLine, ChangeFormation, Target, Halt, Pursue),
        *(TrySquare, React, Opportunity, Retire, RetreatBy),
        *(March, Fire, Fight, NoMelee, Rally, NextPhase, Standing, SetField, Damage, Remove),
    )
}


def parse(battle: Battle, step: Step) -> Action:
    if step.verb not in ACTIONS:
        raise unknown(step.verb, (*ACTIONS, "roll", "pass"), "step")
    return ACTIONS[step.verb].parse(battle, step)


def split(battle: Battle, step: Step) -> list[Action]:
    """One action for each hex, wheel and change of formation. Empty for any other step."""
    if step.verb == March.verb:
        return [*March.parse(battle, step).parts(battle)]
    if step.verb != MoveTo.verb or not battle.charge:
        return []
    words, mover = notation.mover(battle, step.words)
    if mover is None:
        task = battle.top
        mover = (task.about(battle) if isinstance(task, Mover) else battle.charge.riders)[0]
    if not words or words[0].lower() == "ahead" or not battle.unit(mover).at:
        count = min(MoveTo.parse(battle, step).ahead, LIMITS["map"])
        return [MoveTo((), 1, mover)] * count
    parts = read_route(battle, battle.unit(mover).at, words)
    return [replace(part, mover=mover) if isinstance(part, MoveTo) else part for part in parts]


def open_actions(battle: Battle) -> Iterator[Action]:
    """What would be accepted between charges."""
    for attack in battle.melees:
        first = battle.in_play(attack.attackers)[0].id
        yield from (Fight(first), NoMelee(first)) if attack.optional else (Fight(first),)
    yield from _charges(battle)
    for unit in battle.units:
        if not march.marcher_barred(battle, unit):
            yield from _marches(battle, unit, [(to, None) for to in hexes.neighbours(unit.at[0])])
        if battle.phase == "fire":
            yield from _shots(battle, unit)
        if battle.phase == "recovery" and not Rally(unit.id).barred(battle):
            yield Rally(unit.id)
    if not unfought(battle):
        yield NextPhase()


def further_actions(battle: Battle, unit: Unit) -> Iterator[Action]:
    """What one unit may do that is too much to list for all: turns in place, and orders."""
    if not (battle.agenda or march.marcher_barred(battle, unit)):
        yield from _marches(battle, unit, [(unit.at[0], hour) for hour in range(1, 13)])
    if unit.at and not isinstance(battle.top, Roll):
        yield from orders_for(unit)
        if any(order.holder == unit.id for order in battle.orders):
            yield Standing(unit.id)


def _charges(battle: Battle) -> Iterator[Action]:
    fit = tuple([unit for unit in charges.fit_to_charge(battle) if unit.movement is not None])
    for riders, leader in islice(charges.groups(battle, fit, fit), len(fit) + MOST_CHOICES):
        yield StartCharge(ids(riders), leader)
    everyone = Declare(ids(fit))
    fits = len(everyone.spell(battle)) <= LIMITS["step-length"]
    if fit[1:] and battle.so_far.named is None and fits:
        yield everyone


def _marches(battle: Battle, unit: Unit, places: Sequence[Place]) -> Iterator[Action]:
    for to, facing in places:
        at = march.marched(battle, unit, to, facing or unit.facing)
        if not isinstance(at, Barred) and not march.crowding_barred(battle, replace(unit, at=at)):
            yield March(unit.id, ((to, facing),))


def _shots(battle: Battle, unit: Unit) -> Iterator[Action]:
    """A unit's shots at adjacent enemies. Others may be typed, as range is the players' word."""
    if not unit.at or battle.stack((unit.id,))[0] is not unit:
        return
    for enemy in battle.units:
        if enemy.at and enemy.side != unit.side and hexes.gap(unit.at, enemy.at) <= 1:
            # A unit whose file gives no fire value is not offered.
            with suppress(BadScenario):
                shot = Fire(unit.id, enemy.id)
                if battle.stack((enemy.id,))[0] is enemy and not shot.barred(battle):
                    yield shot
