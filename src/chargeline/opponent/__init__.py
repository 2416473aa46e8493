"""Weighing a side's choices with the searches, and playing that side. No rule is written here."""

from chargeline.opponent.player import Move
from chargeline.opponent.review import Review

__all__ = ["Move", "Review"]
