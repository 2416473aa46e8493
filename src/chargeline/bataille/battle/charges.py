"""What charges of every kind share: who may ride together, setting out, and tiring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, Self

from chargeline.bataille import movement, reach, wording
from chargeline.bataille.battle import harm, melees, notation
from chargeline.bataille.battle.records import Charge
from chargeline.bataille.battle.state import Battle
from chargeline.bataille.battle.tasks import Action
from chargeline.bataille.ground import Bar
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.strength import is_light
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class PartyAction(Action):
    """`VERB ID… [with LEADER]`"""

    units: Ids
    leader: str | None = None

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        return cls(*notation.party(battle, step))

    def words(self, battle: Battle) -> Ids:
        return (*self.units, "with", self.leader) if self.leader else self.units

    def by(self, battle: Battle) -> Ids:
        return self.units

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, leader=self.leader)

    def riders(self, battle: Battle) -> Stack:
        return tuple(map(battle.unit, self.units))


def charge_bar(battle: Battle, unit: Unit) -> Bar | None:
    if bar := reach.charge_bar(battle.position, unit):
        return bar
    if battle.has_melee(unit.id):
        return melees.MELEE_DUE
    if (named := battle.so_far.named) is not None and unit.id not in named:
        return Bar("B3.1", "bataille.declare.not-named")
    return None


def fit_to_charge(battle: Battle) -> Stack:
    return tuple([unit for unit in battle.units if not charge_bar(battle, unit)])


def check_party(battle: Battle, riders: Stack, leader: str | None) -> None:
    if bar := reach.party_bar(battle.position, riders, battle.leader(leader) if leader else None):
        raise wording.refusal(bar, battle.position, riders[0], units=ids(riders), leader=leader)


def parties(
    battle: Battle, fit: Sequence[Unit], heads: Stack
) -> Iterator[tuple[Stack, str | None]]:
    """Every way for one of `heads` to ride, alone or with a leader and later units of `fit`."""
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
                and not reach.party_bar(battle.position, (head, unit), chief)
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
    battle.note(battle.charging.number, {"by": units, "kind": kind, "pose": pose})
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
    """Those who cannot pay the next step stay where they are (B2.2)."""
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
        harm.tire(battle, ids(slow))


def end(battle: Battle, result: Literal["contact", "broke", "repulsed", "failed"]) -> None:
    """Tire all who rode, and list the charge with the first result that fits."""
    charge = battle.charging
    if result != "contact" and "broke" in battle.events:
        result = "broke"
    battle.events |= {result}
    if not battle.quiet:
        battle.note(charge.number, {"result": result, "mp-left": battle.mp_left})
    battle.set_charge(None)
    battle.go_to("ride")
    rode = (*charge.riders, *(charge.exchange.reactors if charge.exchange else ()))
    harm.tire(battle, rode)
    if left := ids(battle.living(rode)):
        battle.rule("B8.8", "bataille.declare.tires", left)
