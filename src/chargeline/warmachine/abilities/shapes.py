"""The shapes of a record's values. Each reads a value, and describes itself as JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from chargeline.core.data import Json
from chargeline.core.names import closest, fold

Place = tuple[str | int, ...]
# What a card says, where a record says something that is not spelt like it.
_ON_CARDS = {
    **dict.fromkeys(("mat", "rat", "aat"), "attack"),
    **dict.fromkeys(("pow", "str"), "damage"),
    "rng": "range",
}


class Misread(Exception):
    """What is wrong with the value at `place` in a record. `code` is a message's."""

    def __init__(self, place: Place, code: str, **data: Any) -> None:
        self.place, self.code, self.data = place, code, data


class Shape(NamedTuple):
    read: Callable[[Any, Place], Any]
    schema: Json


class Amount(NamedTuple):
    """A number that may be rolled: `plus`, and a die of `die` sides unless that is 0."""

    plus: float
    die: int = 0

    def rolled(self, face: int) -> float:
        """Its value when a six-sided die shows `face`."""
        return self.plus + ((face + 1) // 2 if self.die == 3 else face)


class Reference(str):
    """The id of another ability, which remembers where it was written."""

    place: Place


def term(value: Any, place: Place) -> str:
    """A word in its clean spelling: `Weapon Master` is `weapon-master`."""
    return re.sub(r"[\s_]+", "-", fold(_text(value, place)).strip())


def _text(value: Any, place: Place) -> str:
    if value is None or isinstance(value, dict | list):
        raise Misread(place, "file.blank" if value is None else "file.not-single")
    return str(value)


def known(value: Any, words: Collection[str], place: Place, kind: str = "value") -> str:
    """The one of `words` that is meant. `kind` is `key` or `value`."""
    if (found := term(value, place)) in words:
        return found
    guess = _ON_CARDS.get(found)
    if guess := guess if guess in words else closest(found, words):
        raise Misread(place, f"file.misspelt-{kind}", word=found[:80], guess=guess)
    raise Misread(place, f"file.unknown-{kind}", word=found[:80], known=list(words))


def word(*words: str) -> Shape:
    return Shape(lambda value, place: known(value, words, place), {"enum": list(words)})


def number(least: float = 0, most: float = 99, *, whole: bool = True) -> Shape:
    def read(value: Any, place: Place) -> float:
        text = term(value, place).rstrip('"”″').replace("−", "-")
        if not re.fullmatch(r"[+-]?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})", text, re.ASCII):
            raise Misread(place, "file.not-a-number", word=text[:80])
        if not least <= (found := float(text)) <= most:
            raise Misread(place, "file.out-of-range", found=text, least=least, most=most)
        if whole and not found.is_integer():
            raise Misread(place, "file.not-whole", word=text)
        return int(found) if found.is_integer() else found

    return Shape(read, {"type": "integer" if whole else "number"})


def or_word(shape: Shape, *words: str) -> Shape:
    """A number, or one of some words that stand for one."""

    def read(value: Any, place: Place) -> Any:
        if re.match("[a-z]{2}", term(value, place)):
            return known(value, words, place)
        return shape.read(value, place)

    return Shape(read, {"anyOf": [shape.schema, {"enum": list(words)}]})


def amount(plain: Shape) -> Shape:
    """The shape of a number that may be rolled: `2`, `d3` or `d6+1`."""

    def read(value: Any, place: Place) -> Amount:
        text = fold(_text(value, place)).replace(" ", "").rstrip('"')
        if rolled := re.fullmatch(r"d([36])(?:\+(\d\d?))?", text, re.ASCII):
            return Amount(int(rolled[2] or 0), int(rolled[1]))
        return Amount(plain.read(value, place))

    return Shape(read, {"type": ["number", "string"]})


def several(item: Shape) -> Shape:
    """A list. One item alone will do."""

    def read(value: Any, place: Place) -> tuple[Any, ...]:
        if not isinstance(value, list):
            return (item.read(value, place),)
        return tuple(item.read(one, (*place, i)) for i, one in enumerate(value))

    return Shape(read, {"anyOf": [item.schema, {"type": "array", "items": item.schema}]})


def mapping(keys: Mapping[str, Shape], short: str | None = None) -> Shape:
    """A dict with some of these keys. A value that is no mapping is that of the key `short`."""

    def read(value: Any, place: Place) -> dict[str, Any]:
        if not isinstance(value, dict):
            if short is None:
                raise Misread(place, "file.not-a-mapping", keys=list(keys)[:4])
            return {short: keys[short].read(value, place)}
        found = {}
        for written, item in value.items():
            if not fold(written).startswith("x-"):
                key = known(written, keys, (*place, written), "key")
                if key in found:
                    raise Misread((*place, written), "file.said-twice", key=key)
                found[key] = keys[key].read(item, (*place, written))
        if short and short not in found:
            raise Misread(place, "file.missing-key", key=short)
        return found

    schema = {"type": "object", "properties": {key: one.schema for key, one in keys.items()}}
    return Shape(read, {"anyOf": [keys[short].schema, schema]} if short else schema)


def made(shape: Shape, make: Callable[[Any], Any]) -> Shape:
    """The same shape, with what it reads passed through `make`."""
    return Shape(lambda value, place: make(shape.read(value, place)), shape.schema)


def _reference(value: Any, place: Place) -> Reference:
    found = Reference(term(value, place))
    found.place = place
    return found


TEXT = Shape(_text, {"type": "string"})
TERM = Shape(term, {"type": "string"})
ABILITY = Shape(_reference, {"type": "string"})
FLAG = Shape(made(word("true", "false"), "true".__eq__).read, {"type": "boolean"})
INCHES = number(whole=False)
