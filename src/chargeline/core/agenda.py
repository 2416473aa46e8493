"""The agenda of both referees: a stack of tasks, some of which wait for dice or for a player.

A rule does its work in a `Task`, and says what must follow by pushing more. An interrupt is no
different: it pushes its tasks, and what it interrupted waits beneath them.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from chargeline.core.machine import Awaiting
from chargeline.core.rulings import Ruling

S = TypeVar("S", bound="WorkingState")

# A decision can have more answers than anyone would read. Each may still be typed.
MOST_CHOICES = 200


class Task(Generic[S]):
    """Subclasses are frozen dataclasses of ids and numbers, so that an agenda can be hashed."""

    __slots__ = ()

    def waits(self, state: S, /) -> bool:
        """Whether a player must act on it."""
        return False

    def run(self, state: S, /) -> None:
        """Carry the task out, when no player need act. It is already off the agenda."""


class Wait(Task[S]):
    """A task that a player must act on.

    `waits` is asked again after every step, since a step such as `set` may leave nothing to decide.
    """

    __slots__ = ()
    purpose: ClassVar[str]

    def waits(self, state: S, /) -> bool:
        return True

    def about(self, state: S, /) -> tuple[str, ...]:
        """The pieces concerned."""
        raise NotImplementedError

    def side(self, state: S, /) -> str:
        """The side that acts. By default, that of the first piece concerned."""
        return state.side_of(self.about(state)[0])

    def target(self, state: S, /) -> str | None:
        """The piece that the charge or attack is at, if it is known."""
        return None


class Roll(Wait[S]):
    __slots__ = ()

    def dice_count(self, state: S, /) -> int:
        raise NotImplementedError

    def rolled(self, state: S, dice: tuple[int, ...], /) -> None:
        """Apply the dice. The roll is already off the agenda."""
        raise NotImplementedError

    def under_orders(self, state: S, /) -> bool:
        """Whether its piece has standing orders, so that the other player may roll for it."""
        return False


class Decision(Wait[S]):
    """A choice for one side. It stays on the agenda until a step answers it."""

    __slots__ = ()

    def choices(self, state: S, /) -> Iterator[str]:
        """Every step that it accepts, other than `pass`."""
        raise NotImplementedError


class Window(Decision[S]):
    """An optional decision. `pass` declines it, and so does a step that belongs further on."""

    __slots__ = ()

    def decline(self, state: S, /) -> None:
        """Leave a ruling that says so, and go on. The window is already off the agenda."""
        raise NotImplementedError

    def answers_to(self, name: str) -> bool:
        """Whether `pass NAME` means this window."""
        return name == self.purpose

    def order(self, state: S, /) -> str | None:
        """The step, or `pass`, with which standing orders answer it."""
        return None


class WorkingState:
    """One moment of a game, open to change while a single step is ruled on.

    A game's immutable state keeps one that nobody changes, and each step works on a copy. Every
    field that a game adds must hold an immutable value, so that a shallow copy is enough.
    """

    def __init__(self) -> None:
        self.agenda: tuple[Task[Any], ...] = ()
        # What the step in hand has brought: rulings, and the sides of the windows that it declined.
        self.rulings: tuple[Ruling, ...] = ()
        self.declined: tuple[str, ...] = ()

    def side_of(self, piece: str) -> str:
        raise NotImplementedError

    def refill(self) -> None:
        """Called when the agenda is empty, so that a sequence under way can push its next tasks."""

    def copy(self) -> Self:
        """The same moment, ready for a new step."""
        state = object.__new__(type(self))
        state.__dict__ = self.__dict__.copy()
        state.rulings = state.declined = ()
        return state

    @property
    def top(self) -> Task[Self] | None:
        return self.agenda[0] if self.agenda else None

    def push(self, *tasks: Task[Self]) -> None:
        """Put `tasks` on top of the agenda, to be done in the order given."""
        self.agenda = (*tasks, *self.agenda)

    def pop(self) -> None:
        self.agenda = self.agenda[1:]

    def next_task(self) -> Task[Self] | None:
        if not self.agenda:
            self.refill()
        return self.top

    def settle(self) -> None:
        """Do all that needs no player, until a roll or a decision is awaited, or nothing is."""
        while (task := self.next_task()) and not task.waits(self):
            self.pop()
            task.run(self)

    def roll(self, dice: tuple[int, ...]) -> None:
        task = self.top
        assert isinstance(task, Roll)
        self.pop()
        task.rolled(self, dice)
        self.settle()

    def decline(self) -> None:
        window = self.top
        assert isinstance(window, Window)
        self.pop()
        window.decline(self)
        self.settle()

    def decline_windows(self) -> None:
        """Decline each window that opens in the middle of a step, and note whose it was.

        It stops at one that a standing order answers with a step.
        """
        self.settle()
        while isinstance(window := self.top, Window):
            if (order := window.order(self)) is None:
                self.declined += (window.side(self),)
            elif order != "pass":
                return
            self.decline()

    def awaited(self) -> Awaiting | None:
        """What a settled state waits for."""
        task = self.top
        if not isinstance(task, Wait):
            return None
        side, about, target = task.side(self), task.about(self), task.target(self)
        if isinstance(task, Roll):
            dice, ordered = task.dice_count(self), task.under_orders(self)
            return Awaiting(
                side, "roll", task.purpose, dice, False, (), about, None, ordered, target
            )
        assert isinstance(task, Decision)
        optional = isinstance(task, Window)
        order = task.order(self) if isinstance(task, Window) else None
        choices = (*islice(task.choices(self), MOST_CHOICES), *["pass"] * optional)
        return Awaiting(
            side, "decision", task.purpose, 0, optional, choices, about, order, False, target
        )
