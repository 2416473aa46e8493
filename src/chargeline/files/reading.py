"""Reading a scenario: its keys and values first, then the position that they make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypedDict, Unpack

from pydantic import TypeAdapter

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.files import profiles
from chargeline.files.common import GameName, game_files
from chargeline.files.disk import folder_of, read_bytes
from chargeline.files.document import MOST_FAULTS, Document, Place, Source, parse, raise_faults
from chargeline.files.inspection import Inspection, entries
from chargeline.files.scenario import Scenario
from chargeline.files.spellings import guess, meaning, one_slip_from
from chargeline.files.validation import Invalid, field_types, validate, validate_in
from chargeline.games import GAMES
from chargeline.text.catalogue import ENGLISH

# With one of these unreadable, other checks would report faults that are not there.
_ESSENTIAL = frozenset({"table", "map", "profiles", "active"})
_NAMING = frozenset({"id", "side", "kind", "profile", "polygon", "circle", "rect"})
_PLACING = frozenset({"at", "base", "facing", "formation", "order"})


class Origin(TypedDict, total=False):
    """Where a text came from. `file` names it in errors.

    With no `folder`, no file that it names is read. With no `encoding`, bytes are read as Unicode
    or in an encoding of the language `lang`.
    """

    file: str | None
    folder: Path | None
    encoding: str | None
    lang: str


def open_scenario(path: Path, encoding: str | None = None, lang: str = ENGLISH) -> Scenario:
    content, folder = read_bytes(path), folder_of(path)
    return read_scenario(content, file=str(path), folder=folder, encoding=encoding, lang=lang)


def read_scenario(source: Source, **origin: Unpack[Origin]) -> Scenario:
    """A scenario, or every fault in it."""
    scenario, faults = read_draft(source, **origin)
    raise_faults(faults)
    return scenario


def read_draft(source: Source, **origin: Unpack[Origin]) -> tuple[Scenario, list[Fault]]:
    """A scenario whose every value is readable, and the faults of its position."""
    document = _parse(source, origin)
    try:
        return examine(document, origin.get("folder"))
    except BadScenario as error:
        # The wrong encoding may be the cause of them all.
        error.faults += tuple(document.fault(one.code, **one.data) for one in document.notes)
        raise


def _parse(source: Source, origin: Origin) -> Document:
    return parse(source, origin.get("file"), origin.get("encoding"), origin.get("lang", ENGLISH))


def examine(document: Document, folder: Path | None = None) -> tuple[Scenario, list[Fault]]:
    rules = game_files(game_of(document))
    data, wrongs = validate(rules.Scenario, document.tree)
    faults = document.faults + [document.fault(w.code, place, **w.data) for place, w in wrongs]
    if wrongs:
        rest = _readable_part(document.tree, wrongs, rules.Scenario)
        data = rest and validate(rules.Scenario, rest)[0]
    if not data or any(fault.code == "limit.passed" for fault in faults):
        raise_faults(faults)
    inspection = Inspection(document, folder, faults)
    profiles.apply(data, inspection)
    unreadable = bool(faults)
    position = rules.build(data, inspection)
    _check_sides(data, rules.PIECES, inspection)
    if unreadable or any(fault.code == "limit.passed" for fault in faults):
        raise_faults(faults)
    return Scenario(data, position, inspection), faults


def _check_sides(data: Json, lists: Iterable[str], inspection: Inspection) -> None:
    """A third side one slip from a larger one would make a friend an enemy."""
    if not 2 < len(inspection.sides) < MOST_FAULTS:
        return
    pieces = [(place, one) for key in lists for place, one in entries(data, key) if "side" in one]
    sizes = Counter(piece["side"] for _, piece in pieces)
    for place, piece in pieces:
        side = piece["side"]
        # Sides are often told apart by a number, or by a letter after a hyphen.
        if sizes[side] == 1 and not re.search(r"\d|\W.$", side):
            larger = tuple(one for one in sizes if sizes[one] > 1)
            if near := one_slip_from(side, larger):
                about = {"word": side, "guess": near, "ids": [piece["id"]]}
                inspection.report("file.misspelt-value", (*place, "side"), **about)


def game_of(document: Document) -> str:
    root = document.tree
    if not isinstance(root, dict):
        code = "file.empty" if root is None else "file.not-a-scenario"
        raise BadScenario(Fault(code, file=document.file, line=1))
    key = "game" if "game" in root else next((k for k in root if meaning(k, ("game",))), None)
    if key is None or root[key] is None:
        faults = [document.fault("file.no-game", ("game",), known=GAMES)]
        for near in [key for key in list(root)[:50] if key != "game" and guess(key, ("game",))]:
            faults.append(document.fault("file.misspelt-key", (near,), word=near, guess="game"))
        raise_faults(faults)
    game, faults = validate_in(document, GameName, root[key], ("game",))
    raise_faults(faults)
    return str(game)


def _readable_part(root: Json, wrongs: list[tuple[Place, Invalid]], kind: Any) -> Json | None:
    """The tree less what cannot be read, so that the rest can still be checked."""
    if len(wrongs) >= MOST_FAULTS:
        return None
    types = field_types(kind)
    rest = _with_known_keys(root, types)
    for (top, *inner), wrong in wrongs:
        meant = (
            {top, meaning(wrong.data.get("guess", ""), tuple(_ESSENTIAL))} if not inner else {top}
        )
        if meant & _ESSENTIAL:
            return None
        listed = rest.get(str(top))
        if top == "play" or len(inner) < 2 or not isinstance(listed, list):
            rest.pop(str(top), None)
        elif isinstance(entry := listed[int(inner[0])], dict):
            keys = tuple(field_types(types[str(top)]))
            meant = {inner[1], meaning(wrong.data.get("guess", ""), keys)}
            dropped = {
                inner[1],
                *(("at",) if meant & _PLACING else ()),
                *(("specials",) if "weapons" in meant else ()),
            }
            known = _with_known_keys(entry, field_types(types[str(top)]))
            kept = {key: value for key, value in known.items() if key not in dropped}
            # A La Bataille unit's `arm` says what it is. A model's is only a statistic.
            nameless = meant & _NAMING or (top == "units" and "arm" in meant)
            listed[int(inner[0])] = None if nameless else kept
    return rest


def _with_known_keys(node: Json, fields: Mapping[str, Any]) -> Json:
    keys = tuple(fields)
    return {
        meaning(key, keys) or key: list(value) if isinstance(value, list) else value
        for key, value in node.items()
    }


def read_profiles(source: Source, game: str, **origin: Unpack[Origin]) -> profiles.Profiles:
    """The profiles of a profiles file, or of a scenario."""
    return profiles.Profiles(profiles_in(_parse(source, origin), game))


def profiles_in(document: Document, game: str) -> Json:
    inspection = Inspection(document, faults=list(document.faults))
    found = profiles.in_document(document, game, inspection)
    raise_faults(inspection.faults)
    return found


def json_schema() -> Json:
    """The JSON Schema of a scenario of either game, for editors."""
    wanted = [(game, "validation", TypeAdapter(game_files(game).Scenario)) for game in GAMES]
    games, definitions = TypeAdapter.json_schemas(wanted)  # type: ignore[arg-type]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A chargeline scenario",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAMES)}},
        "allOf": [
            {"if": {"properties": {"game": {"const": game}}}, "then": schema}
            for (game, _), schema in games.items()
        ],
        **definitions,
    }
