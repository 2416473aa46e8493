"""A La Bataille order of battle, from a table with a row for each unit or leader."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from chargeline.bataille.labels import Labels
from chargeline.bataille.pieces import HEAVY_MOVEMENT, READINESS
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.files.bataille.schema import Leader, Unit
from chargeline.files.document import Document, raise_faults
from chargeline.files.importing.table import FIELDS, MODS, UnitTable
from chargeline.files.reading import examine
from chargeline.files.spellings import arm_of, make_id, meaning, slug, term
from chargeline.files.tree import Items, Table
from chargeline.files.validation import field_types, validate
from chargeline.files.values import Id, narrow

_LISTS = ("units", "leaders")
_EXACT = ("fire", "square-fire", "melee", "lance", "worth")
_WORDS = {
    "id",
    "name",
    "side",
    "nation",
    "profile",
    "arm",
    "formation",
    "order",
    "readiness",
    "tags",
}
_GONE = ("eliminated", "surrendered", "off-map")
_UNREFEREED = ("road-column", "battalion-masse")


def import_units(
    table: UnitTable, into: Json | None, labels: Labels, side: str | None
) -> tuple[Json, list[Message]]:
    """The clean scenario `into`, or a new one, with the table's pieces."""
    data: Json = dict(into or {"game": "bataille"})
    present = {fold(piece["id"]): piece for key in _LISTS for piece in data.get(key, ())}
    _give_ids(table, present)
    if side is None:
        _give_sides(table, present)
    found: dict[str, list[tuple[int, Json]]] = {key: [] for key in _LISTS}
    for line, cells in table.entries:
        entry: Json = {key: str(cell) for key, cell in cells.items()}
        if not _is_gone(table, line, entry):
            key = _read_piece(table, line, entry, labels)
            _keep_other_fields(entry, present.get(fold(entry.get("id", "")), {}), table)
            found[key].append((line, {"side": side, **entry} if side else entry))
    pieces = [entry for rows in found.values() for _, entry in rows]
    if not into and max(size := _map_size(pieces, labels)) > 40:
        data["map"] = {"size": size}
    if "active" not in data and (active := _active_side(table, pieces)):
        data["active"] = active
    checked = _checked(table, found, data)
    listed = {fold(cells.get("id", "")) for _, cells in table.entries}
    for key in _LISTS:
        new = {fold(piece["id"]): piece for piece in checked[key]}
        # A piece keeps its place in the file, which some rules go by.
        old = [(fold(piece["id"]), piece) for piece in data.pop(key, ())]
        kept = [new.pop(name, piece) for name, piece in old if name in new or name not in listed]
        if merged := [*kept, *new.values()]:
            data[key] = merged
    return data, table.notes


def _give_ids(table: UnitTable, present: dict[str, Json]) -> None:
    """A row with no id is the scenario's piece of that name, or else takes an id like its name."""
    taken = {fold(entry["id"]) for _, entry in table.entries if "id" in entry}
    by_name: dict[str, list[str]] = {}
    for piece in present.values():
        if "name" in piece and fold(piece["id"]) not in taken:
            by_name.setdefault(fold(piece["name"]), []).append(piece["id"])
    taken |= {fold(name) for names in by_name.values() for name in names}
    for _, entry in table.entries:
        if "id" not in entry and "name" in entry:
            same = by_name.get(fold(entry["name"]))
            entry["id"] = same.pop(0) if same else make_id(entry["name"], taken)


def _give_sides(table: UnitTable, present: dict[str, Json]) -> None:
    """A nation stands for a side only where that cannot make enemies of allies."""
    entries = [entry for _, entry in table.entries]
    named = {
        term(one["side"]): one["side"] for one in (*present.values(), *entries) if "side" in one
    }
    nations = {term(entry["nation"]): entry["nation"] for entry in entries if "nation" in entry}
    sides = named or (nations if len(nations.keys() - {"french"}) < 2 else {})
    for entry in entries:
        if term(entry.get("nation", "")) in sides and fold(entry.get("id", "")) not in present:
            entry.setdefault("side", sides[term(entry["nation"])])


def _active_side(table: UnitTable, pieces: list[Json]) -> str | None:
    riders = [one for one in pieces if meaning(one.get("arm", ""), ("cavalry",))]
    side: str | None = next((one["side"] for one in (*riders, *pieces) if "side" in one), None)
    table.notes.append(Message("import.active", {"side": side}))
    return side


def _is_gone(table: UnitTable, line: int, entry: Json) -> bool:
    states = ("in-play", "reserve", *_GONE)
    word = entry.pop("state", "in-play")
    if (state := meaning(word, states)) is None:
        table.fault("file.unknown-value", line, "state", word=word[:80], known=states)
    if gone := state in _GONE or narrow(entry.get("increments", "")) == "0":
        table.notes.append(Message("import.fallen", {"line": line, "id": entry.get("id")}))
    return gone


