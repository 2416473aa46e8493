"""A game in progress: its state, and the rules that more than one action needs."""
