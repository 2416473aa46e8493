"""The step `damage`: damage from outside an attack, on the players' word."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from chargeline.core.steps import Step, whole
from chargeline.warmachine.actions.outside import Outside
from chargeline.warmachine.attack.taking_damage import Suffer, Wound
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Position


@dataclass(frozen=True, slots=True)
class Damage(Outside):
    USAGE = "damage ID N"
    WORD_COUNTS = (2,)

    model: str
    points: int

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        if whole(step.words[1]) < 0:
            raise step.malformed(cls.USAGE)
        return cls(position.model(step.words[0]).id, whole(step.words[1]))

    def take(self, play: Play) -> None:
        play.living(self.model)
        play.say(None, "warmachine.outside.damage", model=self.model, damage=self.points)
        play.push(Suffer(Wound(self.model, self.points)))
