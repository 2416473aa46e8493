"""The value of a run of charges and nothing more, for those who compare many."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from chargeline.core.answers import Worth
from chargeline.core.budget import Budget
from chargeline.core.names import fold, unknown
from chargeline.warmachine.odds.fight import Line, Start
from chargeline.warmachine.odds.reading import Reader
from chargeline.warmachine.odds.solving import solve
from chargeline.warmachine.odds.strikers import lines_of, strikers
from chargeline.warmachine.referee import State

if TYPE_CHECKING:
    from chargeline.warmachine.tactics.runs import Run

GOALS = ("destroy", "damage")


def read_goal(goal: str | None) -> str:
    if goal is not None and fold(goal) not in GOALS:
        raise unknown(goal, GOALS, "goal")
    return GOALS[0] if goal is None else fold(goal)


def appraise(states: Sequence[State], target: str, goal: str, budget: Budget) -> Worth:
    """These activations in turn, each with its models placed and no roll awaited."""
    if not states:
        return Worth(Fraction(0), Fraction(0))
    model = states[0].position.model(target)
    line = Line(then=lines_of([[((), state) for state in states]], model.id))
    return solve(model, [Start(model, line)], goal, budget).worths[0]


def best_worth(state: State, by: str, target: str, goal: str, budget: Budget) -> tuple[Worth, bool]:
    """One activation by the best landing that is found, and whether none can do better."""
    reader = Reader(target, (by,), budget)
    solution = solve(state.position.model(target), [reader.read(state)[0]], goal, budget)
    return solution.worths[0], bool(solution.harm_helps and reader.proven)


def run_worth(run: Run, target: str, goal: str, budget: Budget) -> Worth:
    return appraise([leg.state for leg in run.legs], target, goal, budget)


def worth_without(
    never: Literal["boost", "buy"], state: State, target: str, goal: str, budget: Budget
) -> Worth:
    """The activation under way, if its models never boost, or never buy an attack."""
    model = state.position.model(target)
    line = Line(tuple(replace(striker, never=never) for striker in strikers(state, model.id)))
    return solve(model, [Start(model, line)], goal, budget).worths[0]
