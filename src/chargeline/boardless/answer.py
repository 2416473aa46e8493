"""What a quick question gives back."""

from __future__ import annotations

from dataclasses import dataclass

from chargeline.api import Game
from chargeline.core.answers import Odds
from chargeline.core.rulings import Json, Message


@dataclass(frozen=True, slots=True)
class Quick:
    """The position that was built, and its odds.

    `courses` lays the real alternatives side by side, such as "square now" and "stand".
    """

    game: Game
    odds: Odds
    courses: tuple[tuple[Message, Odds], ...] = ()
    advice: tuple[Message, ...] = ()

    def to_json(self) -> Json:
        return {
            **self.odds.to_json(),
            "courses": [
                {"label": label.to_json(), **odds.to_json()} for label, odds in self.courses
            ],
            "advice": [message.to_json() for message in self.advice],
            "scenario": self.game.dumps(),
        }
