"""`wheel` and `form`, straight after a move (B2.5, B2.6)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from chargeline.bataille import hexes, movement
from chargeline.bataille.actions import move as moving
from chargeline.bataille.battle import effects, notation
from chargeline.bataille.battle.tasks import Action, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.ground import Barred, Move
from chargeline.bataille.hexes import Hex
from chargeline.bataille.movement import Manoeuvre, Reform, Wheel
from chargeline.bataille.turn import Ids
from chargeline.core.machine import Offer
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Manoeuvring(Action):
    """A wheel or a change of formation."""

    manoeuvre: Manoeuvre

    def spell(self, battle: Battle) -> str:
        return self.manoeuvre.spell(battle.labels)

    def take(self, battle: Battle) -> bool:
        charge = battle.charge
        if charge and charge.exchange and not isinstance(battle.top, FormWindow):
            barred = Barred("B6.8", "bataille.reaction.keeps-formation")
            raise battle.refusal(barred, battle.unit(charge.exchange.reactors[0]))
        # A step that has drawn fire is not made until the dice are rolled.
        waiting = any(isinstance(task, moving.Advance) for task in battle.agenda)
        if charge is None or waiting or not battle.pose.at:
            return False
        wheels = isinstance(self.manoeuvre, Wheel)
        rule, code = ("B2.5", "bataille.move.wheels") if wheels else ("B2.6", "bataille.move.forms")
        move = self._checked(battle, rule)
        battle.pop()
        battle.amend(run=0)
        moving.make(battle, move)
        moving.tell(battle, rule, code, move, formation=move.pose.formation)
        effects.capture_leaders(battle, charge.riders)
        return True

    def _checked(self, battle: Battle, rule: str) -> Move:
        first, poorest, barred = battle.riders[0], min(battle.mps), _place_barred(battle)
        move = movement.manoeuvred(battle.ground, battle.pose, self.manoeuvre)
        if rule == "B2.6" and battle.charging.entered != 1:
            barred = Barred(rule, "bataille.move.first-hex-only")
        if isinstance(move, Barred):
            raise battle.refusal(barred or move, first)
        if not barred and move.cost > poorest:
            short = "B2.10" if move.cost > battle.mp_left else "B2.2"
            barred = Barred(short, "bataille.move.all-must-pay")
        if not barred and not isinstance(battle.top, FormWindow):
            barred = Barred(rule, "bataille.move.straight-after-a-move")
        if barred:
            raise battle.refusal(barred, first, cost=move.cost, mp=poorest)
        return move

    def describe(self, battle: Battle) -> Offer:
        move = movement.manoeuvred(battle.ground, battle.pose, self.manoeuvre)
        assert isinstance(move, Move)
        at, facing, formation = move.pose
        way = self.manoeuvre.way if isinstance(self.manoeuvre, Wheel) else None
        labels = battle.spell(at)
        return self.offer(battle, hexes=at, facing=facing, formation=formation, way=way, at=labels)


class WheelLine(Manoeuvring):
    __slots__ = ()
    verb = "wheel"

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        way = step.words[0].lower() if len(step.words) == 1 else None
        if way not in ("left", "right"):
            raise step.malformed("wheel left|right")
        return cls(Wheel(way))


class ChangeFormation(Manoeuvring):
    __slots__ = ()
    verb = "form"

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        words = step.words
        if len(words) not in (2, 3) or words[0].lower() not in ("line", "column"):
            raise step.malformed("form line|column FACING [HEX]")
        at = battle.labels.read(words[2]) if words[2:] else None
        return cls(Reform(words[0].lower(), notation.facing(battle, words[1]), at))


def action_for(manoeuvre: Manoeuvre) -> Manoeuvring:
    return WheelLine(manoeuvre) if isinstance(manoeuvre, Wheel) else ChangeFormation(manoeuvre)


def read_route(battle: Battle, at: tuple[Hex, ...], words: Sequence[str]) -> Iterator[Action]:
    """A route from these hexes, such as `2011 form line 5 2111 2012/7`, as one step for each part.

    The word after a change of formation is a part of it if that is a hex that it could form in.
    """
    left = list(words)
    while left:
        verb = left[0].lower()
        count = {"wheel": 2, "form": 3}.get(verb, 1)
        step, left = Step(verb, tuple(left[1:count])), left[count:] if count > 1 else left
        if verb == "wheel":
            yield WheelLine.parse(battle, step)
        elif verb == "form":
            reform = ChangeFormation.parse(battle, step).manoeuvre
            assert isinstance(reform, Reform)
            if left and left[0].lower() not in ("wheel", "form"):
                to, turn = notation.place(battle, left[0])
                line = reform.formation == "line" and reform.facing % 2
                if not turn and to in (movement.flanks(at[0], reform.facing) if line else at):
                    reform, left = reform._replace(at=to), left[1:]
            yield ChangeFormation(reform)
        else:
            place = notation.place(battle, left.pop(0))
            if hour := hexes.direction(at[0], place[0]):
                at = tuple([hexes.step(one, hour) for one in at])
            yield moving.MoveTo((place,))


@dataclass(frozen=True, slots=True)
class FormWindow(Window):
    """The charger's chance to wheel or change formation in the hex that it has entered."""

    purpose = "form"

    def waits(self, battle: Battle) -> bool:
        return any(self.actions(battle))

    def about(self, battle: Battle) -> Ids:
        return battle.charging.riders

    def answers_to(self, name: str) -> bool:
        return name in ("form", "wheel")

    def actions(self, battle: Battle) -> Iterator[Action]:
        first_hex, pose = battle.charging.entered == 1, battle.pose
        if (first_hex or len(pose.at) > 1) and not _place_barred(battle):
            poorest = min(battle.mps)
            for manoeuvre, move in movement.manoeuvres(battle.ground, pose, first_hex):
                if move.cost <= poorest:
                    yield action_for(manoeuvre)

    def decline(self, battle: Battle) -> None:
        charge = battle.charging
        rule = "B2.6" if charge.entered == 1 else "B2.5"
        folded = not battle.is_first_mention(("keeps-formation", charge.number))
        battle.rule(rule, "bataille.move.keeps-formation", charge.riders, folded=folded)


def _place_barred(battle: Battle) -> Barred | None:
    if battle.charging.target:
        rule = "B3.3" if battle.charging.kind == "charge" else "B7.4"
        return Barred(rule, "bataille.move.closing")
    return (
        None if battle.ground.is_empty(battle.pose.at) else Barred("B2.9", "bataille.move.occupied")
    )
