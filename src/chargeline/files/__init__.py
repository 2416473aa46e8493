"""Players' files: reading scenarios, saving records into them, and importing their own data."""

from chargeline.files.disk import read_bytes
from chargeline.files.reading import (
    json_schema,
    open_scenario,
    read_draft,
    read_profiles,
    read_scenario,
)
from chargeline.files.scenario import Scenario

__all__ = [
    "Scenario", "json_schema", "open_scenario", "read_bytes", "read_draft", "read_profiles",
    "read_scenario",
]  # fmt: skip
