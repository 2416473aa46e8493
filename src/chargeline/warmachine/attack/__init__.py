"""One attack, written once (W7, W10, W12, W13).

`arsenal` says which attacks a model has left, and `declaring` rules on a step that makes one.
`sequence` and `injury` are its stages, as tasks on the agenda, with their `numbers` and `dice`.
`triggers` runs the abilities that they set off. The referee walks these tasks with rulings, and
the odds run the same tasks in silence.
"""

from chargeline.warmachine.attack import casting, choosing, events, further, harming, summoning

# Importing these registers their kinds of effect with `triggers`.
__all__ = ["casting", "choosing", "events", "further", "harming", "summoning"]
