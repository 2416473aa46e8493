"""The step notation that both games share: words, numbers and rolls."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit

_NUMBER = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d*)?|\.\d+))(?:\"|''|”|“|′′|in|°)?", re.ASCII)
_WHOLE = re.compile(r"[+-]?\d{1,9}", re.ASCII)
_NOTE = re.compile(r"\s+note\s+", re.IGNORECASE)
_DICE = re.compile(r"[1-6]+")


@dataclass(frozen=True, slots=True)
class Step:
    """One entry of a record, split into words. Only a roll has a `note`."""

    verb: str
    words: tuple[str, ...] = ()
    note: str = ""

    @classmethod
    def read(cls, text: str) -> Step:
        within_limit("step-length", len(text))
        words, note = _words(text), ""
        if not words:
            raise BadScenario(Fault("step.empty"))
        if words[0].lower() == "roll" and (found := _NOTE.search(text)):
            words, note = _words(text[: found.start()]), " ".join(text[found.end() :].split())
        return cls(words[0].lower(), tuple(words[1:]), note)

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words, *(("note", self.note) if self.note else ())))

    def malformed(self, usage: str) -> BadScenario:
        """The error for a step that does not fit `usage`, such as `charge ID TARGET`."""
        return BadScenario(Fault("step.malformed", {"step": str(self), "usage": usage}))


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).replace("\u2212", "-").split()


def number(word: str) -> float:
    """A length or a heading, with or without its unit. Never `nan`, `inf` or `1_0`."""
    if found := _NUMBER.fullmatch(word):
        return float(found[1])
    raise BadScenario(Fault("step.not-a-number", {"word": word}))


def whole(word: str) -> int:
    if _WHOLE.fullmatch(word):
        return int(word)
    raise BadScenario(Fault("step.not-whole", {"word": word}))


def spell(value: float) -> str:
    """A number as a step writes it: no exponent, and no digit lost."""
    text = repr(value + 0.0)
    if "e" in text:
        text = f"{value:.20f}".rstrip("0") + "0"
    return text.removesuffix(".0")


def read_roll(step: Step) -> tuple[str | None, tuple[int, ...]]:
    """The purpose, if named, and the dice. `43` and `4 3` are the same two dice."""
    words = list(step.words)
    purpose = words.pop(0).lower() if words and words[0].isalpha() else None
    if not words:
        raise step.malformed("roll [PURPOSE] DICE [note TEXT]")
    for word in words:
        if not _DICE.fullmatch(word):
            raise BadScenario(Fault("step.not-dice", {"word": word}))
    dice = tuple(int(face) for word in words for face in word)
    within_limit("dice", len(dice))
    return purpose, dice
