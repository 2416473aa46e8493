"""The best charge, or run of charges. `tactics` finds the landings, and `odds` values them."""

from chargeline.warmachine.planner.answer import plan

__all__ = ["plan"]
