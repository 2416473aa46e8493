"""YAML and JSON as a tree of dicts, lists and scalars. YAML's scalars stay text."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import yaml

from chargeline.core.errors import BadScenario, Fault, TooLarge
from chargeline.core.limits import LIMITS, past_limit, within_limit

LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NULLS = frozenset({"", "~", "null"})
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FRAMING = frozenset(
    {yaml.StreamStartEvent, yaml.StreamEndEvent, yaml.DocumentStartEvent, yaml.DocumentEndEvent}
)
_LIST_LIMITS = {"models": "pieces", "units": "pieces", "terrain": "terrain", "play": "steps"}
_HALF_PAIR = re.compile("[\ud800-\udfff]")


class Plain(str):
    """A scalar with no quotes round it, which may stand for a number or a truth value."""

    __slots__ = ()


class Table(dict[str, Any]):
    """A mapping that knows the line of each key."""

    __slots__ = ("lines",)
    lines: dict[str, int]


class Items(list[Any]):
    """A list that knows the line of each item."""

    __slots__ = ("lines",)
    lines: list[int]


def events(text: str) -> Iterator[Any]:
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BadScenario(
            Fault("file.character", {"character": f"U+{ord(found[0]):04X}"}, line=line)
        )
    parser = LOADER(text)
    try:
        while event := parser.get_event():
            yield event
    except yaml.MarkedYAMLError as error:
        # The C scanner looks ahead, and may meet its own limit before the events reach ours.
        if re.search("depth|nesting", error.problem or ""):
            raise _too_deep() from None
        raise BadScenario(_syntax(error, text)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise BadScenario(Fault("file.syntax")) from None


def _syntax(error: yaml.MarkedYAMLError, text: str) -> Fault:
    context, problem = error.context or "", error.problem or ""
    code, mark = "file.syntax", error.problem_mark
    if "flow" in context:
        code, mark = "file.bracket", error.context_mark
    elif "quoted" in context:
        code, mark = "file.quote", error.context_mark
    elif "simple key" in context:
        code, mark = "file.no-colon", error.context_mark
    elif "mapping values" in problem:
        code = "file.stray-colon"
    elif "block" in context:
        code = "file.indentation"
    last = text.rstrip().count("\n")
    return Fault(code, line=min(mark.line, last) + 1 if mark else None)


def from_yaml(text: str) -> tuple[Any, list[Fault]]:
    """The tree, and a fault for each repeated key."""
    documents = Items()
    documents.lines = []
    parents: list[Any] = []
    parent: Any = documents
    key: str | None = None
    faults: list[Fault] = []
    for event in events(text):
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            parent = parents.pop()
            continue
        if kind in _FRAMING:
            continue
        line = _line(event)
        if event.anchor is not None or getattr(event, "tag", None) is not None:
            raise TooLarge(Fault("file.alias", line=line))
        node = _node(event)
        if type(parent) is Items:
            parent.append(node)
            parent.lines.append(line)
            if len(parents) == 2 and len(parent) > LIMITS["terrain"]:
                _hold_list(next(reversed(parents[1]), ""), parent, line)
        elif key is not None:
            parent[key], key = node, None
        elif kind is yaml.ScalarEvent:
            key = event.value
            if key in parent and len(faults) < 100:
                data = {"key": key[:80], "first": parent.lines[key]}
                faults.append(Fault("file.repeated-key", data, line=line))
            parent.lines[key] = line
        else:
            raise BadScenario(Fault("file.syntax", line=line))
        if kind is not yaml.ScalarEvent:
            parents.append(parent)
            parent = node
            if len(parents) > LIMITS["depth"]:
                raise _too_deep(line)
    filled = [i for i, document in enumerate(documents) if document is not None]
    if len(filled) > 1:
        raise BadScenario(Fault("file.several-documents", line=documents.lines[filled[1]]))
    return (documents[filled[0]] if filled else None), faults


def _hold_list(key: Any, items: Any, line: int | None = None) -> None:
    """Refuse a top-level list that is past its limit, without reading the rest of it."""
    limit = _LIST_LIMITS.get(key) if isinstance(key, str) and isinstance(items, list) else None
    if limit and (fault := past_limit(limit, len(items), key)):
        raise TooLarge(replace(fault, line=line))


def _line(event: Any) -> int:
    return int(event.start_mark.line + 1)


def _node(event: Any) -> Any:
    if type(event) is yaml.ScalarEvent:
        if not event.style:
            return None if event.value in NULLS else Plain(event.value)
        if _HALF_PAIR.search(event.value):
            raise BadScenario(Fault("file.quote", line=_line(event)))
        return event.value
    node: Any = Table() if type(event) is yaml.MappingStartEvent else Items()
    node.lines = {} if type(node) is Table else []
    return node


def _too_deep(line: int | None = None) -> TooLarge:
    data = {"limit": "depth", "most": LIMITS["depth"], "found": LIMITS["depth"] + 1}
    return TooLarge(Fault("limit.passed", data, line=line))


def from_json(text: str) -> Any:
    """The tree, or None if YAML's parser must read the text, or say what is wrong with it."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(table := dict(pairs)) < len(pairs):
            raise ValueError
        return table

    try:
        return from_object(json.loads(text, object_pairs_hook=without_repeats))
    except (ValueError, RecursionError):
        return None


def from_object(source: Any) -> Any:
    """A copy made of JSON's types alone, held to a file's limits."""
    size = 0

    def copy(value: Any, depth: int) -> Any:
        nonlocal size
        size += 1
        if isinstance(value, str):
            size += len(value)
            if not value.isascii() and (found := _HALF_PAIR.search(value)):
                data = {"character": f"U+{ord(found[0]):04X}"}
                raise BadScenario(Fault("file.character", data))
            return value
        if isinstance(value, int):
            return value if abs(value) < 10**100 else "inf"
        if isinstance(value, float):
            return value if math.isfinite(value) else str(value)
        if value is None:
            return None
        if not isinstance(value, dict | list | tuple | set | frozenset | Mapping):
            return copy(str(value), depth)
        within_limit("file-bytes", size + len(value))
        if depth > LIMITS["depth"]:
            raise _too_deep()
        if isinstance(value, dict | Mapping):
            return {str(copy(key, depth + 1)): copy(item, depth + 1) for key, item in value.items()}
        return [copy(item, depth + 1) for item in value]

    for key, items in source.items() if isinstance(source, Mapping) else ():
        _hold_list(key, items)
    tree = copy(source, 1)
    within_limit("file-bytes", size)
    return tree
