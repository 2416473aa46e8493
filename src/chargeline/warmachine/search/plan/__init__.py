"""The best run against one target, as a policy.

`moves` and `support` propose what to do next, guided by `estimates`. `tree` lays those choices out
for the kernel, with the dice and the enemy's answers. `search` values ever larger trees, `policy`
reads the next steps from the best, and `ceiling` bounds every run, found or not.
"""

from chargeline.warmachine.search.plan.answer import plan

__all__ = ["plan"]
