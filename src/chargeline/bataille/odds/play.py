"""How a search plays the referee: which choices it leaves to each side, and which rolls differ."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from chargeline.bataille import hexes
from chargeline.bataille.charts.dice import ROLLS
from chargeline.bataille.charts.results import Result
from chargeline.bataille.odds.goals import Goal
from chargeline.bataille.reach import TARGET_RANGE
from chargeline.bataille.referee import procedure, steps, targets
from chargeline.bataille.referee.charge import Attack
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.fight import Aftermath, Melee
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Form, Ride
from chargeline.bataille.referee.rout import Recall
from chargeline.bataille.referee.shots import Repulsed
from chargeline.bataille.referee.squares import Squares
from chargeline.bataille.referee.targets import Word
from chargeline.bataille.referee.tasks import Decision, Roll, Task, Window
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.core.steps import Step

_FACES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Play:
    """The charger keeps to the desk's route, and both sides take default retreats.

    The melees fought are the target's, and those of `riders` and of charge number `since` onward.
    """

    goal: Goal
    since: int
    riders: tuple[str, ...] = ()

    def run_on(self, desk: Desk) -> bool:
        """Go on until there is a roll or a choice. False if it is all over instead."""
        while not self.is_settled(desk):
            task = procedure.next_task(desk)
            if task is None:
                return self.goal.fights_melee and bool(self.attacks(desk))
            if not self._is_skipped(desk, task) and task.waits(desk):
                return True
            desk.pop()
            task.run(desk)
        return False

    def is_settled(self, desk: Desk) -> bool:
        return self.goal.is_settled(desk)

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
        """Where two are worth the same the first is taken, so passing and halting come early."""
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
        elif isinstance(task, Squares):
            # The target's own square most often settles the matter, and spares the other searches.
            own = {f"square {unit.id}" for unit in desk.stack((target,))}
            yield from sorted(["pass", *task.choices(desk)], key=lambda step: step not in own)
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

    def rolls(self, desk: Desk, task: Roll) -> Iterator[tuple[int, Desk]]:
        """Each thing that can come of a roll, rarest first, with its number of rolls of 36."""
        read, faces = task.reader(desk), ROLLS if task.dice == 2 else _FACES
        gist = self._gist(desk, task)
        groups: dict[Hashable, list[int]] = {}
        for roll in faces:
            groups.setdefault(gist(read(roll)), []).append(roll)
        for same in sorted(groups.values(), key=len):
            after = desk.copy()
            after.pop()
            self._apply(after, task, same[0], read(same[0]))
            yield len(same) * len(ROLLS) // len(faces), after

    def _gist(self, desk: Desk, task: Roll) -> Callable[[Any], Hashable]:
        """What matters of a roll's meaning. Rolls with one gist are followed once."""
        return lambda meaning: meaning

    def _apply(self, desk: Desk, task: Roll, roll: int, meaning: Hashable) -> None:
        task.apply_as_read(desk, roll, meaning)

    def _is_skipped(self, desk: Desk, task: Task) -> bool:
        if isinstance(task, Form):
            return not desk.route or desk.route[0].is_move
        if isinstance(task, Word):
            # No other enemy is ever declared, so it does not matter who else is passed over.
            theirs = hexes_of(desk.stack((self.goal.target,)))
            return not theirs or hexes.gap(desk.pose.at, theirs) > TARGET_RANGE
        return isinstance(task, Retreat)


class BarePlay(Play):
    """For the chance of `break` or `disorder` alone: it stops once the target is out of danger."""

    def is_settled(self, desk: Desk) -> bool:
        if self.goal.is_settled(desk):
            return True
        if desk.charge and Repulsed not in map(type, desk.agenda):
            return False
        target = self.goal.target
        return self._is_the_only_hope(desk) and not any(
            isinstance(task, Aftermath) or (isinstance(task, Retreat) and target in task.units)
            for task in desk.agenda
        )

    def choices(self, desk: Desk) -> Iterator[str]:
        choices = super().choices(desk)
        if isinstance(desk.top, Ride) and self._is_the_only_hope(desk):
            all_choices = list(choices)
            return iter([one for one in all_choices if one.startswith("move")] or all_choices[:1])
        return choices

    def _gist(self, desk: Desk, task: Roll) -> Callable[[Any], Hashable]:
        target = desk.unit(self.goal.target)
        if not isinstance(task, Melee) or desk.melees[1:] or target.id in desk.melees[0].attackers:
            return super()._gist(desk, task)

        def if_it_tells(result: Result) -> Result | None:
            blow = result.defender
            return (
                result
                if blow.effect or blow.check or blow.loss >= (target.increments or 0)
                else None
            )

        return if_it_tells

    def _apply(self, desk: Desk, task: Roll, roll: int, meaning: Hashable) -> None:
        if isinstance(task, Recall) and not meaning and self._is_the_only_hope(desk):
            # It is off after other fugitives, and where that takes it makes no difference.
            desk.set_charge(None)
            desk.go_to("ride")
        else:
            super()._apply(desk, task, roll, meaning)

    def _is_the_only_hope(self, desk: Desk) -> bool:
        """Whether nothing but the charge under way can still break the target."""
        return desk.setup.position.phase == "charge" and not desk.has_melee(self.goal.target)


def square_at(rules: Play, desk: Desk, distance: int) -> None:
    """Ride on unanswered until the target tries for square at this distance. 0 is never."""
    stack = desk.stack((rules.goal.target,))
    if not distance:
        desk.amend(tried=desk.charging.tried.union(ids(stack)))
    while distance and rules.run_on(desk) and isinstance(task := desk.top, Decision):
        if not isinstance(task, Squares):
            take(desk, next(rules.choices(desk)))
        elif hexes.gap(desk.pose.at, hexes_of(stack)) == distance:
            take(desk, f"square {stack[0].id}")
        else:
            take(desk, "pass")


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
