"""Compiling attacks: the referee's own tasks are run in silence, from each wait to the next.

A `Moment` is an attack that waits. Its `Step` is what can happen there. Neither depends on the
target's boxes, nor on either side's points unless an ability reads or changes them, so the search
shares them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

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
from chargeline.warmachine.attack.triggers import Triggered, Words, performer_of
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.advances import changes_nothing
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import CARRIED, GAINS, HEALTH, POINTS, Changes
from chargeline.warmachine.kernel.nodes import Ledger
from chargeline.warmachine.performers.damage import AmountRoll
from chargeline.warmachine.play import points
from chargeline.warmachine.play.state import AbilityWindow, Play
from chargeline.warmachine.position import Model, Position, Ranged
from chargeline.warmachine.table.grid import crippled

Agenda = tuple[Task[Any], ...]
# What an ability may change for the search to follow it anywhere.
_COUNTED = frozenset({"attack", "attacks", "status", "boxes", "points"})
_STATES_PER_MOVE = 100
# Points that are gained may buy attacks that gain more, so only so many gains are followed.
_MOST_GAINS = 12


class Moment:
    """With no `agenda` the attack is over. One that is in `doubt` cannot be followed further."""

    __slots__ = ("agenda", "changes", "doubt", "settled", "steps")

    def __init__(self, changes: Changes, agenda: Agenda, doubt: str | None = None) -> None:
        self.changes, self.agenda, self.doubt = changes, agenda, doubt
        # By the target's look, which says what of its grid is crippled.
        self.steps: dict[int, Step] = {}
        self.settled: dict[int, tuple[int, Moment]] = {}


class Choice(NamedTuple):
    """Each option has its cost in the attacker's own points. Declining comes first."""

    by_defender: bool
    options: list[tuple[int, Moment]]


class Chance(NamedTuple):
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


def silent(play: Play) -> Play:
    """A copy of a working state that gives no rulings, and so takes its steps faster."""
    copy = _Silent(play.position)
    vars(copy).update(vars(play))
    return copy


