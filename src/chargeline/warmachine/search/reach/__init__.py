"""An upper bound on what one side can attack in a turn. What lies outside it is safe.

`potential` is the most that abilities could give each model. `paths` and `shadows` bound its
moves and its sight, on a `grid`. `zones` puts them together.
"""
