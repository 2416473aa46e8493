"""The JSON Schema of each command's request and answer, and of a scenario, read from their types.

`python -m chargeline.web.schema` prints all of it, and the page's types are generated from that.
"""

from __future__ import annotations

import json
import sys
from collections import abc
from fractions import Fraction
from inspect import cleandoc, isclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

from chargeline import games
from chargeline.core.answers import Odds, Option, Plans, Threats
from chargeline.core.data import Data, Json, json_keys
from chargeline.core.errors import Refusal
from chargeline.core.resolution import Resolution
from chargeline.files.common import game_files
from chargeline.files.validation import Entry, Listed, field_types
from chargeline.service.dispatch import (
    COMMANDS,
    PAGE_COMMANDS,
    Faults,
    Refused,
    command_module,
    request_model,
)
from chargeline.service.requests import JsonOf

_SCALARS: dict[Any, Json] = {
    str: {"type": "string"},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Fraction: {"type": "string", "pattern": r"^-?\d+(/\d+)?$", "examples": ["7/36"]},
    Any: {},
    object: {},
}
# An answer that names no game's details stands for what either game's search returns.
_SEARCHES = {Odds: games.odds, Plans: games.plan, Threats: games.threat, Option: games.options}
# Each of these switches of a request adds a picture to its answer, under the same key.
_PICTURES = {"svg", "png"}

Bound = dict[Any, Any]


class Schemas:
    """Schemas that refer to each class by name. `named` collects those, for `prefix` to lead to."""

    def __init__(self, prefix: str) -> None:
        self.named: dict[str, Json] = {}
        self._prefix = prefix
        self._names: dict[Any, str] = {}

    def request(self, command: str) -> Json:
        text = json.dumps(request_model(command).json_schema(command))
        schema: Json = json.loads(
            text.replace('"#/$defs/', f'"{self._prefix}Request'), object_hook=_untitled
        )
        self.named |= {f"Request{name}": one for name, one in schema.pop("$defs", {}).items()}
        return schema

    def answer(self, command: str) -> Json:
        """What the command answers when it is `ok`."""
        added: Json = {"ok": {"const": True}, "text": self.of(str | None)}
        added["names"] = {**self.of(dict[str, str]), "description": "Display names, by id."}
        added |= dict.fromkeys(
            _PICTURES & request_model(command).model_fields.keys(), _SCALARS[str]
        )
        extra = {"type": "object", "properties": added, "required": ["ok"]}
        return {"allOf": [self.of(_hints(command_module(command).run)["return"]), extra]}

    def of(self, kind: Any, bound: Bound | None = None) -> Json:
        kind = _filled(kind, bound or {})
        origin, args = get_origin(kind) or kind, get_args(kind)
        if kind in _SCALARS:
            return _SCALARS[kind]
        if origin is Annotated and (length := _length(args[1:])):
            return self._row(get_args(args[0]) * length)
        if origin in (Annotated, JsonOf):
            return self.of(args[0])
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(one) for one in args]}
        if origin is Literal:
            return {"enum": list(args)}
        if kind in (*_SEARCHES, Resolution):
            return {"anyOf": [self._reference(_returned(kind, game)) for game in games.GAMES]}
        if origin is Refusal or is_typeddict(origin) or issubclass(origin, Data | Entry):
            return self._reference(kind)
        if issubclass(origin, abc.Mapping):
            return {"type": "object", "additionalProperties": self.of(args[1] if args else Any)}
        if origin is tuple and args and args[-1] is not ...:
            return self._row(args)
        if issubclass(origin, tuple) and hasattr(origin, "_fields"):
            return self._row(tuple(_hints(origin).values()))
        if issubclass(origin, abc.Iterable):
            return {"type": "array", "items": self.of(args[0] if args else Any)}
        raise TypeError(f"{kind} has no JSON")

    def _row(self, kinds: tuple[Any, ...]) -> Json:
        items = self.of(Union[kinds])  # noqa: UP007
        return {"type": "array", "items": items, "minItems": len(kinds), "maxItems": len(kinds)}

    def _reference(self, kind: Any) -> Json:
        if kind not in self._names:
            self._names[kind] = name = self._free_name(kind)
            self.named[name] = {}
            self.named[name] = {"title": name, **self._object(kind)}
        return {"$ref": self._prefix + self._names[kind]}

    def _free_name(self, kind: Any) -> str:
        """Its class's name, after that of its game, or else of its module if the name is taken."""
        origin = get_origin(kind) or kind
        packages = " ".join(getattr(one, "__module__", "") for one in (origin, *get_args(kind)))
        game = next((game.title() for game in games.GAMES if f".{game}." in packages), "")
        name: str = game + origin.__name__.removeprefix(game).lstrip("_")
        while name in self.named:
            name = origin.__module__.rpartition(".")[2].title().replace("_", "") + name
        return name

    def _object(self, kind: Any) -> Json:
        origin = get_origin(kind) or kind
        bound = dict(zip(getattr(origin, "__parameters__", ()), get_args(kind), strict=False))
        keys, optional = _keys(origin)
        schema: Json = {
            "type": "object",
            "properties": {key: self.of(one, bound) for key, one in keys.items()},
            "required": [key for key in keys if key not in optional],
        }
        if origin.__doc__ and not origin.__doc__.startswith(f"{origin.__name__}("):
            schema["description"] = cleandoc(origin.__doc__)
        if issubclass(origin, Data) and "details" in keys:
            del schema["properties"]["details"]
            schema["required"].remove("details")
            return {"allOf": [schema, self.of(keys["details"], bound)]}
        return schema


