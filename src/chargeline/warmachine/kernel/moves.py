"""Abilities that move a model in the middle of an attack: which are played, and which are not."""

from __future__ import annotations

from dataclasses import replace
from math import dist
from typing import Any

from chargeline.core.agenda import Task
from chargeline.core.budget import Budget
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.abilities.record import Clause
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.triggers import Triggered, Words, performer_of
from chargeline.warmachine.kernel import changes as changed
from chargeline.warmachine.kernel.attackers import Attacker, ways
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.changes import Changes
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Point, Position
from chargeline.warmachine.table.geometry import along, closest_approach, heading_to, nearest_on
from chargeline.warmachine.table.measuring import distance, in_melee_range, in_play, within

# What an ability may change for the search to follow it anywhere.
_COUNTED = frozenset({"attack", "attacks", "status", "boxes", "points"})
_STATES_PER_MOVE = 100
# No rule asks about terrain that is further than this from both models.
_TERRAIN_COUNTS = 1.01


class Moves:
    """Decides on the moves of one table. If it `follows` any, `movers` are their abilities."""

    def __init__(self, bearing: Bearing, budget: Budget, follows: bool) -> None:
        self.bearing, self._budget, self._follows = bearing, budget, follows
        self.movers: set[str] = set()
        self._pointless: dict[object, bool] = {}

    def followed(self, task: Triggered, play: Play, changes: Changes) -> tuple[list[Words], bool]:
        """The ways to make a move that are followed, and whether there is no other.

        An advance can end anywhere. It is tried away from the attacker, which gives an upper
        bound, and that meets the lower bound if it escapes.
        """
        effect, is_last = task.effect, task.step + 1 == len(task.use.held.clause.effects)
        if isinstance(effect, events.EndActivation) and is_last:
            is_idle = task.use.holder not in self.bearing.attackers
            return list(task.options(play)) * is_idle, is_idle
        if not (self._follows and is_last and type(effect) in (events.Push, events.Advance)):
            return [], False
        is_repeated = isinstance(effect, events.Push) and changed.moves(changes)
        if is_repeated and self.bearing.ranged and "melee" not in task.use.held.facts:
            # Guns and spells still reach after many pushes, which would be too many tables.
            return [], False
        self._budget.spend(_STATES_PER_MOVE)
        self.movers.add(task.ability)
        found = list(task.options(play))
        if isinstance(effect, events.Push):
            return found, not effect.up_to
        return found[-1:], False

    def is_declined(self, task: Triggered, play: Play) -> bool:
        """Whether the search need not try this move."""
        return self._is_left_out(task, play) or self._is_pointless(task, play)

    def _is_pointless(self, task: Triggered, play: Play) -> bool:
        """Whether this is an advance that the target may make, and that would gain it nothing."""
        use, [effect, *others] = task.use, task.use.held.clause.effects
        is_toward = isinstance(effect, events.Advance) and effect.toward and not others
        if not (is_toward and task.optional and use.holder == self.bearing.target.id and use.other):
            return False
        attacker, target = play.model(use.other), play.model(self.bearing.target.id)
        if (key := (attacker.id, play.position.models)) not in self._pointless:
            self._budget.spend(_STATES_PER_MOVE)
            self._pointless[key] = _changes_nothing(play.position, self.bearing, attacker, target)
        return self._pointless[key]

    def _is_left_out(self, task: Triggered, play: Play) -> bool:
        """Whether this move is one that the attackers may make, which they then never do."""
        is_theirs = task.optional and task.side(play) != self.bearing.target.side
        if not is_theirs or isinstance(task.effect, events.MakeAttack):
            return False
        if any(is_counted(task, words) for words in task.options(play)):
            return False
        self.bearing.left_out.options.add(task.ability)
        return True


def moves_a_model(task: Task[Any], play: Play) -> bool:
    """Whether this is an ability that can be used now in some way that the search cannot follow."""
    if not isinstance(task, Triggered) or (
        task.use.held.clause.changes <= _COUNTED and not isinstance(task.effect, events.MakeAttack)
    ):
        return False
    return any(not is_counted(task, words) for words in task.options(play))


def is_counted(task: Triggered, words: Words) -> bool:
    """Whether the search can follow all that this way of using an ability changes."""
    clause = task.use.held.clause
    own = words[1:] if clause.target and not task.step else words
    aspects = [*performer_of(task.effect).changes(task.effect, own)]
    aspects += [aspect for one in clause.effects[task.step + 1 :] for aspect in one.changes]
    return _COUNTED.issuperset(aspects)


def _changes_nothing(position: Position, bearing: Bearing, attacker: Model, target: Model) -> bool:
    """Whether every attack is the same wherever the target stops on its way to its one attacker.

    On open ground, rules ask only how far it is from other models. Each such distance is greatest
    at an end of its way, and least at an end or where it passes that model, so those are tried.
    """
    if list(bearing.attackers) != [attacker.id] or len(bearing.forced_moves) > 1:
        return False
    width = max(attacker.radius, target.radius)
    for terrain in position.terrain:
        if closest_approach(terrain.shape, target.at, attacker.at)[0] <= width + _TERRAIN_COUNTS:
            return False
    others = [one for one in in_play(position) if one.id not in (attacker.id, target.id)]
    for one in others:
        if dist(one.at, nearest_on(target.at, attacker.at, one.at)) < width + one.radius:
            return False
    if any(_asks_unseen(one.clause, position, attacker, target) for one in bearing.clauses):
        return False
    end = along(target.at, heading_to(target.at, attacker.at), distance(attacker, target))
    first = _setting(position, bearing, attacker, target.at)
    stops = {end, *(nearest_on(target.at, end, one.at) for one in others)} - {target.at}
    return all(_setting(position, bearing, attacker, stop) == first for stop in stops)


def _asks_unseen(clause: Clause, position: Position, attacker: Model, target: Model) -> bool:
    """Whether a clause asks where models are in a way that `Attacker.setting` does not show."""
    chooses = (test for one in (clause.each, clause.target) if one for test in one.walk())
    if any("place" in test.reads for test in chooses):
        return True
    if clause.who or "place" not in clause.reads:
        return False
    every = (*(means.arms for means in arsenal(position, attacker).means.values()), None)
    held = [one for arms in every for one in held_by(position, attacker, arms)]
    return all(one.clause is not clause for one in (*held, *held_by(position, target)))


def _setting(position: Position, bearing: Bearing, attacker: Model, at: Point) -> object:
    target = replace(position.model(bearing.target.id), at=at)
    position = position.with_models(target)
    found = ways(position, attacker, target)
    shoots = any(means.kind != "melee" for means, _ in found)
    return (
        Attacker(position, attacker, target, found, 0, False, False).setting(),
        shoots and in_melee_range(target, attacker),
        bool(bearing.threats)
        and [within(target, attacker, weapon.range) for weapon in target.weapons],
        bearing.defence == "transfer" and taking_damage.beasts(position, target),
    )
