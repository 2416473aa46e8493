"""`play`: a game, step by step, at a prompt."""
