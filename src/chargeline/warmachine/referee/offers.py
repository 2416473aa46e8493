"""The steps to offer. The referee accepts every one of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nsmallest
from itertools import islice
from math import dist
from typing import TypeVar

from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.machine import Offer
from chargeline.warmachine.actions import ACTIONS, Action
from chargeline.warmachine.activations import activating
from chargeline.warmachine.moving.move_area import charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.measuring import HELPLESS, enemies_near, in_play

T = TypeVar("T")
Kinds = Sequence[type[Action]]

# About so many steps of each kind are offered between activations, and one at least for a model.
_OPENINGS = 96
_FEW = 24
_MOST_MODELS = 120
# The verbs that end another model's activation without an `end`.
_IMPLY_END = ("activate", "charge", "slam", "trample", "advance", "run", "aim", "stand")


def answers(play: Play, kinds: Kinds = ACTIONS) -> Iterator[Action]:
    """The steps of these kinds that answer the decision awaited."""
    if play.is_free:
        for model in map(play.model, play.acting.members):
            yield from offers_of(play, model, kinds)
    for kind in kinds:
        yield from _known(kind.answers(play))


def offers_of(play: Play, model: Model, kinds: Kinds = ACTIONS) -> Iterator[Action]:
    if not model.destroyed and "activated" not in model.status:
        for actions in _by_kind(play, model, kinds):
            yield from actions


def _by_kind(play: Play, model: Model, kinds: Kinds = ACTIONS) -> Iterator[Iterator[Action]]:
    # An ability may take the model's move or action as it activates, so its steps are tried.
    is_unsure = play.activation is None and _activating_triggers(play, model)
    for kind in kinds:
        actions = _known(kind.offers(play, model))
        yield (one for one in actions if _is_accepted(play, one)) if is_unsure else actions


def _activating_triggers(play: Play, model: Model) -> bool:
    begun = play.copy()
    with suppress(BadScenario):
        activating.begin(begun, model)
    return begun.agenda != play.agenda


def _is_accepted(play: Play, action: Action) -> bool:
    try:
        action.take(play.copy())
    except (Refusal, BadScenario):
        return False
    return True


def all_of(play: Play, model: Model) -> Iterator[Offer]:
    """A model's steps as offers, with those that first end another model's activation."""
    if play.activation and model.id not in play.acting.members:
        ended = play.copy()
        with suppress(Refusal):
            if play.is_free:
                activating.end_implied(ended)
        if ended.activation is None:
            ended.settle()
            yield from (offer for offer in all_of(ended, model) if offer.kind in _IMPLY_END)
            return
    elif play.is_free:
        yield from (action.describe(play) for action in offers_of(play, model))
    for kind in ACTIONS if not model.destroyed else ():
        yield from _known(kind.prompts(play, model))


def openings(play: Play) -> Iterator[Action]:
    """Steps that start an activation or a turn. The more models, the fewer steps for each."""
    ready = [one for one in in_play(play.position) if "activated" not in one.status]
    if play.announced and play.announced == play.turn:
        ready = [model for model in ready if model.side == play.turn]
    ready = _nearest(play, ready)
    most = max(1, _OPENINGS // max(1, len(ready)))
    for model in ready:
        if len(ready) <= _FEW or _has_business(play.position, model):
            for actions in _by_kind(play, model):
                yield from islice(actions, most)
    for kind in ACTIONS:
        yield from _known(kind.answers(play))


def _nearest(play: Play, ready: list[Model]) -> list[Model]:
    """Of more models than a real game has, those nearest the last activation or the middle."""
    width, depth = play.position.table
    at = play.model(play.latest).at if play.latest else (width / 2, depth / 2)
    kept = {one.id for one in nsmallest(_MOST_MODELS, ready, key=lambda one: dist(one.at, at))}
    return [model for model in ready if model.id in kept]


def _known(found: Iterator[T]) -> Iterator[T]:
    """The steps up to one that needs a missing statistic. Whoever types that is told of it."""
    with suppress(BadScenario):
        yield from found


def _has_business(position: Position, model: Model) -> bool:
    """Whether an enemy is near enough to matter, or it has something to do without one."""
    if model.spells or not model.status.isdisjoint((*HELPLESS, "must-charge")):
        return True
    moves = 0.0
    with suppress(BadScenario):
        moves = charge_distance(position, model)
    ranges = [moves + longest_weapon(model), *(gun.range or gun.spray or 0 for gun in model.guns)]
    return bool(enemies_near(position, model, max(ranges)))
