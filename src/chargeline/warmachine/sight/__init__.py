"""W2: line of sight.

A `viewpoint` picks the `occluders` that could block, and `sightlines` finds a line past them.
"""

from chargeline.warmachine.sight.viewpoint import Sight, Viewpoint, sees, sight, surely_sees

__all__ = ["Sight", "Viewpoint", "sees", "sight", "surely_sees"]
