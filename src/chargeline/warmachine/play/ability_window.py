"""A window in which a model may use an ability. The step `use` answers it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from chargeline.core.agenda import Window
from chargeline.core.names import fold
from chargeline.warmachine.play.state import Play


class AbilityWindow(Window[Play]):
    """Subclasses are frozen dataclasses that have a `model` and an `ability`, by their ids."""

    __slots__ = ()
    purpose: ClassVar[str] = "use"
    model: str
    ability: str

    def options(self, play: Play) -> Iterator[tuple[str, ...]]:
        """Words that `take` accepts after `use ID ABILITY`. It may accept others too."""
        raise NotImplementedError

    def take(self, play: Play, words: tuple[str, ...]) -> None:
        """Use the ability, or raise. The window is already off the agenda."""
        raise NotImplementedError

    def waits(self, play: Play) -> bool:
        return next(self.options(play), None) is not None

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.model,)

    def decline(self, play: Play) -> None:
        play.say(None, "warmachine.activation.not-used", model=self.model, ability=self.ability)

    def answers_to(self, name: str) -> bool:
        return name in (self.purpose, fold(self.ability))
