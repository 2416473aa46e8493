"""For the web table: the whole record's rulings, and the state at one point of it."""

from __future__ import annotations

from pydantic import Field

from chargeline import api
from chargeline.core.errors import Faulty, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.machine import Machine
from chargeline.core.record import Moment
from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.tabletop import TableRequest

# La Bataille's windows that a charger declines by riding on.
_RIDERS_OWN = ("form", "target")
_NOT_YET = ("step.not-yours-to-decline", "step.roll-awaited", "step.decision-awaited")


class Request(TableRequest):
    shown: int | None = Field(None, ge=0, description="How many steps in. Default: the end.")
    then: list[str] = Field([], description="Steps to try after the record.")
    strict: bool = Field(False, description="`then` waits for the other side's decisions.")


def run(request: Request, caller: Caller) -> Json:
    """`stopped` is why a step was not taken, and `waiting` says that it may be later."""
    within_limit("steps", len(request.then))
    game, _, error = _as_far_as(request.start(), request.steps, strict=False)
    taken, waiting = 0, False
    if error is None:
        before = game
        game, taken, error = _as_far_as(game, request.then, request.strict)
        if request.strict and isinstance(error, Refusal) and error.code in _NOT_YET:
            while game.awaiting and game.awaiting.purpose in _RIDERS_OWN:
                game = game.play(f"pass {game.awaiting.purpose}")
            waiting = game is not before
    whole = game.resolve(request.lang)
    back = 0 if request.shown is None else len(game.record) - request.shown
    shown = game.undo(back)
    return {
        **(shown.resolve(request.lang) if back > 0 else whole),
        "rulings": whole["rulings"],
        "play": whole["play"],
        "stopped": failure(error, request.lang) if error else None,
        "taken": taken,
        "waiting": waiting,
        "ahead": _ahead(shown.moment.state) if game.game == "bataille" else [],
        "turns": _turns(shown.moment) if game.game == "bataille" else [],
    }


def _as_far_as(
    game: api.Game, steps: list[str], strict: bool
) -> tuple[api.Game, int, Refusal | Faulty | None]:
    """A piece may have been deleted since a step named it, so a fault too only ends the record."""
    for taken, step in enumerate(steps):
        try:
            game = game.play(step, strict=strict)
        except (Refusal, Faulty) as error:
            return game, taken, error
    return game, len(steps), None


def _ahead(state: Machine) -> list[str]:
    """The steps into a hex that the side to decide can take next, if nobody answers first."""
    try:
        if state.awaiting and state.awaiting.purpose in _RIDERS_OWN:
            while state.awaiting and state.awaiting.optional:
                state = state.decline().state
        choices = state.awaiting.choices if state.awaiting else ()
    except Faulty:
        # A missing statistic is reported when the players get that far.
        return []
    return [step for step in choices if step.startswith(("move ", "retire "))]


def _turns(moment: Moment) -> list[str]:
    """The other facings with which the last hex could have been entered."""
    if not (moment.before and moment.entry):
        return []
    entered = moment.entry.partition("/")[0] + "/"
    others = _ahead(moment.before.state)
    return [step for step in others if step.startswith(entered) and step != moment.entry]
