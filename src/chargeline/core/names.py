"""Ids as players type them: in any width and any letter case."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from chargeline.core.errors import BadScenario, Fault

RESERVED = frozenset({"with", "by", "auto", "direct", "ahead", "boost", "buy"})


def fold(text: str) -> str:
    """The form in which two ids are compared."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold()


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most likely misspells."""
    from difflib import get_close_matches

    spellings = {fold(name): name for name in known}
    matches = get_close_matches(fold(word)[:64], spellings, n=1)
    return spellings[matches[0]] if matches else None


def unknown(word: str, known: Iterable[str], kind: str = "id") -> BadScenario:
    """The error for a word that names nothing. `kind` is a word of the catalogue."""
    if guess := closest(word, known):
        return BadScenario(Fault("step.misspelt", {"kind": kind, "word": word, "guess": guess}))
    return BadScenario(Fault("step.unknown", {"kind": kind, "word": word}))


def unknown_key(key: str, known: Iterable[str]) -> Fault:
    """The fault for a key that a request does not have."""
    if guess := closest(key, known):
        return Fault("request.misspelt", {"key": key, "guess": guess})
    return Fault("request.unknown", {"key": key})
