"""What every action has: its notation, when it is open, what it does, and what it offers."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any, ClassVar, Self

from chargeline.core.errors import Refusal
from chargeline.core.machine import Offer
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position


class Action:
    """One step as a value. Subclasses are frozen dataclasses, with ids as the file spells them."""

    __slots__ = ()
    # The first word is the verb.
    USAGE: ClassVar[str]
    WORD_COUNTS: ClassVar[Container[int]] = (0,)

    @classmethod
    def read(cls, step: Step, position: Position) -> Self:
        """The words have been counted. Unless a subclass says otherwise, each is a model's id.

        Raises `BadScenario` for a malformed step or an unknown id.
        """
        return cls(*(position.model(word).id for word in step.words))

    @classmethod
    def claims(cls, step: Step, position: Position) -> bool:
        """Whether a step is this action's, and not that of an earlier one with the same verb."""
        return False

    @classmethod
    def verb(cls) -> str:
        return cls.USAGE.partition(" ")[0]

    def __str__(self) -> str:
        """The verb, and then each field that is given."""
        values = (getattr(self, name) for name in getattr(self, "__match_args__", ()))
        return " ".join((self.verb(), *(str(value) for value in values if value is not None)))

    def is_open(self, play: Play) -> bool:
        """Whether it belongs at the decision that is awaited, legal or not."""
        return play.is_free

    def not_now(self, play: Play) -> Refusal | None:
        """Why the step is not open, where there is more to say than that it is out of turn."""
        return None

    def take(self, play: Play) -> None:
        """Rule on it, and push the tasks that it starts. Raises `Refusal`."""
        raise NotImplementedError

    @classmethod
    def answers(cls, play: Play) -> Iterator[Self]:
        """The steps of this kind that would be accepted now, apart from what `offers` gives."""
        return iter(())

    @classmethod
    def offers(cls, play: Play, model: Model) -> Iterator[Self]:
        """The steps of this kind that `model` could take. No other model's activation is open."""
        return iter(())

    @classmethod
    def prompts(cls, play: Play, model: Model) -> Iterator[Offer]:
        """The starts of steps that `model` could take, which need a path or a heading added."""
        return iter(())

    def actor(self, play: Play) -> str:
        """The side whose step it is."""
        return play.side_of(self.by(play)[0])

    def by(self, play: Play) -> tuple[str, ...]:
        """The models that act: its `model`, or else the first that the decision is about."""
        model = getattr(self, "model", None)
        return (model,) if model else play.top.about(play)[:1]  # type: ignore[union-attr]

    def describe(self, play: Play) -> Offer:
        return self.offer(play, f"warmachine.offer.{self.verb()}")

    def offer(
        self, play: Play, code: str, data: dict[str, Any] | None = None, **more: Any
    ) -> Offer:
        """An `Offer` labelled by `code`. Its message is given `more`, `data` and the model."""
        by = self.by(play)
        label = Message(code, {"model": by[0] if by else None, **more, **(data or {})})
        return Offer(str(self), self.verb(), self.actor(play), label, by, **more)
