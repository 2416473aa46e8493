"""The exact headings on which a charge can succeed.

`headings` finds those at which the outcome can change, and `approach` tries one between each pair.
"""

from chargeline.warmachine.lanes.approach import Approach, Landing, spread

__all__ = ["Approach", "Landing", "spread"]
