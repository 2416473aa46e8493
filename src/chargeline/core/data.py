"""Typed values as JSON. A type is the one description of its JSON, and of its schema."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, TypeVar

Json = dict[str, Any]
T = TypeVar("T", covariant=True)
_ATOMS = frozenset({str, int, bool, type(None)})


class Data:
    """A dataclass whose JSON has a key for each field, and for each property in `DERIVED`.

    A key is the name with `-` for `_`, unless the field's metadata gives a `key`. A `key` of None
    leaves the field out. The entries of a field named `details` stand beside the other keys.
    """

    __slots__ = ()
    DERIVED: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> Json:
        kind: type = type(self)
        found = {}
        for name, key in json_keys(kind):
            value = getattr(self, name)
            found[key] = value if type(value) in _ATOMS else plain(value)
        if "details" in found:
            found.update(found.pop("details"))
        return found


@cache
def json_keys(kind: Any) -> tuple[tuple[str, str], ...]:
    """Each attribute of a `Data` class that its JSON holds, with its key."""
    keys = [(one.name, one.metadata.get("key", one.name)) for one in fields(kind)]
    keys += [(name, name) for name in kind.DERIVED]
    return tuple((name, key.replace("_", "-")) for name, key in keys if key)


def plain(value: Any) -> Any:
    """Turn `value` into JSON.

    Exact numbers become strings, and floats are rounded to six places.
    """
    # The commonest types come first, ahead of the slow checks against abstract classes.
    kind = type(value)
    if kind is float:
        return round(value, 6) + 0.0
    if kind is dict:
        return {key: one if type(one) in _ATOMS else plain(one) for key, one in value.items()}
    if kind is tuple or kind is list:
        return [one if type(one) in _ATOMS else plain(one) for one in value] if value else []
    if hasattr(value, "to_json"):
        return value.to_json()
    if kind is LazyTuple:
        return [plain(item) for item in value]
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (dict, Mapping)):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, set | frozenset):
        return sorted(plain(item) for item in value)
    return [plain(item) for item in value]


class LazyTuple(Sequence[T]):
    """A tuple that is worked out when it is first read, for what most callers never read."""

    __slots__ = ("_arguments", "_items", "_make")

    def __init__(self, make: Callable[..., Iterable[T]], *arguments: Any) -> None:
        self._make: Callable[..., Iterable[T]] | None = make
        self._arguments = arguments
        self._items: tuple[T, ...] = ()

    def _read(self) -> tuple[T, ...]:
        if self._make:
            self._items = tuple(self._make(*self._arguments))
            self._make, self._arguments = None, ()
        return self._items

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __eq__(self, other: object) -> bool:
        return self._read() == other

    def __hash__(self) -> int:
        return hash(self._read())

    def __repr__(self) -> str:
        return repr(self._read())

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._read(),)


class LazyJsonList(Sequence[Json]):
    """A list in an answer that is too long to hold as JSON. Each item is made as it is read."""

    def __init__(self, make: Callable[[Any], Json], items: Sequence[Any]) -> None:
        self._make, self._items = make, items

    def __getitem__(self, index: Any) -> Any:
        found = self._items[index]
        return list(map(self._make, found)) if isinstance(index, slice) else self._make(found)

    def __len__(self) -> int:
        return len(self._items)


def json_text(answer: Any, **style: Any) -> Iterator[str]:
    """An answer as JSON text, in parts. `style` is as in `json.dumps`."""
    encode = json.JSONEncoder(**style).encode
    values = answer.items() if isinstance(answer, dict) else ()
    if not (long := {key: value for key, value in values if isinstance(value, LazyJsonList)}):
        yield encode(answer)
        return
    yield encode({key: value for key, value in values if key not in long})[:-1]
    for key, items in long.items():
        yield f",{encode(key)}:["
        for first in range(0, len(items), 1000):
            yield "," * bool(first) + encode(items[first : first + 1000])[1:-1]
        yield "]"
    yield "}"
