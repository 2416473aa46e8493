"""Steps may be in Japanese, or spelt as files are. The referees get the clean spelling."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from chargeline.core.limits import LIMITS
from chargeline.core.names import fold
from chargeline.core.steps import spell
from chargeline.files.common import game_files
from chargeline.files.scenario import Scenario
from chargeline.files.spellings import meaning
from chargeline.files.validation import Invalid, field_types, validate
from chargeline.files.values import DEGREES, INCHES, read_number

# The terms that may follow a verb.
_TERMS = {
    "roll": (
        *("attack", "damage", "column", "tough", "distance"),
        *("square", "stand", "morale", "recall", "fire", "melee", "leader"),
    ),
    "pass": (
        *("boost", "defend", "form", "wheel", "react", "target"),
        *("square", "retire", "retreat", "opportunity"),
    ),
    "form": ("line", "column"),
}
# How many words of a step come before its lengths, headings or facings.
_MEASURES_FROM = {
    "move": 0,
    "march": 1,
    "form": 1,
    "place": 1,
    "shift": 1,
    "push": 3,
    "advance": 1,
    "run": 1,
    "trample": 1,
}
_WRAPPING = re.compile(r"""[\[\]［］"'“”‘’「」]""")
_ITEM = re.compile(r"[^\s,\[\]]+")


def clean_step(text: str, scenario: Scenario) -> str:
    """What cannot be read is left as it is, for the referee to say what is wrong with it."""
    if len(text) > LIMITS["step-length"]:
        return text
    text = text if text.isascii() else _in_english(text, scenario)
    if len(words := text.split(maxsplit=3)) < 2:
        return text
    verb = fold(words[0])
    if verb == "set":
        return _clean_set(words, scenario) or text
    if text.isascii() and "," not in text:
        return text
    # A roll's note stays as it was written.
    head, *note = re.split(r"(\snote\s)", text, maxsplit=1, flags=re.IGNORECASE)
    first, *rest = (re.sub("[,，、]", " ", head) if verb == "roll" else head).split()[1:] or [""]
    if verb in _TERMS:
        first = meaning(first, _TERMS[verb]) or first
    measures = _MEASURES_FROM.get(verb, len(rest) + 1)
    cleaned = [_measure(word) if i >= measures else word for i, word in enumerate((first, *rest))]
    return " ".join((words[0], *cleaned)) + "".join(note)


def clean_verb(word: str, game: str) -> str:
    return spellings(game).get(fold(word)) or spellings("both").get(fold(word), word)


@cache
def spellings(section: str) -> dict[str, str]:
    """The word that each spelling in one section of `notation.toml` stands for."""
    listed = tomllib.loads(Path(__file__).with_name("notation.toml").read_text("utf-8"))[section]
    return {fold(other): word for word, others in listed.items() for other in others}


def _in_english(text: str, scenario: Scenario) -> str:
    first, *rest = text.split(maxsplit=1) or [text]
    verb = clean_verb(first, scenario.game)
    if rest and fold(verb) not in ("roll", "set"):
        ids, known = scenario.inspection.places, spellings(f"{scenario.game}-words")
        rest = [one if fold(one) in ids else known.get(fold(one), one) for one in rest[0].split()]
    return " ".join((verb, *rest))


def _measure(word: str) -> str:
    """Clean a word such as `5½インチ`, `(10,` or `0510/6時`. A hex keeps its leading zero."""
    bare = re.sub(r"^[(（\[]|[)）\],，、]$|(?<=\d)時$", "", word)
    try:
        plain = fold(bare).isascii()
        return bare if plain else _spelt(read_number(bare, f"{INCHES}|{DEGREES}"))
    except Invalid:
        return word


def _clean_set(words: list[str], scenario: Scenario) -> str | None:
    types = game_files(scenario.game).PIECES
    kind = scenario.inspection.places.get(fold(words[1]), ("",))[0]
    if (
        len(words) < 4
        or kind not in types
        or not (found := _field(words[2], field_types(types[kind])))
    ):
        return None
    field, value_type = found
    return f"set {words[1]} {field} {_value(words[3], value_type, field, scenario)}"


def _field(path: str, fields: Mapping[str, Any]) -> tuple[str, Any] | None:
    """A dotted path in its clean spelling, and the type of its value."""
    head, *rest = re.split("[.．]", path)
    if (key := meaning(head, tuple(fields))) is None:
        return None
    if not rest:
        return key, fields[key]
    # A weapon is picked by its id, which may have dots of its own.
    for named in range(1, len(rest)) if key == "weapons" else (0,):
        if inner := _field(".".join(rest[named:]), field_types(fields[key])):
            return ".".join((key, *rest[:named], inner[0])), inner[1]
    return None


@lru_cache(maxsize=256)
def _reading(text: str, value_type: Any) -> Any:
    """The first reading of the text that is a value of this type. A wrong one is slow to refuse."""
    bare = _WRAPPING.sub("", text).strip()
    values = (validate(value_type, reading)[0] for reading in (text, bare, bare.split()))
    return next((value for value in values if value is not None), None)


def _value(text: str, value_type: Any, field: str, scenario: Scenario) -> str:
    if (value := _reading(text, value_type)) is None:
        return text
    if field == "tags":
        from chargeline.files.bataille.tags import checked_tags

        value = checked_tags(value, scenario.position.chart)
    if field.rpartition(".")[2] in ("rules", "effects", "used"):
        from chargeline.files.warmachine.abilities import spelt

        words = _WRAPPING.sub("", text).split()
        value = spelt(value, scenario.position) or spelt(words, scenario.position) or value
    items = [_spelt(item) for item in (value if isinstance(value, list) else [value])]
    return text if not items or items == _ITEM.findall(text) else ", ".join(items)


def _spelt(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return spell(value) if isinstance(value, float) else str(value)
