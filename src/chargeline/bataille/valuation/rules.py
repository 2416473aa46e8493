"""How a search plays the referee: which choices it leaves to each side, and which rolls differ."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from chargeline.bataille import hexes
from chargeline.bataille.actions.casualties import Repulsed
from chargeline.bataille.actions.manoeuvre import FormWindow, action_for
from chargeline.bataille.actions.melee import Aftermath, Fight, Melee, NoMelee
from chargeline.bataille.actions.move import MoveTo, Ride
from chargeline.bataille.actions.react import React
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.actions.rout import Recall
from chargeline.bataille.actions.square import Squares, TrySquare
from chargeline.bataille.actions.target import Target, Targets, target_barred
from chargeline.bataille.battle.tasks import PASS, Action, Decision, Roll, Window
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.results import Result
from chargeline.bataille.legality import TARGET_RANGE
from chargeline.bataille.stacks import hexes_of, ids
from chargeline.bataille.turn import Attack
from chargeline.bataille.valuation.goals import ZERO, Goal
from chargeline.bataille.valuation.transposition import is_bystander
from chargeline.core.agenda import Task

# The ways that a roll can fall: two dice, one, or one whose 5 is rolled again, all divide it.
ALL_ROLLS = 180


class Attempt(NamedTuple):
    """What matters of a try for square or a reaction.

    `after` is the moment after the one result that changes the charge, if it has one. `cost` is the
    harm that its other results do to the enemy, for each roll of that one.
    """

    after: Battle | None
    cost: Fraction


@dataclass(frozen=True)
class SearchRules:
    """The game as a search plays it: the charger keeps to its route, and retreats are default.

    The melees fought are the target's, and those of `riders` and of charge number `since` onward.
    """

    goal: Goal
    since: int
    riders: tuple[str, ...] = ()

    def run_on(self, battle: Battle) -> bool:
        """Go on until there is a roll or a choice. False if it is all over instead."""
        while not self.is_settled(battle):
            task = battle.next_task()
            if task is None:
                return self.goal.fights_melee and bool(self.attacks(battle))
            if not self._is_skipped(battle, task) and task.waits(battle):
                return True
            battle.pop()
            task.run(battle)
        return False

    def is_settled(self, battle: Battle) -> bool:
        return self.goal.is_settled(battle)

    def attacks(self, battle: Battle) -> list[Attack]:
        target = self.goal.target
        return [
            attack
            for attack in battle.melees
            if attack.number >= self.since
            or not {target, *self.riders}.isdisjoint(attack.attackers)
            or target in ids(battle.stack(attack.defenders))
        ]

    def choices(self, battle: Battle) -> Iterator[Action]:
        """The steps to try. Passing and halting come early, since ties go to the first."""
        task, target = battle.top, self.goal.target
        if not isinstance(task, Decision):
            attacks = self.attacks(battle)
            for attack in attacks:
                if attack.optional:
                    yield NoMelee(battle.in_play(attack.attackers)[0].id)
            yield Fight(battle.in_play(attacks[0].attackers)[0].id)
        elif self._is_skipped(battle, task):
            yield PASS
        elif isinstance(task, FormWindow):
            planned = battle.route[0].manoeuvre if battle.route else None
            yield (
                action
                if planned and (action := action_for(planned)) in task.actions(battle)
                else PASS
            )
        elif isinstance(task, Targets):
            yield PASS if target_barred(battle, battle.unit(target)) else Target(target)
        elif not isinstance(task, Window):
            yield from task.actions(battle)
        elif ordered := task.ordered(battle):
            yield ordered
        else:
            free = [one for one in task.actions(battle) if not _has_order(battle, one, task)]
            # The target's own square most often settles the matter, and spares the other searches.
            own = TrySquare(battle.stack((target,))[0].id) if battle.unit(target).at else None
            yield from sorted([PASS, *free], key=lambda action: action != own)

    def is_ours(self, battle: Battle) -> bool:
        """Whether the choice is the charger's side's."""
        task = battle.top
        if not isinstance(task, Decision):
            return True
        return not isinstance(task, Squares) and self.goal.is_ours(
            battle.unit(task.about(battle)[0]).side
        )

    def rolls(self, battle: Battle, task: Roll) -> Iterator[tuple[int, Battle]]:
        """Each thing that can come of a roll, cheapest first, with its share of `ALL_ROLLS`."""
        read, faces = task.reader(battle), task.rolls()
        gist, casualties = self._gist(battle, task), battle.options.leader_casualties
        groups: dict[Hashable, list[int]] = {}
        meanings = dict(zip(faces, map(read, faces), strict=True))
        for meaning, run in groupby(faces, meanings.__getitem__):
            if casualties:
                for roll in run:
                    hit = task.leaders_hit(battle, roll)
                    groups.setdefault((gist(meaning), hit), []).append(roll)
            else:
                groups.setdefault(gist(meaning), []).extend(run)
        for same in sorted(
            groups.values(), key=lambda same: (meanings[same[0]] == "routed", len(same))
        ):
            after = battle.copy()
            after.pop()
            self._apply(after, task, same[0], meanings[same[0]])
            yield len(same) * ALL_ROLLS // len(faces), after

    def attempt(self, battle: Battle, step: Action) -> Attempt | None:
        """The `Attempt` of a reaction, or of a bystander's try for square. Otherwise None."""
        if not (isinstance(step, React) or self._is_a_bystanders_try(battle, step)):
            return None
        declared = battle.copy()
        step.take(declared)
        task = declared.top
        assert isinstance(task, Roll)
        read, rolls = task.reader(declared), dict[Hashable, list[int]]()
        for roll in task.rolls():
            rolls.setdefault(read(roll), []).append(roll)

        def after(meaning: Hashable) -> Battle:
            rolled = declared.copy()
            rolled.pop()
            task.apply(rolled, rolls[meaning][0], meaning)
            return rolled

        decisive = True if isinstance(step, React) else "routed"
        if decisive not in rolls:
            return Attempt(None, ZERO)
        cost = ZERO
        if "disordered" in rolls:
            harm = self.goal.value(after("disordered")) - self.goal.value(battle)
            cost = harm * len(rolls["disordered"]) / len(rolls[decisive])
        return Attempt(after(decisive), cost)

    def _is_a_bystanders_try(self, battle: Battle, step: Action) -> bool:
        on_route = battle.route is not None and not battle.melees
        return (
            isinstance(step, TrySquare) and on_route and is_bystander(self.goal, battle, step.unit)
        )

    def _gist(self, battle: Battle, task: Roll) -> Callable[[Any], Hashable]:
        """What matters of a roll's meaning. Rolls with one gist are followed once."""
        return lambda meaning: meaning

    def _apply(self, battle: Battle, task: Roll, roll: int, meaning: Hashable) -> None:
        task.apply(battle, roll, meaning)

    def _is_skipped(self, battle: Battle, task: Task[Battle]) -> bool:
        if isinstance(task, FormWindow):
            return not battle.route or not battle.route[0].manoeuvre
        if isinstance(task, Targets):
            # No other enemy is ever declared, so it does not matter who else is passed over.
            theirs = hexes_of(battle.stack((self.goal.target,)))
            return not theirs or hexes.gap(battle.pose.at, theirs) > TARGET_RANGE
        return isinstance(task, Retreat)


