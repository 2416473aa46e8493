"""What a quick question gives back."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from chargeline.api import Game
from chargeline.core.answers import Odds
from chargeline.core.data import Data
from chargeline.core.rulings import Message


@dataclass(frozen=True, slots=True)
class Course(Data):
    """One of the real alternatives, such as "square now" or "stand". It unpacks as a pair."""

    label: Message
    odds: Odds = field(metadata={"key": "details"})

    def __iter__(self) -> Iterator[Message | Odds]:
        return iter((self.label, self.odds))


@dataclass(frozen=True, slots=True)
class Quick(Data):
    """The position that was built, its odds, and the `courses` open to a player."""

    DERIVED = ("scenario",)

    game: Game = field(metadata={"key": None})
    odds: Odds = field(metadata={"key": "details"})
    courses: tuple[Course, ...] = ()
    advice: tuple[Message, ...] = ()

    @property
    def scenario(self) -> str:
        """The position, as the text of a file."""
        return self.game.dumps()
