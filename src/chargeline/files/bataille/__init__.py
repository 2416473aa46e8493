"""La Bataille's files."""

from chargeline.files.bataille.build import build
from chargeline.files.bataille.schema import PIECES, Profile, Scenario

__all__ = ["PIECES", "Profile", "Scenario", "build"]