class Script:
    """The attacks that can be made on one table. Models keep all their points, but not tokens.

    If it `follows_moves`, it plays the pushes and advances that the attackers cannot prevent, and
    `movers` are the abilities that have made one.
    """

    def __init__(
        self, position: Position, bearing: Bearing, ledger: Ledger, follows_moves: bool
    ) -> None:
        self.base, self.bearing, self.follows_moves = position, bearing, follows_moves
        self.left_out = bearing.left_out
        self._conditions, self._spend = ledger.conditions, ledger.budget.spend
        self._target = bearing.target.id
        self.movers: set[str] = set()
        self.target_destroyed = Moment(changed.NONE, ())
        self._pointless: dict[tuple[Model, Model], bool] = {}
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
        if (found := moment.settled.get(look)) is None:
            found = self._played(moment, look, self._settle, payer)
            if (agenda := found[1].agenda) and self._is_beyond_it(agenda[0]):
                is_fall = type(agenda[0]) is Fall
                found = 0, self.target_destroyed if is_fall else self._doubted("healing")
            moment.settled[look] = found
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
        changes, cost, agenda = moment.changes, 0, play.agenda
        was_saved = self._is_falling(moment.agenda) and not self._is_falling(agenda)
        for name in play.touched:
            before, after = start.model(name), play.model(name)
            if doubt := self._unfollowed(before, after, name == payer, was_saved):
                return 0, self._doubted(doubt)
            fields = self._carried(name, name == payer)
            changes = changed.updated(changes, self.base.model(name), before, after, fields)
            if name == payer and not self.bearing.tracks_own_points:
                cost = _spent(before, after)
            if name == self._target and (gained := self._gained(before, after)):
                agenda = (PointsGained(gained), *agenda)
            if name in self.bearing.attackers and _gains(before, after):
                if (gains := changed.value_of(changes, name, GAINS, 0)) == _MOST_GAINS:
                    return 0, self._doubted("points")
                changes = changed.with_value(changes, name, GAINS, gains + 1)
        if not agenda and changes and self.bearing.threats:
            changes = self._healed_over(changes, play.position)
        return cost, self.moment(changes, agenda)

    def step(self, moment: Moment, look: int, payer: str | None) -> Step:
        if (step := moment.steps.get(look)) is None:
            step = moment.steps[look] = self._step(moment, look, payer)
        return step

    def _step(self, moment: Moment, look: int, payer: str | None) -> Step:
        play = _Silent(self.position(moment.changes, look))
        play.agenda = moment.agenda
        task = moment.agenda[0]

        def after(act: Callable[..., object], *words: object) -> tuple[int, Moment]:
            def taken(play: Play) -> None:
                play.pop()
                act(play, *words)

            return self.after(moment, look, taken, payer)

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
        options = [after(*act) for act in self._answers(task, play, defends)]
        if isinstance(task, Triggered) and moves_a_model(task, play):
            if defends or not task.optional:
                moves, is_all = self._moves(task, play, moment.changes)
                options += [after(task.take, words) for words in moves]
                if not is_all:
                    options.append((0, self._doubted(task.ability)))
            else:
                self.left_out.options.add(task.ability)
        if not isinstance(task, Triggered) or task.optional:
            options.insert(0, after(task.decline))
        return Choice(defends, list(dict.fromkeys(options)))

    def _moves(self, task: Triggered, play: Play, changes: Changes) -> tuple[list[Words], bool]:
        """The ways to make a move that are followed, and whether there is no other.

        An advance can end anywhere. It is tried away from the attacker, which gives an upper
        bound, and that meets the lower bound if it escapes.
        """
        effect, is_last = task.effect, task.step + 1 == len(task.use.held.clause.effects)
        if isinstance(effect, events.EndActivation) and is_last:
            is_idle = task.use.holder not in self.bearing.attackers
            return list(task.options(play)) * is_idle, is_idle
        if not (self.follows_moves and is_last and type(effect) in (events.Push, events.Advance)):
            return [], False
        is_repeated = isinstance(effect, events.Push) and changed.moves(changes)
        if is_repeated and self._ranged() and "melee" not in task.use.held.facts:
            # Guns and spells still reach after many pushes, which would be too many tables.
            return [], False
        self._spend(_STATES_PER_MOVE)
        self.movers.add(task.ability)
        found = list(task.options(play))
        if isinstance(effect, events.Push):
            return found, not effect.up_to
        return found[-1:], False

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
        if not (isinstance(task, Triggered) and moves_a_model(task, play)):
            return task.waits(play)
        return not (self._is_left_out(task, play) or self._is_pointless(task, play))

    def _is_pointless(self, task: Triggered, play: Play) -> bool:
        """Whether this is an advance that the target may make, and that would gain it nothing."""
        use, [effect, *others] = task.use, task.use.held.clause.effects
        is_toward = isinstance(effect, events.Advance) and effect.toward and not others
        if not (is_toward and task.optional and use.holder == self._target and use.other):
            return False
        attacker, target = play.model(use.other), play.model(self._target)
        if (key := (attacker, target)) not in self._pointless:
            self._spend(_STATES_PER_MOVE)
            self._pointless[key] = changes_nothing(play.position, self.bearing, attacker, target)
        return self._pointless[key]

    def _is_left_out(self, task: Triggered, play: Play) -> bool:
        """Whether this move is one that the attackers may make, which they then never do."""
        is_theirs = task.optional and task.side(play) != self.bearing.target.side
        if not is_theirs or isinstance(task.effect, events.MakeAttack):
            return False
        if any(_is_counted(task, words) for words in task.options(play)):
            return False
        self.left_out.options.add(task.ability)
        return True

    def _is_beyond_it(self, task: Task[Any]) -> bool:
        """Whether the task destroys the target, or heals it. Its boxes are not known here."""
        if type(task) is AmountRoll:
            return task.model == self._target and isinstance(task.effect, events.Heal)
        return type(task) is Fall and task.wound.target == self._target

    def _is_falling(self, agenda: Agenda) -> bool:
        return any(type(task) is Fall and task.wound.target == self._target for task in agenda)

    def _is_bystander(self, name: str) -> bool:
        is_beast = name in self._conditions.beast_ids
        if name in self.bearing.followed and not is_beast:
            return False
        if is_beast or self.bearing.reads("place"):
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
            found = [words for words in found if _is_counted(task, words)]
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
        if not (
            self.bearing.has_moment("attack-roll") or self.bearing.has_moment("attack-roll-against")
        ):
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

    def _carried(self, name: str, pays: bool) -> tuple[str, ...]:
        """The fields of a model whose changes are kept as `Changes`."""
        fields = (*CARRIED, "at") if self.follows_moves else CARRIED
        if name == self._target:
            return (*fields, "max_boxes", *self._conditions.other_points)
        return fields + HEALTH + (() if pays and not self.bearing.tracks_own_points else POINTS)

    def _gained(self, before: Model, after: Model) -> int:
        """The change in the points that the target defends with."""
        currency = self._conditions.currency
        return getattr(after, currency) - getattr(before, currency) if currency else 0

    def _unfollowed(self, before: Model, after: Model, pays: bool, was_saved: bool) -> str | None:
        """A change that the search has no place for: it is named by what changed."""
        bearing = self.bearing
        if (before.at != after.at and not self.follows_moves) or not before.status <= after.status:
            return "movement"
        if after.id == self._target:
            if after.boxes != (1 if was_saved else before.boxes):
                return "healing"
            is_hidden = self._gained(before, after) and not self._conditions.shows_points
            return "points" if is_hidden else None
        if after.id in self._conditions.beast_ids and before != after:
            return "transfers"
        if after.id in bearing.attackers:
            spent = _spent(before, after)
            if (spent and not pays) or (spent < 0 and not bearing.tracks_own_points):
                return "points"
            if _gains(before, after) and not bearing.gains_points:
                return "points"
        return None

    def _healed_over(self, changes: Changes, position: Position) -> Changes:
        """Once nothing can damage another model again, only what it has lost by now matters."""
        for one in self.bearing.threats:
            user = position.model(one.held.source or one.model)
            if not one.clause.limit or one.held.ability.id not in user.used:
                return changes
        if any(arms.aoe or arms.spray for arms in self._ranged()):
            return changes
        hurt = {name for name, field, _ in changes if field in HEALTH and name != self._target}
        kept = changed.only(
            changes, lambda name, field: name not in hurt or field not in (*HEALTH, "crippled")
        )
        lost = {name: crippled(position.model(name)) for name in hurt}
        return kept.union((name, "crippled", systems) for name, systems in lost.items() if systems)

    def _ranged(self) -> Sequence[Ranged]:
        models = map(self.base.model, self.bearing.attackers)
        return [arms for model in models for arms in (*model.guns, *model.spells)]


# By the identity of its table, and whether it follows moves. The searches of one fight share them.
Scripts = dict[tuple[int, bool], Script]


def moves_a_model(task: Task[Any], play: Play) -> bool:
    """Whether this is an ability that can be used now in some way that the search cannot follow."""
    if not isinstance(task, Triggered) or (
        task.use.held.clause.changes <= _COUNTED and not isinstance(task.effect, events.MakeAttack)
    ):
        return False
    return any(not _is_counted(task, words) for words in task.options(play))


def _is_counted(task: Triggered, words: Words) -> bool:
    clause = task.use.held.clause
    own = words[1:] if clause.target and not task.step else words
    aspects = [*performer_of(task.effect).changes(task.effect, own)]
    aspects += [aspect for one in clause.effects[task.step + 1 :] for aspect in one.changes]
    return _COUNTED.issuperset(aspects)


def _spent(before: Model, after: Model) -> int:
    """How many of its own points it has paid."""
    fury = after.fury - before.fury
    forced = points.PAYS.get(after.type) == "force"
    return before.focus - after.focus + (fury if forced else -fury)


def _gains(before: Model, after: Model) -> bool:
    return after.tokens > before.tokens or _spent(before, after) < 0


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
