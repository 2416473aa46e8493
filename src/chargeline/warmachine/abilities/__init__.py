"""Abilities as data (W8, W13).

`record` is what one ability says: `conditions`, and effects that are `standing` or `events`.
`reading` makes one from a player's file or from the `library`. `held` lists the clauses that a
model has, `in_force` says which apply now, and `queries` asks it the usual questions.
"""
