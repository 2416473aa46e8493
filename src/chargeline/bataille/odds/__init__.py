"""The exact odds of a charge, by searching the referee with both sides at their best."""

from __future__ import annotations

from chargeline.bataille.odds.appraiser import Appraiser
from chargeline.bataille.odds.goals import read_goal
from chargeline.bataille.referee import State
from chargeline.core.answers import Odds, Question
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Fault

__all__ = ["Appraiser", "odds", "read_goal"]


def odds(state: State, question: Question, budget: Budget) -> Odds:
    if not question.target:
        raise BadScenario(Fault("bataille.odds.no-target"))
    goal = read_goal(question.goal)
    appraiser = Appraiser(state, question.by, question.target, goal, question.leader, budget)
    return appraiser.odds(question.route)
