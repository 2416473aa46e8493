"""Reading a typed line. Whatever the prompt prints can be typed back, names included."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from chargeline.api import Game
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.machine import Offer
from chargeline.core.names import closest, fold
from chargeline.core.routes import Route
from chargeline.files.steps import clean_step, clean_verb, spellings
from chargeline.text import ENGLISH, Translator, languages
from chargeline.text.catalogue import topic

_DICE = re.compile(r"[0-9 ,、]+( note .*)?")
_VALUE = r"[<>]?-?[0-9.]+%?"
# What stands before a step in a list: `3)`, `3.`, or its value.
_LEAD_IN = re.compile(
    rf"(?:[0-9]+[.)]\s|{_VALUE}(?:\s?(?:to|[〜~]|から)\s?{_VALUE})?(?:\s\s|(?<=%)\s))\s*"
)
# What a choice says after its step.
LABEL_MARK = "#"
_LABEL = re.compile(rf"\s\s{LABEL_MARK} .*")
_ROLL_FOR_ME = re.compile(r"roll( (?!note)[a-z]+)?( note .+)?", re.I)


class Command(NamedTuple):
    """A word of the prompt's own, and the rest of its line."""

    word: str
    rest: str


class RollForMe(NamedTuple):
    """A `roll` with no dice."""

    step: str


class Notation:
    def __init__(self, game: Game) -> None:
        self._scenario = scenario = game.scenario
        self.verbs = [*usages(game.game), *usages("both")]
        self.commands = [word for word in usages("prompt") if word.isalpha()]
        self._ids: dict[str, list[str]] = defaultdict(list)
        for piece, name in scenario.names.items():
            self._ids[" ".join(fold(name).split())].append(piece)
        for side, lang in product(game.sides, languages()):
            self._ids.setdefault(fold(Translator(lang).side(side)), [side])
        self._longest_name = max((len(name.split()) for name in self._ids), default=0)

    def read(self, line: str, game: Game, offers: Sequence[Offer]) -> Command | RollForMe | Route:
        """Read a typed line. Digits are dice if a roll is awaited, or else a choice or hexes."""
        awaiting = game.awaiting
        if awaiting and awaiting.kind == "roll" and _DICE.fullmatch(fold(line)):
            return Route((f"roll {line}",))
        if re.fullmatch(r"[0-9]{1,2}", fold(line)):
            if not 1 <= int(line) <= len(offers):
                raise BadScenario(Fault("cli.play.no-such-choice", {"number": int(line)}))
            return Route((offers[int(line) - 1].step,))
        if (lead_in := _LEAD_IN.match(line)) and line[lead_in.end() :][:1].isalpha():
            line = _LABEL.sub("", line[lead_in.end() :])
        first, *rest = line.split(maxsplit=1)
        word = spellings("prompt").get(fold(first), fold(first))
        if word in self.commands:
            return Command(word, "".join(rest))
        if clean_verb(word, game.game) == "roll":
            # A note may hold anything, so the line is not split.
            step = " ".join(clean_step(" ".join(("roll", *rest)), self._scenario).split())
            return RollForMe(step) if _ROLL_FOR_ME.fullmatch(step) else Route((step,))
        return Route(tuple(map(self._step, Route.read(line).steps or [line])))

    def keywords(self, verb: str) -> list[str]:
        """The words that the help shows after `verb`, such as `boost` and `--by`."""
        sections = (self._scenario.game, "both", "prompt")
        written = (usage for one in sections for usage, _ in usages(one).get(verb, ()))
        return [word for usage in written for word in re.findall(r"[a-z-]{2,}", usage)[1:]]

    def with_ids(self, words: Sequence[str]) -> list[str]:
        """Replace each piece's name among `words` by its id. A name may be several words."""
        found, rest = [], list(words)
        while rest:
            length, word = self._named(rest)
            found.append(word)
            del rest[:length]
        return found

    def _named(self, words: Sequence[str]) -> tuple[int, str]:
        places = self._scenario.inspection.places
        for length in range(min(self._longest_name, len(words)), 0, -1):
            name = " ".join(words[:length])
            # An id or a number is never taken for a name.
            if (ids := self._ids.get(fold(name))) and not (fold(name) in places or name.isdigit()):
                if ids[1:]:
                    raise BadScenario(Fault("cli.play.same-name", {"name": name, "ids": ids}))
                return length, ids[0]
        return 1, words[0]

    def _step(self, text: str) -> str:
        first, *words = text.split()
        verb = clean_verb(fold(first), self._scenario.game)
        # The rest of a route may start with a wheel or a change of formation.
        if len(words) > {"wheel": 1, "form": 3}.get(verb, len(words)):
            return f"move {text}"
        if verb in self.verbs:
            # Only the first word of `set` is a piece, and a roll names none.
            named = {"set": max(1, len(words) - 2), "roll": 0}.get(verb, len(words))
            return " ".join((verb, *self.with_ids(words[:named]), *words[named:]))
        if self._scenario.game == "bataille" and re.fullmatch(
            r"[a-z@]{0,4}[-.\d]+(/\d+時?)?", verb
        ):
            return f"move {text}"
        known = [*self.verbs, *self.commands, *spellings(self._scenario.game), *spellings("prompt")]
        guess = closest(first, known)
        code = "cli.play.misspelt" if guess else "cli.play.unknown"
        raise BadScenario(Fault(code, {"word": first[:80], "guess": guess}))


def usages(section: str, lang: str = ENGLISH) -> dict[str, list[tuple[str, str]]]:
    """The help of one section, by word: each way to write the word, and what that does."""
    found = defaultdict(list)
    for usage, meaning in topic(lang, f"cli.prompt-help.{section}").items():
        found[usage.split()[0]].append((usage, meaning))
    return dict(found)
