"""The form in a file of each field that a piece declares (see `core.fields`)."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from chargeline.core.errors import Faulty
from chargeline.core.fields import Field, Kind, Name, Notation, Number, Record, Several, Word
from chargeline.files import values
from chargeline.files.forms import Form, Wrong, either, record, scalar, several

_UNITS = {"": "", "inches": values.INCHES, "millimetres": values.MILLIMETRES}
_NAMES = {"id": values.ID, "text": values.TEXT, "term": values.TERM}
_BETWEEN_NUMBERS = r"^[(（]|[)）]$|\s*[,，、x×]\s*|\s+(?=[-+.\d])"


def forms_of(fields: Iterable[Field]) -> dict[str, Form]:
    return {
        one.key: form_of(one.kind).about(one.about) if one.about else form_of(one.kind)
        for one in fields
    }


def form_of(kind: Kind) -> Form:
    match kind:
        case Number(among=()):
            unit = _UNITS[kind.unit]
            return values.number(
                kind.least, kind.most, unit=unit, limit=kind.limit, whole=kind.whole
            )
        case Number():
            return _base_width(kind)
        case Word():
            return values.choice(*kind.words)
        case Name():
            return _NAMES[kind.style]
        case Notation():
            return scalar(_with_wrongs(kind.read), {"type": ["string", "integer"]})
        case Several():
            item = form_of(kind.item)
            return several(item, limit=kind.limit, length=kind.length, split=_separator(kind.item))
        case Record():
            required = [one.key for one in kind.fields if one.required]
            full = record(forms_of(kind.fields), *required)
            return _or_its_id(full) if getattr(kind.of, "BY_ID_ALONE", False) else full


def _separator(item: Kind) -> str | None:
    match item:
        case Number():
            return _BETWEEN_NUMBERS
        case Word() | Name(style="term"):
            return f"{values.COMMAS}|[/／]"
        case Notation():
            return values.COMMAS_OR_SPACES
        case Name():
            return values.COMMAS
    return None


def _base_width(kind: Number) -> Form:
    def read(value: Any) -> int:
        if (width := values.read_number(value, _UNITS[kind.unit])) not in kind.among:
            raise Wrong("file.bad-base", found=str(width)[:30], known=list(kind.among))
        return int(width)

    return scalar(read, {"enum": [*kind.among, *(f"{width}mm" for width in kind.among)]})


def _or_its_id(full: Form) -> Form:
    """A record for which `enrage` means `{id: enrage}`."""
    short = scalar(lambda value: {"id": values.read_term(value)}, {"type": "string"})
    both = either(lambda value: isinstance(value, str), short, full)
    return Form(both.core, both.schema, full.fields)


def _with_wrongs(read: Callable[[str], Any]) -> Callable[[Any], Any]:
    def read_value(value: Any) -> Any:
        try:
            return read(values.narrow(value))
        except Faulty as error:
            raise Wrong(error.faults[0].code, **error.faults[0].data) from None

    return read_value
