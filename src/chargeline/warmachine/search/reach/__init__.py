"""An upper bound on what one side can attack in a turn. What lies outside it is safe.

`potential` is the most that abilities could give each model, and `ranges` how far that takes it.
`open_ground` gives each activation's circles, and `crowd` where the piece's friends may be sent.
`paths` and `shadows` bound moves and sight, on a `grid`. `zones` puts them all together.
"""
