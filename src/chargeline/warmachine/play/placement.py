"""W6: what follows the charge move. A model on its own is a unit with nobody to place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from chargeline.core.agenda import Task
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.warmachine.melee import wounds
from chargeline.warmachine.play import activating, spots
from chargeline.warmachine.play.activation import is_trooper
from chargeline.warmachine.play.state import Play, Stage, with_status
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.sight.engagement import engagers
from chargeline.warmachine.special_rules import SLIP_AWAY, first_held
from chargeline.warmachine.table.measuring import (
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


def after_move(play: Play) -> None:
    """The mover has ended its move. Its unit-mates are yet to be placed."""
    mates = unit_mates(play.position, _mover(play))
    engaged = []
    if play.charge.result == "success":
        for mate in mates:
            if others := tuple(enemy.id for enemy in engagers(play.position, mate)):
                engaged.append((mate.id, others))
                play.say("W1.5", "warmachine.units.engaged", model=mate.id, others=others)
    play.update(phase="place", unplaced=tuple(mate.id for mate in mates), engaged=tuple(engaged))
    play.push(Placement(), EndOfMovement())


@dataclass(frozen=True, slots=True)
class Placement(Stage):
    """It waits only on the table that it has `checked` for troopers with no spot left."""

    purpose: ClassVar[str] = "place"

    checked: Position | None = field(default=None, compare=False, repr=False)

    def waits(self, play: Play) -> bool:
        return self.checked is play.position

    def run(self, play: Play) -> None:
        mover = _mover(play)
        waiting = [model for model in map(play.model, play.unplaced) if not model.destroyed]
        if mover.destroyed:
            _stay(play, mover, waiting)
            waiting = []
        for trooper in spots.stranded(play.position, mover, waiting):
            _destroy(play, mover, trooper)
        play.update(unplaced=tuple(one.id for one in waiting if not play.model(one.id).destroyed))
        if play.unplaced:
            play.push(Placement(play.position))

    def about(self, play: Play) -> tuple[str, ...]:
        return play.unplaced


def place_first(play: Play) -> Refusal | None:
    """The refusal for a step that must wait until the troopers are placed."""
    if not isinstance(play.top, Placement):
        return None
    return OutOfTurn(None, "warmachine.units.place-first", play.unplaced, {"others": play.unplaced})


@dataclass(frozen=True, slots=True)
class EndOfMovement(Task[Play]):
    """Everyone is placed: the activation ends, or goes on to its Combat Actions."""

    def run(self, play: Play) -> None:
        mover = _mover(play)
        if play.charge.result == "failed":
            if is_trooper(mover):
                play.say("W6.3", "warmachine.units.failed", mover=mover.id)
            activating.close(play)
            return
        play.update(phase="fight")
        if is_trooper(mover):
            for model in map(play.model, play.acting.members):
                if not model.destroyed and (rule := _forfeit(play, model)):
                    play.put(with_status(model, "forfeit-action"))
                    play.update_charge(forfeits=(*play.charge.forfeits, (model.id, rule)))


def _mover(play: Play) -> Model:
    assert play.acting.mover is not None
    return play.model(play.acting.mover)


def _stay(play: Play, mover: Model, waiting: list[Model]) -> None:
    """With no mover to be placed around, a trooper's only spot is where it stands."""
    if waiting:
        others = [trooper.id for trooper in waiting]
        play.say("W6.2", "warmachine.units.mover-gone", mover=mover.id, others=others)
    for trooper in waiting:
        if overlap(play.position, trooper):
            _destroy(play, mover, trooper)


def _destroy(play: Play, mover: Model, trooper: Model) -> None:
    play.put(wounds.destroy(trooper))
    within = spots.radius(mover)
    play.say("W6.2", "warmachine.units.no-spot", model=trooper.id, mover=mover.id, within=within)


def _forfeit(play: Play, trooper: Model) -> str | None:
    """The rule by which a placed trooper forfeits its Combat Action, if one does."""
    engaged_by = map(play.model, dict(play.acting.engaged).get(trooper.id, ()))
    left = [one for one in engaged_by if not (one.destroyed or in_melee_range(one, trooper))]
    if held := holders(trooper, left):
        others = [one.id for one in held]
        play.say("W6.7", "warmachine.units.disengaged", model=trooper.id, others=others)
        return "W6.7"
    if left:
        why = _slips_away(trooper) or "incorporeal"
        others = [one.id for one in left]
        play.say(f"W8.{why}", "warmachine.units.slips", model=trooper.id, others=others, why=why)
    if not any(in_melee_range(trooper, enemy) for enemy in enemies(play.position, trooper)):
        play.say("W6.4", "warmachine.units.no-enemy", model=trooper.id)
        return "W6.4"
    return None


def _slips_away(trooper: Model) -> str | None:
    return first_held(SLIP_AWAY, trooper.rules)
