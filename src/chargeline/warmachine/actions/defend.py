"""The steps `field` and `transfer`: the answers to a damage roll (W7.7, W12.2)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.attack.taking_damage import DefendWindow, Injury
from chargeline.warmachine.play.state import Play, refuse


@dataclass(frozen=True, slots=True)
class Field(Action):
    USAGE = "field"

    beast: str | None = None

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, DefendWindow)

    def not_now(self, play: Play) -> Refusal | None:
        is_past = play.is_free or isinstance(play.top, Injury)
        if play.activation and play.acting.combat_action and is_past:
            return refuse("W7.7", "warmachine.injury.no-window", step=self.verb())
        return None

    def take(self, play: Play) -> None:
        window = play.top
        assert isinstance(window, DefendWindow)
        play.pop()
        window.take(play, self.verb(), self.beast)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if isinstance(window := play.top, DefendWindow):
            yield from (cls(beast) for how, beast in window.options(play) if how == cls.verb())


@dataclass(frozen=True, slots=True)
class Transfer(Field):
    """Transferring damage to a warbeast or, with no `beast`, to one that is not on the table."""

    USAGE = "transfer [BEAST]"
    WORD_COUNTS = (0, 1)

    def describe(self, play: Play) -> Offer:
        code = "warmachine.offer.transfer-to" if self.beast else "warmachine.offer.transfer"
        return self.offer(play, code, target=self.beast)
