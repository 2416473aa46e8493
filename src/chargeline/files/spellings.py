"""Keys and game terms as players spell them: any case, width or spacing, and in any language."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import count, takewhile
from pathlib import Path

from chargeline.core.names import RESERVED, closest, fold
from chargeline.text.catalogue import languages, topic

_JOINTS = re.compile(r"[\s_\-‐-―−・'’\u200b\ufeff]+")


def squash(text: str) -> str:
    """The form in which spellings are compared: `Weapon Master` is `weaponmaster`."""
    return _JOINTS.sub("", _unaccented(fold(text)))


def slug(text: str) -> str:
    """A name in the shape of an id: `Old Guard` is `old-guard`."""
    words = re.split(r"[\W_]+", re.sub("['’]", "", _unaccented(fold(text))))
    return "-".join(word for word in words if word)


def pasted(text: str) -> str:
    """Text without what copying adds to it: terminal colours, stray NULs and no-break spaces."""
    if text.isascii() and text.isprintable():
        return text
    visible = re.sub(r"\x1b\[[\d;]*m|[\x00\u200b]", "", text)
    return unicodedata.normalize("NFC", visible).replace("\u00a0", " ")


def plain_name(name: str) -> str:
    """The form in which the names of cards and counters are compared."""
    return squash(slug(name.replace("&", "and")))


def make_id(name: str, taken: set[str]) -> str:
    """An id like `name` that is not among the folded ids `taken`, which it joins."""
    stem = unicodedata.normalize("NFKC", slug(name[:200]))[:56].strip("-") or "piece"
    # A key that starts with `x-` would be ignored.
    stem = stem.replace("-", "", 1) if stem.startswith("x-") else stem
    spellings = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(one for one in spellings if fold(one) not in taken and one not in RESERVED)
    taken.add(fold(free))
    return free


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize(
        "NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    )


@cache
def _listed() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def _catalogued(word: str) -> Iterable[str]:
    for lang in languages():
        for name in ("warmachine.words", "bataille.words", "words"):
            if isinstance(found := topic(lang, name).get(word), str):
                yield found


@cache
def _meanings(words: tuple[str, ...]) -> dict[str, str]:
    """Every spelling of these words. One that two of them share means neither."""
    meanings: dict[str, str] = {}
    for source in (_catalogued, lambda word: _listed()["words"].get(word, ()), lambda word: [word]):
        found: dict[str, set[str]] = {}
        for word in words:
            for spelling in source(word):
                found.setdefault(squash(spelling), set()).add(word)
        meanings |= {key: meant.pop() for key, meant in found.items() if key and len(meant) == 1}
    return meanings


def meaning(text: str, words: tuple[str, ...]) -> str | None:
    """Which of `words` this spells."""
    if text in words:
        return words[words.index(text)]
    return _meanings(words).get(squash(text).rstrip(".。"))


def may_mean(text: str, word: str | int) -> bool:
    return meaning(text, (str(word),)) is not None or term(text) == word


def guess(text: str, words: tuple[str, ...]) -> str | None:
    """Which of `words` this most likely misspells."""
    near = closest(text, words) or closest(squash(text), _meanings(words))
    return near and meaning(near, words)


def suggestion(text: str, words: tuple[str, ...]) -> str | None:
    """As `guess`, but spelt in the script that the player typed."""
    return guess(text, words) if squash(text).isascii() else closest(squash(text), _meanings(words))


def in_script_of(text: str, words: tuple[str, ...]) -> list[str]:
    """`words`, spelt in the script of `text` where they can be."""
    if squash(text).isascii():
        return list(words)
    spellings = {word: one for one, word in reversed(_meanings(words).items()) if not one.isascii()}
    return [spellings.get(word, word) for word in words]


def one_slip_from(text: str, words: tuple[str, ...]) -> str | None:
    """Which of `words` this would spell, but for one wrong, missing, extra or swapped letter."""
    typed = squash(text)
    for spelling, word in _meanings(words).items():
        # Too many short words are one letter from another.
        if max(len(typed), len(spelling)) >= (4 if typed.isascii() else 3):
            same = len(list(takewhile(bool, map(str.__eq__, typed, spelling))))
            one, other = typed[same:], spelling[same:]
            swapped = one[1::-1] + one[2:]
            if one[1:] in (other, other[1:]) or one == other[1:] or swapped == other:
                return word
    return None


def arm_of(text: str) -> str | None:
    """The arm of a kind of unit, such as `Hussars`."""
    return next((arm for arm, kinds in _listed()["arms"].items() if term(text) in kinds), None)


def term(text: str) -> str:
    """A nation or a tag as charts spell it. Players may add their own."""
    if text.isascii() and text.isalnum():
        return _terms().get(text.lower(), text.lower())
    plainly = slug(text)
    return _terms().get(squash(plainly), plainly)


def is_term(text: str) -> bool:
    """Whether this is a nation or a tag of the built-in charts."""
    return squash(text) in _terms()


@cache
def _terms() -> dict[str, str]:
    listed = _listed()["terms"]
    return {squash(spelling): word for word in listed for spelling in (word, *listed[word])}
