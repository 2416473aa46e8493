"""Abilities as data (W8, W13).

`record` is what one ability says, in the words of `conditions` and `effects`. `reading` makes one
from a player's file or from the `library`, and `in_force` says which apply to a model now.
"""
