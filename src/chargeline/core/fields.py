"""A piece's fields, declared once on its dataclass: for files, `set`, reports and export."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any, Literal, NotRequired, TypedDict, TypeVar

from chargeline.core.copying import replace
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import fold, unknown
from chargeline.core.steps import number, whole

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Number:
    """A field that holds a number.

    `limit` names an entry of `core.limits`. `among` lists the only values, if there are few.
    """

    least: float = 0
    most: float = 999
    whole: bool = True
    unit: Literal["", "inches", "millimetres"] = ""
    limit: str | None = None
    among: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Word:
    """One of some words of the catalogue."""

    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Name:
    """An `id`, free `text`, or a `term` such as an ability's name."""

    style: Literal["id", "text", "term"]


@dataclass(frozen=True, slots=True)
class Notation:
    """Short text that `read` cleans, or refuses with `BadScenario`."""

    read: Callable[[str], Any]
    gives: Any = str


@dataclass(frozen=True, slots=True)
class Several:
    item: Kind
    unordered: bool = False
    length: int | None = None
    limit: str | None = None
    # Whether twice the `length` will do too.
    may_double: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    """Another declared dataclass, or `only` those keys of it."""

    of: type
    only: tuple[str, ...] = ()

    @property
    def fields(self) -> tuple[Field, ...]:
        return tuple(one for one in declared(self.of) if not self.only or one.key in self.only)


Kind = Number | Word | Name | Notation | Several | Record


@dataclass(frozen=True, slots=True)
class Field:
    """One declared field of a piece.

    `key` is its name in files and steps. `set` cannot change one that is `fixed`.

    A report leaves out a field that is empty, unless it is shown `always`.
    """

    name: str
    key: str
    kind: Kind
    default: Any
    about: str = ""
    fixed: bool = False
    always: bool = False

    @property
    def required(self) -> bool:
        return self.default is MISSING


def declare(
    kind: Kind,
    default: Any = MISSING,
    about: str = "",
    *,
    key: str = "",
    fixed: bool = False,
    always: bool = False,
) -> Any:
    """A dataclass field that players may write. `about` is a hint for their editors."""
    metadata = {"kind": kind, "about": about, "fixed": fixed, "always": always}
    return field(default=default, metadata={"declared": metadata, **({"key": key} if key else {})})


@cache
def declared(of: Any) -> tuple[Field, ...]:
    return tuple(
        Field(
            name=one.name,
            key=one.metadata.get("key", one.name.replace("_", "-")),
            default=one.default,
            **one.metadata["declared"],
        )
        for one in fields(of)
        if "declared" in one.metadata
    )


def from_entry(of: type[T], entry: Mapping[str, Any], **worked_out: Any) -> T:
    """The piece that a file's clean entry describes."""
    given = {
        one.name: _from_file(one.kind, entry[one.key])
        for one in declared(of)  # type: ignore[arg-type]
        if one.key in entry
    }
    return of(**given | worked_out)


def _from_file(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Record):
        return from_entry(kind.of, value)
    if isinstance(kind, Several):
        items = (_from_file(kind.item, item) for item in value)
        return frozenset(items) if kind.unordered else tuple(items)
    return value


def to_entry(piece: Any) -> Json:
    """The piece in a file's keys, without the fields that say nothing."""
    entry = {}
    for one in declared(type(piece)):  # type: ignore[arg-type]
        value = getattr(piece, one.name)
        if one.always or (value is not None and value != one.default):
            entry[one.key] = _to_file(one.kind, value)
    return entry


def _to_file(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Record):
        return to_entry(value)
    if isinstance(kind, Several):
        return [_to_file(kind.item, item) for item in (sorted(value) if kind.unordered else value)]
    return value


@cache
def entry_type(of: Any, name: str = "", **more: Any) -> Any:
    """The `TypedDict` of what `to_entry` gives. `more` adds keys or, with None, takes them out."""
    keys = {
        one.key: _type(one.kind) if one.always or one.required else NotRequired[_type(one.kind)]
        for one in declared(of)
    }
    make: Any = TypedDict
    made = make(name or of.__name__, {key: one for key, one in (keys | more).items() if one})
    made.__module__ = of.__module__
    return made


def _type(kind: Kind) -> Any:
    make: Any = Literal if isinstance(kind, Word) else list
    match kind:
        case Number():
            return int if kind.whole else float
        case Word():
            return make[kind.words]
        case Several():
            return make[_type(kind.item)]
        case Record():
            return entry_type(kind.of)
        case Notation():
            return kind.gives
    return str


