"""A scenario's own abilities, and the names of those that its models have."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any

from chargeline.core.data import Json
from chargeline.core.names import closest
from chargeline.files.document import Document, Place
from chargeline.files.inspection import Inspection, entries
from chargeline.files.spellings import slug, squash
from chargeline.files.validation import Named, Read, is_extension, validate_in, verbatim
from chargeline.files.values import read_id
from chargeline.warmachine.abilities.library import STANDARD, Library, library_of
from chargeline.warmachine.abilities.reading import RECORD, read_ability, references
from chargeline.warmachine.abilities.record import Ability
from chargeline.warmachine.abilities.shapes import Misread
from chargeline.warmachine.position import Position

_MOST_FILES = 12
# The records are read by `read_ability`, which also reads those of the library.
Abilities = Named[
    Annotated[str, Read(lambda name: slug(read_id(slug(name) or name)), {"type": "string"})],
    Annotated[Any, Read(verbatim, {"anyOf": [RECORD.schema, {"type": ["string", "array"]}]})],
]


def read_library(data: Json, inspection: Inspection) -> Library | None:
    """The scenario's library. The records of any files that it names are brought into `data`."""
    if "abilities" not in data:
        return None
    written = {found[0]: found[1:] for found in _records(data["abilities"], inspection)}
    data["abilities"] = {name: record for name, (record, _, _) in written.items()}
    own: dict[str, Ability] = {}
    for name, (record, document, place) in written.items():
        try:
            own[name] = read_ability(name, record, place)
        except Misread as wrong:
            _report(inspection, document, wrong.code, wrong.place, **wrong.data)
            own[name] = Ability(name, unmodelled=True)
    library = Library(own)
    for name, ability in own.items():
        for word in references(ability):
            if library.get(word) is None:
                _report_unknown(inspection, written[name][1], word.place, word, library)
    return library


def spell_names(data: Json, library: Library | None, inspection: Inspection) -> None:
    """Give each ability that a model or a profile names its id, or report it."""
    library = library or STANDARD
    profiles = [(("profiles", key), one) for key, one in data.get("profiles", {}).items()]
    # A model shares its profile's lists, so that a fault in one is reported once.
    for place, entry in (*profiles, *entries(data, "models")):
        for at, names in _lists_of_names(entry, place):
            found = [library.find(name) for name in names]
            for i, (name, ability) in enumerate(zip(names, found, strict=True)):
                if ability is None:
                    _report_unknown(inspection, inspection.document, (*at, i), name, library)
                elif at[-1] == "rules" and ability.id in library.own and _only_given(ability):
                    code = "warmachine.ability.only-an-effect"
                    _report(inspection, inspection.document, code, (*at, i), ability=ability.id)
            names[:] = [ability.id for ability in found if ability]


def _only_given(ability: Ability) -> bool:
    acts = ability.clauses or ability.special_attack or ability.is_spell or ability.one_of
    return bool(ability.effect) and not (acts or ability.unmodelled)


def spelt(names: list[str], position: Position) -> list[str]:
    """The ids of these abilities, or nothing if one of them is unknown."""
    found = [ability.id for name in names if (ability := library_of(position).find(name))]
    return found if len(found) == len(names) else []


def _lists_of_names(entry: Any, place: Place) -> Iterator[tuple[Place, list[str]]]:
    if not isinstance(entry, dict):
        return
    yield from (((*place, key), entry[key]) for key in ("rules", "effects", "used") if key in entry)
    yield from _lists_of_names(entry.get("dismounted"), (*place, "dismounted"))
    for key in ("weapons", "specials", "guns", "spells", "options"):
        for i, part in enumerate(entry.get(key, ())):
            yield from _lists_of_names(part, (*place, key, i))


def _records(given: Json, inspection: Inspection) -> Iterator[tuple[str, Any, Document, Place]]:
    """Each record, those of the files first, so that the scenario's own take their place."""
    named_files = given.get("file", [])
    files = named_files if isinstance(named_files, list) else [named_files]
    if len(files) > _MOST_FILES or not all(isinstance(name, str) for name in files):
        inspection.report("file.not-single", ("abilities", "file"))
        files = []
    for name in files:
        if document := inspection.open(name, ("abilities", "file")):
            yield from _in_file(document, inspection)
    for name, record in given.items():
        if name != "file" and not is_extension(name):
            yield name, record, inspection.document, ("abilities", name)


def _in_file(
    document: Document, inspection: Inspection
) -> Iterator[tuple[str, Any, Document, Place]]:
    """The records under `abilities`, even in a whole scenario, or all that the file holds."""
    root = document.tree
    key = (
        next((k for k in root if squash(k) == "abilities"), None)
        if isinstance(root, dict)
        else None
    )
    place: Place = (key,) if key else ()
    found, faults = validate_in(document, Abilities, root[key] if key else root, place)
    inspection.faults += faults
    for name, record in (found or {}).items():
        if not is_extension(name):
            yield name, record, document, (*place, name)


def _report_unknown(
    inspection: Inspection, document: Document, place: Place, word: str, library: Library
) -> None:
    if pattern := library.pattern(word):
        _report(inspection, document, "warmachine.ability.no-blank", place, pattern=pattern)
    elif not inspection.is_full:
        near = closest(word, library.ids)
        code = "file.misspelt-value" if near else "warmachine.ability.unknown"
        _report(inspection, document, code, place, word=word[:80], guess=near)


def _report(
    inspection: Inspection, document: Document, code: str, place: Place, /, **data: Any
) -> None:
    if not inspection.is_full:
        inspection.faults.append(document.fault(code, place, **data))
