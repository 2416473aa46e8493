"""The message catalogues: one folder for each language, one TOML file for each topic.

The code `bataille.square.formed` is the key `formed` in `LANG/bataille/square.toml`.
"""

from __future__ import annotations

import os
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
ENGLISH = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/words.toml")))


def language_of(tag: object) -> str | None:
    """Our language for a tag such as `en-US` or `ja_JP.UTF-8`, if we have it."""
    language = re.split("[-_.,;]", str(tag), maxsplit=1)[0].lower()
    return language if language in languages() else None


def locale_language() -> str:
    """The player's language, as their system names it, or English."""
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(name):
            break
    else:
        import locale

        setting = locale.getlocale()[0] or ""
    # Windows spells the language out, as in `Japanese_Japan`.
    return language_of(setting[:2]) or ENGLISH


@cache
def topic(lang: str, name: str) -> dict[str, Any]:
    """One file of a catalogue, read when first needed. Empty if there is none."""
    path = FOLDER.joinpath(lang, *name.split(".")).with_suffix(".toml")
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


def template(lang: str, code: str) -> str:
    name, _, key = code.rpartition(".")
    text: str = topic(lang, name)[key]
    return text


def word(lang: str, value: str, name: str = "") -> str | None:
    """A game term: from the topic's `[words]`, its folder's `words.toml`, or the language's."""
    folder = name.rpartition(".")[0]
    for words in (
        topic(lang, name).get("words", {}) if name else {},
        topic(lang, f"{folder}.words") if folder else {},
        topic(lang, "words"),
    ):
        if value in words:
            return str(words[value])
    return None
