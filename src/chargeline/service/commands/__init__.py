"""One module for each command: its `Request`, and `run`, which answers it."""
