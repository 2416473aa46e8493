"""Which counter is which piece, and what its layers say: by name, or by the player's answers."""

# pydantic copies a mutable default, which ruff cannot know.
# ruff: noqa: RUF012
from __future__ import annotations

import collections
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Annotated, Any

from chargeline.bataille.pieces import FORMATIONS, ORDERS, READINESS
from chargeline.core.data import Json
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.files.importing.questions import Choice, Question, named_choice
from chargeline.files.importing.vassal.module import Spot
from chargeline.files.importing.vassal.save import Counter
from chargeline.files.spellings import meaning, plain_name
from chargeline.files.validation import Entry, Named, Read, Unknown
from chargeline.files.values import Text, narrow, whole

NONE = "none"
_FIELDS = {"formation": FORMATIONS, "order": ORDERS, "readiness": READINESS}
_WORDS = (NONE, *FORMATIONS, *ORDERS, *READINESS)
_COUNTS = ("losses", "increments")
_MOST_ASKED, _MOST_COMPARED, _MOST_OFFERED = 40, 500, 100


def _read_effect(value: Any) -> str:
    text = narrow(value)
    word, _, number = text.rpartition(" ")
    if re.fullmatch("[0-9]{1,3}", number) and (count := meaning(word, _COUNTS)):
        return f"{count} {int(number)}"
    if found := meaning(text, _WORDS):
        return found
    raise Unknown("value", text, (*_WORDS, "losses 1", "increments 1"))


class Answers(Entry):
    """The answers about one module. `front` is the hour that an unturned counter faces."""

    counters: Named[Text, Text] = {}
    layers: Named[Text, Named[Text, Annotated[str, Read(_read_effect, {"type": "string"})]]] = {}
    front: Annotated[int, whole(1, 12)] = 12


Fill = Named[Text, Answers]


@dataclass(frozen=True, slots=True)
class Located:
    """A counter and where it stands. `name` tells the counter from all others of its save."""

    name: str
    counter: Counter
    spot: Spot


def located(counters: list[Counter], spots: list[Spot]) -> list[Located]:
    """Locate each counter.

    A name that several share gains the counter's id, which later saves keep.
    """
    uses = collections.Counter(counter.name for counter in counters)
    return [
        Located(one.name if uses[one.name] == 1 else f"{one.name} #{one.id}", one, spot)
        for one, spot in zip(counters, spots, strict=True)
    ]


def match(pieces: list[Json], counters: list[Located], answers: Json) -> dict[str, Located]:
    """Each piece's counter, by the piece's id. A name that could mean two things means neither."""
    by_name = {one.name: one for one in counters}
    by_name |= {f"{one.counter.name} #{one.counter.id}": one for one in counters}
    answered = (piece["id"] for piece in pieces if answers.get(piece["id"], NONE) != NONE)
    named = ((piece, _typed(by_name, answers[piece])) for piece in answered)
    matches = {piece: counter for piece, counter in named if counter}
    taken = {one.name for one in matches.values()}
    alike: dict[str, list[Located]] = {}
    for one in counters:
        if one.name not in taken:
            alike.setdefault(plain_name(one.counter.name), []).append(one)
    for piece in pieces:
        if piece["id"] not in matches and answers.get(piece["id"]) != NONE:
            found = alike.get(plain_name(piece.get("name", ""))) or alike.get(
                plain_name(piece["id"])
            )
            on_map = [one for one in found or () if one.spot.cells] or found or []
            if len(on_map) == 1:
                matches[piece["id"]] = on_map[0]
    claims = collections.Counter(one.name for one in matches.values())
    return {name: one for name, one in matches.items() if claims[one.name] == 1}


def _typed(named: Json, name: str) -> Any:
    """What has this name, or else the one that has it in another case or width."""
    if name in named:
        return named[name]
    alike = [one for other, one in named.items() if fold(other) == fold(name)]
    return alike[0] if len(alike) == 1 else None


def counter_questions(module: str, pieces: list[Json], spare: list[Located]) -> list[Question]:
    """The likeliest counters come first: those in the piece's hex, and those named like it."""
    questions = []
    where = {one.name: one.spot.labels for one in spare}
    for piece in pieces[:_MOST_ASKED] if spare else ():
        name, hexes = str(piece.get("name", piece["id"])), set(piece.get("at", ()))
        here = [one for one in spare if hexes.intersection(where[one.name])]
        matcher, scores = SequenceMatcher(b=plain_name(name)[:64]), {}
        for bonus, counters in ((0, spare[:_MOST_COMPARED]), (0.5, here)):
            for one in counters:
                matcher.set_seq1(plain_name(one.counter.name)[:64])
                scores[one.name] = matcher.quick_ratio() + bonus
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_OFFERED]
        choices = [named_choice(one, f"{one} ({' '.join(where[one])})") for one in best]
        questions.append(
            Question(
                (module, "counters", piece["id"]),
                name,
                Message("import.vassal.which-counter"),
                best[0] if scores[best[0]] > 0.8 else NONE,
                (Choice(NONE, Message("import.vassal.no-counter")), *choices),
            )
        )
    return questions


def layer_questions(module: str, counters: list[Counter], answers: Json) -> list[Question]:
    """One for each level that a counter shows, until the player has said what it means."""
    shown = {
        (layer, level): counter.name
        for counter in counters
        for layer, level in counter.layers.items()
        if level and effect_of(answers, layer, level) is None
    }
    choices = (
        Choice(NONE, Message("import.vassal.no-effect")),
        *(Choice(word, Message("bataille.vassal.word", {"word": word})) for word in _WORDS[1:]),
        *(
            Choice(f"{count} {number}", Message(f"import.vassal.{count}", {"number": number}))
            for count in _COUNTS
            for number in range(21)
        ),
    )
    return [
        Question(
            (module, "layers", layer, level),
            f"{layer}: {level}",
            Message("import.vassal.which-effect", {"counter": name}),
            _usual_effect(layer, level),
            choices,
        )
        for (layer, level), name in sorted(shown.items())[:_MOST_ASKED]
    ]


def effect_of(answers: Json, layer: str, level: str) -> str | None:
    """The level `*` stands for every other level of its layer."""
    levels = _typed(answers, layer) or {}
    effect: str | None = _typed(levels, level) or levels.get("*")
    return effect


def _usual_effect(layer: str, level: str) -> str | None:
    # A layer that counts something may start at 0 or at 1, so nothing is offered for it.
    if re.search(r"loss|hit|incr|streng|step|損|戦力", f"{layer} {level}", re.IGNORECASE):
        return None
    return meaning(level, _WORDS) or meaning(layer, _WORDS) or NONE


def layer_fields(counter: Counter, answers: Json) -> Json:
    """The fields that its layers set. One that they could set, and do not, is None."""
    fields: Json = {}
    for layer, level in counter.layers.items():
        if level is None or effect_of(answers, layer, level) == NONE:
            effects = (_typed(answers, layer) or {}).values()
            could_set = (key for effect in effects for key in _set(effect))
            fields = dict.fromkeys(could_set) | fields
        else:
            shown = _set(effect_of(answers, layer, level) or NONE)
            # Tens and units of losses are often two layers.
            if "losses" in shown:
                shown["losses"] += fields.get("losses") or 0
            fields |= shown
    return fields


def _set(effect: str) -> Json:
    word, _, number = effect.partition(" ")
    if number:
        return {word: int(number)}
    return {key: word for key, words in _FIELDS.items() if word in words}
