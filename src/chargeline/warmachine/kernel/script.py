"""Compiling attacks: the referee's own tasks are run in silence, from each wait to the next.

The moments and steps that come of it do not depend on the target's boxes, nor on either side's
points unless an ability reads or changes them, so the search shares them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from chargeline.core.agenda import Roll, Task, Window
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.attack import taking_damage, triggers
from chargeline.warmachine.attack.dice import Pool, chances, rolls, totals
from chargeline.warmachine.attack.modifiers import DamageRule
from chargeline.warmachine.attack.sequence import (
    AlsoAttacked,
    AnyRoll,
    AttackRoll,
    Blast,
    BoostWindow,
    DamageRoll,
    Dealt,
)
from chargeline.warmachine.attack.state import amend
from chargeline.warmachine.attack.taking_damage import DefendWindow, Fall, Injury, Suffer
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.carrying import Carrier
from chargeline.warmachine.kernel.changes import EARNED, Changes
from chargeline.warmachine.kernel.moves import Moves, is_counted, moves_a_model
from chargeline.warmachine.kernel.nodes import Ledger
from chargeline.warmachine.kernel.steps import (
    Aftermath,
    Agenda,
    Chance,
    Choice,
    Harm,
    Moment,
    PointsGained,
    Step,
)
from chargeline.warmachine.performers.damage import AmountRoll
from chargeline.warmachine.play.state import AbilityWindow, Play
from chargeline.warmachine.position import Model, Position

_MOST_EARNED = 5


class _Silent(Play):
    explains = False
    touched: frozenset[str] = frozenset()

    def say(self, *words: Any, **data: Any) -> None:
        pass

    def say_not_counted(self, *models: Model) -> None:
        pass

    def put(self, *models: Model) -> None:
        self.touched = self.touched.union([model.id for model in models])
        self.position = self.position.with_models(*models)


class Script:
    """The attacks that can be made on one table. Models keep all their points, but not tokens.

    If it `follows_moves`, it plays the pushes and advances that the attackers cannot prevent. If it
    `unrolls`, it follows only a few attacks that earn each other, so that it has no loop.
    """

    def __init__(
        self,
        position: Position,
        bearing: Bearing,
        ledger: Ledger,
        follows_moves: bool,
        unrolls: bool,
    ) -> None:
        self.base, self.bearing, self.follows_moves = position, bearing, follows_moves
        self.left_out = bearing.left_out
        self._conditions, self._spend = ledger.conditions, ledger.budget.spend
        self._target, self._unrolls = bearing.target.id, unrolls
        self.moves = Moves(bearing, ledger.budget, follows_moves)
        self._carrier = Carrier(position, bearing, ledger.conditions, follows_moves)
        self.target_destroyed = Moment(changed.NONE, ())
        self._positions: dict[tuple[Changes, int], Position] = {}
        self._moments: dict[tuple[Changes, Agenda, str | None], Moment] = {}

    def position(self, changes: Changes, look: int = 0) -> Position:
        if (position := self._positions.get((changes, look))) is None:
            position = changed.applied(self.base, changes)
            if look or self._conditions.shows_points:
                target = self._conditions.seen(position.model(self._target), look)
                position = position.with_models(target)
            self._positions[changes, look] = position
        return position

    def moment(self, changes: Changes, agenda: Agenda = (), doubt: str | None = None) -> Moment:
        if self._unrolls and not agenda:
            changes = changed.only(changes, lambda _, field: field != EARNED)
        key = changes, agenda, doubt
        if (moment := self._moments.get(key)) is None:
            moment = self._moments[key] = Moment(*key)
        return moment

    def after(
        self,
        moment: Moment,
        look: int,
        act: Callable[[Play], object],
        payer: str | None = None,
        settles: bool = True,
    ) -> tuple[int, Moment]:
        """The points that `payer` spends on an act at this moment, and the moment that it leads to.

        Unless it `settles`, what follows the act is left for the next step.
        """
        cost, moment = self._played(moment, look, act, payer)
        if not (settles and moment.agenda):
            return cost, moment
        more, moment = self._settled(moment, look, payer)
        return cost + more, moment

    def _settled(self, moment: Moment, look: int, payer: str | None) -> tuple[int, Moment]:
        """As `after`, for all that needs no player. Many acts lead to the same tasks."""
        if (found := moment.settled.get((look, payer))) is None:
            found = self._played(moment, look, self._settle, payer)
            if (agenda := found[1].agenda) and self._is_beyond_it(agenda[0]):
                is_fall = type(agenda[0]) is Fall
                found = 0, self.target_destroyed if is_fall else self._doubted("healing")
            moment.settled[look, payer] = found
        return found

    def _played(
        self, moment: Moment, look: int, act: Callable[[Play], object], payer: str | None
    ) -> tuple[int, Moment]:
        self._spend(3 + len(self.base.models) // 10)
        play = _Silent(start := self.position(moment.changes, look))
        play.agenda = moment.agenda
        act(play)
        if not play.touched and (play.agenda or not self.bearing.threats):
            return 0, self.moment(moment.changes, play.agenda)
        if play.model(self._target).destroyed:
            return 0, self.target_destroyed
        found = self._carrier.carry(moment, start, play, play.touched, payer)
        if isinstance(found, str):
            return 0, self._doubted(found)
        cost, changes, agenda = found
        return cost, self.moment(changes, agenda)

    def step(self, moment: Moment, look: int, payer: str | None) -> Step:
        if (step := moment.steps.get(look)) is None:
            step = moment.steps[look] = self._step(moment, look, payer)
        return step

    def _step(self, moment: Moment, look: int, payer: str | None) -> Step:
        play = _Silent(self.position(moment.changes, look))
        play.agenda = moment.agenda
        task = moment.agenda[0]

        def after(
            act: Callable[..., object], *words: object, at: Moment = moment
        ) -> tuple[int, Moment]:
            def taken(play: Play) -> None:
                play.pop()
                act(play, *words)

            return self.after(at, look, taken, payer)

        if isinstance(task, PointsGained):
            return task
        if isinstance(task, Suffer) and task.wound.target == self._target:
            aftermath = self._aftermath(moment, look, payer)
            return Harm(Pool(0), DamageRule(task.wound.points), aftermath)
        if self._is_beyond_it(task) or not self._waits(task, play):
            return Choice(False, [self._settled(moment, look, payer)])
        if isinstance(task, DamageRoll) and (harm := self._harm(task, play, moment, look, payer)):
            return harm
        if isinstance(task, Roll):
            return Chance(
                _merged((weight, after(*act)[1]) for weight, *act in self._rolls(task, play))
            )
        assert isinstance(task, Window)
        defends = task.side(play) == self.bearing.target.side
        if not self._earns_an_attack(task):
            options = [after(*act) for act in self._answers(task, play, defends)]
        elif (earned := self.earned(moment)) < _MOST_EARNED:
            changes = changed.with_value(moment.changes, self._target, EARNED, earned + 1)
            counted = self.moment(changes, moment.agenda)
            options = [after(*act, at=counted) for act in self._answers(task, play, defends)]
        else:
            options = [(0, self._doubted("chain"))]
        if isinstance(task, Triggered) and moves_a_model(task, play):
            if defends or not task.optional:
                moves, is_all = self.moves.followed(task, play, moment.changes)
                options += [after(task.take, words) for words in moves]
                if not is_all:
                    options.append((0, self._doubted(task.ability)))
            else:
                self.left_out.options.add(task.ability)
        if not isinstance(task, Triggered) or task.optional:
            options.insert(0, after(task.decline))
        return Choice(defends, list(dict.fromkeys(options)))

    def _settle(self, play: Play) -> None:
        """Do all that needs no player, up to any damage to the target."""
        while play.agenda:
            task = play.agenda[0]
            if type(task) is Suffer and task.wound.target == self._target:
                return
            if self._is_beyond_it(task):
                return
            if isinstance(task, AlsoAttacked | Blast) and self._is_bystander(task.attack.target):
                play.pop()
            elif self._waits(task, play):
                return
            else:
                play.pop()
                if isinstance(task, Triggered) and task.optional and task.waits(play):
                    task.decline(play)
                else:
                    task.run(play)

    def _waits(self, task: Task[Any], play: Play) -> bool:
        """Whether the search must choose or roll here. It declines a move that it need not try."""
        if not isinstance(task, Triggered):
            return task.waits(play)
        if moves_a_model(task, play):
            return not self.moves.is_declined(task, play)
        if self._earns_an_attack(task):
            return next(task.options(play), None) is not None
        return task.waits(play)

    def _earns_an_attack(self, task: Task[Any]) -> bool:
        """Whether the task gives an attack that must be counted, in a script that unrolls."""
        return self._unrolls and isinstance(task, Triggered) and "attacks" in task.effect.changes

    def earned(self, moment: Moment) -> int:
        """How many attacks in a row have been earned, in a script that unrolls."""
        earned: int = changed.value_of(moment.changes, self._target, EARNED, 0)
        return earned

    def _is_beyond_it(self, task: Task[Any]) -> bool:
        """Whether the task destroys the target, or heals it. Its boxes are not known here."""
        if type(task) is AmountRoll:
            return task.model == self._target and isinstance(task.effect, events.Heal)
        return type(task) is Fall and task.wound.target == self._target

    def _is_bystander(self, name: str) -> bool:
        is_beast = name in self._conditions.beast_ids
        if name in self.bearing.followed and not is_beast:
            return False
        if is_beast or self.bearing.gains_by_casualties:
            self.left_out.bystanders.add(name)
        return True

    def _answers(self, task: Window[Any], play: Play, defends: bool) -> list[tuple[Any, ...]]:
        """Each way to answer a window, other than by declining it."""
        if isinstance(task, BoostWindow):
            return [(task.take,)]
        if isinstance(task, DefendWindow):
            return [(task.take, *option) for option in task.options(play)]
        assert isinstance(task, AbilityWindow)
        found = list(task.options(play))
        if isinstance(task, Triggered):
            if task.optional and not defends and task.use.moment == "enemy-ends-move":
                self.left_out.options.add(task.ability)
                return []
            found = [words for words in found if is_counted(task, words)]
            if isinstance(task.effect, events.MakeAttack) and not defends:
                at_target = [words for words in found if words[0] == self._target]
                found = at_target if at_target or task.optional else found
        return [(task.take, words) for words in found]

    def _rolls(self, task: Roll[Any], play: Play) -> Iterable[tuple[Any, ...]]:
        """Each result that the rules can tell apart: its weight, and how to apply it."""
        if not isinstance(task, AnyRoll) or task.attack.dice or self._may_add_a_die(task):
            return [(weight, task.rolled, dice) for dice, weight in rolls(task.dice_count(play))]
        numbers = task.numbers(play)
        pool = numbers.pool(task.purpose)
        if isinstance(task, DamageRoll):
            rule = numbers.damage_rule()
            found = _merged((weight, rule.of(total)) for total, weight in totals(pool))
            return [(weight, task.deal, damage) for weight, damage in found]
        assert isinstance(task, AttackRoll)
        miss, hit, critical = chances(pool, numbers.needed())
        if not self.bearing.asks("critical"):
            hit, critical = hit + critical, 0
        if not any(map(self.bearing.has_moment, ("attack-roll", "attack-roll-against"))):
            # Nothing will ask whether this roll was boosted, so what follows it is shared.
            task = AttackRoll(task.attack._replace(boosted=task.attack.boosted - {"attack"}))
        results = ((miss, False, False), (hit, True, False), (critical, True, True))
        return [(weight, task.judge, *result) for weight, *result in results if weight]

    def _may_add_a_die(self, task: AnyRoll) -> bool:
        return any(
            f"{task.purpose}-roll" in one.clause.when and isinstance(effect, standing.Boost)
            for one in self.bearing.clauses
            for effect in one.clause.effects
        )

    def _harm(
        self, task: DamageRoll, play: Play, moment: Moment, look: int, payer: str | None
    ) -> Harm | None:
        """A damage roll at the target, as one step, unless an ability could change its dice."""
        if task.attack.target != self._target or task.attack.dice:
            return None
        numbers = task.numbers(play)
        dealt = play.copy()
        dealt.pop()
        task.deal(dealt, 1)
        if not isinstance(stage := dealt.top, Dealt):
            return None
        dealt.pop()
        stage.run(dealt)
        aftermath = self._aftermath(self.moment(moment.changes, dealt.agenda), look, payer)
        return Harm(numbers.pool("damage"), numbers.damage_rule(), aftermath)

    def _aftermath(self, moment: Moment, look: int, payer: str | None) -> Aftermath:
        suffer, bearing = moment.agenda[0], self.bearing
        assert isinstance(suffer, Injury)
        play = _Silent(position := self.position(moment.changes, look))
        play.agenda = moment.agenda
        target, attack = position.model(self._target), suffer.attack(play)
        # What follows may ask about the points or the systems that this damage takes away.
        settles = not (self._conditions.shows_points or (target.grid and bearing.reads("boxes")))
        payer = payer if bearing.tracks_own_points else None

        def after(act: Callable[[Play], None], settles: bool = settles) -> Moment:
            return self.after(moment, look, act, payer, settles)[1]

        def damaged(play: Play) -> None:
            play.pop()
            if attack:
                taking_damage.report(play, attack, 1)
            if not target.is_damaged and bearing.asks_if_damaged:
                play.put(replace(target, max_boxes=(target.boxes or 0) + 1))

        def disabled(play: Play) -> None:
            damaged(play)
            if attack:
                amend(play, "disabled")

        def saved(play: Play) -> None:
            disabled(play)
            if save and save.status:
                taking_damage.inflict(play, target.id, save.status)

        def falling(play: Play) -> None:
            disabled(play)
            play.push(*last_chances, Fall(suffer.wound))

        answers = suffer.wound.rolled and bearing.defence is not None
        answers = answers and taking_damage.defence_with_a_point(position, target) is not None
        unharmed = after(Play.pop)
        if not bearing.clauses:
            return Aftermath(unharmed, unharmed, (), answers)
        _, save = taking_damage.save_of(position, target, attack) or (None, None)
        faces = 7 - save.roll if save else 0
        lives = [(faces, after(saved))] if save else []
        last_chances = taking_damage.last_chances(position, target, attack)
        effects = (effect for task in last_chances for effect in task.use.held.clause.effects)
        if faces < 6 and any(isinstance(effect, events.Survive) for effect in effects):
            lives.append((6 - faces, after(falling, settles=False)))
        chooser = taking_damage.column_chooser(position, target, attack) if target.grid else None
        column = chooser and ("defender" if chooser[0] == target.id else "attacker")
        return Aftermath(unharmed, after(damaged), tuple(lives), answers, column)

    def _doubted(self, doubt: str) -> Moment:
        return self.moment(changed.NONE, (), doubt)


# The scripts that the searches of one fight share: each by the identity of its table,
# whether it follows moves, and whether it unrolls.
Scripts = dict[tuple[int, bool, bool], Script]


def _merged(outcomes: Iterable[tuple[int, Any]]) -> list[tuple[int, Any]]:
    weights: dict[Any, int] = {}
    for weight, outcome in outcomes:
        weights[outcome] = weights.get(outcome, 0) + weight
    return [(weight, outcome) for outcome, weight in weights.items()]


def arrivals(names: Sequence[str]) -> Callable[[Play], None]:
    """What the enemy may do about these models having moved."""

    def act(play: Play) -> None:
        found = (triggers.reactions(play.position, play.model(name)) for name in names)
        play.push(*(task for tasks in found for task in tasks))

    return act
