"""The fields of a quick form. The command line, HTTP and Python all read this one list."""

from __future__ import annotations

import re
import shlex
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown, unknown_key
from chargeline.core.steps import number, whole


@dataclass(frozen=True, slots=True)
class Field:
    """One flag of `quick`.

    Its help is the message `GAME.quick-help.NAME`. A `repeated` field gives a list.

    `part` is the part of a form that it belongs in. A `group` has `fields` of its own, and is given
    as a mapping or as text such as `mat=7 pow=12 no-charge`. An `inline` field also takes a
    mapping, as a scenario would have it, in place of a name.
    """

    name: str
    kind: Literal["whole", "number", "text", "switch", "profiles", "group"] = "whole"
    default: Any = None
    repeated: bool = False
    choices: tuple[str, ...] = ()
    part: str = ""
    fields: tuple[Field, ...] = ()
    inline: bool = False


def read_flags(fields: Sequence[Field], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every field's value, or every fault. Values may be text, as a command line gives them."""
    names = [field.name for field in fields]
    faults = [unknown_key(name, names) for name in given if name not in names]
    values = {}
    for field in fields:
        try:
            values[field.name] = _read(field, given.get(field.name))
        except BadScenario as bad:
            faults += [Fault(fault.code, fault.data, field.name) for fault in bad.faults]
    if faults:
        raise BadScenario(*faults)
    return values


def _read(field: Field, value: Any) -> Any:
    if field.repeated:
        items = value if isinstance(value, list | tuple) else [] if value is None else [value]
        if field.kind == "whole":
            items = [part for item in items for part in _between_commas(item)]
        return [_one(field, item) for item in items]
    return field.default if value is None else _one(field, value)


def _between_commas(value: Any) -> list[Any]:
    return re.split("[,，、]", value) if isinstance(value, str) else [value]


def _group(field: Field, value: Any) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return {str(key).rstrip("_").replace("_", "-"): item for key, item in value.items()}
    try:
        words = shlex.split(unicodedata.normalize("NFKC", value))
    except (ValueError, TypeError):
        raise BadScenario(Fault("request.bad-value", {"key": field.name})) from None
    repeated = {one.name for one in field.fields if one.repeated}
    given: dict[str, Any] = {}
    for word in words:
        typed, equals, text = word.partition("=")
        if (key := fold(typed).lstrip("-")) in repeated:
            given.setdefault(key, []).append(text)
        else:
            given[key] = text if equals else True
    return given


def _one(field: Field, value: Any) -> Any:
    if field.kind == "profiles" or (field.inline and isinstance(value, Mapping)):
        return value
    if field.kind == "group":
        return read_flags(field.fields, _group(field, value))
    is_switch = field.kind == "switch"
    if isinstance(value, bool) != is_switch or not isinstance(value, str | int | float):
        raise BadScenario(Fault("request.bad-value", {"key": field.name}))
    if is_switch:
        return value
    text = str(value).strip()
    if field.kind != "text":
        return whole(fold(text)) if field.kind == "whole" else number(fold(text))
    if not field.choices:
        return text
    choice = "-".join(fold(text).replace("_", " ").split())
    if choice not in field.choices:
        raise unknown(text, field.choices, "value")
    return choice
