"""Single values as people type them: `30mm`, `6"`, `+2`, `１２`, `Weapon Master`."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from chargeline.core import fields
from chargeline.core.errors import InputError
from chargeline.core.names import RESERVED, fold
from chargeline.files.spellings import meaning, term
from chargeline.files.validation import Invalid, Read, Unknown, entry, hold_to_limit, listed

INCHES = r"\"|''|[”“″]|′′|’’|in\.?|inch|inches|インチ"
MILLIMETRES = "mm|㎜|ミリ"
DEGREES = "°|deg|degrees|度"
COMMAS = "[,，、;；]"
COMMAS_OR_SPACES = r"[\s,，、;；]+"
BETWEEN_NUMBERS = r"^[(（]|[)）]$|\s*[,，、x×]\s*|\s+(?=[-+.\d])"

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
    raise Invalid("file.blank" if value is None else "file.not-single")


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
            raise Invalid("file.decimal-comma" if comma else "file.not-a-number", word=text[:80])
        value = float(found[1])
    return int(value) if value.is_integer() and abs(value) < 1e15 else float(value)


def number(
    least: float = 0,
    most: float = 999,
    *,
    unit: str = "",
    limit: str | None = None,
    whole: bool = False,
) -> Read:
    def read(value: Any) -> int | float:
        found = read_number(value, unit)
        if limit:
            hold_to_limit(limit, found)
        if not least <= found <= most:
            raise Invalid("file.out-of-range", found=str(found)[:30], least=least, most=most)
        if whole and not isinstance(found, int):
            raise Invalid("file.not-whole", word=str(found))
        return found

    kind = "integer" if whole else "number"
    return Read(read, {"type": [kind, "string"], "minimum": least, "maximum": most})


def whole(least: int = 0, most: int = 999, *, unit: str = "", limit: str | None = None) -> Read:
    return number(least, most, unit=unit, limit=limit, whole=True)


def _read_exact(value: Any) -> int | float | str:
    if isinstance(value, str) and re.fullmatch(r"\d{1,6}/[1-9]\d{0,5}", narrow(value), re.ASCII):
        found = Fraction(narrow(value))
    else:
        found = Fraction(str(read_number(value)))
    if not 0 <= found <= 9999:
        raise Invalid("file.out-of-range", found=as_text(value)[:30], least=0, most=9999)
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


def choice(*words: str) -> Read:
    return Read(lambda value: read_choice(value, words), {"enum": list(words)})


def read_id(value: Any) -> str:
    text = as_text(value)
    if not _PLAIN_ID.fullmatch(text):
        text = unicodedata.normalize("NFKC", narrow(text[:200])).replace("’", "'")
        allowed = all(
            c.isalnum() or c in "_-./'" or unicodedata.category(c)[0] == "M" for c in text
        )
        if not (allowed and text[:1].isalnum() and len(text) <= 64):
            raise Invalid("file.bad-id", word=text[:80])
    if fold(text) in RESERVED:
        raise Invalid("file.reserved-id", word=text)
    return text


def read_term(value: Any) -> str:
    if found := term(as_text(value)[:200]):
        return found
    raise Invalid("file.blank")


def _read_flag(value: Any) -> bool:
    return read_choice(value, ("true", "false")) == "true"


Id = Annotated[str, Read(read_id, {"type": ["string", "integer"], "maxLength": 64})]
Text = Annotated[str, Read(as_text, {"type": ["string", "number"]})]
Term = Annotated[str, Read(read_term, {"type": "string"})]
Terms = Annotated[list[Term], listed(COMMAS)]
Flag = Annotated[bool, Read(_read_flag, {"type": "boolean"})]
Exact = Annotated[float | str, Read(_read_exact, {"type": ["number", "string"], "minimum": 0})]
Modifier = Annotated[int, whole(-999, 999)]


def declared_types(piece: type, instead: Mapping[fields.Kind, Any] | None = None) -> dict[str, Any]:
    """The type of each field that a piece declares. Those of the kinds in `instead` take its."""
    types = {}
    for one in fields.declared(piece):
        kind = (instead or {}).get(one.kind) or type_of(one.kind)
        types[one.key] = Annotated[kind, Field(description=one.about)] if one.about else kind
    return types


@cache
def type_of(kind: fields.Kind) -> Any:
    """The type that reads a declared field in a file."""
    units = {"": "", "inches": INCHES, "millimetres": MILLIMETRES}
    match kind:
        case fields.Number(least, most, is_whole, unit, limit, among=()):
            read = number(least, most, unit=units[unit], limit=limit, whole=is_whole)
            return Annotated[float, read]
        case fields.Number():
            return Annotated[int, _base_width(kind.among)]
        case fields.Word():
            return Annotated[str, choice(*kind.words)]
        case fields.Name():
            return {"id": Id, "text": Text, "term": Term}[kind.style]
        case fields.Notation():
            return Annotated[Any, _notation(kind.read)]
        case fields.Several():
            item: Any = type_of(kind.item)
            as_list = listed(
                _separator(kind.item),
                limit=kind.limit,
                length=kind.length,
                may_double=kind.may_double,
            )
            return Annotated[list[item], as_list]
        case fields.Record():
            types = declared_types(kind.of)
            required = [one.key for one in kind.fields if one.required]
            own: Any = entry(
                kind.of.__name__, {one.key: types[one.key] for one in kind.fields}, *required
            )
            return (
                Annotated[own, _or_its_id(own)] if getattr(kind.of, "BY_ID_ALONE", False) else own
            )


def _separator(item: fields.Kind) -> str | None:
    match item:
        case fields.Number():
            return BETWEEN_NUMBERS
        case fields.Word() | fields.Name(style="term"):
            return f"{COMMAS}|[/／]"
        case fields.Notation():
            return COMMAS_OR_SPACES
        case fields.Name():
            return COMMAS
    return None


def _base_width(widths: tuple[int, ...]) -> Read:
    def read(value: Any) -> int:
        if (width := read_number(value, MILLIMETRES)) not in widths:
            raise Invalid("file.bad-base", found=str(width)[:30], known=list(widths))
        return int(width)

    return Read(read, {"enum": [*widths, *(f"{width}mm" for width in widths)]})


def _or_its_id(full: Any) -> BeforeValidator:
    """Let an entry be given by its id alone: `enrage` means `{id: enrage}`."""
    return BeforeValidator(
        lambda value: {"id": read_term(value)} if isinstance(value, str) else value,
        json_schema_input_type=full | str,
    )


def _notation(read: Callable[[str], Any]) -> Read:
    def read_value(value: Any) -> Any:
        try:
            return read(narrow(value))
        except InputError as error:
            raise Invalid(error.faults[0].code, **error.faults[0].data) from None

    return Read(read_value, {"type": ["string", "integer"]})
