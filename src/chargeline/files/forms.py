"""The shapes that a file's values take, as pydantic schemas and as JSON Schema.

These are pydantic's core schemas: they are built in a millisecond, which every command's start
pays for, and what they return is already the clean JSON of the file.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic_core import CoreSchema, SchemaValidator, ValidationError, core_schema

from chargeline.core.errors import Fault
from chargeline.core.limits import LIMITS
from chargeline.core.names import fold
from chargeline.core.rulings import Json
from chargeline.files.document import MOST_FAULTS, Document, Place
from chargeline.files.spellings import guess, in_script_of, meaning, suggestion
from chargeline.files.tree import Plain

TYPED = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d{1,20})?", re.ASCII)


class Wrong(ValueError):
    """What is wrong with one value. The form adds where it is."""

    def __init__(self, code: str, **data: Any) -> None:
        self.code, self.data = code, data


class Unknown(Wrong):
    """A word that is none of `known`. The slow search for a suggestion waits until it is shown."""

    def __init__(self, kind: str, word: str, known: tuple[str, ...]) -> None:
        super().__init__(f"file.unknown-{kind}", word=word[:80])
        self.kind, self.known = kind, known

    def suggest(self) -> Wrong:
        if near := guess(self.data["word"], self.known):
            spelt = suggestion(self.data["word"], self.known) or near
            return Wrong(f"file.misspelt-{self.kind}", **self.data, guess=spelt)
        return Wrong(self.code, **self.data, known=in_script_of(self.data["word"], self.known[:50]))


def hold_to_limit(limit: str, found: float) -> None:
    if found > LIMITS[limit]:
        raise Wrong("limit.passed", limit=limit, most=LIMITS[limit], found=found)


@dataclass(frozen=True)
class Form:
    core: CoreSchema
    schema: Json
    # The keys of a mapping, or of each mapping in a list.
    fields: Mapping[str, Form] = field(default_factory=dict)

    @cached_property
    def _validator(self) -> SchemaValidator:
        return SchemaValidator(self.core)

    def attempt(self, value: Any) -> tuple[Any, list[tuple[Place, Wrong]]]:
        """The clean value, or else all that is wrong with it."""
        try:
            return self._validator.validate_python(value, context=[0]), []
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_input=False)[:MOST_FAULTS]
        return None, [(error["loc"], _wrong(error)) for error in errors]

    def check(self, value: Any, document: Document, place: Place = ()) -> tuple[Any, list[Fault]]:
        """As `attempt`, for the value at `place` in a document."""
        clean, wrongs = self.attempt(value)
        return clean, [document.fault(w.code, (*place, *at), **w.data) for at, w in wrongs]

    def about(self, description: str) -> Form:
        """The same form, with a hint for editors."""
        return Form(self.core, {**self.schema, "description": description}, self.fields)


def _wrong(error: Any) -> Wrong:
    wrong: Wrong = error["ctx"]["error"]
    return wrong.suggest() if isinstance(wrong, Unknown) else wrong


def _counted(read: Callable[[Any], Any], spent: Any) -> Callable[[Any, Any], Any]:
    """Past the most faults that are shown, values are no longer read: junk is refused quickly."""

    def validate(value: Any, info: Any) -> Any:
        if info.context[0] >= MOST_FAULTS:
            return spent
        try:
            if type(value) is Wrong or type(value) is Unknown:
                raise value
            return read(value)
        except Wrong:
            info.context[0] += 1
            raise

    return validate


def scalar(read: Callable[[Any], Any], schema: Json) -> Form:
    return Form(core_schema.with_info_plain_validator_function(_counted(read, None)), schema)


def _before(read: Callable[[Any], Any], spent: Any, inner: CoreSchema) -> CoreSchema:
    return core_schema.with_info_before_validator_function(_counted(read, spent), inner)


def _kept(value: Any) -> Any:
    """A value that is not ours, with the numbers and truth values that its writer meant."""
    if isinstance(value, dict):
        return {key: _kept(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_kept(item) for item in value]
    if type(value) is not Plain:
        return value
    if not TYPED.fullmatch(value):
        return str(value)
    if value.isalpha():
        return value == "true"
    return float(value) if "." in value else int(value)


ANYTHING = scalar(_kept, {})
_EXTENSIONS: Json = {"patternProperties": {"^x-": {}}}


def is_extension(key: str) -> bool:
    return fold(key[:2]) == "x-"


def record(fields: Mapping[str, Form], *required: str) -> Form:
    """A mapping with these keys."""
    keys = tuple(fields)

    def with_known_keys(value: Any) -> Json:
        if not isinstance(value, dict):
            raise Wrong("file.not-a-mapping", keys=required or keys[:4])
        clean: Json = {}
        for key, item in value.items():
            known = key if key in fields else None if is_extension(key) else meaning(key, keys)
            if known in clean:
                clean[known] = Wrong("file.said-twice", key=known)
            elif known is None:
                clean[key] = item if is_extension(key) else Unknown("key", key, keys)
            elif item is not None:
                clean[known] = item
        for key in required:
            if key not in clean:
                clean[key] = Wrong("file.missing-key", key=key)
        return clean

    inner = core_schema.typed_dict_schema(
        {
            key: core_schema.typed_dict_field(form.core, required=False)
            for key, form in fields.items()
        },
        extras_schema=ANYTHING.core,
        extra_behavior="allow",
    )
    schema = {
        "type": "object",
        "properties": {key: form.schema for key, form in fields.items()},
        **({"required": list(required)} if required else {}),
        **_EXTENSIONS,
        "additionalProperties": False,
    }
    core = _before(with_known_keys, None, core_schema.nullable_schema(inner))
    return Form(core, schema, fields)


def named(form: Form, spell: Callable[[str], str]) -> Form:
    """A mapping whose keys are the player's to choose. `spell` gives each its clean spelling."""

    def with_clean_keys(value: Any) -> Json:
        if not isinstance(value, dict):
            raise Wrong("file.not-named")
        clean: Json = {}
        for key, item in value.items():
            try:
                name = key if is_extension(key) else spell(key)
            except Wrong as wrong:
                clean[key] = wrong
            else:
                clean[name] = Wrong("file.said-twice", key=name) if name in clean else item
        return clean

    def around_extensions(value: Json, validate: Callable[[Json], Json]) -> Json:
        ours = {key: item for key, item in value.items() if not is_extension(key)}
        return validate(ours) | {key: _kept(value[key]) for key in value if key not in ours}

    inner = core_schema.no_info_wrap_validator_function(
        around_extensions, core_schema.dict_schema(values_schema=form.core)
    )
    schema = {"type": "object", **_EXTENSIONS, "additionalProperties": form.schema}
    return Form(_before(with_clean_keys, {}, inner), schema)


