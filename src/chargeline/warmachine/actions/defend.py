"""The steps `field` and `transfer`: the answers to a damage roll (W7.7)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.melee import points
from chargeline.warmachine.play import (
    combat,
    injury,
)
from chargeline.warmachine.play.state import Play, refuse


@dataclass(frozen=True, slots=True)
class Field(Action):
    USAGE = "field"

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, injury.DefendWindow)

    def not_now(self, play: Play) -> Refusal | None:
        if play.activation and play.acting.fighter and not isinstance(play.top, combat.AttackStage):
            return refuse("W7.7", "warmachine.injury.no-window", step=self.verb())
        return None

    def take(self, play: Play) -> None:
        window = play.top
        assert isinstance(window, injury.DefendWindow)
        play.pop()
        injury.defend(play, window.wound, self.verb())

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if isinstance(window := play.top, injury.DefendWindow):
            how = points.defence(play.model(window.wound.target))
            yield from [cls()] if how == cls.verb() else []


@dataclass(frozen=True, slots=True)
class Transfer(Field):
    USAGE = "transfer"