def write_changes(entry: Json, before: Any, after: Any) -> None:
    """Bring a file's entry up to date. The keys that did not change stay as the player had them."""
    for one in declared(type(before)):  # type: ignore[arg-type]
        old, new = getattr(before, one.name), getattr(after, one.name)
        if old == new:
            continue
        if isinstance(one.kind, Record) and new is None:
            entry.pop(one.key, None)
        elif isinstance(one.kind, Record) and old:
            write_changes(entry.setdefault(one.key, {}), old, new)
        elif _are_records(one.kind) and len(old) == len(new):
            for each in zip(entry[one.key], old, new, strict=True):
                write_changes(*each)
        else:
            entry[one.key] = _to_file(one.kind, new)


@dataclass(frozen=True, slots=True)
class Setting:
    """A value that `set` can change: its dotted `path`, and the attributes and indexes to it."""

    path: str
    kind: Kind
    route: tuple[str | int, ...]

    def applied(self, piece: T, value: Any) -> T:
        changed: T = _replaced(piece, self.route, value)
        return changed


def setting(piece: Any, path: str) -> Setting:
    """The value that a `set` step names, such as `mods.arm` or `weapons.axe.pow`."""
    record, wanted = Record(type(piece)), fold(path)
    # Most steps name one of the piece's own fields.
    if own := _own_settings(record.of).get(wanted):
        return own
    for one in _settings(piece, record, "", ()):
        if fold(one.path) == wanted:
            return one
    raise unknown(path, (one.path for one in _settings(piece, record, "", ())), "field")


@cache
def _own_settings(of: Any) -> dict[str, Setting]:
    return {
        one.key: Setting(one.key, one.kind, (one.name,))
        for one in declared(of)
        if not (one.fixed or isinstance(one.kind, Record) or _are_records(one.kind))
    }


def _settings(
    piece: Any, record: Record, prefix: str, route: tuple[str | int, ...]
) -> Iterator[Setting]:
    for one in record.fields:
        value, path, to = getattr(piece, one.name), prefix + one.key, (*route, one.name)
        if isinstance(one.kind, Record):
            yield from _settings(value, one.kind, f"{path}.", to) if value else ()
        elif isinstance(one.kind, Several) and isinstance(one.kind.item, Record):
            for i, item in enumerate(value):
                yield from _settings(item, one.kind.item, f"{path}.{item.id}.", (*to, i))
        elif not one.fixed:
            yield Setting(path, one.kind, to)


def _are_records(kind: Kind) -> bool:
    return isinstance(kind, Several) and isinstance(kind.item, Record)


def _replaced(holder: Any, route: tuple[str | int, ...], value: Any) -> Any:
    if not route:
        return value
    first, rest = route[0], route[1:]
    if isinstance(first, int):
        return (*holder[:first], _replaced(holder[first], rest, value), *holder[first + 1 :])
    return replace(holder, **{first: _replaced(getattr(holder, first), rest, value)})


def read_typed(kind: Kind, text: str) -> Any:
    """A value as a step gives it, held to the same bounds as in a file."""
    if isinstance(kind, Number):
        return _read_number(kind, text)
    if isinstance(kind, Notation):
        return kind.read(text)
    if isinstance(kind, Several):
        # A list is `[a, b]`, `a,b` or `a b`. `[]` and `none` are empty.
        words = [] if fold(text) == "none" else re.findall(r"""[^\s,、\[\]"']+""", text)
        if kind.length and len(words) not in (kind.length, kind.length * (1 + kind.may_double)):
            raise bad("file.wrong-length", wanted=kind.length, found=len(words))
        items = (read_typed(kind.item, word) for word in words)
        return frozenset(items) if kind.unordered else tuple(items)
    term = fold(text).replace("_", "-").replace(" ", "-")
    if isinstance(kind, Word) and term not in kind.words:
        raise unknown(text, kind.words, "value")
    return text if isinstance(kind, Name) and kind.style != "term" else term


def _read_number(kind: Number, text: str) -> float:
    text = fold(text).removesuffix("mm").strip() if kind.unit == "millimetres" else text
    value = whole(text) if kind.whole else number(text)
    if kind.limit:
        within_limit(kind.limit, abs(value) if kind.least < 0 else value)
    if kind.among and value not in kind.among:
        raise unknown(text, map(str, kind.among), "value")
    if not kind.least <= value <= kind.most:
        raise bad("file.out-of-range", found=text, least=kind.least, most=kind.most)
    return value


def bad(code: str, **data: Any) -> BadScenario:
    """The error for a value that its field does not take."""
    return BadScenario(Fault(code, data))
