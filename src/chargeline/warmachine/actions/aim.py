"""The step `aim`: in place of moving (W9.3)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.state import Play, with_status
from chargeline.warmachine.position import Model


@dataclass(frozen=True, slots=True)
class Aim(Action):
    """Aiming in place of moving. A unit has one Normal Movement, so all its able troopers aim."""

    USAGE = "aim ID"
    WORD_COUNTS = (1,)

    model: str

    def take(self, play: Play) -> None:
        activating.start_movement(play, self.model, "aim")
        able = [
            with_status(model, "aimed")
            for model in map(play.model, play.acting.members)
            if not charge_declaration.charger_refusal(play.position, model, "aim")
        ]
        play.put(*able)
        play.say("W9.3", "warmachine.advance.aims", others=[model.id for model in able])
        play.update(phase="fight")

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if model.guns and activating.may_move(play, model, "aim"):
            yield cls(model.id)
