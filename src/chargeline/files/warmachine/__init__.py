"""Warmachine's files."""

from chargeline.files.warmachine.build import build
from chargeline.files.warmachine.form import PIECES, PROFILE, SCENARIO

__all__ = ["PIECES", "PROFILE", "SCENARIO", "build"]
