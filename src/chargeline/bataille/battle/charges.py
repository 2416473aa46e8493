"""What charges of every kind share: who may ride together, setting out, and tiring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, Self

from chargeline.bataille import legality, movement
from chargeline.bataille.battle import effects, melees, notation
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.battle.working_state import Battle, Charge
from chargeline.bataille.ground import Barred
from chargeline.bataille.pieces import Unit, is_light
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class GroupAction(Action):
    """A step written `VERB ID… [with LEADER]`."""

    units: Ids
    leader: str | None = None

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(*notation.group(battle, step))

    def words(self, battle: Battle) -> Ids:
        return (*self.units, "with", self.leader) if self.leader else self.units

    def by(self, battle: Battle) -> Ids:
        return self.units

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, leader=self.leader)

    def riders(self, battle: Battle) -> Stack:
        return tuple(map(battle.unit, self.units))


def charge_barred(battle: Battle, unit: Unit) -> Barred | None:
    if barred := legality.charge_barred(battle.position, unit):
        return barred
    if battle.has_melee(unit.id):
        return melees.MELEE_DUE
    if (named := battle.so_far.named) is not None and unit.id not in named:
        return Barred("B3.1", "bataille.declare.not-named")
    return None


def fit_to_charge(battle: Battle) -> Stack:
    return tuple([unit for unit in battle.units if not charge_barred(battle, unit)])


def check_group(battle: Battle, riders: Stack, leader: str | None) -> None:
    if barred := legality.group_barred(
        battle.position, riders, battle.leader(leader) if leader else None
    ):
        raise battle.refusal(barred, riders[0], units=ids(riders), leader=leader)


def groups(battle: Battle, fit: Sequence[Unit], heads: Stack) -> Iterator[tuple[Stack, str | None]]:
    """Every group that one of `heads` can lead: itself alone, or with a leader and later units."""
    for head in heads:
        yield (head,), None
        for leader in battle.leaders_with((head,)):
            yield (head,), leader
    for head in heads:
        for leader in battle.leaders_with((head,)):
            chief, place = battle.leader(leader), battle.setup.places
            mates = [
                unit
                for unit in fit
                if place[unit.id] > place[head.id]
                and not legality.group_barred(battle.position, (head, unit), chief)
            ]
            for size in range(len(mates), 0, -1):
                for others in combinations(mates, size):
                    yield (head, *others), leader


def set_out(
    battle: Battle, kind: Literal["charge", "opportunity"], riders: Stack, leader: str | None
) -> None:
    pose, units = movement.pose_of(riders[0]), ids(riders)
    before = tuple([(unit.id, unit.readiness) for unit in riders])
    cost = movement.starting_cost(pose)
    battle.set_charge(Charge(battle.charges, kind, units, leader, pose.at, cost, before))
    battle.charges += 1
    battle.events = frozenset()
    battle.exert(units)
    battle.report_charge(battle.charging.number, {"by": units, "kind": kind, "pose": pose})
    if leader:
        battle.rule("B2.2", "bataille.declare.led", units, leader=leader)
    weight = "light" if is_light(riders[0]) else "heavy"
    top = {"top": units[0], "movement": riders[0].movement, "weight": weight}
    battle.rule("B0.4", "bataille.declare.weight", units, **top)
    added = battle.setup.position.chart.charge_mp
    fastest = max([movement.allowance(battle.setup.position, unit) for unit in riders]) - added
    code = "bataille.declare.sets-out-in-line" if cost else "bataille.declare.sets-out"
    battle.rule("B2.10", code, units, movement=fastest, added=added, line=cost, mp=battle.mp_left)


def leave_behind(battle: Battle, cost: int) -> None:
    """Drop from the charge the units that cannot pay for the next step (B2.2)."""
    charge = battle.charging
    slow = (
        [unit for unit in battle.riders if battle.mp_of(unit) < cost] if charge.riders[1:] else []
    )
    for unit in slow:
        data = {"hex": battle.spell(unit.at), "mp": battle.mp_of(unit), "cost": cost}
        battle.rule("B2.2", "bataille.move.left-behind", (unit.id,), **data)
    if slow:
        going = tuple([unit for unit in charge.riders if unit not in ids(slow)])
        battle.set_charge(charge._replace(riders=going))
        effects.tire(battle, ids(slow))


def end(battle: Battle, result: Literal["contact", "broke", "repulsed", "failed"]) -> None:
    """End the charge and tire its riders.

    If it made no contact but broke an enemy, its result is `broke`.
    """
    charge = battle.charging
    if result != "contact" and "broke" in battle.events:
        result = "broke"
    battle.events |= {result}
    if not battle.quiet:
        battle.report_charge(charge.number, {"result": result, "mp-left": battle.mp_left})
    battle.set_charge(None)
    battle.go_to("ride")
    rode = (*charge.riders, *(charge.exchange.reactors if charge.exchange else ()))
    effects.tire(battle, rode)
    if left := ids(battle.in_play(rode)):
        battle.rule("B8.8", "bataille.declare.tires", left)
