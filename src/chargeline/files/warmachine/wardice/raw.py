"""Looking into wardice's JSON, where any value may be absent or of another shape."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from chargeline.core.data import Json
from chargeline.files.spellings import pasted, slug, squash
from chargeline.files.validation import field_types, validate

_WORD_START = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=[a-z])(?=\d)|(?<=D[36])(?=\d)")


def keyed(value: Any) -> Json:
    """A mapping with its keys in lower case. Anything else is an empty one."""
    return {squash(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def items(value: Any) -> list[tuple[str, Any]]:
    """The entries of a mapping, or those of a list with no names."""
    if isinstance(value, dict):
        return list(value.items())
    return [("", item) for item in value] if isinstance(value, list) else []


def values(entry: Json, *keys: str) -> Iterator[Any]:
    return (item for key in keys for _, item in items(entry.get(key)))


def as_id(name: Any) -> str:
    """A key of the data as an id: `soulTaker__3fa1` is `soul-taker`."""
    words = _WORD_START.sub(" ", str(name or "")[:200].split("__")[0])
    # An apostrophe in a name leaves `crusaderSCall`.
    return slug(re.sub(r" S(?=[A-Z][a-z])", "s ", words))


def name_of(entry: Json, default: str) -> str:
    return " ".join(pasted(str(entry.get("name") or default)[:200]).split())


def readable(kind: Any, key: str, value: Any) -> Any:
    """The value as the `key` of an entry reads it, or None if it cannot."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return None if value is None else validate(field_types(kind)[key], value)[0]
