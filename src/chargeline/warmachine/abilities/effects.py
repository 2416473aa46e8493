"""What every kind of effect declares: how it is written, and what it reads and changes.

The kinds themselves are in `standing` and `events`. The searches know an ability only by these
declarations.
"""

from __future__ import annotations

from typing import Any, ClassVar, Literal

from chargeline.warmachine.abilities.shapes import (
    FLAG,
    Shape,
    word,
)

# What a condition can read and an effect can change. `attack` is the attack under way, with its
# rolls. `attacks` are those still to come. `status` includes the effects that are on a model.
# `grid` is which of its boxes are marked, where `boxes` is how many.
# `profile` is its statistics and weapons.
Aspect = Literal[
    "attack",
    "attacks",
    "status",
    "boxes",
    "grid",
    "points",
    "place",
    "movement",
    "sight",
    "profile",
]

KINDS: dict[str, type[Effect]] = {}

SYSTEMS = "abcdefghijklmnopqrstuvwyz"
STATUS = word("knocked-down", "stationary", "forfeit-action", "forfeit-movement")


class Effect:
    """Defining a subclass with a `KEY` adds that key to the format."""

    KEY: ClassVar[str]
    SHAPE: ClassVar[Shape] = FLAG
    CHANGES: ClassVar[tuple[Aspect, ...]]

    def __init_subclass__(cls) -> None:
        if "KEY" in vars(cls):
            KINDS[cls.KEY] = cls

    @classmethod
    def of(cls, value: Any) -> Effect:
        """The effect that a value of its `SHAPE` describes."""
        make: Any = cls
        if isinstance(value, dict):
            return make(**{key.replace("-", "_"): item for key, item in value.items()})  # type: ignore[no-any-return]
        return make() if value is True else make(value)  # type: ignore[no-any-return]

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ()

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return self.CHANGES


class Standing(Effect):
    """An effect that holds while its condition does, or for the attack that triggers it."""

    CHANGES: ClassVar[tuple[Aspect, ...]] = ("attack",)


class Event(Effect):
    pass
