"""How much a search may look at before it settles for bounds."""

from __future__ import annotations

from collections.abc import Callable

Progress = Callable[[float], None]
MOST_EFFORT = 10_000
_REPORT_EVERY = 1024


class Exhausted(Exception):
    """The search has used its budget. It must answer with the bounds that it has proven."""


class Budget:
    """A count of states, not of seconds, so that an answer is the same on every machine.

    One state is about 10 microseconds of work: a search whose states cost more spends more for
    each. `progress` is told the share used, and may raise `Exhausted` to stop the search early.
    """

    STATES = 400_000

    def __init__(self, effort: float = 1, progress: Progress | None = None) -> None:
        self.effort = effort
        self.states = max(1, int(self.STATES * effort))
        self.used = 0
        self._progress = progress
        self._next_report = _REPORT_EVERY

    @property
    def left(self) -> int:
        return max(0, self.states - self.used)

    def spend(self, states: int = 1) -> None:
        self.used += states
        if self.used > self.states:
            raise Exhausted
        if self._progress and self.used >= self._next_report:
            self._next_report = self.used + _REPORT_EVERY
            try:
                self._progress(self.used / self.states)
            except Exhausted:
                self.states = 0
                raise


class Share(Budget):
    """A part of what a budget has left. What it spends is also charged to that budget."""

    def __init__(self, whole: Budget, part: float, effort: float | None = None) -> None:
        super().__init__(whole.effort if effort is None else effort)
        self.states = max(1, int(whole.left * part)) if whole.states else 0
        self._whole = whole

    def spend(self, states: int = 1) -> None:
        try:
            self._whole.spend(min(states, self.left))
        except Exhausted:
            self.states = 0
            raise
        super().spend(states)
