"""Who can charge whom: `answer` tells the lanes, and `shortfall` why there are none."""

from chargeline.warmachine.options.answer import options

__all__ = ["options"]