def _read_piece(table: UnitTable, line: int, entry: Json, labels: Labels) -> str:
    """Put a row's cells into a scenario's terms, and say which list it belongs in."""
    if side := entry.get("side"):
        entry["side"] = validate(Id, side.rstrip("."))[0] or slug(side) or side
    if "at" in entry:
        entry["at"] = _hexes(table, line, narrow(entry["at"]), labels)
    for key in entry.keys() & set(FIELDS) - _WORDS - {"at"}:
        entry[key] = _number(table, line, key, narrow(entry[key]))
    if mods := {key.removeprefix("mods."): entry.pop(key) for key in MODS if key in entry}:
        entry["mods"] = mods
    if "readiness" not in entry and meaning(entry.get("order", ""), READINESS):
        entry["readiness"] = entry.pop("order")
    if formation := meaning(entry.get("formation", ""), _UNREFEREED):
        entry["formation"] = "column"
        table.fault("import.unrefereed-formation", line, "formation", formation=formation)
    kind = meaning(entry.get("arm", ""), ("leader", "light", "heavy", "lancers"))
    if kind == "leader":
        # A sheet often has a 0 or a "no" all down a column that only units use.
        idle = [key for key in entry if key in field_types(Unit) and key not in field_types(Leader)]
        for key in [k for k in idle if k == "arm" or meaning(str(entry[k]), ("false",))]:
            del entry[key]
        return "leaders"
    if kind:
        entry["arm"] = "cavalry"
        _check_cavalry(table, line, entry, kind)
    elif arm := arm_of(entry.get("arm", "")):
        entry["tags"] = f"{entry.get('tags', '')},{entry['arm']}"
        entry["arm"] = arm
    if entry.get("cavalry") == "0":
        del entry["cavalry"]
    return "units"


def _keep_other_fields(entry: Json, piece: Json, table: UnitTable) -> None:
    """Keep the scenario's value of each field that the table has no column for."""
    mods = {k: v for k, v in piece.get("mods", {}).items() if f"mods.{k}" not in table.keys}
    if mods:
        entry["mods"] = mods | entry.get("mods", {})
    for key, value in piece.items():
        if key == "side" or (key not in table.keys and key != "mods"):
            entry.setdefault(key, value)


def _check_cavalry(table: UnitTable, line: int, entry: Json, kind: str) -> None:
    """The rules go by a unit's figures (B0.4, B8.4), whatever the table calls it."""
    movement = validate(field_types(Unit)["movement"], entry.get("movement"))[0]
    if kind == "lancers":
        if "lance" not in entry and "melee" in entry:
            table.fault("import.no-lance", line, "lance", id=entry.get("id"))
    elif movement is not None and (kind == "light") != (movement > HEAVY_MOVEMENT):
        data = {"line": line, "id": entry.get("id"), "movement": movement}
        table.notes.append(Message("import.other-weight", data))


def _hexes(table: UnitTable, line: int, text: str, labels: Labels) -> str:
    """Hex labels as a spreadsheet's number formats leave them."""
    if labels.separator == "." and re.fullmatch(r"[1-9]\d?\.\d", text):
        table.fault("file.hex-as-number", line, "at", word=text)
    if labels.separator:
        return text
    text = re.sub(r"^(\d)[,.' ](\d{3})$", r"\1\2", re.sub(r"^(\d+)[.,]00?$", r"\1", text))
    return re.sub(r"(?<=\d{3})[-+](?=\d{3})", " ", text.removeprefix("'"))


def _number(table: UnitTable, line: int, key: str, text: str) -> str:
    """A spreadsheet shows seven thirds as `2 1/3`, and stores them as 2.33333333333333."""
    text = text.replace(",", ".")
    if key not in _EXACT:
        return text
    if re.fullmatch(r"\d+/\d+", text):
        table.fault("import.slash", line, key, word=text[:80])
    if mixed := re.fullmatch(r"(\d{1,4}) (\d{1,6}/[1-9]\d{0,5})", text, re.ASCII):
        return str(int(mixed[1]) + Fraction(mixed[2]))
    if re.fullmatch(r"\d{1,4}\.\d{8,20}", text, re.ASCII):
        simple = Fraction(text).limit_denominator(100)
        return str(simple) if abs(simple - Fraction(text)) < 1e-8 else text
    return text


def _map_size(pieces: list[Json], labels: Labels) -> list[int]:
    size = [40, 40]
    for piece in pieces:
        for label in re.findall(r"\d+", piece.get("at", ""))[:100]:
            with suppress(BadScenario):
                size = [min(99, max(pair)) for pair in zip(size, labels.read(label), strict=True)]
    return size


def _checked(table: UnitTable, found: dict[str, list[tuple[int, Json]]], data: Json) -> Json:
    """The rows as clean pieces, or every fault with its row and column."""
    root = Table({key: data[key] for key in ("game", "chart", "map", "profiles") if key in data})
    sides = (entry["side"] for rows in found.values() for _, entry in rows if "side" in entry)
    root["active"] = next(sides, "none")
    for key, rows in found.items():
        root[key] = Items(entry for _, entry in rows)
        root[key].lines = [line for line, _ in rows]
    root.lines = dict.fromkeys(root, 1)
    try:
        scenario, faults = examine(Document(root))
    except BadScenario as error:
        faults = list(error.faults)
    columns = [replace(f, path=f.path.partition("].")[2] or None) if f.path else f for f in faults]
    # A table may have no column of ids, since a row takes its id from its name.
    nameless: Json = {"data": {"key": "name"}, "path": "name"} if "id" not in table.keys else {}
    raise_faults(
        table.faults + [replace(f, **nameless) if f.data == {"key": "id"} else f for f in columns]
    )
    return scenario.to_json()
