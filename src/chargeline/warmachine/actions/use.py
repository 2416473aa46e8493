"""The step `use`: taking what an ability offers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.activations import activating, advancing, special_actions
from chargeline.warmachine.attack import triggers
from chargeline.warmachine.attack.taking_damage import GridChoice
from chargeline.warmachine.play.state import AbilityWindow, Play
from chargeline.warmachine.position import Model, Position

_GRID_LABELS = {"left": "warmachine.offer.left-grid", "right": "warmachine.offer.right-grid"}


@dataclass(frozen=True, slots=True)
class Use(Action):
    USAGE = "use ID ABILITY [WORDS…]"
    WORD_COUNTS = range(2, 200)

    model: str
    ability: str
    words: tuple[str, ...] = ()

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        model, ability, *words = step.words
        return cls(position.model(model).id, library_of(position)[ability].id, tuple(words))

    def __str__(self) -> str:
        return " ".join(("use", self.model, self.ability, *self.words))

    def is_open(self, play: Play) -> bool:
        window = play.top
        if not isinstance(window, AbilityWindow):
            return play.is_free and self._activated(play) is not None
        return window.model == self.model and fold(window.ability) == self.ability

    def take(self, play: Play) -> None:
        if isinstance(window := play.top, AbilityWindow):
            play.pop()
            window.take(play, self.words)
            return
        activating.switch_to(play, self.model)
        use = self._activated(play)
        assert use is not None
        special_actions.use_ability(play, use, self.words)

    def _activated(self, play: Play) -> triggers.Use | None:
        """The ability's clause whose condition holds, or else its first, to be refused."""
        every = special_actions.abilities(play.position, play.model(self.model))
        found = [use for use in every if use.ability == self.ability]
        holding = (use for use in found if use.situation(play.position).applies(use.held))
        return next(holding, found[0] if found else None)

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        for use in special_actions.abilities(play.position, model):
            if activation := activating.joined(play, model):
                for words in special_actions.ability_options(play, activation, use):
                    yield cls(model.id, use.ability, words)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if isinstance(window := play.top, AbilityWindow):
            for words in window.options(play):
                yield cls(window.model, fold(window.ability), words)

    @classmethod
    def prompts(cls, play: Play, model: Model) -> Iterator[Offer]:
        for task in _usable(play, model):
            for words, (needs, inches) in task.needs(play):
                offer = cls(model.id, task.ability, words).describe(play)
                yield replace(offer, needs=needs, inches=inches)

    def describe(self, play: Play) -> Offer:
        code = "warmachine.offer.use-with" if self.words else "warmachine.offer.use"
        if isinstance(play.top, GridChoice):
            code = _GRID_LABELS.get(fold(" ".join(self.words)), code)
        points = advancing.points_among(self.words)
        return self.offer(play, code, {"words": self.words}, using=self.ability, points=points)


def _usable(play: Play, model: Model) -> Iterator[triggers.Triggered]:
    """The ability whose window is open or, between its actions, each that it could use."""
    if isinstance(window := play.top, triggers.Triggered):
        yield from [window] * (window.model == model.id)
    elif activation := activating.open_to(play, model):
        for use in special_actions.abilities(play.position, model):
            if any(True for _ in special_actions.ability_options(play, activation, use)):
                yield triggers.Triggered(use)
