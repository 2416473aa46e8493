"""A clean scenario as tidy YAML, laid out as a player would write it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from chargeline.core.rulings import Json
from chargeline.core.steps import spell
from chargeline.files.forms import TYPED, is_extension
from chargeline.files.profiles import inherited
from chargeline.files.tree import NULLS

_WIDTH = 100
_BARE = re.compile(r"(?!\.\.\.(?: |$))[\w.][\w./'+*&() -]*(?<! )")
_INVISIBLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_PIECES = ("models", "units", "leaders")
_ONE_TO_A_LINE = (*_PIECES, "terrain", "play", "profiles")


def to_yaml(data: Mapping[str, Any]) -> str:
    lines = []
    for key, value in _shortened(data).items():
        lines += _entry(key, value, "", _is_foreign(key), spread=key in _ONE_TO_A_LINE)
    return "\n".join(lines) + "\n"


def to_json_text(data: Mapping[str, Any]) -> str:
    return _escaped(json.dumps(data, ensure_ascii=False, indent=2)) + "\n"


def quoted(text: str) -> str:
    """Text in quotes, as both YAML and JSON read it."""
    return _escaped(json.dumps(text, ensure_ascii=False))


def scalar(value: Any, foreign: bool = False) -> str:
    """In `foreign` data, which no form reads, text that looks like a number needs quotes."""
    if isinstance(value, str):
        mistakable = value in NULLS or (foreign and TYPED.fullmatch(value))
        return value if _BARE.fullmatch(value) and not mistakable else quoted(value)
    return spell(value) if isinstance(value, float) else json.dumps(value)


def _escaped(text: str) -> str:
    return _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _is_foreign(key: str) -> bool:
    return key == "expect" or is_extension(key)


def _shortened(data: Mapping[str, Any]) -> Json:
    """Pieces without what their profiles say, and with a single hex out of its brackets."""
    short = dict(data)
    for key in _PIECES:
        if key in data:
            short[key] = [_short_piece(piece, data.get("profiles", {})) for piece in data[key]]
    return short


def _short_piece(piece: Json, profiles: Json) -> Json:
    profile = profiles.get(piece.get("profile", ""))
    given = inherited(profile) if isinstance(profile, dict) else {}
    # Either of `boxes` and `grid` on a piece hides the other on its profile.
    both = "boxes" in piece and "grid" in piece
    short = {
        key: value
        for key, value in piece.items()
        if given.get(key) != value or (both and key in ("boxes", "grid"))
    }
    if len(short.get("at", ())) == 1:
        short["at"] = short["at"][0]
    return short


def _entry(key: str, value: Any, indent: str, foreign: bool, spread: bool = False) -> list[str]:
    head = f"{indent}{scalar(key)}:"
    words = list(_flow(value, foreign))
    line = " ".join((head, *words))
    if not value or not isinstance(value, dict | list) or (len(line) <= _WIDTH and not spread):
        return [line]
    deeper = indent + "  "
    if isinstance(value, dict):
        entries = (_entry(k, v, deeper, foreign or is_extension(k)) for k, v in value.items())
        return [head, *(line for lines in entries for line in lines)]
    if spread or isinstance(value[0], dict):
        return [head, *(line for item in value for line in _item(item, deeper, foreign))]
    return _wrap(head, iter(words), deeper)


def _item(item: Any, indent: str, foreign: bool) -> list[str]:
    """In brackets on a few lines, or else with a line to each key."""
    lines = _wrap(f"{indent}-", _flow(item, foreign), indent + "   ")
    if len(lines) <= 3 or not isinstance(item, dict):
        return lines
    entries = (_entry(k, v, indent + "  ", foreign or is_extension(k)) for k, v in item.items())
    first, *rest = (line for lines in entries for line in lines)
    return [f"{indent}- {first.lstrip()}", *rest]


def _flow(value: Any, foreign: bool) -> Iterator[str]:
    """A value on one line, in pieces between which the line may break."""
    if not isinstance(value, dict | list):
        yield scalar(value, foreign)
        return
    words: list[str] = []
    for key, item in value.items() if isinstance(value, dict) else ((None, v) for v in value):
        first, *rest = _flow(item, foreign or is_extension(key or ""))
        pieces = [first if key is None else f"{scalar(key)}: {first}", *rest]
        if words:
            words[-1] += ","
        words += [" ".join(pieces)] if sum(map(len, pieces)) < _WIDTH // 2 else pieces
    words = words or [""]
    opener, closer = "{}" if isinstance(value, dict) else "[]"
    words[0] = opener + words[0]
    words[-1] += closer
    yield from words


def _wrap(head: str, words: Iterator[str], indent: str) -> list[str]:
    lines = [f"{head} {next(words)}"]
    for word in words:
        if len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(indent + word)
    return lines
