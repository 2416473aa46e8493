"""The steps `push`, `shift` and `remove`, which record what the players say has happened."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.agenda import Roll
from chargeline.core.machine import ANYONE
from chargeline.core.names import fold
from chargeline.core.steps import Step, number, spell
from chargeline.warmachine import marks
from chargeline.warmachine.abilities import lasting
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.attack.triggers import fire
from chargeline.warmachine.play import damage_boxes
from chargeline.warmachine.play.involuntary_movement import move_directly
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Point, Position


class Outside(Action):
    """A step that records what happened outside the rules refereed. Either player may take it."""

    __slots__ = ()

    def is_open(self, play: Play) -> bool:
        return play.is_between_attacks

    def actor(self, play: Play) -> str:
        return ANYONE


@dataclass(frozen=True, slots=True)
class Push(Outside):
    USAGE = "push ID toward|away OTHER INCHES"
    WORD_COUNTS = (4,)

    model: str
    way: str
    other: str
    inches: float

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model, way, other, inches = step.words
        if fold(way) not in ("toward", "away") or number(inches) < 0:
            raise step.malformed(cls.USAGE)
        return cls(position.model(model).id, fold(way), position.model(other).id, number(inches))

    def __str__(self) -> str:
        return f"push {self.model} {self.way} {self.other} {spell(self.inches)}"

    def is_open(self, play: Play) -> bool:
        return not isinstance(play.top, Roll)

    def take(self, play: Play) -> None:
        model, other = play.living(self.model), play.living(self.other)
        move_directly(play, model, other, self.inches, "pushed", self.way == "toward")
        fire(play, "is-moved", play.model(model.id))


@dataclass(frozen=True, slots=True)
class Shift(Outside):
    USAGE = "shift ID X Y"
    WORD_COUNTS = (3,)

    model: str
    at: Point

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model, x, y = step.words
        return cls(position.model(model).id, (number(x), number(y)))

    def __str__(self) -> str:
        return f"shift {self.model} {spell(self.at[0])} {spell(self.at[1])}"

    def is_open(self, play: Play) -> bool:
        return not isinstance(play.top, Roll)

    def take(self, play: Play) -> None:
        model = play.living(self.model)
        way = {"from": model.at, "to": self.at}
        proof = marks.moved(model, (model.at, self.at))
        play.say(None, "warmachine.outside.shifted", proof, model=model.id, **way)
        set_down(play, replace(model, at=self.at))
        fire(play, "is-moved", play.model(model.id))


@dataclass(frozen=True, slots=True)
class Remove(Outside):
    USAGE = "remove ID"
    WORD_COUNTS = (1,)

    model: str

    def take(self, play: Play) -> None:
        model = play.living(self.model)
        play.say(None, "warmachine.outside.removed", model=model.id)
        play.put(damage_boxes.destroy(model))
        play.position = lasting.without_upkeep_of(play.position, model.id)


@dataclass(frozen=True, slots=True)
class RemoveTemplate(Outside):
    USAGE = "remove TEMPLATE"
    WORD_COUNTS = (1,)

    template: str

    @classmethod
    def claims(cls, step: Step, position: Position) -> bool:
        typed = fold(" ".join(step.words))
        return any(one.ability and fold(one.id) == typed for one in position.terrain)

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        return cls(next(one.id for one in position.terrain if fold(one.id) == fold(step.words[0])))

    def by(self, play: Play) -> tuple[str, ...]:
        return ()

    def take(self, play: Play) -> None:
        play.say(None, "warmachine.ability.template-ends", thing=self.template)
        play.position = lasting.without_templates(play.position, lambda t: t.id == self.template)
