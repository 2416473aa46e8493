"""A part of a budget, so that one hard route cannot use up the whole search."""

from __future__ import annotations

from chargeline.core.budget import Budget


class Allowance(Budget):
    """What it spends comes out of `whole` too. `allow` says how much more it may."""

    def __init__(self, whole: Budget, states: int = 0) -> None:
        super().__init__(whole.effort)
        self.whole = whole
        self.allow(states)

    def allow(self, states: int) -> None:
        self.states = self.used + min(states, self.whole.left)

    @property
    def left(self) -> int:
        return min(super().left, self.whole.left)

    def spend(self, states: int = 1) -> None:
        self.used += states
        self.whole.spend(states)
        super().spend(0)
