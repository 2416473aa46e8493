"""What checking a position needs in either game: its faults so far, and the ids in use."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import past_limit
from chargeline.core.names import fold, unknown
from chargeline.files.disk import read_bytes
from chargeline.files.document import MOST_FAULTS, Document, Place, parse, spell_place


@dataclass
class Inspection:
    """What has been found while checking one scenario: its faults, ids and sides.

    With no `folder`, no file that the document names is read.
    """

    document: Document
    folder: Path | None = None
    faults: list[Fault] = field(default_factory=list)
    # By folded id.
    places: dict[str, Place] = field(default_factory=dict)
    reserves: dict[str, str] = field(default_factory=dict)
    # The files that the document names, as it names them.
    opened: list[str] = field(default_factory=list)
    # What has since been saved over the document's own file, by its real path.
    saved: dict[str, bytes] = field(default_factory=dict)
    _sides: dict[str, str] = field(default_factory=dict)

    @property
    def is_full(self) -> bool:
        return len(self.faults) >= MOST_FAULTS

    @property
    def sides(self) -> list[str]:
        return list(self._sides.values())

    def report(self, code: str, place: Place, /, **data: Any) -> None:
        if not self.is_full:
            self.faults.append(self.document.fault(code, place, **data))

    def unknown(self, word: str, known: Iterable[str], kind: str, place: Place) -> None:
        """Report a word that names nothing, with the known one that it most likely misspells."""
        if not self.is_full:
            [fault] = unknown(word[:80], known, kind).faults
            self.report(fault.code, place, **fault.data)

    def within(self, limit: str, found: float, place: Place) -> bool:
        if fault := past_limit(limit, found):
            self.faults.append(self.document.fault(fault.code, place, **fault.data))
        return not fault

    def claim(self, name: str, place: Place) -> bool:
        """Take an id for the thing at `place`, unless another has it."""
        first = self.places.setdefault(fold(name), place)
        if first != place:
            self.repeated(name, (*place, "id"), first)
        return first == place

    def repeated(self, name: str, place: Place, first: Place) -> None:
        self.report("position.repeated-id", place, id=name, other=spell_place(first), ids=[name])

    def has(self, entry: Json, place: Place, *keys: str) -> bool:
        missing = [key for key in keys if key not in entry]
        for key in missing:
            self.report("file.missing-key", (*place, key), key=key, ids=[entry["id"]])
        return not missing

    def side(self, name: str) -> str:
        """A side's one spelling, which is its first."""
        return self._sides.setdefault(fold(name), name)

    def open(self, name: str, place: Place) -> Document | None:
        """Parse a file that the document names, or report why that cannot be done."""
        if self.folder is None:
            self.report("file.no-folder", place, name=name)
            return None
        path = self.folder / name.replace("\\", "/")
        try:
            # A pipe or a device might never end.
            found = path.is_file()
        except OSError:
            found = False
        if not found:
            self.report("file.named-not-found", place, name=name)
            return None
        try:
            document = parse(read_bytes(path), str(path), lang=self.document.lang)
        except BadScenario as error:
            self.faults += error.faults
            return None
        self.faults += document.faults
        self.opened.append(name)
        return document


def entries(data: Json, key: str) -> Iterator[tuple[Place, Json]]:
    """The entries of one of a scenario's lists, each with its place."""
    for i, entry in enumerate(data.get(key, ())):
        if entry is not None:
            yield (key, i), entry
