"""The enemy's next turn at its best, as steps that the referee accepts (W9.6).

Leeching is the players' word, so it is written as `set` steps.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chargeline.core.budget import Budget
from chargeline.core.errors import Refusal
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import counts_as
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.allocation import with_most_focus
from chargeline.warmachine.search.plan import steps as step_lists
from chargeline.warmachine.search.plan.answer import switching_on
from chargeline.warmachine.table.measuring import enemies


@dataclass(frozen=True)
class NewTurn:
    """The start of one enemy side's next turn.

    `steps` lead to `state`, unless the game is `busy` with something that must end first.

    `missing` pairs a model with a statistic that its points depend on. It is then given one point
    at least, so that it can move and pay. For a bound, nobody has moved in `unallocated`, and
    `at_best` also gives each model the most focus that it could be allocated.
    """

    steps: tuple[str, ...]
    state: State
    busy: bool
    missing: dict[str, str]
    unallocated: Position
    at_best: Position


def new_turn(
    state: State, piece: Model, side: str, effects: Sequence[tuple[str, str]], budget: Budget
) -> NewTurn:
    steps: list[str] = []

    def take(*more: str) -> None:
        nonlocal state
        steps.extend(more)
        state = state.after(*more)

    busy = not state.play.is_between_attacks
    try:
        take(*["end"] * bool(state.activation and not busy))
    except Refusal:
        steps, busy = ["end"], True
    if state.awaiting:
        state, busy = state.closed(), True
    foes = [one for one in enemies(state.position, piece) if one.side == side]
    missing = {one.id: key for one in foes if (key := _missing(state.position, one))}
    for name, key in missing.items():
        model = state.position.model(name)
        take(f"set {name} {key} {max(1, model.focus if key == 'max-focus' else model.fury)}")
    before = switched_on(state.position, effects)
    take(*switching_on(state.position, effects), f"turn {side}")
    unmoved = state
    while state.awaiting:
        moves = step_lists.moving_ability(state.play) and state.awaiting.side == side
        take(step_lists.answers(state, piece.id, budget)[0] if moves else _least(state))
    while unmoved.awaiting:
        unmoved = unmoved.after(_least(unmoved))
    # An effect that is asked for is meant for this turn, whatever ended as it began.
    ready = [*switching_on(state.position, effects), *_leeching(state.position, foes)]
    take(*ready)
    still = _with_turn_start(unmoved.after(*ready).position, before)
    return NewTurn(tuple(steps), state, busy, missing, still, with_most_focus(still, piece))


def _least(state: State) -> str:
    """A step that gets past what is awaited, and gains the enemy as little as any."""
    awaiting = state.awaiting
    assert awaiting is not None
    if awaiting.kind == "roll":
        return f"roll {' '.join(['1'] * awaiting.dice)}"
    return "pass" if awaiting.optional else awaiting.choices[0]


def _missing(position: Position, model: Model) -> str | None:
    if model.max_focus is None and counts_as(position, model, "warcaster"):
        return "max-focus"
    needs_fury = model.type == "warbeast" or counts_as(position, model, "warlock")
    return (
        "max-fury"
        if needs_fury
        and not model.max_fury
        and (model.type != "warbeast" or "max-fury" in model.unstated)
        else None
    )


def _leeching(position: Position, foes: Sequence[Model]) -> list[str]:
    steps = []
    for model in (position.model(one.id) for one in foes):
        if model.type == "warbeast":
            steps += [f"set {model.id} fury 0"] * bool(model.fury)
            if "out-of-control" in model.status:
                status = ",".join(sorted(model.status - {"out-of-control"})) or "none"
                steps.append(f"set {model.id} status {status}")
        elif counts_as(position, model, "warlock") and model.fury < model.max_fury:
            steps.append(f"set {model.id} fury {model.max_fury}")
    return steps


def _with_turn_start(position: Position, before: Position) -> Position:
    """The position with the effects that act as the turn starts, though they have ended since."""
    library = library_of(position)
    changed = []
    for old, new in zip(before.models, position.models, strict=True):
        ended = (library[name] for name in old.effects - new.effects)
        if acting := {one.id for one in ended if any("turn-start" in c.when for c in one.effect)}:
            changed.append(replace(new, effects=new.effects | acting))
    return position.with_models(*changed)
