"""The steps `charge` and `move`: declaring and paying (W3), and the result (W4.8, W5)."""

from __future__ import annotations

from dataclasses import replace

from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, number
from chargeline.warmachine.melee import points
from chargeline.warmachine.moving.course import RUN_UP
from chargeline.warmachine.moving.movement import charge_move
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import activating, declaring, units
from chargeline.warmachine.referee.attacking import is_trooper
from chargeline.warmachine.referee.desk import Desk
from chargeline.warmachine.referee.placing import set_down
from chargeline.warmachine.referee.sighting import explain_sight
from chargeline.warmachine.referee.state import Charge
from chargeline.warmachine.table.geometry import EPS, heading_to
from chargeline.warmachine.table.measuring import distance, in_melee_range, melee_range

_INTERRUPTIONS = ("pushed", "slammed", "thrown", "placed")
MOVE = "move HEADING|direct [INCHES [pushed|slammed|thrown|placed X Y]]"


def declare(desk: Desk, step: Step) -> None:
    by, at = step.words
    charger, target = desk.model(by), desk.model(at)
    under_way = desk.activation
    if under_way and not (under_way.phase == "fresh" and charger.id in under_way.members):
        activating.end(desk)
        charger, target = desk.model(by), desk.model(at)
    if refusal := declaring.refusal(desk.position, charger, target):
        raise refusal
    if desk.activation is None:
        activating.begin(desk, charger)
    pair = {"model": charger.id, "target": target.id}
    desk.say("W3.5", "warmachine.charge.declared", **pair)
    if len(desk.acting.members) > 1:
        desk.say("W6.1", "warmachine.units.leads", model=charger.id, unit=charger.unit)
    desk.say("W1.2", "warmachine.charge.gap", **pair, gap=distance(charger, target))
    if len({weapon.range for weapon in charger.weapons}) > 1:
        desk.say("W1.4", "warmachine.charge.longest", model=charger.id, range=melee_range(charger))
    explain_sight(desk, charger, target)
    _pay(desk, charger)
    desk.say_not_counted(*map(desk.model, desk.acting.members), target)
    desk.update(phase="move", charge=Charge(charger.id, target.id, charger.at))


def move(desk: Desk, step: Step) -> None:
    words = step.words
    charger, target = desk.model(desk.charge.by), desk.model(desk.charge.target)
    direct = fold(words[0]) == "direct"
    heading = heading_to(charger.at, target.at) if direct else number(words[0]) % 360
    inches = number(words[1]) if len(words) > 1 else None
    if inches is not None and inches < 0:
        raise step.malformed(MOVE)
    how = fold(words[2]) if len(words) == 5 else None
    if how is not None and how not in _INTERRUPTIONS:
        raise unknown(words[2], _INTERRUPTIONS, "value")
    landing = (number(words[3]), number(words[4])) if how else None

    made = charge_move(desk.position, charger, target, heading, inches, how is not None)
    desk.rulings += made.rulings
    desk.update_charge(
        start=charger.at, end=made.end, advanced=made.advanced, contacts=made.contacts
    )
    desk.put(replace(charger, at=made.end))
    if landing:
        path = {"from": made.end, "to": landing, "advanced": made.advanced}
        desk.say("W4.8", "warmachine.charge.interrupted", model=charger.id, how=how, **path)
        set_down(desk, replace(charger, at=landing))
    _judge(desk)


def recheck(desk: Desk) -> None:
    """Bring a charge up to date after something from outside it has changed the table."""
    if desk.activation is None:
        return
    if desk.acting.phase == "place":
        units.carry_on(desk)
    elif desk.acting.phase == "move":
        charger, target = desk.model(desk.charge.by), desk.model(desk.charge.target)
        # W4.2: no heading is left that would bring the target into melee range.
        if charger.destroyed or target.destroyed or melee_range(charger) is None:
            desk.update_charge(start=charger.at, end=charger.at, result="failed")
            desk.say("W5.2", "warmachine.charge.void", model=charger.id, target=target.id)
            units.after_move(desk)


def earns_charge_attack(advanced: float) -> bool:
    return advanced >= RUN_UP - EPS


def _pay(desk: Desk, charger: Model) -> None:
    fee = declaring.fee(charger)
    if fee is None:
        return
    if rule := declaring.waiver(charger):
        desk.say(f"W8.{rule}", "warmachine.charge.free", model=charger.id, why=rule)
        return
    paid = points.pay(charger, fee)
    desk.put(paid)
    if fee == "focus":
        desk.say("W3.6", "warmachine.charge.focus", model=paid.id, left=paid.focus)
    else:
        code = "warmachine.charge.forced"
        desk.say("W3.6", code, model=paid.id, fury=paid.fury, most=paid.max_fury)


def _judge(desk: Desk) -> None:
    charger, target = desk.model(desk.charge.by), desk.model(desk.charge.target)
    gap, reach, advanced = distance(charger, target), melee_range(charger), desk.charge.advanced
    data = {"model": charger.id, "target": target.id, "gap": gap, "range": reach}
    if not in_melee_range(charger, target):
        desk.update_charge(result="failed")
        desk.say("W5.2", "warmachine.charge.failed", **data, short=gap - (reach or 0))
        units.after_move(desk)
        return
    desk.update_charge(result="success")
    desk.say("W5.1", "warmachine.charge.succeeded", **data)
    trooper = is_trooper(charger)
    if not earns_charge_attack(advanced):
        rule = "W6.5" if trooper else "W5.5"
        desk.say(rule, "warmachine.charge.too-short", model=charger.id, advanced=advanced)
    elif trooper:
        charged = units.charged(desk.position, charger)
        desk.update(charged=frozenset(charged))
        desk.say("W6.5", "warmachine.units.earned", advanced=advanced, others=charged)
    else:
        desk.update(charged=frozenset({target.id}))
        code = "warmachine.charge.earned"
        desk.say("W5.5", code, model=charger.id, target=target.id, advanced=advanced)
    units.after_move(desk)
