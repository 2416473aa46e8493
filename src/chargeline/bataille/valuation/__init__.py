"""The exact value of a charge on a given route, by searching the referee for both sides' best."""

from chargeline.bataille.valuation.evaluator import Evaluator
from chargeline.bataille.valuation.goals import read_goal

__all__ = ["Evaluator", "read_goal"]
