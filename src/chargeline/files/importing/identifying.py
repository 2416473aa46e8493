"""Telling what kind of file a player has dropped or pasted."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Literal

from chargeline.core.errors import BadScenario
from chargeline.files import archives
from chargeline.files.document import parse
from chargeline.files.importing.table import has_header
from chargeline.files.importing.vassal.module import BUILD_FILES
from chargeline.files.spellings import meaning
from chargeline.files.warmachine.wardice import is_wardice
from chargeline.games import GAMES

Kind = Literal[
    "scenario", "profiles", "list", "units", "chart", "vassal-save", "vassal-module", "unknown"
]
_GAME_OF_KEY = {"models": "warmachine", "terrain": "warmachine", "units": "bataille"}
_CHART_KEYS = ("extends", "square", "stand", "recall", "fire", "melee", "charge-mp")
_LIST_LINE = re.compile(
    r"(?:^|\|\|)[ \t]*+(?:pc\s+card|total points|\d{1,3}[ \t]+[^\W\d])", re.I | re.M
)


def identify_binary(content: bytes) -> Kind | None:
    """The kind of a binary file, or None if it may be text."""
    if not content.startswith(archives.ZIP_SIGNATURE):
        return "vassal-module" if b"<VASSAL." in content[:300] else None
    with archives.opened(content) as archive:
        parts = set(archive.namelist())
    if "savedGame" in parts:
        return "vassal-save"
    if not parts.isdisjoint(BUILD_FILES):
        return "vassal-module"
    return "units" if "xl/workbook.xml" in parts else "unknown"


def identify_text(text: str) -> tuple[Kind, str | None]:
    """The kind of a text file, and its game if that shows."""
    tree = None
    with suppress(BadScenario):
        tree = parse(text).tree
    if isinstance(tree, dict):
        known = ("game", "profiles", "leaders", "map", "play", *_GAME_OF_KEY, *_CHART_KEYS)
        keys = {meaning(key, known): value for key, value in tree.items()}
        game = meaning(str(keys.get("game")), GAMES)
        if keys.keys() & {*_GAME_OF_KEY, "leaders", "map", "play"}:
            return "scenario", game
        if keys.keys() & set(_CHART_KEYS):
            return "chart", "bataille"
        if "profiles" in keys or "game" in keys:
            return "profiles" if "profiles" in keys else "scenario", game
        if is_wardice(tree) or all(isinstance(one, dict) for one in tree.values()):
            return "profiles", "warmachine" if is_wardice(tree) else None
    if has_header(text):
        return "units", "bataille"
    if re.search(r"^\W*(game|ゲーム)\W*[:：]", text, re.IGNORECASE | re.MULTILINE):
        # Its faults are for `read` to name.
        return "scenario", None
    return ("list", "warmachine") if _LIST_LINE.search(text) else ("unknown", None)
