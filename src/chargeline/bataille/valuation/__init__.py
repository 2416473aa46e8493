"""The exact value of a charge on a given route, by searching the referee for both sides' best."""

from chargeline.bataille.valuation.evaluator import Evaluator, Found
from chargeline.bataille.valuation.explain import ChargeOdds
from chargeline.bataille.valuation.goals import read_goal

__all__ = ["ChargeOdds", "Evaluator", "Found", "read_goal"]
