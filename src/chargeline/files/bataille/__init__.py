"""La Bataille's files."""

from chargeline.files.bataille.build import build
from chargeline.files.bataille.form import PIECES, PROFILE, SCENARIO

__all__ = ["PIECES", "PROFILE", "SCENARIO", "build"]
