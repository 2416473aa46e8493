"""La Bataille's files."""

from chargeline.files.bataille.build import build
from chargeline.files.bataille.export import update_entries
from chargeline.files.bataille.notes import notes, waiting_faults
from chargeline.files.bataille.schema import PIECES, Profile, Scenario

__all__ = ["PIECES", "Profile", "Scenario", "build", "notes", "update_entries", "waiting_faults"]
