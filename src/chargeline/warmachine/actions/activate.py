"""The steps `activate` and `end`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.agenda import Task
from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, placement
from chargeline.warmachine.attack.triggers import uses
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model


@dataclass(frozen=True, slots=True)
class Activate(Action):
    """Starts a model's activation, and ends any that is under way."""

    USAGE = "activate ID"
    WORD_COUNTS = (1,)

    model: str

    def take(self, play: Play) -> None:
        play.living(self.model)
        if play.activation:
            activating.end_implied(play)
        model = play.model(self.model)
        if "activated" in model.status:
            raise activating.already_activated(play, model)
        play.push(_Required())
        activating.begin(play, model)
        play.say(None, "warmachine.activation.begins", others=play.acting.members)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        if play.activation:
            return
        if "must-charge" in model.status or uses(
            Situation(play.position, model), "activation-start"
        ):
            yield cls(model.id)


@dataclass(frozen=True, slots=True)
class _Required(Task[Play]):
    """W3.8, once the abilities that start the activation are done."""

    def run(self, play: Play) -> None:
        if duty := activating.must_charge(play.position, play.acting):
            play.say("W3.8", "warmachine.activation.must-charge", duty.marks, **duty.data)
        activating.forfeit_required_charge(play)


@dataclass(frozen=True, slots=True)
class End(Action):
    USAGE = "end"

    def is_open(self, play: Play) -> bool:
        return play.is_free and play.activation is not None

    def not_now(self, play: Play) -> Refusal | None:
        return placement.place_first(play)

    def take(self, play: Play) -> None:
        activating.end(play)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if cls().is_open(play) and not activating.unfinished(play.position, play.acting):
            yield cls()
