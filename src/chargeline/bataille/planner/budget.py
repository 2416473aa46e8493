"""How a question's budget is shared among its searches, so that none can use it all up."""

from __future__ import annotations

from chargeline.core.budget import Budget

# A plan is wanted while the player waits, so its searches take only these parts of the budget.
RANKING = 0.25
WITH_LEADERS = 0.05
PHASE_TOGETHER = 0.4
PHASE_SHARED_OUT = 0.45
THREATS_TOGETHER = 0.15
ORDERS = 0.25
OPPORTUNITY_ORDERS = 0.1


class Allowance(Budget):
    """A `part` of what the `whole` budget began with.

    Unlike a `Share` it can be renewed, and the whole pays for any overrun.
    """

    def __init__(self, whole: Budget, part: float = 0) -> None:
        super().__init__(whole.effort)
        self.whole = whole
        self.allow(int(whole.states * part))

    def allow(self, states: int) -> Allowance:
        """Let it spend so many more states from now on."""
        self.states = self.used + min(states, self.whole.left)
        return self

    @property
    def left(self) -> int:
        return min(super().left, self.whole.left)

    def spend(self, states: int = 1) -> None:
        self.used += states
        self.whole.spend(states)
        super().spend(0)
