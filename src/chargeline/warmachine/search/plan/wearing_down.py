"""An activation spent on one large blocker. The kernel values it, in place of the referee."""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from chargeline.core.agenda import Roll
from chargeline.core.budget import Budget
from chargeline.warmachine.abilities.in_force import held_by
from chargeline.warmachine.kernel.moments import Moments
from chargeline.warmachine.kernel.solving import Solver
from chargeline.warmachine.play.state import Acting
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.referee import State

# The attacks on a blocker with more boxes are not played out on the referee.
_FEW_BOXES = 10
# The chance is rounded down to so many parts, which keeps the kernel's numbers short.
PARTS = 6**5
_ATTACKS = ("attack", "buy", "shoot", "cast")


class WearingDown(NamedTuple):
    """The blocker is destroyed in so many of `PARTS`, by way of any `step` that is awaited."""

    destroyed: int
    step: str | None


def is_large(blocker: Model) -> bool:
    return (blocker.boxes or 0) > _FEW_BOXES


def may_be_cleared(position: Position, blocker: Model) -> bool:
    """Whether its statistics are known and, if it is large, nothing happens as it falls."""
    if blocker.defense is None or blocker.arm is None or blocker.boxes is None:
        return False
    moments = (moment for held in held_by(position, blocker) for moment in held.clause.when)
    return not is_large(blocker) or {"is-disabled", "is-destroyed"}.isdisjoint(moments)


def wearing_down(state: State, blocker: Model, budget: Budget) -> WearingDown:
    """The best that the activation under way can do, from where its models stand."""
    moments, task, awaiting = (
        Moments(blocker.id, budget, lambda _: None),
        state.play.top,
        state.awaiting,
    )
    assert awaiting is not None
    steps: list[str | None] = [None]
    if isinstance(task, Acting):
        split = (step.split() for step in awaiting.choices)
        steps = [" ".join(one) for one in split if one[0] in _ATTACKS and blocker.id in one[2:]]
        steps = [one for one in steps if one and {"throw", "headbutt"}.isdisjoint(one.split())]
    elif not isinstance(task, Roll) and awaiting.side != blocker.side:
        steps = list(awaiting.choices)
    if not steps:
        return WearingDown(0, None)
    line = moments.line(state)
    fights = [
        moments.after(state, one, line) if one else moments.read(state, line) for one in steps
    ]
    worths = Solver(state.position, blocker.id, fights, "destroy", budget).worths(fights, True)
    step, best = max(zip(steps, worths, strict=True), key=lambda one: one[1].low)
    return WearingDown(floor(best.low * PARTS), step)
