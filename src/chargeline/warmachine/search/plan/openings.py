"""What a side does as its turn starts: it gets up, and allocates focus (W9.5, W9.6)."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import InputError, Refusal
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.effects import Effect
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.allocation import allocations, takers
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.buffing import usable
from chargeline.warmachine.table.measuring import HELPLESS, enemies

Steps = tuple[str, ...]
_FEW_ALLOCATIONS = 4
# The inches that a spell or a feat is taken to add to a move.
_HELPED_MOVE = 3


def openings(state: State, target: Model, allowed: Collection[str]) -> list[Steps]:
    """The ways to start that are worth trying, the likeliest to be best first."""
    position = state.position
    found = [_allocating(position, target, allowed, keeps) for keeps in (None, 0, 2)]
    hopeful = [
        one.id
        for one in enemies(position, target)
        if one.id in allowed and estimates.in_the_open(position, _up(one), target, True, 2)
    ]
    if len(every := allocations(position, hopeful)) <= _FEW_ALLOCATIONS:
        found += (_giving(position, one) for one in every if one)
    return [(*one, *_shaking(state.after(*one), target, allowed)) for one in dict.fromkeys(found)]


def _giving(position: Position, focus: dict[str, int]) -> Steps:
    """The steps after which these models hold so much focus, from their warcasters."""
    held = dict(focus)
    for leader in (one for one in position.models if one.focus and one.id not in focus):
        given = (focus.get(one.id, one.focus) - one.focus for one in takers(position, leader))
        held[leader.id] = leader.focus - sum(given)
    changed = (one for one in position.models if held.get(one.id, one.focus) != one.focus)
    return tuple(f"set {one.id} focus {held[one.id]}" for one in changed)


def _allocating(
    position: Position, target: Model, allowed: Collection[str], keeps: int | None
) -> Steps:
    """Each point goes where it adds most. A warcaster that attacks or buffs `keeps` so many.

    With None it keeps those that add more in its own hands.
    """
    target = estimates.at_full_health(target)
    before, helped = position, _HELPED_MOVE * _may_lengthen_a_move(position, target, allowed)

    def adds(model: Model, more: int) -> float:
        further = max(2, helped)
        hopes = [
            estimates.in_the_open(position, _up(replace(model, focus=n)), target, True, further)
            for n in (model.focus, model.focus + more)
        ]
        near = estimates.in_the_open(position, _up(model), target, True, helped) > 0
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
    return _giving(before, {one.id: one.focus for one in position.models})


def _may_lengthen_a_move(position: Position, target: Model, allowed: Collection[str]) -> bool:
    """Whether any of them has a spell or a feat that could move a friend, or speed it up."""
    helpers = (one for one in enemies(position, target) if (one.unit or one.id) in allowed)
    uses = (use.held for one in helpers for _, use in usable(position, one))
    return any(
        ("place" in held.clause.changes and (held.clause.target or held.clause.each))
        or any(_adds_speed(effect) for clause in held.ability.effect for effect in clause.effects)
        for held in uses
    )


def _adds_speed(effect: Effect) -> bool:
    numbers = effect.numbers if isinstance(effect, standing.Add) else ()
    return any(name in ("spd", "move") and value > 0 for name, value in numbers)


def _shaking(state: State, target: Model, allowed: Collection[str]) -> Steps:
    """The steps by which models that are down pay to get up, if they could then attack."""
    steps = []
    for model in enemies(state.position, target):
        down = sorted(model.status & HELPLESS)
        if down and (model.unit or model.id) in allowed:
            with suppress(Refusal, InputError):
                if estimates.in_the_open(state.position, _up(model), target, True, 2):
                    own = [f"shake {model.id} {status}" for status in down]
                    state = state.after(*own)
                    steps += own
    return tuple(steps)


def _up(model: Model) -> Model:
    return replace(model, status=model.status - HELPLESS)
