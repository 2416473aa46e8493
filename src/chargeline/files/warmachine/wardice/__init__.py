"""Alvaro Isorna's public Warmachine data. What it lacks is named, and never guessed."""

from typing import Any

from chargeline.core.data import Json
from chargeline.files.spellings import squash

_KEYS = frozenset({"statistics", "basesize", "advantages", "abilities", "fieldallowance"})


def is_wardice(root: Any) -> bool:
    cards = root.values() if isinstance(root, dict) and "game" not in root else ()
    return any(isinstance(one, dict) and not _KEYS.isdisjoint(map(squash, one)) for one in cards)


def wardice_profiles(root: Any) -> Json | None:
    """The profiles of a parsed file, if it is wardice's."""
    if not is_wardice(root):
        return None
    from chargeline.files.warmachine.wardice.cards import Cards

    cards = Cards()
    cards.read(root)
    return cards.profiles
