"""W4 and W1.7: a straight move among `colliders`, over a `area`, and what limits it."""
