"""An upper bound on the worth of every run at a target, found or not.

`reach` says who could attack. `best_case` gives each of them the best numbers that it could have,
and `tails` adds up their damage. A few plain attackers get a closer bound from `bare_table`.
"""

from chargeline.warmachine.search.ceiling.bound import Ceiling, ceilings

__all__ = ["Ceiling", "ceilings"]
