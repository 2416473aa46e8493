"""The step `boost`: one more die for a roll (W7.5)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.attack.sequence import BoostWindow, DamageRoll, boost_refusal
from chargeline.warmachine.play.state import Play, refuse


@dataclass(frozen=True, slots=True)
class Boost(Action):
    USAGE = "boost"

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, BoostWindow)

    def not_now(self, play: Play) -> Refusal | None:
        if not isinstance(roll := play.top, DamageRoll):
            return None
        late = refuse("W7.5", "warmachine.attack.boost-declined", model=roll.attack.by)
        return boost_refusal(play.position, roll.attack, "damage") or late

    def take(self, play: Play) -> None:
        window = play.top
        assert isinstance(window, BoostWindow)
        play.pop()
        window.take(play)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if cls().is_open(play):
            yield cls()

    def describe(self, play: Play) -> Offer:
        to_hit = isinstance(play.top, BoostWindow) and play.top.roll == "attack"
        return self.offer(
            play, "warmachine.offer.boost-attack" if to_hit else "warmachine.offer.boost"
        )
