"""A compiled attack: each `Moment` at which it waits, and the `Step` that can happen there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from chargeline.core.agenda import Task
from chargeline.warmachine.attack.dice import Pool
from chargeline.warmachine.attack.modifiers import DamageRule
from chargeline.warmachine.kernel.changes import Changes
from chargeline.warmachine.play.state import Play

Agenda = tuple[Task[Any], ...]


class Moment:
    """A point in an attack: what has changed so far, and the tasks still to come.

    With no `agenda` the attack is over. One that is in `doubt` cannot be followed further.
    """

    __slots__ = ("agenda", "changes", "doubt", "settled", "steps")

    def __init__(self, changes: Changes, agenda: Agenda, doubt: str | None = None) -> None:
        self.changes, self.agenda, self.doubt = changes, agenda, doubt
        # By the target's look, and for `settled` by who pays as well.
        self.steps: dict[int, Step] = {}
        self.settled: dict[tuple[int, str | None], tuple[int, Moment]] = {}


class Choice(NamedTuple):
    """One side's decision. Each option has its cost to the attacker. Declining comes first."""

    by_defender: bool
    options: list[tuple[int, Moment]]


class Chance(NamedTuple):
    """A roll: each outcome with its weight."""

    outcomes: list[tuple[int, Moment]]


class Aftermath(NamedTuple):
    """Where damage to the target leads.

    If it is disabled, `saved` has the faces of a die on which it may keep a box, and their moments.
    W7.7 is open to it if it `answers`. `column` is the side that picks one, if either does.
    """

    unharmed: Moment
    damaged: Moment
    saved: tuple[tuple[int, Moment], ...] = ()
    answers: bool = False
    column: str | None = None


class Harm(NamedTuple):
    """The target suffers the damage that `rule` makes of a roll of `pool`."""

    pool: Pool
    rule: DamageRule
    aftermath: Aftermath


@dataclass(frozen=True)
class PointsGained(Task[Play]):
    """The target has gained so many points, or lost them. It is a step, and a task until then."""

    points: int

    def waits(self, play: Play) -> bool:
        return True


Step = Choice | Chance | Harm | PointsGained
