"""W2: line of sight. `lookout` picks what could block, and `sightlines` finds a way past it."""

from chargeline.warmachine.sight.lookout import Lookout, Sight, sees, sight, surely_sees

__all__ = ["Lookout", "Sight", "sees", "sight", "surely_sees"]
