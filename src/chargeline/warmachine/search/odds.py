"""`odds`: for charges, or all-out, where the runs are those of `plan`."""

from __future__ import annotations

from chargeline.core.answers import Odds, Question
from chargeline.core.budget import Budget
from chargeline.warmachine.odds import answer as for_charges
from chargeline.warmachine.odds.answer import Details, Ending
from chargeline.warmachine.referee import State


def odds(state: State, question: Question, budget: Budget) -> Odds[Details, Ending]:
    if not question.all_out or (
        question.target and state.position.model(question.target).destroyed
    ):
        return for_charges.odds(state, question, budget)
    # Imported here, so that the odds of a charge do not wait for the planner to load.
    from chargeline.warmachine.search.plan.odds import all_out_odds

    return all_out_odds(state, question, budget)