def _length(annotations: tuple[Any, ...]) -> int | None:
    return next((one.length for one in annotations if isinstance(one, Listed)), None)


def _without_none(kind: Any) -> Any:
    """A file may leave a value or an item blank, and its clean spelling leaves that out."""
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return Union[tuple(one for one in args if one is not NoneType)]  # noqa: UP007
    if origin is Annotated:
        return Annotated[(_without_none(args[0]), *args[1:])]
    return origin[_without_none(args[0])] if origin is list else kind


def _keys(kind: Any) -> tuple[Json, abc.Set[str]]:
    """The type under each key of a class's JSON, and the keys that may be absent."""
    if issubclass(kind, Entry):
        types = {key: _without_none(one) for key, one in field_types(kind).items()}
        return types, {
            one.alias or "" for one in kind.model_fields.values() if not one.is_required()
        }
    hints = _hints(kind)
    optional: abc.Set[str] = frozenset()
    if is_typeddict(kind):
        # With postponed annotations, a TypedDict does not see which of its own keys are optional.
        marked = _hints(kind, extras=True)
        optional = {key for key, one in marked.items() if "NotRequired[" in repr(one)[:32]}
        optional |= vars(kind)["__optional_keys__"]
    elif hasattr(kind, "DERIVED"):
        hints = {
            key: hints[name] if name in hints else _hints(getattr(kind, name).fget)["return"]
            for name, key in json_keys(kind)
        }
    elif kind is Refusal:
        hints = {key: hints[key] for key in Refusal(None, "").to_json()}
    is_message = {"code", "data"} <= hints.keys()
    return {**hints, "text": str} if is_message else hints, optional


def _hints(owner: Any, extras: bool = False) -> Json:
    """Its annotations, with the names that its module imports only for the type checker."""
    missing: Json = {}
    while True:
        try:
            return get_type_hints(owner, localns=missing or None, include_extras=extras)
        except NameError as error:
            lacking = error.name or ""
            modules = (one for name, one in sys.modules.items() if name.startswith("chargeline."))
            found = (vars(one)[lacking] for one in modules if lacking in vars(one))
            missing[lacking] = next(found, Any)


def _filled(kind: Any, bound: Bound) -> Any:
    """`kind` with a type in place of each of its type variables."""
    if isinstance(kind, TypeVar):
        return bound.get(kind, Json)
    if not isclass(kind) and (variables := getattr(kind, "__parameters__", ())):
        return kind[tuple(_filled(one, bound) for one in variables)]
    return kind


def _returned(answer: Any, game: str) -> Any:
    if answer is Resolution:
        state = _hints(games.start(game))["return"]
        return answer[_hints(state.report)["return"]]
    kind = _hints(_SEARCHES[answer](game))["return"]
    return get_args(kind)[0] if answer is Option else kind


def page_schema() -> Json:
    schemas = Schemas("#/$defs/")
    commands = (*COMMANDS, *PAGE_COMMANDS)
    requests = {name: schemas.request(name) for name in commands}
    maps = {"Answers": {name: schemas.answer(name) for name in commands}, "Requests": requests}
    tops = {title: {"title": title, **_all_of(members)} for title, members in maps.items()}
    tops |= {kind.__name__: schemas.of(kind) for kind in (Refused, Faults)}
    tops |= {game: schemas.of(game_files(game).Scenario) for game in games.GAMES}
    return {"title": "Service", **_all_of(tops), "$defs": schemas.named}


def _untitled(schema: Json) -> Json:
    """Without the title that pydantic makes up from a key, which would become a type's name."""
    return {key: one for key, one in schema.items() if key != "title" or not isinstance(one, str)}


def _all_of(members: Json) -> Json:
    return {"type": "object", "properties": members, "required": list(members)}


if __name__ == "__main__":
    print(json.dumps(page_schema()))
