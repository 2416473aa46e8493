"""The odds of a charge: on the route given, or on the planner's."""

from __future__ import annotations

from chargeline.bataille.planner import default_route
from chargeline.bataille.referee import State
from chargeline.bataille.valuation import Evaluator, read_goal
from chargeline.core.answers import Odds, Question
from chargeline.core.budget import Budget
from chargeline.core.errors import BadScenario, Fault


def odds(state: State, question: Question, budget: Budget) -> Odds:
    if not question.target:
        raise BadScenario(Fault("bataille.odds.no-target"))
    goal = read_goal(question.goal)
    evaluator = Evaluator(state, question.by, question.target, goal, question.leader, budget)
    return evaluator.odds(question.route, default_route)
