"""The best run against one target, as a policy.

`moves` proposes attacks, and `support`, `buffing` and `shoving` propose help. `choices` picks among
them by the rough damage of `estimates`. `tree` lays the choices out for the kernel, with the dice
and the enemy's answers. `search` values ever larger trees, and `policy` reads the next steps from
the best.
"""

from chargeline.warmachine.search.plan.answer import plan

__all__ = ["plan"]
