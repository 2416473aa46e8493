"""Single values as people type them: `30mm`, `6"`, `+2`, `１２`, `Weapon Master`."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import Any

from chargeline.core.names import RESERVED, fold
from chargeline.files.forms import Form, Unknown, Wrong, hold_to_limit, scalar, several
from chargeline.files.spellings import meaning, term

INCHES = r"\"|''|[”“″]|′′|’’|in\.?|inch|inches|インチ"
MILLIMETRES = "mm|㎜|ミリ"
DEGREES = "°|deg|degrees|度"
COMMAS = "[,，、;；]"
COMMAS_OR_SPACES = r"[\s,，、;；]+"

# Not NFKC, which would read `1½` as `11/2` and `6²` as `62`.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    **dict.fromkeys(map(ord, "−‐‑–"), ord("-")),
    **dict.fromkeys(map(ord, "\u200b\ufeff")),
}
_NUMBER = re.compile(r"([+-]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:e[+-]?\d\d?)?) ?(.*)", re.A)
_PARTS = {"½": ".5", "¼": ".25", "¾": ".75"}
_PLAIN_ID = re.compile(r"[A-Za-z0-9][\w./'-]{0,63}", re.ASCII)


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int | float):
        return str(value).lower()
    raise Wrong("file.blank" if value is None else "file.not-single")


def narrow(value: Any) -> str:
    """Text with full-width forms and stray spaces put right."""
    return " ".join(as_text(value).translate(_NARROW).split())


def read_number(value: Any, unit: str = "") -> int | float:
    if type(value) is int:
        return value
    if type(value) is not float:
        text = narrow(value).lower()
        if not text.isascii():
            # A Japanese keyboard gives these for its minus and its full stop.
            text = re.sub(r"(?<=\d)。(?=\d)", ".", re.sub("^ー", "-", text))
            text = re.sub(r"(?<![.,\d])(\d*) ?([½¼¾])", lambda m: m[1] + _PARTS[m[2]], text[:80])
        found = _NUMBER.fullmatch(text)
        if not found or (found[2] and not re.fullmatch(unit, found[2])):
            comma = re.fullmatch(r"[+-]?\d+,\d+", text)
            raise Wrong("file.decimal-comma" if comma else "file.not-a-number", word=text[:80])
        value = float(found[1])
    return int(value) if value.is_integer() and abs(value) < 1e15 else float(value)


def number(
    least: float = 0,
    most: float = 999,
    *,
    unit: str = "",
    limit: str | None = None,
    whole: bool = False,
) -> Form:
    def read(value: Any) -> int | float:
        found = read_number(value, unit)
        if limit:
            hold_to_limit(limit, found)
        if not least <= found <= most:
            raise Wrong("file.out-of-range", found=str(found)[:30], least=least, most=most)
        if whole and not isinstance(found, int):
            raise Wrong("file.not-whole", word=str(found))
        return found

    kind = "integer" if whole else "number"
    return scalar(read, {"type": [kind, "string"], "minimum": least, "maximum": most})


def whole(least: int = 0, most: int = 999, *, unit: str = "", limit: str | None = None) -> Form:
    return number(least, most, unit=unit, limit=limit, whole=True)


def _read_exact(value: Any) -> int | float | str:
    if isinstance(value, str) and re.fullmatch(r"\d{1,6}/[1-9]\d{0,5}", narrow(value), re.ASCII):
        found = Fraction(narrow(value))
    else:
        found = Fraction(str(read_number(value)))
    if not 0 <= found <= 9999:
        raise Wrong("file.out-of-range", found=as_text(value)[:30], least=0, most=9999)
    return spell_exact(found)


def spell_exact(value: Fraction) -> int | float | str:
    """A number if a decimal says it exactly, and otherwise text such as `7/3`."""
    if value.denominator == 1:
        return int(value)
    return float(value) if Fraction(str(float(value))) == value else str(value)


def read_choice(value: Any, words: tuple[str, ...]) -> str:
    text = as_text(value)
    if found := meaning(text, words):
        return found
    raise Unknown("value", text, words)


def choice(*words: str) -> Form:
    return scalar(lambda value: read_choice(value, words), {"enum": list(words)})


def choices(*words: str) -> Form:
    return several(choice(*words), split=f"{COMMAS}|[/／]")


def read_id(value: Any) -> str:
    text = as_text(value)
    if not _PLAIN_ID.fullmatch(text):
        text = unicodedata.normalize("NFKC", narrow(text[:200])).replace("’", "'")
        allowed = all(
            c.isalnum() or c in "_-./'" or unicodedata.category(c)[0] == "M" for c in text
        )
        if not (allowed and text[:1].isalnum() and len(text) <= 64):
            raise Wrong("file.bad-id", word=text[:80])
    if fold(text) in RESERVED:
        raise Wrong("file.reserved-id", word=text)
    return text


def read_term(value: Any) -> str:
    if found := term(as_text(value)[:200]):
        return found
    raise Wrong("file.blank")


ID = scalar(read_id, {"type": ["string", "integer"], "maxLength": 64})
TEXT = scalar(as_text, {"type": ["string", "number"]})
TERM = scalar(read_term, {"type": "string"})
TERMS = several(TERM, split=COMMAS)
FLAG = scalar(lambda value: read_choice(value, ("true", "false")) == "true", {"type": "boolean"})
EXACT = scalar(_read_exact, {"type": ["number", "string"], "minimum": 0})
MODIFIER = whole(-999, 999)
