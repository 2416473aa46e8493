"""A scenario that has been read: its position, its record, and where each came from."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from chargeline.core.data import Json
from chargeline.core.errors import Fault
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.files.common import game_files
from chargeline.files.document import Place
from chargeline.files.inspection import Inspection, entries

LISTS = ("models", "units", "leaders", "terrain", "play")
_ARMS = ("weapons", "guns", "specials")
_MOST_NAMED = 10
_TROOPERS_NUMBER = re.compile(r"[ -]?\d{1,3}$")


@dataclass(frozen=True, eq=False)
class Scenario:
    """A scenario that has been read. In `data`, its clean form, a blank entry of a list is None."""

    data: Json
    position: Any
    inspection: Inspection

    @property
    def game(self) -> str:
        return str(self.data["game"])

    @property
    def title(self) -> str | None:
        return self.data.get("title")

    @property
    def note(self) -> str | None:
        return self.data.get("note")

    @property
    def ask(self) -> str | None:
        return self.data.get("ask")

    @property
    def expect(self) -> Any:
        return self.data.get("expect")

    @cached_property
    def play(self) -> tuple[str, ...]:
        return tuple(step for step in self.data.get("play", ()) if step is not None)

    @cached_property
    def names(self) -> Mapping[str, str]:
        """The display name of everything that has one, by id."""
        named = (entry for key in LISTS[:-1] for _, entry in entries(self.data, key))
        return {entry["id"]: entry["name"] for entry in named if entry.get("name")}

    @cached_property
    def all_names(self) -> Mapping[str, str]:
        """`names`, each unit's, and each weapon's under `MODEL:WEAPON`.

        Twin weapons are told apart by their ids.
        """
        found = {**self._unit_names(), **self.names}
        for _, model in entries(self.data, "models"):
            arms = [one for key in _ARMS for one in model.get(key, ()) if one.get("name")]
            uses = Counter(one["name"] for one in arms)
            for one in arms:
                name = one["name"] if uses[one["name"]] == 1 else f"{one['name']} ({one['id']})"
                found[f"{model['id']}:{one['id']}"] = name
        return found

    def _unit_names(self) -> dict[str, str]:
        """A unit is called what most of its troopers are, without their numbers."""
        troopers = Counter(
            (model["unit"], _TROOPERS_NUMBER.sub("", model["name"]))
            for _, model in entries(self.data, "models")
            if model.get("unit") and model.get("name")
        )
        return {unit: name for (unit, name), _ in reversed(troopers.most_common()) if name}

    def deferred_faults(self) -> list[Fault]:
        """Mistakes that let the file open, and stop only an answer that needs the value."""
        if self.game != "bataille":
            return []
        return list(map(self.locate, game_files(self.game).deferred_faults(self.position)))

    def notes(self, position: Any) -> list[Message]:
        """What is legal in `position`, but may not be what the player meant."""
        # A misspelt side would make a friend an enemy.
        sides = self.inspection.sides
        found = [Message("check.many-sides", {"sides": sides})] if len(sides) > 2 else []
        return [*found, *self.inspection.document.notes, *game_files(self.game).notes(position)]

    @property
    def search_notes(self) -> tuple[Message, ...]:
        """What every search says of the file: who is in reserve, and any encoding detected."""
        ids = list(self.inspection.reserves.values())
        code = "file.reserves" if len(ids) <= _MOST_NAMED else "file.many-reserves"
        reserves = [Message(code, {"ids": ids[:_MOST_NAMED], "count": len(ids)})] if ids else []
        return *reserves, *self.inspection.document.notes

    def locate(self, fault: Fault, entry: int | None = None) -> Fault:
        """The fault with its place: that of its piece, or else of entry `entry` of the record."""
        reserves, document = self.inspection.reserves, self.inspection.document
        about_id = fault.code in ("step.unknown", "step.misspelt") and fault.data["kind"] == "id"
        if about_id and (name := reserves.get(fold(fault.data["word"]))):
            fault = replace(fault, code="position.in-reserve", data={"id": name})
        place: Place | None = self.inspection.places.get(fold(fault.piece or ""))
        if place and isinstance(statistic := fault.data.get("statistic"), str):
            place = (*place, statistic)
        if place is None and entry is not None:
            place = self._step_places[entry]
        if place is None or fault.line is not None:
            return fault
        found = document.fault(fault.code, place)
        return replace(
            fault, path=fault.path or found.path, line=found.line, file=fault.file or found.file
        )

    @cached_property
    def _step_places(self) -> list[Place]:
        return [place for place, _ in entries(self.data, "play")]

    def to_json(self) -> Json:
        """The clean scenario. It names no file, and pieces have their profiles' fields."""
        return {
            key: [item for item in value if item is not None] if key in LISTS else value
            for key, value in json.loads(json.dumps(self.data)).items()
        }
