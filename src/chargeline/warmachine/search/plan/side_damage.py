"""Damage to other models that a run does not follow: by a blast, a spray, a sweep or a collision.

Such a model is marked as in doubt. It stays in everyone's way, and no later move may rely on it,
so the rest of the run can be played whether it lives or not. The run then has only bounds.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from chargeline.core.agenda import Roll, Task
from chargeline.warmachine.abilities.queries import can
from chargeline.warmachine.activations.power_attacks import Collateral
from chargeline.warmachine.attack import area_attacks, declaring
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.sequence import DamageRoll
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.kernel.attackers import attackers
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.play import melee_targets
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan.moves import Move

_IN_DOUBT = "in-doubt"


def caught_in_passing(line: Line, target: str) -> Iterator[str]:
    """The models that a line's attacks on the target may harm as well."""
    position = line.play.position
    for one in attackers(line, target).values():
        for means, via in one.ways:
            caught = area_attacks.also_attacked(Numbers(position, one.attack(means, via)))
            if aoe := getattr(means.arms, "aoe", None):
                caught += area_attacks.blasted(position, one.target, aoe)
            yield from (model.id for model in caught)


def attacked_instead(play: Play, target: str) -> Iterator[str]:
    """W6.4: the models that troopers who cannot reach the target may have to attack."""
    position, activation, able = play.position, play.acting, attackers(Line(play), target)
    for model in map(position.model, activation.members):
        if model.id not in able and declaring.owes_melee(position, activation, model):
            yield from (other.id for other in melee_targets.targets(position, model))


def is_collision(attack: Attack, position: Position, target: str) -> bool:
    """Whether it is the damage of a slam or a throw, to a friend of the target's."""
    is_flung = "power-attack" in attack.facts and attack.arms.id in ("slam", "throw")
    return (is_flung or "collateral" in attack.facts) and _is_friend(
        position, attack.target, target
    )


def without_collisions(state: State, target: str) -> tuple[State, set[str]]:
    """The state without the damage rolls of collisions that are to come, and their models."""

    def victim(task: Task[Play]) -> str | None:
        if isinstance(task, Collateral) and _is_friend(state.position, task.model, target):
            return task.model
        if isinstance(task, DamageRoll) and is_collision(task.attack, state.position, target):
            return task.attack.target
        return None

    names = set(filter(None, map(victim, state.play.agenda)))
    if not names:
        return state, names
    play = state.play.copy()
    play.agenda = tuple(task for task in play.agenda if not victim(task))
    if not isinstance(play.top, Roll):
        play.settle()
    return in_doubt(replace(state, play=play), names), names


def in_doubt(state: State, names: Collection[str]) -> State:
    """The state with these models marked. One that is an arc node is none any more."""
    position = state.position
    marked = (
        replace(
            one,
            status=one.status | {_IN_DOUBT},
            rules=one.rules - {can(position, one, "channel")},
        )
        for one in map(position.model, names)
    )
    return state.with_position(position.with_models(*marked)) if names else state


def is_in_doubt(model: Model) -> bool:
    return _IN_DOUBT in model.status


def is_dependable(move: Move, position: Position, target: str) -> bool:
    """Whether a move can be made whatever becomes of the models in doubt.

    The kernel follows the fate of one that only attacks the target from where it is or is placed.
    """
    words = {word for step in move.steps if step.split()[0] != "place" for word in step.split()}
    doubted = {one.id for one in position.models if _IN_DOUBT in one.status}
    if move.way in ("stay", "aim") and move.target == target:
        return True
    return doubted.isdisjoint((move.by, move.target, *words))


def _is_friend(position: Position, name: str, target: str) -> bool:
    return name != target and position.model(name).side == position.model(target).side
