"""The step `use`: taking what an ability offers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.play.ability_window import AbilityWindow
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Position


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
        return cls(position.model(model).id, fold(ability), tuple(words))

    def __str__(self) -> str:
        return " ".join(("use", self.model, self.ability, *self.words))

    def is_open(self, play: Play) -> bool:
        window = play.top
        return (
            isinstance(window, AbilityWindow)
            and window.model == self.model
            and fold(window.ability) == self.ability
        )

    def take(self, play: Play) -> None:
        window = play.top
        assert isinstance(window, AbilityWindow)
        play.pop()
        window.take(play, self.words)

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        if isinstance(window := play.top, AbilityWindow):
            for words in window.options(play):
                yield cls(window.model, fold(window.ability), words)

    def describe(self, play: Play) -> Offer:
        code = "warmachine.offer.use-with" if self.words else "warmachine.offer.use"
        return self.offer(play, code, {"words": self.words}, using=self.ability)
