"""The ways that a charge can take to its target."""
