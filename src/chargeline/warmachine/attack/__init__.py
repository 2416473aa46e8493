"""One attack, written once (W7, W10, W12, W13).

`combat_action` says which attacks a model has left, `targeting` whom they can be aimed at, and
`declaring` rules on a step that makes one. `sequence` and `taking_damage` are its stages, as tasks
on the agenda, with their `modifiers` and `dice`. `triggers` runs the abilities that they set off.
The referee walks these tasks with rulings, and the odds run the same tasks in silence.
"""
