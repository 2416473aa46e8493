"""The command line. It imports a command's code only when that command is called."""

from chargeline.cli.entry import main, run

__all__ = ["main", "run"]
