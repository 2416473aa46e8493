"""La Bataille's files."""

from chargeline.files.bataille.build import build
from chargeline.files.bataille.export import update_entries
from chargeline.files.bataille.notes import deferred_faults, notes
from chargeline.files.bataille.schema import PIECES, Profile, Scenario

__all__ = ["PIECES", "Profile", "Scenario", "build", "deferred_faults", "notes", "update_entries"]
