"""The text that the official Warmachine app exports: one list or several, and their cards."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.files.spellings import pasted

_SECTION = re.compile(r"pc\b ?(.*)", re.IGNORECASE)
_GAME_SIZE = re.compile(r"(?!total).*\b\d+ ?(?:pts?|points)\.?", re.IGNORECASE)
_TOTAL = re.compile(r"total points\b.*", re.IGNORECASE)
_ERRORS = re.compile(r"errors? ?:.*", re.IGNORECASE)
_OR = re.compile(r"[-=_* ]*(?:or|vs\.?|または)[-=_* ]*", re.IGNORECASE)
_COSTED = re.compile(r"(\d{1,3}) (.+)")
_OPTION = re.compile(r"(.+?) [-–—] (.+)")
_COPY = re.compile(r" #?\d{1,2}$")

# Whether some profile has this name.
IsCard = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Line:
    """One entry of a pasted list.

    `part` counts the entries of a line that has several, joined by `||`.
    """

    number: int
    part: int | None
    text: str

    @property
    def cost(self) -> int | None:
        return int(found[1]) if (found := _COSTED.fullmatch(self.text)) else None

    @property
    def name(self) -> str:
        return found[2] if (found := _COSTED.fullmatch(self.text)) else self.text

    @property
    def names(self) -> list[str]:
        """What its card may be called: the app numbers the copies of a card."""
        return list(dict.fromkeys((self.name, _COPY.sub("", self.name))))

    def note(self, code: str, /, **data: object) -> Message:
        place = {"line": self.number, "part": self.part}
        where = Message("import.at-part" if self.part else "import.at-line", place)
        return Message(code, {"line": self.number, "where": where, "name": self.name, **data})


@dataclass
class Card:
    """A line that names a card.

    `options` are the lines under it, each with its slot and its name.

    Unless it `is_certain`, a line that matches no profile may be only a remark.
    """

    line: Line
    is_certain: bool
    options: list[tuple[Line, str, str]] = field(default_factory=list)


@dataclass
class ArmyList:
    heading: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def title(self) -> str | None:
        return self.heading[0] if self.heading and not _ERRORS.fullmatch(self.heading[0]) else None


def read_lines(text: str) -> list[Line]:
    """A run of blank lines or rules becomes one blank line."""
    lines: list[Line] = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1):
        parts = pasted(line).split("||")
        for i, part in enumerate(parts, 1):
            words = " ".join(part.split())[:200]
            words = words if words.strip("-=_ `") else ""
            if words or (lines and lines[-1].text):
                lines.append(Line(number, i if len(parts) > 1 else None, words))
        within_limit("rows", len(lines))
    return lines


def read_lists(lines: list[Line], is_card: IsCard) -> list[ArmyList]:
    """A list ends at `OR`, or where the heading of another begins."""
    groups: list[list[Line]] = [[]]
    has_cards = False
    for line in lines:
        if _OR.fullmatch(line.text):
            groups.append([])
            has_cards = False
            continue
        header = _SECTION.fullmatch(line.text)
        opens = header[1].lower() in ("card", "") if header else _GAME_SIZE.fullmatch(line.text)
        in_errors = any(_ERRORS.fullmatch(one.text) for one in groups[-1][-4:]) and not header
        if opens and has_cards and not in_errors:
            groups.append(_take_heading(groups[-1], is_card))
            has_cards = False
        groups[-1].append(line)
        has_cards = has_cards or (line.cost is not None and any(map(is_card, line.names)))
    lists = [_read_list(group, is_card) for group in groups]
    return [army for army in lists if army.cards] or lists[:1]


def _take_heading(lines: list[Line], is_card: IsCard) -> list[Line]:
    """Take the next list's title and faction off the end of the list before it."""
    heading: list[Line] = []
    while len(heading) < 2:
        last = lines[-1]
        option = _OPTION.fullmatch(last.text)
        if last.cost is not None or _TOTAL.fullmatch(last.text) or (option and option[1].isupper()):
            break
        if any(map(is_card, last.names)) or (heading and not last.text):
            break
        if lines.pop().text:
            heading.insert(0, last)
    return heading


def _read_list(lines: list[Line], is_card: IsCard) -> ArmyList:
    start = _first_card(lines, is_card)
    army = ArmyList([line.text for line in lines[:start] if line.text])
    section, in_table = "card", False
    for line in lines[start:]:
        known = any(map(is_card, line.names))
        if not line.text:
            continue
        if header := _SECTION.fullmatch(line.text):
            section, in_table = header[1].lower() or "card", True
        elif _TOTAL.fullmatch(line.text):
            section, in_table = "card", False
        elif _ERRORS.fullmatch(line.text):
            section, in_table = "errors", False
            army.notes.append(line.note("import.list-errors"))
        elif section != "card" and not (known and section == "errors"):
            army.notes.append(line.note("import.not-a-model"))
        elif not known and army.cards and (option := _OPTION.fullmatch(line.name)):
            army.cards[-1].options.append((line, option[1], option[2]))
        else:
            section = "card"
            army.cards.append(Card(line, in_table or line.cost is not None or not army.cards))
    return army


def _first_card(lines: list[Line], is_card: IsCard) -> int:
    """Find where the heading ends. With no sign of that, every line is taken for a card."""
    size = None
    for i, line in enumerate(lines):
        if (header := _SECTION.fullmatch(line.text)) and header[1].lower() in ("card", ""):
            return i
        if header or (line.cost is not None and any(map(is_card, line.names))):
            break
        if size is None and _GAME_SIZE.fullmatch(line.text):
            size = i + 1
    return size or 0
