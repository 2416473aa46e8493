"""Validating a file's values with pydantic, and turning its errors into faults with their lines."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    Tag,
    TypeAdapter,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from chargeline.core.data import Json
from chargeline.core.errors import Fault
from chargeline.core.limits import LIMITS
from chargeline.core.names import fold
from chargeline.files.document import MOST_FAULTS, Document, Place
from chargeline.files.spellings import in_script_of, meaning, suggestion
from chargeline.files.tree import Plain

A = TypeVar("A")
B = TypeVar("B")
_TYPED = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d{1,20})?", re.ASCII)
_EXTENSIONS: Json = {"patternProperties": {"^x-": {}}}
# pydantic puts these in an error's location, where they are no key of the file.
_FIRST, _SECOND, _KEY = "[first]", "[second]", "[key]"


class Invalid(ValueError):
    """What is wrong with one value, as a message of the catalogue."""

    def __init__(self, code: str, **data: Any) -> None:
        self.code, self.data = code, data


class Unknown(Invalid):
    """A word that is none of `known`. The slow search for a suggestion waits until it is shown."""

    def __init__(self, kind: str, word: str, known: tuple[str, ...]) -> None:
        super().__init__(f"file.unknown-{kind}", word=word[:80])
        self.kind, self.known = kind, known

    def explained(self) -> Invalid:
        word = self.data["word"]
        if near := suggestion(word, self.known):
            return Invalid(f"file.misspelt-{self.kind}", word=word, guess=near)
        return Invalid(self.code, word=word, known=in_script_of(word, self.known[:50]))


def hold_to_limit(limit: str, found: float) -> None:
    if found > LIMITS[limit]:
        raise Invalid("limit.passed", limit=limit, most=LIMITS[limit], found=found)


def is_extension(key: str) -> bool:
    return fold(key[:2]) == "x-"


def without_extensions(mapping: Mapping[str, Any]) -> Json:
    """A clean mapping without its `x-` keys."""
    return {key: item for key, item in mapping.items() if not is_extension(key)}


@dataclass(frozen=True, eq=False)
class Read:
    """Annotates a single value that `read` cleans, or refuses with `Invalid`."""

    read: Callable[[Any], Any]
    json_schema: Json

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, _: CoreSchema, __: GetJsonSchemaHandler) -> Json:
        return dict(self.json_schema)


def verbatim(value: Any) -> Any:
    """Copy a value that we do not interpret. Unquoted numbers and truth values get their types."""
    if isinstance(value, Invalid):
        raise value
    if isinstance(value, dict):
        return {key: verbatim(item) for key, item in value.items()}
    if isinstance(value, list):
        return [verbatim(item) for item in value]
    if type(value) is not Plain:
        return value
    if not _TYPED.fullmatch(value):
        return str(value)
    if value.isalpha():
        return value == "true"
    return float(value) if "." in value else int(value)


Anything = Annotated[Any, Read(verbatim, {})]


class Entry(BaseModel):
    """A mapping in a file. Its keys may be in any spelling, and those that start `x-` are kept."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        extra="allow",
        defer_build=True,
        json_schema_extra={**_EXTENSIONS, "additionalProperties": False},
    )
    __pydantic_extra__: dict[str, Anything]

    @model_validator(mode="before")
    @classmethod
    def _with_clean_keys(cls, value: Any) -> Json:
        """Correct each key's spelling.

        An unknown key gets its error as its value, to be raised later.
        """
        types = field_types(cls)
        if not isinstance(value, dict):
            required = [one.alias for one in cls.model_fields.values() if one.is_required()]
            raise Invalid("file.not-a-mapping", keys=required or list(types)[:4])
        clean: Json = {}
        for key, item in value.items():
            if key in types or is_extension(key):
                known = key
            elif (known := meaning(key, tuple(types))) is None:
                known, item = key, Unknown("key", key, tuple(types))
            elif known in clean or value.get(known) is not None:
                known, item = key, Invalid("file.said-twice", key=known)
            if item is not None or known not in types:
                clean[known] = item
        return clean


def entry(name: str, types: Mapping[str, Any], *required: str) -> type[Entry]:
    """An `Entry` for keys that are not written out, such as those that a piece declares."""
    fields: Json = {
        f"{key.replace('-', '_')}_": (kind, ... if key in required else None)
        for key, kind in types.items()
    }
    return create_model(name, __base__=Entry, **fields)


