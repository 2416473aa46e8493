"""Warmachine's files."""

from chargeline.files.warmachine.build import build
from chargeline.files.warmachine.schema import PIECES, Profile, Scenario

__all__ = ["PIECES", "Profile", "Scenario", "build"]
