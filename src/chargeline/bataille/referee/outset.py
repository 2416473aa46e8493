"""The beginning and the end of a charge: naming the chargers, setting out, and tiring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from chargeline.bataille import movement, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Unit
from chargeline.bataille.referee import due, harm
from chargeline.bataille.referee.charge import Charge, Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.strength import is_light


def charge_bar(desk: Desk, unit: Unit) -> Bar | None:
    if bar := reach.charge_bar(desk.position, unit):
        return bar
    if desk.has_melee(unit.id):
        return due.MELEE_DUE
    if desk.named is not None and unit.id not in desk.named:
        return Bar("B3.1", "bataille.declare.not-named")
    return None


def declare(desk: Desk, units: Stack) -> None:
    """More may be named until the first charge sets out (B3.1)."""
    for unit in units:
        if bar := reach.charge_bar(desk.position, unit):
            raise wording.refusal(bar, desk.position, unit)
    if desk.charges:
        raise wording.refusal(Bar("B3.1", "bataille.declare.too-late"), desk.position, units[0])
    desk.named = frozenset(ids(units)) | (desk.named or frozenset())
    desk.rule("B3.1", "bataille.declare.named", ids(units))
    desk.rule("B2.3", "bataille.declare.need-not", ids(units))


def charge(desk: Desk, riders: Stack, leader: str | None) -> None:
    for unit in riders:
        if bar := charge_bar(desk, unit):
            raise wording.refusal(bar, desk.position, unit)
    check_party(desk, riders, leader)
    if desk.named is None:
        desk.named = frozenset(ids(riders))
    set_out(desk, "charge", riders, leader)
    desk.go_to("start")


def check_party(desk: Desk, riders: Stack, leader: str | None) -> None:
    if bar := reach.party_bar(desk.position, riders, desk.leader(leader) if leader else None):
        raise wording.refusal(bar, desk.position, riders[0], units=ids(riders), leader=leader)


def parties(desk: Desk, fit: Sequence[Unit], heads: Stack) -> Iterator[tuple[Stack, str | None]]:
    """Every way for one of `heads` to ride, alone or with a leader and later units of `fit`."""
    for head in heads:
        yield (head,), None
        for leader in desk.leaders_with((head,)):
            yield (head,), leader
    for head in heads:
        for leader in desk.leaders_with((head,)):
            chief, place = desk.leader(leader), desk.setup.places
            mates = [
                unit
                for unit in fit
                if place[unit.id] > place[head.id]
                and not reach.party_bar(desk.position, (head, unit), chief)
            ]
            for size in range(len(mates), 0, -1):
                for others in combinations(mates, size):
                    yield (head, *others), leader


def spell_party(verb: str, riders: Ids, leader: str | None) -> str:
    return " ".join((verb, *riders, *(("with", leader) if leader else ())))


def set_out(
    desk: Desk, kind: Literal["charge", "opportunity"], riders: Stack, leader: str | None
) -> None:
    pose, units = movement.pose_of(riders[0]), ids(riders)
    before = tuple([(unit.id, unit.readiness) for unit in riders])
    cost = movement.starting_cost(pose)
    desk.set_charge(Charge(desk.charges, kind, units, leader, pose.at, cost, before))
    desk.charges += 1
    desk.events = frozenset()
    desk.note(desk.charging.number, {"by": units, "kind": kind, "pose": pose})
    if leader:
        desk.rule("B2.2", "bataille.declare.led", units, leader=leader)
    weight = "light" if is_light(riders[0]) else "heavy"
    desk.rule("B0.4", "bataille.declare.weight", units, movement=riders[0].movement, weight=weight)
    added = desk.setup.position.chart.charge_mp
    fastest = max([movement.allowance(desk.setup.position, unit) for unit in riders]) - added
    code = "bataille.declare.sets-out-in-line" if cost else "bataille.declare.sets-out"
    desk.rule("B2.10", code, units, movement=fastest, added=added, line=cost, mp=desk.mp_left)


def leave_behind(desk: Desk, cost: int) -> None:
    """Those who cannot pay the next step stay where they are (B2.2)."""
    charge = desk.charging
    slow = [unit for unit in desk.riders if desk.mp_of(unit) < cost] if charge.riders[1:] else []
    for unit in slow:
        data = {"hex": desk.spell(unit.at), "mp": desk.mp_of(unit), "cost": cost}
        desk.rule("B2.2", "bataille.move.left-behind", (unit.id,), **data)
    if slow:
        going = tuple([unit for unit in charge.riders if unit not in ids(slow)])
        desk.set_charge(charge._replace(riders=going))
        harm.tire(desk, ids(slow))


def end(desk: Desk, result: Literal["contact", "broke", "repulsed", "failed"]) -> None:
    """Tire all who rode, and list the charge with the first result that fits."""
    charge = desk.charging
    if result != "contact" and "broke" in desk.events:
        result = "broke"
    desk.events |= {result}
    if not desk.quiet:
        desk.note(charge.number, {"result": result, "mp-left": desk.mp_left})
    desk.set_charge(None)
    desk.go_to("ride")
    rode = (*charge.riders, *(charge.exchange.reactors if charge.exchange else ()))
    harm.tire(desk, rode)
    if left := ids(desk.living(rode)):
        desk.rule("B8.8", "bataille.declare.tires", left)
