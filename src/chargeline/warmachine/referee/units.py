"""W6: what follows the charge move. A model on its own is a unit with nobody to place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from chargeline.warmachine.melee import wounds
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.referee import activating, placing
from chargeline.warmachine.referee.attacking import is_trooper
from chargeline.warmachine.referee.desk import Desk, refuse, with_status
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.special_rules import SLIP_AWAY, first_held
from chargeline.warmachine.table.measuring import (
    distance,
    enemies,
    in_melee_range,
    overlap,
    unit_mates,
)


def charged(position: Position, mover: Model) -> list[str]:
    """W6.5: the enemies at which a trooper's first attack would be a charge attack."""
    foes = enemies(position, mover)
    near = {enemy.id: enemy.unit for enemy in foes if in_melee_range(mover, enemy)}
    units = set(near.values()) - {None} if position.charge_attacks == "unit" else set()
    return [enemy.id for enemy in foes if enemy.id in near or enemy.unit in units]


def holders(trooper: Model, engaged_by: Iterable[Model]) -> list[Model]:
    """W6.7: the engagers in whose melee range it must be placed, or else forfeit."""
    if _slips_away(trooper):
        return []
    return [one for one in engaged_by if not one.destroyed and "incorporeal" not in one.rules]


def after_move(desk: Desk) -> None:
    mates = unit_mates(desk.position, desk.model(desk.charge.by))
    engaged = []
    if desk.charge.result == "success":
        for mate in mates:
            if others := tuple(enemy.id for enemy in engagers(desk.position, mate)):
                engaged.append((mate.id, others))
                desk.say("W1.5", "warmachine.units.engaged", model=mate.id, others=others)
    desk.update(phase="place", unplaced=tuple(mate.id for mate in mates), engaged=tuple(engaged))
    carry_on(desk)


def place(desk: Desk, name: str, at: Point) -> None:
    trooper, mover = desk.living(name), desk.model(desk.charge.by)
    if trooper.id not in desk.unplaced:
        code = "warmachine.units.not-to-place"
        raise refuse("W6.2", code, model=trooper.id, others=desk.unplaced)
    placed = replace(trooper, at=at)
    if refusal := placing.refusal(desk.position, mover, placed, desk.unplaced):
        raise refusal
    gap = distance(placed, mover)
    data = {"model": trooper.id, "mover": mover.id, "from": trooper.at, "to": at, "gap": gap}
    desk.say("W6.2", "warmachine.units.placed", **data)
    if not placing.within_usual_radius(mover, placed):
        code = "warmachine.units.further"
        desk.say("W8.unpredictable-movement", code, mover=mover.id, within=placing.radius(mover))
    placing.set_down(desk, placed)
    desk.update_charge(placed=(*desk.charge.placed, (trooper.id, at)))
    desk.update(unplaced=tuple(other for other in desk.unplaced if other != trooper.id))
    carry_on(desk)


def carry_on(desk: Desk) -> None:
    """Destroy those that have no spot, and go on to the attacks once nobody is left to place."""
    mover = desk.model(desk.charge.by)
    waiting = [model for model in map(desk.model, desk.unplaced) if not model.destroyed]
    if mover.destroyed:
        _stay(desk, mover, waiting)
        waiting = []
    for trooper in placing.stranded(desk.position, mover, waiting):
        _destroy(desk, mover, trooper)
    desk.update(unplaced=tuple(one.id for one in waiting if not desk.model(one.id).destroyed))
    if desk.unplaced:
        return
    if desk.charge.result == "failed":
        if is_trooper(mover):
            desk.say("W6.3", "warmachine.units.failed", mover=mover.id)
        activating.close(desk)
        return
    desk.update(phase="fight")
    if is_trooper(mover):
        for model in map(desk.model, desk.acting.members):
            if not model.destroyed and (rule := _forfeit(desk, model)):
                desk.put(with_status(model, "forfeit-action"))
                desk.update_charge(forfeits=(*desk.charge.forfeits, (model.id, rule)))


def _stay(desk: Desk, mover: Model, waiting: list[Model]) -> None:
    """With no mover to be placed around, a trooper's only spot is where it stands."""
    if waiting:
        others = [trooper.id for trooper in waiting]
        desk.say("W6.2", "warmachine.units.mover-gone", mover=mover.id, others=others)
    for trooper in waiting:
        if overlap(desk.position, trooper):
            _destroy(desk, mover, trooper)


def _destroy(desk: Desk, mover: Model, trooper: Model) -> None:
    desk.put(wounds.destroy(trooper))
    within = placing.radius(mover)
    desk.say("W6.2", "warmachine.units.no-spot", model=trooper.id, mover=mover.id, within=within)


def _forfeit(desk: Desk, trooper: Model) -> str | None:
    """The rule by which a placed trooper forfeits its Combat Action, if one does."""
    engaged_by = map(desk.model, dict(desk.acting.engaged).get(trooper.id, ()))
    left = [one for one in engaged_by if not (one.destroyed or in_melee_range(one, trooper))]
    if held := holders(trooper, left):
        others = [one.id for one in held]
        desk.say("W6.7", "warmachine.units.disengaged", model=trooper.id, others=others)
        return "W6.7"
    if left:
        why = _slips_away(trooper) or "incorporeal"
        others = [one.id for one in left]
        desk.say(f"W8.{why}", "warmachine.units.slips", model=trooper.id, others=others, why=why)
    if not any(in_melee_range(trooper, enemy) for enemy in enemies(desk.position, trooper)):
        desk.say("W6.4", "warmachine.units.no-enemy", model=trooper.id)
        return "W6.4"
    return None


def _slips_away(trooper: Model) -> str | None:
    return first_held(SLIP_AWAY, trooper.rules)
