"""The steps to offer. The referee accepts every one of them."""

from __future__ import annotations

from collections.abc import Iterator

from chargeline.warmachine.actions import ACTIONS, Action
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.measuring import in_play


def answers(play: Play) -> Iterator[Action]:
    """The steps that answer the decision awaited."""
    if play.is_free:
        for model in map(play.model, play.acting.members):
            yield from offers_of(play, model)
    for kind in ACTIONS:
        yield from kind.answers(play)


def offers_of(play: Play, model: Model) -> Iterator[Action]:
    if not model.destroyed and "activated" not in model.status:
        for kind in ACTIONS:
            yield from kind.offers(play, model)


def openings(play: Play) -> Iterator[Action]:
    """Steps that start an activation."""
    for model in in_play(play.position):
        yield from offers_of(play, model)
