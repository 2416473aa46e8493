"""Warmachine's files."""

from chargeline.files.warmachine.build import build
from chargeline.files.warmachine.export import update_entries
from chargeline.files.warmachine.schema import PIECES, Profile, Scenario
from chargeline.files.warmachine.wardice import wardice_profiles as foreign_profiles
from chargeline.warmachine.play.assumptions import doubts as notes

__all__ = ["PIECES", "Profile", "Scenario", "build", "foreign_profiles", "notes", "update_entries"]
