"""Dividing one budget among several searches."""

from __future__ import annotations

from chargeline.core.budget import Budget, Exhausted


class Share(Budget):
    """A part of what a budget has left, at the same `effort`. The whole pays for it."""

    def __init__(self, whole: Budget, part: float) -> None:
        super().__init__(whole.effort)
        self.states = max(1, int(whole.left * part)) if whole.states else 0
        self._whole = whole

    def spend(self, states: int = 1) -> None:
        try:
            self._whole.spend(min(states, self.left))
        except Exhausted:
            self.states = 0
            raise
        super().spend(states)
