"""Several steps given at once. They wait at the other side's decisions and at rolls."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from chargeline.core.data import Data
from chargeline.core.errors import ChargelineError, OutOfTurn, Refusal
from chargeline.core.machine import ANYONE, Machine
from chargeline.core.names import fold
from chargeline.core.record import DEFAULT_MODE, Moment, PlayMode, play
from chargeline.core.steps import Step


@dataclass(frozen=True, slots=True)
class Route(Data):
    """Steps still to be played, and the side that gave them, once that is known."""

    steps: tuple[str, ...]
    side: str | None = None

    @classmethod
    def read(cls, line: str) -> Route:
        """Steps with `;` between them, as plans print them."""
        return cls(tuple(step.strip() for step in re.split("[;；]", line) if step.strip()))


def follow(
    moment: Moment, route: Route, mode: PlayMode = DEFAULT_MODE
) -> tuple[Moment, Route | None]:
    """Play a route until it must wait, and return what is left of it.

    It declines its own side's windows and no others. Raises `Refusal` at a step that is illegal.
    """
    steps, side = list(route.steps), route.side or mode.side
    while steps:
        split = parts(moment.state, steps[0])
        side = side or _actor(moment, split[0])
        awaiting = moment.state.awaiting
        if split != steps[:1] and side and awaiting and fold(awaiting.side) != fold(side):
            # The other side may be to move, and these hexes are not for its unit.
            return moment, Route(tuple(steps), side)
        # A step that meets no decision on its way is recorded as it was given.
        with suppress(ChargelineError):
            moment, steps = play(moment, steps[0], _strictly(mode)), steps[1:]
            continue
        steps[:1] = split
        if after := _played(moment, steps[0], side, mode):
            moment, steps = after, steps[1:]
            continue
        assert awaiting is not None
        if awaiting.kind == "roll" or fold(awaiting.side) != fold(side or ANYONE):
            return moment, Route(tuple(steps), side)
        moment = play(moment, f"pass {awaiting.purpose}", mode)
    return moment, None


def parts(state: Machine, text: str) -> list[str]:
    """A step as one for each hex that it enters."""
    step = Step.read(text)
    if step.verb in ("roll", "pass"):
        return [text]
    return [str(part) for part in state.split(step)]


def _actor(moment: Moment, text: str) -> str | None:
    """Whose step it would be if everyone declined, unless a roll comes first."""
    try:
        after = play(moment, text)
    except OutOfTurn:
        return None
    actors = (one.actor for one in after.history(moment.length))
    return next((actor for actor in actors if actor != ANYONE), None)


def _played(moment: Moment, text: str, side: str | None, mode: PlayMode) -> Moment | None:
    """The moment after the step, or None if a roll or another side's decision comes first."""
    try:
        return play(moment, text, _strictly(mode))
    except Refusal as refusal:
        early = isinstance(refusal, OutOfTurn) or refusal.code == "step.not-yours-to-decline"
        if early and _must_wait(moment, side):
            return None
        raise


def _strictly(mode: PlayMode) -> PlayMode:
    return replace(mode, seed=None, strict=True)


def _must_wait(moment: Moment, side: str | None) -> bool:
    """Whether a roll or another side's decision follows, once `side` has declined its windows."""
    while awaiting := moment.state.awaiting:
        if awaiting.kind == "roll" or fold(awaiting.side) != fold(side or ANYONE):
            return True
        if not awaiting.optional:
            break
        moment = play(moment, "pass")
    return False
