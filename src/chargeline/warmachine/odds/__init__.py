"""Exact odds for Warmachine, with both sides at their best.

`reading` turns the referee's state into a `fight`, which has no table. `graph` lays that out as
`nodes`, `solving` spends the budget on it, and `answer` tells the result.
"""

from chargeline.warmachine.odds.answer import odds
from chargeline.warmachine.odds.appraising import GOALS, read_goal, run_worth

__all__ = ["GOALS", "odds", "read_goal", "run_worth"]
