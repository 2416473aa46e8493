"""The three things that can stand on the referee's agenda: its own work, a roll and a decision."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from chargeline.bataille.referee.charge import Ids
    from chargeline.bataille.referee.desk import Desk


class Task:
    """Subclasses are frozen dataclasses of ids and hexes, so that an agenda can be hashed."""

    __slots__ = ()

    def waits(self, desk: Desk) -> bool:
        """Whether a player must act on it."""
        return False

    def run(self, desk: Desk) -> None:
        """What happens when nobody does. It is already off the agenda."""


class Wait(Task):
    """It is asked anew whether it `waits` after every step, so an edit never leaves a dead end."""

    __slots__ = ()
    purpose: ClassVar[str]

    def about(self, desk: Desk) -> Ids:
        """The units concerned. The first belongs to the side that acts."""
        raise NotImplementedError


class Roll(Wait):
    __slots__ = ()
    dice: ClassVar[int] = 2

    def reader(self, desk: Desk) -> Callable[[int], Hashable]:
        """What each roll would mean. Rolls that mean the same lead to the same state."""
        raise NotImplementedError

    def apply(self, desk: Desk, roll: int) -> None:
        raise NotImplementedError

    def apply_as_read(self, desk: Desk, roll: int, meaning: Any) -> None:
        """For a search, which has read the roll already and wants no rulings."""
        self.apply(desk, roll)


class Decision(Wait):
    __slots__ = ()

    def choices(self, desk: Desk) -> Iterator[str]:
        """Every step that it accepts, other than `pass`."""
        raise NotImplementedError


class Window(Decision):
    """An optional decision. To decline it is to leave a ruling, and `run`."""

    __slots__ = ()
    rule: ClassVar[str]
    declined: ClassVar[str]

    def decline(self, desk: Desk) -> None:
        if not desk.quiet:
            desk.rule(self.rule, self.declined, self.about(desk))
        self.run(desk)
