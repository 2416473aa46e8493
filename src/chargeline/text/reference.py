"""The rule reference: every rule's mark, and its text from `LANG/rules/GAME.toml`.

An ability is the rule `W8.` and its id, and its text is in its own record.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from chargeline.core.data import Data
from chargeline.core.names import fold, unknown
from chargeline.text.abilities import describe, library
from chargeline.text.catalogue import ENGLISH, languages, topic
from chargeline.text.search import Entry, search

GAMES = {"W": "warmachine", "B": "bataille"}
SPECIAL = "W8"

# The marks of each section's rules, from its first. Special rules are named, and are all `game`.
_NUMBERED = {
    "W1": "game game reading game game core game",
    "W2": "game game core game reading",
    "W3": "core core core core core core game core",
    "W4": "core core core core core core core core",
    "W5": "core core core core core core",
    "W6": "core core core core core core core",
    "W7": "game game game game game game game game game",
    "W9": "game game game game game game",
    "W10": "game game game game game",
    "W11": "game game game game game game",
    "W12": "game game game reading game",
    "W13": "game game game game game game game",
    "W14": "game game reading",
    "B0": "game game game game game game reading reading game",
    "B1": "core core",
    "B2": "core core core core core core core core core core",
    "B3": "core core core core core core core core core core game core",
    "B4": "core core core core core core",
    "B5": "core",
    "B6": "core core core core core core core core core",
    "B7": "core core core core core core core core",
    "B8": "game game game game game game reading game reading",
    "B9": "game game game game game core reading",
    "B10": "game game game game game game game game",
}


def _entries(lang: str, game: str) -> dict[str, dict[str, str]]:
    return topic(lang, f"rules.{game}")


def _marks() -> Iterator[tuple[str, str]]:
    for game in GAMES.values():
        for name in _entries(ENGLISH, game):
            section, _, place = name.partition(".")
            if section == SPECIAL and place:
                yield name, "game"
            elif place:
                yield name, _NUMBERED[section].split()[int(place) - 1]


MARKS = dict(_marks())


def ids() -> list[str]:
    """Every rule in order, with the abilities among them."""
    listed = list(MARKS)
    first = next(i for i, name in enumerate(listed) if name.startswith(SPECIAL))
    listed[first:first] = (f"{SPECIAL}.{name}" for name in sorted(library().ids))
    return listed


@dataclass(frozen=True, slots=True)
class Rule(Data):
    """One rule or ability in words. `text` has a paragraph to a line."""

    id: str
    game: str
    section: str
    mark: str
    title: str
    text: str
    example: str | None


@dataclass(frozen=True, slots=True)
class Section(Data):
    """A group of rules, such as W4.

    `text` is what holds for the whole section, and has no id of its own.
    """

    id: str
    game: str
    title: str
    text: str | None


def rule(name: str, lang: str) -> Rule:
    game = GAMES[name[0]]
    section, _, place = name.partition(".")
    if name not in MARKS:
        ability = library()[place]
        return Rule(name, game, section, "game", ability.title(lang), describe(ability, lang), None)
    entry = _entries(lang, game)[name]
    return Rule(
        name, game, section, MARKS[name], entry["title"], entry["text"], entry.get("example")
    )


def rules(query: str, lang: str) -> tuple[Rule, ...]:
    """What `find` finds. When that is nothing, it raises with a suggestion."""
    if found := find(query):
        return tuple(rule(name, lang) for name in found)
    # One rule's number is no guess at another's.
    named = [name for name in ids() if name.startswith(SPECIAL)]
    raise unknown(query, named if "." in query else [name[3:] for name in named], "rule")


def section(name: str, lang: str) -> Section:
    game = GAMES[name[0]]
    entry = _entries(lang, game)[name]
    return Section(name, game, entry["title"], entry.get("text"))


def marks(lang: str) -> dict[str, dict[str, str]]:
    """What each mark is called, and how far it says to trust a rule."""
    return {mark: dict(entry) for mark, entry in topic(lang, "rules.marks").items()}


def find(query: str) -> list[str]:
    """The ids that `query` means: one rule, a section, a game, or else a search, best first."""
    words = fold(query).replace("。", ".").replace("_", "-").split()
    joined = "-".join(words).removeprefix("la-")
    if found := [name for name in ids() if joined.rstrip(".") in _called(name)]:
        return found
    ability = library().find(joined.removeprefix(f"{fold(SPECIAL)}."))
    named = [f"{SPECIAL}.{ability.id}"] if ability else []
    if re.fullmatch(r"[wb]\d+\.\S+", joined):
        return named
    games = [game for game in GAMES.values() if game in words] or GAMES.values()
    entries = {name: _searched(name) for name in ids() if GAMES[name[0]] in games}
    question = " ".join(word for word in words if word not in ("la", *GAMES.values()))
    return list(dict.fromkeys([*named, *search(question, entries)]))


def _called(name: str) -> tuple[str, ...]:
    """The queries that list this rule without a search."""
    section = name.partition(".")[0]
    return "", fold(name), fold(name[0]), fold(section), GAMES[name[0]]


@cache
def _searched(name: str) -> Entry:
    """A rule in every language at once, since players mix their terms."""
    headings, body = [], []
    for lang in languages():
        told = rule(name, lang)
        headings += [told.title, *topic(lang, "rules.index").get(name, "").split(";")]
        if name == f"{told.section}.1":
            headings.append(section(told.section, lang).title)
        body += [section(told.section, lang).title, told.text, told.example or ""]
    return Entry(tuple(headings), " ".join(body))
