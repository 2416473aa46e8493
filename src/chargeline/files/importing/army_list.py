"""The text that the official Warmachine app exports, as cards matched to profiles."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field

from chargeline.core.limits import within_limit
from chargeline.core.names import closest
from chargeline.core.rulings import Message
from chargeline.files.document import MOST_FAULTS
from chargeline.files.profiles import Profiles

_SECTION = re.compile(r"pc\b ?(.*)", re.IGNORECASE)
_GAME_SIZE = re.compile(r".*\b\d+ ?(?:pts?|points)\.?", re.IGNORECASE)
_TOTAL = re.compile(r"total points\b.*", re.IGNORECASE)
_ERRORS = re.compile(r"errors? ?:.*", re.IGNORECASE)
_COSTED = re.compile(r"(\d{1,3}) (.+)")
_OPTION = re.compile(r"(.+?) [-–—] (.+)")
_COPY = re.compile(r" #?\d{1,2}$")


@dataclass
class Card:
    """One line of a list. `options` are a warjack's, each as its line, slot and name."""

    line: int
    name: str
    profile: str | None
    options: list[tuple[int, str, str]] = field(default_factory=list)


@dataclass
class ArmyList:
    title: str | None = None
    cards: list[Card] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def note(self, code: str, line: int, **data: object) -> None:
        self.notes.append(Message(code, {"line": line, **data}))


def read_list(text: str, profiles: Profiles) -> ArmyList:
    lines = [
        (number, " ".join(part.replace("\u200b", "").split())[:200])
        for number, line in enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1)
        for part in line.split("||")
    ]
    # A card may have several options, and a blank line after each.
    within_limit("steps", sum(bool(words) for _, words in lines))
    army = ArmyList()
    start = _first_card(lines, profiles)
    heading = [words for _, words in lines[:start] if words]
    army.title = heading[0] if heading and not _ERRORS.fullmatch(heading[0]) else None
    section = "card"
    for number, words in lines[start:]:
        name = costed[2] if (costed := _COSTED.fullmatch(words)) else words
        if not words.strip("-=_ `"):
            continue
        if header := _SECTION.fullmatch(words):
            section = header[1].lower() or "card"
        elif _TOTAL.fullmatch(words):
            section = "card"
        elif _ERRORS.fullmatch(words):
            section = "errors"
            army.note("import.list-errors", number)
        elif key := _match(name, profiles):
            section = "card" if section == "errors" else section
            if section == "card":
                army.cards.append(Card(number, name, key))
            else:
                army.note("import.not-a-model", number, name=name)
        elif section != "card":
            army.note("import.not-a-model", number, name=name)
        elif army.cards and (option := _OPTION.fullmatch(name)):
            army.cards[-1].options.append((number, option[1], option[2]))
        else:
            army.cards.append(Card(number, name, None))
            _note_unmatched(army, number, name, profiles)
    return army


def _match(name: str, profiles: Profiles) -> str | None:
    """The app numbers the copies of a card."""
    return profiles.key(name) or profiles.key(_COPY.sub("", name))


def _first_card(lines: list[tuple[int, str]], profiles: Profiles) -> int:
    """Where the heading ends. With no sign of that, every line is taken for a card."""
    size = None
    for i, (_, words) in enumerate(lines):
        if (header := _SECTION.fullmatch(words)) and header[1].lower() in ("card", ""):
            return i
        if header or ((costed := _COSTED.fullmatch(words)) and _match(costed[2], profiles)):
            break
        if size is None and _GAME_SIZE.fullmatch(words):
            size = i + 1
    return size or 0


def _note_unmatched(army: ArmyList, line: int, name: str, profiles: Profiles) -> None:
    if rivals := profiles.matches(name) or profiles.matches(_COPY.sub("", name)):
        army.note("import.ambiguous", line, name=name, profiles=rivals)
        return
    names = [profile.get("name", key) for key, profile in profiles.profiles.items()]
    near = closest(name, names[:1000]) if len(army.notes) < MOST_FAULTS else None
    if near:
        army.note("import.unmatched-near", line, name=name, guess=near)
    else:
        army.note("import.unmatched", line, name=name)
