"""The steps `stand` and `shake`: getting up, by a forfeit or for a point (W9.5)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating
from chargeline.warmachine.play import points
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import HELPLESS

_FORFEITS = ("movement", "action")


@dataclass(frozen=True, slots=True)
class Stand(Action):
    USAGE = "stand ID movement|action"
    WORD_COUNTS = (2,)

    model: str
    forfeit: str

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        if (forfeit := fold(step.words[1])) not in _FORFEITS:
            raise step.malformed(cls.USAGE)
        return cls(position.model(step.words[0]).id, forfeit)

    def take(self, play: Play) -> None:
        activating.switch_to(play, self.model)
        if refused := self.refusal(play):
            raise refused
        model = play.model(self.model)
        status = (model.status - {"knocked-down"}) | {f"forfeit-{self.forfeit}"}
        play.put(replace(model, status=status))
        play.say("W9.5", f"warmachine.advance.stands-for-{self.forfeit}", model=self.model)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if "knocked-down" in model.status and activating.joined(play, model):
            both = (cls(model.id, forfeit) for forfeit in _FORFEITS)
            yield from (action for action in both if not action.refusal(play))

    def describe(self, play: Play) -> Offer:
        return self.offer(play, f"warmachine.offer.stand-{self.forfeit}")

    def refusal(self, play: Play) -> Refusal | None:
        model, activation = play.model(self.model), activating.joined(play, play.model(self.model))
        if "knocked-down" not in model.status:
            return refuse("W9.5", "warmachine.advance.not-down", model=model.id)
        if "stationary" in model.status:
            return refuse("W9.5", "warmachine.advance.stationary", model=model.id)
        used = activation and (
            activation.phase != "fresh"
            if self.forfeit == "movement"
            else activation.has_attacked(model.id)
        )
        if used or f"forfeit-{self.forfeit}" in model.status:
            return refuse("W9.5", f"warmachine.advance.no-{self.forfeit}-left", model=model.id)
        return None


@dataclass(frozen=True, slots=True)
class Shake(Action):
    """Each `status` costs a point. With none named, it is knocked down before stationary."""

    USAGE = "shake ID [knocked-down|stationary]"
    WORD_COUNTS = (1, 2)

    model: str
    status: str

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model = position.model(step.words[0])
        status = fold(step.words[1]) if step.words[1:] else min(model.status & HELPLESS or HELPLESS)
        if status not in HELPLESS:
            raise step.malformed(cls.USAGE)
        return cls(model.id, status)

    def take(self, play: Play) -> None:
        model = play.living(self.model)
        if refused := self.refusal(play):
            raise refused
        payments = points.payments(play.position, model, "boost")
        assert payments is not None
        play.put(replace(points.pay(model, payments[0]), status=model.status - {self.status}))
        play.say("W9.5", "warmachine.advance.shakes", model=model.id, status=self.status)
        play.turn = model.side

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        each = (cls(model.id, status) for status in sorted(model.status & HELPLESS))
        yield from (action for action in each if not action.refusal(play))

    def describe(self, play: Play) -> Offer:
        return self.offer(play, "warmachine.offer.shake", {"status": self.status})

    def refusal(self, play: Play) -> Refusal | None:
        model = play.model(self.model)
        if self.status not in model.status:
            return refuse("W9.5", "warmachine.advance.nothing-to-shake", model=model.id)
        friends = (one for one in play.position.models if one.side == model.side)
        if (
            play.activation
            or play.turn not in (None, model.side)
            or any("activated" in one.status for one in friends)
        ):
            return refuse("W9.5", "warmachine.advance.shakes-late", model=model.id)
        if not points.payments(play.position, model, "boost"):
            return refuse("W9.5", "warmachine.advance.no-point", model=model.id)
        return None
