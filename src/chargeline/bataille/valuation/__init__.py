"""The exact value of a charge on a given route, by searching the referee for both sides' best."""

from chargeline.bataille.valuation.evaluator import Evaluator, FoundRoute
from chargeline.bataille.valuation.goals import read_goal
from chargeline.bataille.valuation.outcomes import ChargeOdds

__all__ = ["ChargeOdds", "Evaluator", "FoundRoute", "read_goal"]
