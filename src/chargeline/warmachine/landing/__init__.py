"""Where a charge should end, and where its troopers should then go.

`stopping` samples the lanes, `packing` places troopers around an enemy, and `benefits` rates the
spots. `candidates` searches those for one activation, `positioning` plays the best through the
referee, and `sequences` keeps several activations out of each other's way.
"""
