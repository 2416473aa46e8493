"""An enemy that a charge has routed, and the recall of the cavalry (B4, B7.6, B7.7)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from chargeline.bataille import legality
from chargeline.bataille.actions import pursue
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.battle import effects
from chargeline.bataille.battle.tasks import Roll, Task, shown_sum
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.dice import Mod, total
from chargeline.bataille.modifiers import counted
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Ids


def break_stack(battle: Battle, stack: Stack, rolls_recall: bool = True) -> None:
    """Rout a stack, and put its retreat and the cavalry's recall on the agenda."""
    charge, units, leaders = battle.charging, ids(stack), battle.leaders_with(stack)
    struck = not set(units).isdisjoint(charge.target) and legality.in_contact(
        battle.ground, battle.pose, hexes_of(stack)
    )
    effects.set_order(battle, units, "routed")
    battle.events |= {"broke"}
    if charge.target and set(units).isdisjoint(charge.target):
        battle.rule("B4.2", "bataille.target.lapses", charge.riders, enemy=charge.target)
    battle.amend(target=(), fugitives=units, trampled=False)
    if struck and battle.options.trample == "first-contact":
        pursue.trample(battle, "B4.4")
    battle.go_to("recalled")
    after: Task = Recall() if rolls_recall else FreeRecall()
    if charge.kind == "opportunity":
        after = RideDown()
    battle.push(Retreat(units, leaders, battle.pose.at), after)


@dataclass(frozen=True, slots=True)
class RideDown(Task):
    """An opportunity charge pursues before it rolls for recall (B7.6)."""

    def run(self, battle: Battle) -> None:
        battle.push(Recall(pursue.chase(battle, pursue.default_route(battle), "B7.6")))


@dataclass(frozen=True, slots=True)
class FreeRecall(Task):
    """Cavalry that scatters skirmishers is recalled with no roll (B3.11)."""

    def run(self, battle: Battle) -> None:
        battle.rule("B3.11", "bataille.rout.recalled-anyway", battle.charging.riders)
        _set_recall(battle, True)
        _offer_choice(battle)


@dataclass(frozen=True, slots=True)
class Recall(Roll):
    """The recall roll (B4.2). `caught` says how an opportunity charge's pursuit has ended."""

    purpose = "recall"
    dice = 1

    caught: bool = False

    def about(self, battle: Battle) -> Ids:
        return battle.charging.riders

    def reader(self, battle: Battle) -> Callable[[int], bool]:
        needed, mods = _terms(battle)
        least = needed - total(mods)
        return lambda roll: roll >= least

    def announce(self, battle: Battle, roll: int) -> None:
        needed, mods = _terms(battle)
        result = roll + total(mods)
        code = "bataille.rout.recalled" if result >= needed else "bataille.rout.not-recalled"
        numbers = {**shown_sum(roll, mods, result), **battle.basis("recall", battle.riders[0])}
        battle.rule("B4.2", code, battle.charging.riders, needed=needed, **numbers)

    def apply(self, battle: Battle, roll: int, recalled: bool) -> None:
        _set_recall(battle, recalled)
        if battle.charging.kind == "opportunity":
            pursue.finish(battle, self.caught)
        elif recalled:
            _offer_choice(battle)
        else:
            battle.rule("B4.6", "bataille.pursuit.must", battle.charging.riders)
            pursue.finish(battle, pursue.chase(battle, pursue.default_route(battle)))


def _terms(battle: Battle) -> tuple[int, tuple[Mod, ...]]:
    first, position = battle.riders[0], battle.setup.position
    leader = battle.leader(battle.charging.leader) if battle.charging.leader else None
    helps = bool(leader and leader.at in first.at and (leader.cavalry or 0) > 0)
    mods = counted((Mod("leader", int(helps)), Mod("mods", first.mods.recall)))
    return position.chart.recall_on(first, position.allies), mods


def _set_recall(battle: Battle, recalled: bool) -> None:
    battle.amend(recalled=recalled, passed=frozenset())
    battle.report_charge(battle.charging.number, {"recalled": recalled})


def _offer_choice(battle: Battle) -> None:
    battle.rule("B4.3", "bataille.rout.free-to-choose", battle.charging.riders, mp=battle.mp_left)
    battle.go_to("recalled")
