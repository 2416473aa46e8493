"""How a search plays the referee: which choices it leaves to each side, and which rolls differ."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain

from chargeline.bataille import hexes
from chargeline.bataille.charts.dice import ROLLS
from chargeline.bataille.odds.goals import Goal
from chargeline.bataille.referee import procedure, steps, targets
from chargeline.bataille.referee.charge import Attack
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Form
from chargeline.bataille.referee.squares import Squares
from chargeline.bataille.referee.targets import Word
from chargeline.bataille.referee.tasks import Decision, Roll, Task, Window
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.core.steps import Step

_FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True)
class Play:
    """The charger keeps to the desk's route, and both sides take default retreats.

    The melees fought are the target's, and those of `riders` and of charge number `since` onward.
    With `square_at`, the target tries for square at that distance and at no other.
    """

    goal: Goal
    since: int
    riders: tuple[str, ...] = ()
    square_at: int | None = None

    def run_on(self, desk: Desk) -> bool:
        """Go on until there is a roll or a choice. False if it is all over instead."""
        while not self.goal.is_settled(desk):
            task = procedure.next_task(desk)
            if task is None:
                return self.goal.fights_melee and bool(self.attacks(desk))
            if not self._is_skipped(desk, task) and task.waits(desk):
                return True
            desk.pop()
            task.run(desk)
        return False

    def attacks(self, desk: Desk) -> list[Attack]:
        target = self.goal.target
        return [
            attack
            for attack in desk.melees
            if attack.number >= self.since
            or not {target, *self.riders}.isdisjoint(attack.attackers)
            or target in ids(desk.stack(attack.defenders))
        ]

    def choices(self, desk: Desk) -> Iterator[str]:
        """Where two are worth the same the first is taken, so the quietest comes first."""
        task, target = desk.top, self.goal.target
        if not isinstance(task, Decision):
            attacks = self.attacks(desk)
            for attack in attacks:
                if attack.optional:
                    yield f"no-melee {desk.living(attack.attackers)[0].id}"
            yield f"melee {desk.living(attacks[0].attackers)[0].id}"
        elif self._is_skipped(desk, task):
            yield "pass"
        elif isinstance(task, Form) and desk.route:
            leg = desk.route[0]
            yield leg.step if task.allows(desk, leg.pose) else "pass"
        elif isinstance(task, Word):
            yield "pass" if targets.target_bar(desk, desk.unit(target)) else f"target {target}"
        elif isinstance(task, Squares) and self.square_at is not None:
            stack = desk.stack((target,))
            now = hexes.gap(desk.pose.at, hexes_of(stack)) == self.square_at
            yield f"square {target}" if now and stack[0].id in task.about(desk) else "pass"
        else:
            yield from chain(["pass"] * isinstance(task, Window), task.choices(desk))

    def is_ours(self, desk: Desk) -> bool:
        """Whether the choice is the charger's side's."""
        task = desk.top
        if not isinstance(task, Decision):
            return True
        return not isinstance(task, Squares) and self.goal.is_ours(
            desk.unit(task.about(desk)[0]).side
        )

    def _is_skipped(self, desk: Desk, task: Task) -> bool:
        if isinstance(task, Form):
            return not desk.route or desk.route[0].is_move
        return isinstance(task, Retreat)


def take(desk: Desk, step: str) -> None:
    if step == "pass":
        window = desk.top
        assert isinstance(window, Window)
        desk.pop()
        window.decline(desk)
    else:
        verb, *words = step.split()
        taken = steps.take(desk, Step(verb, tuple(words)))
        assert taken, step


def rolls(desk: Desk, task: Roll) -> Iterator[tuple[int, Desk]]:
    """Each thing that can come of a roll, with the number of rolls of 36 that bring it about."""
    read, faces = task.reader(desk), ROLLS if task.dice == 2 else _FACES
    groups: dict[Hashable, list[int]] = {}
    for roll in faces:
        groups.setdefault(read(roll), []).append(roll)
    for meaning, same in groups.items():
        after = desk.copy()
        after.pop()
        task.apply_as_read(after, same[0], meaning)
        yield len(same) * len(ROLLS) // len(faces), after