@cache
def field_types(kind: Any) -> Json:
    """The type of each key of an `Entry`, or of the entries in a list."""
    if isinstance(kind, type) and issubclass(kind, Entry):
        return {one.alias or "": one.rebuild_annotation() for one in kind.model_fields.values()}
    return next(filter(None, map(field_types, get_args(kind))), {})


@dataclass(frozen=True)
class Listed(BeforeValidator):
    length: int | None = None


def listed(
    split: str | None = None,
    *,
    limit: str | None = None,
    length: int | None = None,
    may_double: bool = False,
) -> Listed:
    """Annotates a list. One item alone will do, and text is cut at the pattern `split`."""

    def as_list(value: Any) -> list[Any]:
        if length and isinstance(value, list) and len(value) == 1:
            # `[10 10]` is one item to YAML.
            value = value[0] if isinstance(value[0], str) else value
        if isinstance(value, str) and split:
            value = [part for part in re.split(split, value) if part.strip()]
        items: list[Any] = value if isinstance(value, list) else [value]
        if limit:
            hold_to_limit(limit, len(items))
        if length and len(items) not in (length, length * (1 + may_double)):
            raise Invalid("file.wrong-length", wanted=length, found=len(items))
        return items

    return Listed(as_list, length=length)


class _PlayersKeys:
    """Annotates a mapping whose keys are the player's to choose."""

    def __get_pydantic_core_schema__(self, source: Any, schema: GetCoreSchemaHandler) -> CoreSchema:
        def around_extensions(value: Any, validate_ours: Callable[[Json], Json]) -> Json:
            if not isinstance(value, dict):
                raise Invalid("file.not-named")
            clean = validate_ours(given := without_extensions(value))
            if len(clean) < len(given):
                names = [validate(get_args(source)[0], key)[0] for key in given]
                raise Invalid("file.said-twice", key=Counter(names).most_common(1)[0][0])
            return clean | {key: verbatim(value[key]) for key in value if key not in given}

        return core_schema.no_info_wrap_validator_function(around_extensions, schema(source))

    def __get_pydantic_json_schema__(self, core: CoreSchema, schema: GetJsonSchemaHandler) -> Json:
        return {**schema(core), **_EXTENSIONS}


class _OnFirstUse:
    """Annotates a part that most files lack, so that only those with it wait for its validator."""

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        read = partial(_clean, source)
        return core_schema.no_info_plain_validator_function(read, metadata={"type": source})

    def __get_pydantic_json_schema__(self, core: CoreSchema, schema: GetJsonSchemaHandler) -> Json:
        return schema(adapter(core["metadata"]["type"]).core_schema)


Lazy = Annotated[A, _OnFirstUse()]
Named = Annotated[dict[A, B], _PlayersKeys()]
# One of two types. `first_if` tells them apart, so that only the right one's faults are shown.
Either = Annotated[A, Tag(_FIRST)] | Annotated[B, Tag(_SECOND)]


def first_if(test: Callable[[Any], bool]) -> Discriminator:
    return Discriminator(lambda value: _FIRST if test(value) else _SECOND)


IS_A_MAPPING = first_if(lambda value: isinstance(value, dict | Entry))


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _clean(kind: Any, value: Any) -> Any:
    found = adapter(kind).validate_python(value)
    return adapter(kind).dump_python(found, by_alias=True, exclude_unset=True, warnings=False)


def validate(kind: Any, value: Any) -> tuple[Any, list[tuple[Place, Invalid]]]:
    """The value as clean JSON, or else all that is wrong with it and where."""
    try:
        return _clean(kind, value), []
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False, include_input=False)[:MOST_FAULTS]
        return None, list(map(_explained, errors))


def _explained(error: ErrorDetails) -> tuple[Place, Invalid]:
    place = tuple(step for step in error["loc"] if step not in (_FIRST, _SECOND, _KEY))
    if error["type"] == "missing":
        return place, Invalid("file.missing-key", key=place[-1])
    invalid: Invalid = error["ctx"]["error"]
    return place, invalid.explained() if isinstance(invalid, Unknown) else invalid


def validate_in(
    document: Document, kind: Any, value: Any, place: Place = ()
) -> tuple[Any, list[Fault]]:
    """As `validate`, for the value at `place` in a document."""
    clean, wrong = validate(kind, value)
    return clean, [document.fault(one.code, (*place, *at), **one.data) for at, one in wrong]
