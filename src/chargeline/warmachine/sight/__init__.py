"""W2: line of sight. `viewpoint` picks what could block, and `sightlines` finds a way past it."""

from chargeline.warmachine.sight.viewpoint import Sight, Viewpoint, sees, sight, surely_sees

__all__ = ["Sight", "Viewpoint", "sees", "sight", "surely_sees"]
