"""Filling a message's template.

| Placeholder | Shows |
|---|---|
| `{x}` | Text or a number (see `decimal`); a list, joined; a nested message, filled |
| `{x:up}`, `{x:down}` | A least or a greatest length, rounded so that it can still be played |
| `{x:exact}` | A number with all its digits |
| `{x:name}` | A piece's display name, or a list of them |
| `{x:side}` | A side: the word for it if it is a nation or a colour, else its name as written |
| `{x:weapon}` | The display name of a weapon of the message's `model`, or a list of them |
| `{x:word}` | A game term in the player's language, or a list of them |
| `{x:signed}` | `+2`, `-3` |
| `{x:percent}` | A chance, never rounded to 0% or 100% unless it is that |
| `{x:decimal}` | An exact number such as `"7/3"`, as a decimal |
| `{x:dice}` | `3 4 6` |
| `{x:mods}` | `[{"why": WORD, "value": 3}]` as `, +3 for light cavalry`; nothing when empty |
| `{x:amounts}` | the same as `, +3`, where earlier rulings have given the reasons |
| `{x:sentences}` | Nested messages, one after another |
| `{x:count/hex/hexes}` | `1 hex`, `3 hexes` |
| `{to-charge}` | The game's own word for charging, in a message that both games use |
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import ceil, floor
from string import Formatter
from typing import Any, Protocol

from chargeline.core.data import plain
from chargeline.core.names import unknown
from chargeline.text.abilities import library
from chargeline.text.catalogue import ENGLISH, language_of, languages, template, word

_BOUNDS = {"up": ceil, "down": floor}
_ROUNDINGS = ("", "up", "down", "exact")
# The keys that name an ability, whose name may also be a term: Fury is a spell, and fury a point.
_ABILITIES = ("ability", "abilities", "using")
_NESTED, _NUMBERS = (list, dict), (int, float)
_SIDES = ("bataille.words", "warmachine.words")
# Less than the last digit that JSON keeps.
_EPSILON = 5e-7


class HasMessage(Protocol):
    """A message, a ruling, a refusal or a fault."""

    @property
    def code(self) -> str: ...

    @property
    def data(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True, slots=True)
class Translator:
    """A language, the display names of a scenario's pieces, and the game whose terms it uses."""

    lang: str = ENGLISH
    names: Mapping[str, str] = field(default_factory=dict)
    game: str = ""

    @classmethod
    def of(cls, lang: str, names: Mapping[str, str] | None = None, game: str = "") -> Translator:
        """A translator for a language that a caller named, which may be one that we lack."""
        if (found := language_of(lang)) is None:
            raise unknown(lang, languages(), "language")
        return cls(found, names or {}, game)

    def say(self, code: str, data: Mapping[str, Any] | None = None, /, **more: Any) -> str:
        return self._filled(code, plain({**(data or {}), **more}))

    def _filled(self, code: str, values: Mapping[str, Any]) -> str:
        """Fill a template with values that are JSON already."""
        topic = code.rpartition(".")[0]
        parts = []
        pieces, stated = _parsed(self.lang, code)
        for literal, key, style in pieces:
            parts.append(literal)
            if key is None:
                continue
            if style == "name" and type(name := values[key]) is str:
                parts.append(self.names.get(name, name))
            elif key == "to-charge":
                parts.append(self.word(key, f"{self.game}.words"))
            elif type(values[key]) is float and style in _ROUNDINGS:
                beside = [one for k, one in values.items() if type(one) in _NUMBERS and k != key]
                parts.append(decimal(values[key], [*stated, *beside], style))
            elif not style and type(values[key]) in (int, str):
                parts.append(str(values[key]))
            elif style == "weapon":
                parts.append(self._show(self._weapons(values["model"], values[key]), "", topic))
            else:
                named = style == "word" and key in _ABILITIES and topic.startswith("warmachine")
                parts.append(self._show(values[key], "ability" if named else style, topic))
        return "".join(parts)

    def explain(self, message: HasMessage) -> str:
        return self.say(message.code, message.data)

    def sentences(self, texts: Iterable[str]) -> str:
        return self.say("phrase.sentence-gap").join(texts)

    def word(self, value: str, topic: str = "") -> str:
        """A term or an ability's name. One that we lack, such as a player's tag, stays as it is."""
        if found := word(self.lang, value, topic):
            return found
        if not topic.startswith("warmachine"):
            return value
        ability = library().get(value)
        return ability.title(self.lang) if ability else value

    def side(self, name: str) -> str:
        """Players name their own sides, so only nations and colours have a translation."""
        return next(filter(None, (word(self.lang, name, words) for words in _SIDES)), name)

    def with_text(self, answer: Any) -> Any:
        """JSON in which every message, ruling and fault has gained its `text`."""
        if isinstance(answer, list):
            return [self.with_text(one) if isinstance(one, _NESTED) else one for one in answer]
        if not isinstance(answer, dict):
            return answer
        if _is_message(answer):
            worded = {**answer, "text": self._filled(answer["code"], answer["data"])}
            if marks := answer.get("marks"):
                worded["marks"] = [
                    {**one, "label": self.with_text(one["label"])} if one["label"] else one
                    for one in marks
                ]
            return worded
        return {
            key: self.with_text(one) if one and isinstance(one, _NESTED) else one
            for key, one in answer.items()
        }

    def _show(self, value: Any, style: str, topic: str) -> str:
        if value is None:
            return ""
        if style == "dice":
            return " ".join(map(str, value))
        if style in ("mods", "amounts"):
            code = "phrase.mod" if style == "mods" else "phrase.amount"
            return "".join(
                self.say(code, value=mod["value"], why=self._term(mod["why"], topic))
                for mod in value
            )
        if isinstance(value, list):
            joint = "phrase.sentence-gap" if style == "sentences" else "phrase.comma"
            shown = [self._show(item, style, topic) for item in value]
            return self._filled(joint, {}).join(shown)
        if isinstance(value, dict):
            return self._filled(value["code"], value["data"])
        if style == "name":
            return self.names.get(value, str(value))
        if style == "side":
            return self.side(value)
        if style == "ability" and isinstance(value, str) and (ability := library().get(value)):
            return ability.title(self.lang)
        if style in ("word", "ability"):
            return self._term(value, topic)
        if style == "signed":
            return ("+" if Fraction(value) >= 0 else "") + decimal(Fraction(value))
        if style == "percent":
            return percent(Fraction(value))
        if style == "decimal":
            return decimal(Fraction(value))
        if style.startswith("count/"):
            _, one, many = style.split("/")
            return f"{decimal(Fraction(value))} {one if Fraction(value) == 1 else many}"
        return decimal(value) if isinstance(value, float) else str(value)

    def _weapons(self, model: str, ids: str | list[str]) -> list[str]:
        listed = [ids] if isinstance(ids, str) else ids
        return [self.names.get(f"{model}:{one}", one) for one in listed]

    def _term(self, value: Any, topic: str) -> str:
        if isinstance(value, dict):
            return self.say(value["code"], value["data"])
        return self.word(str(value), topic)


