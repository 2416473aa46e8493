"""Holding an answer to a file's `expect`, and a file to the one that it continues."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from chargeline.core.data import Json
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.core.steps import Step
from chargeline.files.scenario import LISTS, Scenario
from chargeline.files.validation import without_extensions

_TOLERANCE = 0.002
_LITERALS = {"null": None, "true": True, "false": False}
_EXACT = re.compile(r"-?\d{1,2000}(/[1-9]\d{0,2000})?", re.ASCII)
# Pieces have their profiles' fields, so the profiles themselves settle nothing.
_NOT_THE_POSITION = ("format", "title", "note", "play", "ask", "expect", "profiles")


def unmet(want: Any, got: Any, path: str = "") -> Iterator[Message]:
    """List where `got` differs from `want`. A mapping is compared only on the keys of `want`."""
    if isinstance(want, dict) and isinstance(got, dict):
        for key, value in without_extensions(want).items():
            name = key.removesuffix("+")
            inner = f"{path}.{name}".removeprefix(".")
            if name not in got:
                yield Message("check.absent", {"path": inner})
            elif name == key:
                yield from unmet(value, got[name], inner)
            else:
                others = got[name] if isinstance(got[name], list) else []
                for item in value if isinstance(value, list) else [value]:
                    if all(any(unmet(item, other)) for other in others):
                        yield Message("check.nothing-like", {"path": inner, "want": _shown(item)})
    elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        for i, pair in enumerate(zip(want, got, strict=True)):
            yield from unmet(*pair, f"{path}[{i}]")
    elif isinstance(want, dict | list) or not _agrees(want, got):
        yield Message("check.differs", {"path": path, "want": _shown(want), "got": _shown(got)})


def _agrees(want: Any, got: Any) -> bool:
    text = want if isinstance(want, str) else json.dumps(want)
    if text in _LITERALS:
        return got is _LITERALS[text]
    if isinstance(got, str):
        if "/" in text + got and _EXACT.fullmatch(text) and _EXACT.fullmatch(got):
            return Fraction(text) == Fraction(got)
        return text == got
    try:
        return type(got) in (int, float) and bool(abs(float(text) - got) <= _TOLERANCE)
    except ValueError:
        return False


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 200 else text[:200] + "…"


def position_changes(old: Scenario, new: Scenario) -> Iterator[Message]:
    was, now = _position(old), _position(new)
    ids = [{name for key in LISTS for name in one.get(key, ())} for one in (was, now)]
    if old.game != new.game or (all(ids) and ids[0].isdisjoint(ids[1])):
        return iter([Message("check.other-game")])
    return _changes(was, now, "")


def _position(scenario: Scenario) -> Json:
    data = {k: v for k, v in scenario.to_json().items() if k not in _NOT_THE_POSITION}
    for key in LISTS:
        if pieces := data.pop(key, None):
            data[key] = {piece["id"]: {**piece, "profile": None} for piece in pieces}
    return data


def _changes(old: Any, new: Any, path: str) -> Iterator[Message]:
    if isinstance(old, dict) and isinstance(new, dict):
        # An id may start with `x-` too.
        keys = {**old, **new} if path in LISTS else without_extensions({**old, **new})
        for key in keys:
            yield from _changes(old.get(key), new.get(key), f"{path}.{key}".removeprefix("."))
        # Some rules go by the order of the file.
        if path in LISTS and old.keys() == new.keys() and list(old) != list(new):
            yield Message("check.reordered", {"path": path})
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if any(isinstance(item, dict) for item in old):
            for i, pair in enumerate(zip(old, new, strict=True)):
                yield from _changes(*pair, f"{path}[{i}]")
        elif old != new:
            yield _change(old, new, path)
    elif old != new:
        yield _change(old, new, path)


def _change(old: Any, new: Any, path: str) -> Message:
    kind = "added" if old is None else "removed" if new is None else "changed"
    return Message(f"check.{kind}", {"path": path, "old": _spelt(old), "new": _spelt(new)})


def _spelt(value: Any) -> str:
    """A value as a player would write it, if it is short enough to read."""
    items = value if isinstance(value, list) else [value]
    text = " ".join(item if isinstance(item, str) else json.dumps(item) for item in items)
    is_nested = any(isinstance(item, dict | list) for item in items)
    return "(…)" if is_nested or len(text) > 80 else text or "[]"


def record_changes(old: Sequence[str], new: Sequence[str]) -> Iterator[Message]:
    for number, (was, now) in enumerate(zip(old, new, strict=False), 1):
        if _canonical(was) != _canonical(now):
            yield Message("check.step-changed", {"step": number, "old": was, "new": now})
    if len(new) < len(old):
        yield Message("check.step-removed", {"step": len(new) + 1, "old": old[len(new)]})


def _canonical(text: str) -> tuple[str, ...]:
    step = Step.read(text)
    return (step.verb, *map(fold, step.words), step.note)
