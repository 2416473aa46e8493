"""The step `turn`: a new turn for one side (W9.6)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.agenda import Task
from chargeline.core.errors import need
from chargeline.core.machine import Offer
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step
from chargeline.warmachine.abilities import lasting
from chargeline.warmachine.abilities.queries import (
    beyond_control,
    cannot,
    counts_as,
)
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import crippled
from chargeline.warmachine.table.measuring import in_play

_CLEARED = frozenset({"activated", "forfeit-action", "forfeit-movement", "aimed"})


@dataclass(frozen=True, slots=True)
class NewTurn(Action):
    USAGE = "turn [SIDE]"
    WORD_COUNTS = (0, 1)

    side: str | None = None

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        sides = {fold(model.side): model.side for model in position.models}
        if not sides or (step.words and fold(step.words[0]) not in sides):
            raise unknown(" ".join(step.words), sides.values(), "side")
        return cls(sides[fold(step.words[0])] if step.words else None)

    def take(self, play: Play) -> None:
        side = self.actor(play)
        if play.activation:
            activating.end_implied(play)
        # A statistic that is missing is named now, and not after the abilities that come first.
        refilled(play.position, side)
        play.push(_Start(side))
        _trigger(play, play.turn, "turn-end")

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        """A new turn, once someone has acted, unless a statistic that it needs is missing."""
        if play.top is None and any("activated" in one.status for one in play.position.models):
            action = cls(cls().actor(play))
            refilled(play.position, action.actor(play))
            yield action

    def actor(self, play: Play) -> str:
        sides = list(dict.fromkeys(model.side for model in play.position.models))
        following = sides[(sides.index(play.turn) + 1) % len(sides)] if play.turn else sides[0]
        return self.side or following

    def by(self, play: Play) -> tuple[str, ...]:
        return ()

    def describe(self, play: Play) -> Offer:
        return self.offer(play, "warmachine.offer.turn", {"side": self.actor(play)})


def _trigger(play: Play, side: str | None, moment: str) -> None:
    activating.trigger(play, (one.id for one in play.position.models if one.side == side), moment)


@dataclass(frozen=True, slots=True)
class _Start(Task[Play]):
    """The turn begins, once the abilities that end the last one are done."""

    side: str

    def run(self, play: Play) -> None:
        play.turn = play.announced = self.side
        play.say("W9.6", "warmachine.turn.begins", side=self.side)
        play.position = cleared(play.position)
        play.shoved, play.cut_short = frozenset(), {}
        play.push(_Upkeep(self.side))
        _trigger(play, self.side, "turn-start")


@dataclass(frozen=True, slots=True)
class _Upkeep(Task[Play]):
    """Effects end and focus is refilled, after the abilities that act as a turn starts."""

    side: str

    def run(self, play: Play) -> None:
        before, play.position = play.position, lasting.new_turn(play.position, self.side)
        for old, new in zip(before.models, play.position.models, strict=True):
            if ended := sorted(old.effects - new.effects):
                play.say("W9.6", "warmachine.turn.effects-end", model=new.id, abilities=ended)
        for template in before.terrain:
            if template not in play.position.terrain:
                play.say("W13.7", "warmachine.ability.template-ends", thing=template.id)
        if kept := lasting.kept_up(play.position, self.side):
            play.say("W9.6", "warmachine.turn.upkeep", abilities=kept)
        for model in refilled(play.position, self.side):
            play.put(model)
            play.say("W9.6", "warmachine.turn.focus", model=model.id, focus=model.focus)
        _trigger(play, self.side, "control-phase")


def cleared(position: Position) -> Position:
    """The position with no model activated, and nothing forfeited."""
    spent = (model for model in position.models if model.status & _CLEARED)
    return position.with_models(*(replace(one, status=one.status - _CLEARED) for one in spent))


def refilled(position: Position, side: str) -> list[Model]:
    """The side's warcasters and warjacks, with the focus that they start its turn with."""
    found = []
    for model in (one for one in in_play(position) if one.side == side):
        if counts_as(position, model, "warcaster"):
            focus = need(model.max_focus, model.id, "max-focus")
        elif model.type == "warjack":
            focus = int(not beyond_control(position, model) and "C" not in crippled(model))
        else:
            continue
        found.append(replace(model, focus=0 if cannot(position, model, "gain-focus") else focus))
    return found
