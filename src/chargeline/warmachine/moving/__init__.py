"""W4 and W1.7: a straight move among `bodies`, over a `course`, and what limits it."""
