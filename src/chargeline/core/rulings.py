"""Rulings and messages as data. They become a language only at the edge (`text`)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

Json = dict[str, Any]


def plain(value: Any) -> Any:
    """`value` as JSON: exact numbers become strings, and lengths lose their float dust."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return round(value, 6) + 0.0
    if type(value) in (tuple, list):
        # The commonest by far, ahead of the slow checks against abstract classes.
        return [plain(item) for item in value]
    if isinstance(value, (dict, Mapping)):
        return {key: plain(item) for key, item in value.items()}
    if type(value) in (list, tuple):
        # Before the abstract classes, which are slow to test for: a lane is hundreds of points.
        return [plain(item) for item in value]
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, set | frozenset):
        return sorted(plain(item) for item in value)
    if hasattr(value, "to_json"):
        return value.to_json()
    return [plain(item) for item in value]


@dataclass(frozen=True, slots=True)
class Message:
    """Something to tell a player: a catalogue key and the values that fill it."""

    code: str
    data: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {"code": self.code, "data": plain(self.data)}


@dataclass(frozen=True, slots=True)
class Ruling:
    """What one rule settled, whom it concerns, and the numbers behind it."""

    rule: str | None
    code: str
    about: tuple[str, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    step: int | None = None

    def to_json(self) -> Json:
        return {
            "step": self.step,
            "rule": self.rule,
            "code": self.code,
            "about": list(self.about),
            "data": plain(self.data),
        }