def _is_message(value: dict[str, Any]) -> bool:
    return isinstance(value.get("code"), str) and isinstance(value.get("data"), dict)


@cache
def _parsed(lang: str, code: str) -> tuple[list[tuple[str, str | None, str]], tuple[float, ...]]:
    """A template's text and placeholders, and the numbers that it states itself."""
    pieces = [
        (text, key, style or "") for text, key, style, _ in Formatter().parse(template(lang, code))
    ]
    stated = re.findall(r"[0-9]+(?:\.[0-9]+)?", " ".join(text for text, _, _ in pieces))
    return pieces, tuple(map(float, stated))


def decimal(value: float | Fraction, beside: Sequence[float] = (), rounding: str = "") -> str:
    """Write a number with two decimals, or as many more as it takes to bear out a ruling.

    Rounding never changes its order with the numbers `beside` it, and never makes it a whole or a
    half number, since rules compare it with those. `rounding` is `up`, `down`, `exact`, or empty
    for the nearest.
    """
    value = float(value)
    others = [one for one in beside if abs(one - value) < 0.011]
    if not rounding and _EPSILON <= abs((half := round(2 * value) / 2) - value) < 0.011:
        others.append(half)
    rounded = _BOUNDS.get(rounding)
    for places in (6,) if rounding == "exact" else (2, 3, 4, 5, 6):
        scale = 10**places
        shown = rounded(round(value * scale, 6)) / scale if rounded else round(value, places)
        if not others or all(_keeps_order(value, shown, o, places, bool(rounding)) for o in others):
            break
    return f"{shown + 0.0:.{places}f}".rstrip("0").rstrip(".")


def _keeps_order(value: float, shown: float, other: float, places: int, is_bound: bool) -> bool:
    if abs(value - other) < _EPSILON:
        return not is_bound or abs(shown - other) < _EPSILON
    on_its_side = (shown - other) * (value - other) > 0
    return on_its_side and (is_bound or shown != round(other, places))


def percent(chance: Fraction) -> str:
    text = f"{float(chance) * 100:.1f}"
    if text == "0.0":
        return "<0.1%" if chance else "0%"
    if text == "100.0":
        return "100%" if chance == 1 else ">99.9%"
    return f"{text}%"
