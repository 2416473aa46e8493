"""Two dice read as tens and units, and the modifiers that step along them (B0.1)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from chargeline.core.data import Json
from chargeline.core.rulings import Message

ROLLS = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
_PLACES = {roll: place for place, roll in enumerate(ROLLS)}


@dataclass(frozen=True, slots=True)
class Mod:
    """One modifier, and the condition or `tag` that earns it."""

    why: str
    value: int
    tag: bool = False

    def to_json(self) -> Json:
        code = "bataille.modifiers.tag" if self.tag else "bataille.modifiers.condition"
        return {"why": Message(code, {"name": self.why}).to_json(), "value": self.value}


def total(mods: Iterable[Mod]) -> int:
    return sum([mod.value for mod in mods])


def reading(dice: Sequence[int]) -> int:
    return 10 * dice[0] + dice[1]


@lru_cache(maxsize=1 << 12)
def modified(roll: int, modifier: int) -> int:
    """A roll after its modifier: 43 with +4 is 51. It stops at 11 and at 66."""
    return ROLLS[max(0, min(35, _PLACES[roll] + modifier))]
