"""The fields that `set` can change, under the file's names, and how their values are read."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import fields
from fractions import Fraction
from typing import Any

from chargeline.bataille.position import FORMATIONS, ORDERS, READINESS, Hex, Mods
from chargeline.bataille.referee import notation
from chargeline.bataille.referee.desk import Desk
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import fold, unknown
from chargeline.core.steps import number, whole

_MOST = 999
_MODS = tuple([f"mods.{field.name}" for field in fields(Mods)])
_WORDS = {"formation": FORMATIONS, "order": ORDERS, "readiness": READINESS}
_COUNTS = ("increments", "full", "movement", "morale", "morale-level")
_FIGURES = ("fire", "square-fire", "melee", "lance", "worth")
_OF_A_UNIT = ("at", "facing", "reacted", "nation", "tags", *_WORDS, *_COUNTS, *_FIGURES, *_MODS)
_OF_A_LEADER = ("at", "nation", "morale", "melee", "cavalry")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def named(word: str, of_a_unit: bool) -> str:
    known = _OF_A_UNIT if of_a_unit else _OF_A_LEADER
    if (field := fold(word).replace("_", "-")) not in known:
        raise unknown(word, known, "field")
    return field


def read(desk: Desk, field: str, words: Sequence[str], of_a_unit: bool) -> Any:
    text = " ".join(words)
    items = list(dict.fromkeys(re.findall(r"[^\s,\[\]]+", fold(text))))
    if field == "at":
        return tuple(dict.fromkeys(_hex(desk, item) for item in items or [text]))
    if field == "tags":
        return tuple([item for item in items if item != "none"])
    if field == "nation":
        return "-".join(items)
    if field == "facing":
        return notation.facing(desk, text)
    if field == "reacted":
        return _TRUTH[_one_of(text, tuple(_TRUTH))]
    if field in _WORDS:
        return _one_of(text, _WORDS[field])
    if field == "cavalry" and fold(text) in ("none", "null"):
        return None
    if field in _MODS or not of_a_unit:
        return _between(field, whole(text), -99, 99)
    if field in _FIGURES:
        exact = re.fullmatch(r"\d{1,4}/[1-9]\d{0,3}", text, re.ASCII)
        return _between(field, Fraction(text if exact else str(number(text))), 0, _MOST)
    if field == "movement":
        within_limit("movement", whole(text))
    if field == "morale":
        return _between(field, whole(text), 0, 66)
    return _between(field, whole(text), 0, _MOST)


def _hex(desk: Desk, label: str) -> Hex:
    at = desk.setup.labels.read(label)
    if not desk.setup.labels.on_map(at, desk.setup.position.map.size):
        raise BadScenario(Fault("bataille.edit.off-map", {"hex": label}))
    return at


def _one_of(text: str, known: tuple[str, ...]) -> str:
    if fold(text) not in known:
        raise unknown(text, known, "value")
    return fold(text)


def _between(field: str, value: Any, least: int, most: int) -> Any:
    if not least <= value <= most:
        data = {"field": field, "value": value, "least": least, "most": most}
        raise BadScenario(Fault("bataille.edit.out-of-range", data))
    return value
