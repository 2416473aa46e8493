"""What a side does as its turn starts: it gets up, and allocates focus (W9.5, W9.6)."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import Faulty, Refusal
from chargeline.warmachine.abilities.queries import cannot, controller, controls
from chargeline.warmachine.play import points
from chargeline.warmachine.play.points import MOST_FOCUS
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.table.measuring import HELPLESS, enemies

Steps = tuple[str, ...]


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
    """For a bound: each model has all that it could be allocated, and its warcaster loses none."""
    found = [
        replace(model, focus=min(MOST_FOCUS, model.focus + leader.focus))
        for leader in enemies(position, target)
        for model in takers(position, leader)
    ]
    return position.with_models(*found)


def openings(state: State, target: Model, allowed: Collection[str]) -> list[Steps]:
    """The ways to start that are worth trying, the likeliest to be best first."""
    found = []
    for keeps in (None, 0, 2):
        steps = _allocating(state.position, target, allowed, keeps)
        found.append((*steps, *_shaking(state.after(*steps), target, allowed)))
    return list(dict.fromkeys(found))


def _allocating(
    position: Position, target: Model, allowed: Collection[str], keeps: int | None
) -> Steps:
    """Each point goes where it adds most. A warcaster that attacks or buffs `keeps` so many.

    With None it keeps those that add more in its own hands.
    """
    target = estimates.at_full_health(target)
    before = position

    def adds(model: Model, more: int) -> float:
        hopes = [
            estimates.in_the_open(position, _up(replace(model, focus=focus)), target, True, 2)
            for focus in (model.focus, model.focus + more)
        ]
        near = estimates.in_the_open(position, _up(model), target, True) > 0
        return abs(hopes[1] - hopes[0]) * (1 if near else 0.1)

    for leader in enemies(position, target):
        while (leader := position.model(leader.id)).focus:
            able = [one for one in takers(position, leader) if one.id in allowed]
            best = max(able, key=lambda one: adds(one, 1), default=None)
            own = adds(leader, -1) if leader.id in allowed else 0
            held_back = own >= adds(best, 1) if best and keeps is None else False
            if (
                not best
                or not adds(best, 1)
                or held_back
                or (leader.spells and leader.focus <= (keeps or 0))
            ):
                break
            position = position.with_models(
                replace(leader, focus=leader.focus - 1), replace(best, focus=best.focus + 1)
            )
    pairs = zip(before.models, position.models, strict=True)
    return tuple(f"set {new.id} focus {new.focus}" for old, new in pairs if old.focus != new.focus)


def _shaking(state: State, target: Model, allowed: Collection[str]) -> Steps:
    """One that is down pays to get up, if it could then reach the target."""
    steps = []
    for model in enemies(state.position, target):
        down = sorted(model.status & HELPLESS)
        if down and (model.unit or model.id) in allowed:
            with suppress(Refusal, Faulty):
                if estimates.in_the_open(state.position, _up(model), target, True, 2):
                    own = [f"shake {model.id} {status}" for status in down]
                    state = state.after(*own)
                    steps += own
    return tuple(steps)


def _up(model: Model) -> Model:
    return replace(model, status=model.status - HELPLESS)
