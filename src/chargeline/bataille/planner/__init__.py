"""What is best: targets and routes, each valued against the enemy's best answers."""

from chargeline.bataille.planner.plans import default_route, plan

__all__ = ["default_route", "plan"]