def several(
    form: Form,
    *,
    limit: str | None = None,
    length: int | None = None,
    split: str | None = None,
    blanks: bool = False,
) -> Form:
    """A list. One item alone will do, and text is cut at the pattern `split`.

    With `blanks`, an empty item stays in its place as None.
    """

    def as_list(value: Any) -> list[Any]:
        if length and isinstance(value, list) and len(value) == 1:
            # `[10 10]` is one item to YAML.
            value = value[0] if isinstance(value[0], str) else value
        if isinstance(value, str) and split:
            value = [part for part in re.split(split, value) if part.strip()]
        items: list[Any] = value if isinstance(value, list) else [value]
        if limit:
            hold_to_limit(limit, len(items))
        if length and len(items) != length:
            raise Wrong("file.wrong-length", wanted=length, found=len(items))
        return items

    item = core_schema.nullable_schema(form.core) if blanks else form.core
    schema: Json = {"type": "array", "items": form.schema}
    if length:
        schema |= {"minItems": length, "maxItems": length}
    if limit:
        schema["maxItems"] = LIMITS[limit]
    return Form(_before(as_list, [], core_schema.list_schema(item)), schema, form.fields)


def either(is_first: Callable[[Any], bool], first: Form, second: Form) -> Form:
    """One of two forms, told apart by the value, so that only the right one's faults are shown."""

    def validate_one(value: Any, info: Any) -> Any:
        form = first if is_first(value) else second
        return form._validator.validate_python(value, context=info.context)

    core = core_schema.with_info_plain_validator_function(validate_one)
    return Form(core, {"anyOf": [first.schema, second.schema]})


def ours(mapping: Mapping[str, Any]) -> Json:
    """A clean mapping without its `x-` keys."""
    return {key: item for key, item in mapping.items() if not is_extension(key)}
