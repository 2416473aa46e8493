"""The value of a run of activations against one target, with both sides at their best.

A `fight` says who acts where, and `solving.Solver` values it. Below that, `script` runs the
referee's own attack sequence in silence, `graph` lays what it finds out as `nodes`, and `damage`
and `condition` do the arithmetic on integers. No ability is named here.
"""
