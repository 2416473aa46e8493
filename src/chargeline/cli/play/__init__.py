"""`play`: a charge, step by step, at a prompt."""

from chargeline.cli.play.dialogue import sit_down

__all__ = ["sit_down"]
