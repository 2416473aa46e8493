"""The fields of a quick form. The command line, HTTP and Python all read this one list."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import closest, fold, unknown
from chargeline.core.steps import number, whole


@dataclass(frozen=True, slots=True)
class Field:
    """Its help is the message `GAME.quick-help.NAME`. A `repeated` field gives a list."""

    name: str
    kind: Literal["whole", "number", "text", "switch", "profiles"] = "whole"
    default: Any = None
    repeated: bool = False
    choices: tuple[str, ...] = ()


def read_flags(fields: Sequence[Field], given: Mapping[str, Any]) -> dict[str, Any]:
    """Every field's value, or every fault. Values may be text, as a command line gives them."""
    names = [field.name for field in fields]
    faults = [_stranger(name, names) for name in given if name not in names]
    values = {}
    for field in fields:
        try:
            values[field.name] = _read(field, given.get(field.name))
        except BadScenario as bad:
            faults += [Fault(fault.code, fault.data, field.name) for fault in bad.faults]
    if faults:
        raise BadScenario(*faults)
    return values


def _stranger(name: str, names: Sequence[str]) -> Fault:
    if guess := closest(name, names):
        return Fault("request.misspelt", {"key": name, "guess": guess})
    return Fault("request.unknown", {"key": name})


def _read(field: Field, value: Any) -> Any:
    if field.repeated:
        items = value if isinstance(value, list | tuple) else [] if value is None else [value]
        return [_one(field, item) for item in items]
    return field.default if value is None else _one(field, value)


def _one(field: Field, value: Any) -> Any:
    if field.kind == "profiles":
        return value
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
