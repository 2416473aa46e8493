"""The focus that a warcaster could give its warjacks as a turn starts (W9.6)."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import product
from math import prod

from chargeline.warmachine.abilities.queries import cannot, controller, controls
from chargeline.warmachine.play import points
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.measuring import enemies, in_play

_MOST_ALLOCATIONS = 81


def is_starting(state: State, target: Model) -> bool:
    """Whether the target's enemy has begun a turn, and nobody has yet acted in it."""
    play = state.play
    acted = any("activated" in one.status for one in enemies(state.position, target))
    return play.turn not in (None, target.side) and play.activation is None and not acted


def takers(position: Position, leader: Model) -> list[Model]:
    """The models to which a warcaster could allocate focus."""
    if leader.type in ("warjack", "monstrosity") or points.currency(position, leader) != "focus":
        return []
    return [
        model
        for model in position.models
        if model.type in ("warjack", "monstrosity")
        and model.side == leader.side
        and not model.destroyed
        and model.focus < MOST_FOCUS
        and not (points.mind_crippled(model) or cannot(position, model, "gain-focus"))
        and (owner := controller(position, model))
        and owner.id == leader.id
        and controls(position, leader, model)
    ]


def with_most_focus(position: Position, target: Model) -> Position:
    """The position in which each model has all the focus that it could be allocated."""
    found = [
        replace(model, focus=min(MOST_FOCUS, model.focus + leader.focus))
        for leader in enemies(position, target)
        for model in takers(position, leader)
    ]
    return position.with_models(*found)


def allocations(position: Position, names: Collection[str]) -> list[dict[str, int]]:
    """Each way to share the focus among these models that wastes none, as what each then holds.

    If there are too many, the one way given is empty, and each is to be taken at its most.
    """
    found: list[dict[str, int]] = [{}]
    for leader in (one for one in in_play(position) if one.focus):
        if able := [one for one in takers(position, leader) if one.id in names]:
            amounts = [range(one.focus, MOST_FOCUS + 1) for one in able]
            if len(found) * prod(map(len, amounts)) > _MOST_ALLOCATIONS:
                return [{}]
            whole, own = leader.focus + sum(one.focus for one in able), []
            for held in product(*amounts):
                kept, is_full = whole - sum(held), min(held) == MOST_FOCUS
                if kept == 0 or (kept > 0 and (is_full or leader.id in names)):
                    own.append({one.id: n for one, n in zip(able, held, strict=True)})
                    own[-1] |= {leader.id: kept} if leader.id in names else {}
            found = [one | other for one in found for other in own]
    return found
