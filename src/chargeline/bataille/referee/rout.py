"""An enemy that a charge has routed, and the recall of the cavalry (B4, B7.6, B7.7)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from chargeline.bataille import reach, wording
from chargeline.bataille.charts.dice import Mod, total
from chargeline.bataille.modifiers import counted
from chargeline.bataille.referee import harm, pursuit
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.tasks import Roll, Task
from chargeline.bataille.stacks import Stack, hexes_of, ids


def break_stack(desk: Desk, stack: Stack, rolls_recall: bool = True) -> None:
    """It routs and retreats, and then the cavalry is recalled or is not."""
    charge, units, leaders = desk.charging, ids(stack), desk.leaders_with(stack)
    struck = not set(units).isdisjoint(charge.target) and reach.in_contact(
        desk.ground, desk.pose, hexes_of(stack)
    )
    harm.set_order(desk, units, "routed")
    desk.events |= {"broke"}
    if charge.target and set(units).isdisjoint(charge.target):
        desk.rule("B4.2", "bataille.target.lapses", charge.riders, enemy=charge.target)
    desk.amend(target=(), fugitives=units, trampled=False)
    if struck and desk.setup.position.trample == "first-contact":
        pursuit.trample(desk, "B4.4")
    desk.go_to("recalled")
    after: Task = Recall() if rolls_recall else Rally()
    if charge.kind == "opportunity":
        after = RideDown()
    desk.push(Retreat(units, leaders, desk.pose.at), after)


@dataclass(frozen=True, slots=True)
class RideDown(Task):
    """An opportunity charge pursues before it rolls for recall (B7.6)."""

    def run(self, desk: Desk) -> None:
        desk.push(Recall(pursuit.chase(desk, pursuit.default_route(desk), "B7.6")))


@dataclass(frozen=True, slots=True)
class Rally(Task):
    """Cavalry that scatters skirmishers is recalled with no roll (B3.11)."""

    def run(self, desk: Desk) -> None:
        desk.rule("B3.11", "bataille.rout.recalled-anyway", desk.charging.riders)
        _set_recall(desk, True)
        _offer_choice(desk)


@dataclass(frozen=True, slots=True)
class Recall(Roll):
    """`caught` is an opportunity charge's, which has pursued already."""

    purpose = "recall"
    dice = 1

    caught: bool = False

    def waits(self, desk: Desk) -> bool:
        return True

    def about(self, desk: Desk) -> Ids:
        return desk.charging.riders

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        needed, mods = _terms(desk)
        least = needed - total(mods)
        return lambda roll: roll >= least

    def apply(self, desk: Desk, roll: int) -> None:
        needed, mods = _terms(desk)
        recalled = roll + total(mods) >= needed
        if not desk.quiet:
            desk.rule(
                "B4.2",
                "bataille.rout.recalled" if recalled else "bataille.rout.not-recalled",
                desk.charging.riders,
                needed=needed,
                **harm.worked(roll, mods, roll + total(mods)),
                **wording.basis(desk.position, "recall"),
            )
        _set_recall(desk, recalled)
        if desk.charging.kind == "opportunity":
            pursuit.finish(desk, self.caught)
        elif recalled:
            _offer_choice(desk)
        else:
            desk.rule("B4.6", "bataille.pursuit.must", desk.charging.riders)
            pursuit.finish(desk, pursuit.chase(desk, pursuit.default_route(desk)))


def _terms(desk: Desk) -> tuple[int, tuple[Mod, ...]]:
    first, position = desk.riders[0], desk.setup.position
    leader = desk.leader(desk.charging.leader) if desk.charging.leader else None
    helps = bool(leader and leader.at in first.at and (leader.cavalry or 0) > 0)
    mods = counted((Mod("leader", int(helps)), Mod("mods", first.mods.recall)))
    return position.chart.recall_on(first, position.allies), mods


def _set_recall(desk: Desk, recalled: bool) -> None:
    desk.amend(recalled=recalled, passed=frozenset())
    desk.note(desk.charging.number, {"recalled": recalled})


def _offer_choice(desk: Desk) -> None:
    desk.rule("B4.3", "bataille.rout.free-to-choose", desk.charging.riders, mp=desk.mp_left)
    desk.go_to("recalled")
