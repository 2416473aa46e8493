"""The step `boost`: one more die for a damage roll (W7.5)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.play import (
    combat,
)
from chargeline.warmachine.play.state import Play, refuse


@dataclass(frozen=True, slots=True)
class Boost(Action):
    USAGE = "boost"

    def is_open(self, play: Play) -> bool:
        return isinstance(play.top, combat.BoostWindow)

    def not_now(self, play: Play) -> Refusal | None:
        if not isinstance(roll := play.top, combat.DamageRoll):
            return None
        late = refuse("W7.5", "warmachine.attack.boost-declined", model=roll.attack.by)
        return combat.boost_refusal(play.position, roll.attack) or late

    def take(self, play: Play) -> None:
        window = play.top
        assert isinstance(window, combat.BoostWindow)
        play.pop()
        combat.boost(play, window.attack)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if cls().is_open(play):
            yield cls()