class ChanceRules(SearchRules):
    """The rules for the bare chance of `break` or `disorder`. They stop when it is known."""

    def is_settled(self, battle: Battle) -> bool:
        if self.goal.is_settled(battle):
            return True
        if battle.charge and Repulsed not in map(type, battle.agenda):
            return False
        target = self.goal.target
        return self._is_the_only_hope(battle) and not any(
            isinstance(task, Aftermath) or (isinstance(task, Retreat) and target in task.units)
            for task in battle.agenda
        )

    def choices(self, battle: Battle) -> Iterator[Action]:
        choices = super().choices(battle)
        if isinstance(battle.top, Ride) and self._is_the_only_hope(battle):
            all_choices = list(choices)
            return iter([one for one in all_choices if isinstance(one, MoveTo)] or all_choices[:1])
        return choices

    def _gist(self, battle: Battle, task: Roll) -> Callable[[Any], Hashable]:
        target = battle.unit(self.goal.target)
        if (
            not isinstance(task, Melee)
            or battle.melees[1:]
            or target.id in battle.melees[0].attackers
        ):
            return super()._gist(battle, task)

        def if_it_tells(result: Result) -> Result | None:
            effect = result.defender
            return (
                result
                if effect.effect or effect.check or effect.loss >= (target.increments or 0)
                else None
            )

        return if_it_tells

    def _apply(self, battle: Battle, task: Roll, roll: int, meaning: Hashable) -> None:
        if isinstance(task, Recall) and not meaning and self._is_the_only_hope(battle):
            # It is off after other fugitives, and where that takes it makes no difference.
            battle.set_charge(None)
            battle.go_to("ride")
        else:
            super()._apply(battle, task, roll, meaning)

    def _is_the_only_hope(self, battle: Battle) -> bool:
        """Whether nothing but the charge under way can still break the target."""
        return battle.phase == "charge" and not battle.has_melee(self.goal.target)


def square_at(rules: SearchRules, battle: Battle, distance: int) -> None:
    """Ride on unanswered until the target tries for square at this distance. 0 is never."""
    stack = battle.stack((rules.goal.target,))
    if not distance:
        battle.amend(tried=battle.charging.tried.union(ids(stack)))
    while distance and rules.run_on(battle) and isinstance(task := battle.top, Decision):
        if not isinstance(task, Squares):
            next(rules.choices(battle)).take(battle)
        elif hexes.gap(battle.pose.at, hexes_of(stack)) == distance:
            TrySquare(stack[0].id).take(battle)
        else:
            PASS.take(battle)


def _has_order(battle: Battle, action: Action, window: Window) -> bool:
    """Whether its unit has a standing order for this window, and so is not free to answer it."""
    if not battle.orders:
        return False
    by = action.by(battle)
    units = ids(battle.stack(by)) if isinstance(window, Squares) else by
    return battle.order_for(units, window.purpose) is not None
