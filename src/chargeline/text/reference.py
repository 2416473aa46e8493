"""The rule reference: every rule's mark, and its text from `LANG/rules/GAME.toml`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from chargeline.core.names import fold
from chargeline.text.catalogue import ENGLISH, languages, topic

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
    "B0": "game game game game game game reading reading game",
    "B1": "core core",
    "B2": "core core core core core core core core core core",
    "B3": "core core core core core core core core core core game core",
    "B4": "core core core core core core",
    "B5": "core",
    "B6": "core core core core core core core core core",
    "B7": "core core core core core core core core",
    "B8": "game game game game game game reading game reading",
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


class Rule(NamedTuple):
    """`text` has a paragraph to a line."""

    id: str
    game: str
    section: str
    mark: str
    title: str
    text: str
    example: str | None


class Section(NamedTuple):
    """`text` is what holds for the whole section, and has no id of its own."""

    id: str
    game: str
    title: str
    text: str | None


def rule(name: str, lang: str) -> Rule:
    game = GAMES[name[0]]
    entry = _entries(lang, game)[name]
    section = name.partition(".")[0]
    return Rule(
        name, game, section, MARKS[name], entry["title"], entry["text"], entry.get("example")
    )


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
    if found := [name for name in MARKS if joined.rstrip(".") in _called(name)]:
        return found
    if re.fullmatch(r"[wb]\d+\.\S+", joined):
        return []
    scores = {name: _score(name, words) for name in MARKS}
    return sorted(filter(scores.__getitem__, MARKS), key=lambda name: -scores[name])


def _called(name: str) -> tuple[str, ...]:
    """The queries that list this rule without a search."""
    return "", fold(name), fold(name[0]), fold(name[:2]), GAMES[name[0]]


def _score(name: str, words: list[str]) -> int:
    """0 unless the rule has every word, in one language or another. A title counts for more."""
    told = {lang: rule(name, lang) for lang in languages()}
    titles = fold(" ".join([name, *(one.title for one in told.values())]))
    body = GAMES[name[0]]
    for lang, one in told.items():
        body += fold(f" {section(one.section, lang).title} {one.text} {one.example or ''}")
    entries = [_entries(lang, GAMES[name[0]])[name] for lang in told]
    chief = " ".join(entry.get("first-for", "") for entry in entries).split()
    scores = []
    for word in words:
        # An English word must begin a word, or `arm` would find `harm`.
        pattern = re.compile(("(?<![a-z])" if word.isascii() else "") + re.escape(word))
        prominence = 1000 * (word in chief) + 100 * bool(pattern.search(titles))
        scores.append(prominence + len(pattern.findall(body)))
    return sum(scores) if all(scores) else 0
