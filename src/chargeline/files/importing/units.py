"""A La Bataille order of battle, from a table with a row for each unit or leader."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from chargeline.bataille.labels import Labels
from chargeline.bataille.position import READINESS
from chargeline.bataille.strength import HEAVY_MOVEMENT
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import fold
from chargeline.core.rulings import Json, Message
from chargeline.files.bataille.form import LEADER, UNIT
from chargeline.files.document import Document, in_file, refuse
from chargeline.files.forms import is_extension
from chargeline.files.importing.ids import make_id
from chargeline.files.reading import examine
from chargeline.files.scenario import Scenario
from chargeline.files.sheets import Row, readings
from chargeline.files.spellings import guess, meaning, slug, squash, term
from chargeline.files.tree import Items, Table
from chargeline.files.values import ID, narrow

_MODS = tuple(f"mods.{key}" for key in UNIT.fields["mods"].fields)
_FIELDS = (*(key for key in UNIT.fields if key != "mods"), "cavalry", "state", *_MODS)
# Headers that mean a field only when no other column does.
_SECOND_BEST = {"unit": "name", "units": "name", "type": "arm", "status": "order"}
_DECIMALS = ("fire", "square-fire", "melee", "lance", "worth")
_WORDS = (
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
)
_GONE = ("eliminated", "surrendered", "off-map")
_BLANK = re.compile(r"[-–—―ー:]*|n/?a", re.IGNORECASE)
_DITTO = ("〃", "同上", "ditto", "Ditto")
_TOTAL = re.compile(r"(sub|grand ?)?totals?:?|sum|合計|小計|総計|計", re.IGNORECASE)


def import_units(
    content: str | bytes,
    into: Scenario | None = None,
    *,
    side: str | None = None,
    sheet: str | None = None,
    file: str | None = None,
) -> tuple[Json, list[Message]]:
    """A scenario with the table's pieces. They take the place of any in `into` with their ids."""
    data: Json = into.to_json() if into else {"game": "bataille"}
    labels = into.position.map.labels if into else Labels()
    with in_file(file):
        muster = _Muster(side, labels)
        muster.read(_table(content, sheet, muster.notes))
        if not into and max(size := muster.map_size()) > 40:
            data["map"] = {"size": size}
        if "active" not in data and muster.sides:
            data["active"] = muster.sides[0]
            muster.notes.append(Message("import.active", {"side": muster.sides[0]}))
        found = muster.checked(data, file)
    replaced = {fold(piece["id"]) for key in muster.lists for piece in found[key]} | muster.fallen
    for key in muster.lists:
        new = {fold(piece["id"]): piece for piece in found[key]}
        # A piece keeps its place in the file, which some rules go by.
        old = [(fold(piece["id"]), piece) for piece in data.pop(key, ())]
        kept = [new.pop(name, piece) for name, piece in old if name in new or name not in replaced]
        if pieces := [*kept, *new.values()]:
            data[key] = pieces
    return data, muster.notes


def _field(header: str) -> str | None:
    if len(header) > 60:
        return None
    bare = re.sub(r"\s*[(（].*[)）]$|[*:：.]$", "", header)
    inside = re.sub(r"^(.*?)\s*[(（](.*)[)）]$", r"\2 \1", header)
    return meaning(header, _FIELDS) or meaning(inside, _FIELDS) or meaning(bare, _FIELDS)


def _columns(cells: list[str]) -> list[str | None]:
    columns = [_field(cell) if cell else None for cell in cells[:256]]
    for i, cell in enumerate(cells[:256]):
        second = meaning(cell, tuple(_SECOND_BEST)) if cell and not columns[i] else None
        if second and _SECOND_BEST[second] not in columns:
            columns[i] = _SECOND_BEST[second]
    return columns


def _table(content: str | bytes, sheet: str | None, notes: list[Message]) -> list[Row]:
    """The rows from the header on, of the reading whose header names the most fields."""
    found: list[tuple[int, str, list[Row]]] = []
    unreadable = []
    for name, rows in readings(content, sheet):
        if isinstance(rows, Fault):
            unreadable.append(rows)
            continue
        for i, (_, cells) in enumerate(rows[:30]):
            known = set(_columns(cells)) - {None}
            if len(known) > 1 and known & {"id", "name"} and known & {"arm", "profile"}:
                found.append((len(known), name, rows[i:]))
                break
    if not found:
        raise BadScenario(*unreadable[:1] or [Fault("import.no-header")])
    if len(sheets := [name for _, name, _ in found if name]) > 1:
        raise BadScenario(Fault("import.which-sheet", {"sheets": sheets}))
    if sheets:
        notes += [Message(fault.code, fault.data) for fault in unreadable]
    return max(found, key=lambda reading: reading[0])[2]


@dataclass
class _Muster:
    side: str | None
    labels: Labels
    lists: dict[str, list[tuple[int, Json]]] = field(
        default_factory=lambda: {"units": [], "leaders": []}
    )
    sides: list[str] = field(default_factory=list)
    fallen: set[str] = field(default_factory=set)
    notes: list[Message] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def read(self, rows: list[Row]) -> None:
        (line, header), *body = rows
        within_limit("steps", len(body))
        keys = self._keys(line, header)
        refuse(self.faults)
        entries: list[tuple[int, Json]] = []
        for line, cells in body:
            filled = [cell for cell in cells if not _BLANK.fullmatch(cell)]
            if not filled or list(map(squash, filled)) == [squash(cell) for cell in header if cell]:
                continue
            entry = {
                key: cell
                for key, cell in zip(keys, cells, strict=False)
                if key and not _BLANK.fullmatch(cell)
            }
            if entries:
                above = entries[-1][1]
                entry |= {k: above[k] for k in entry if entry[k] in _DITTO and k in above}
            unarmed = "arm" not in entry and "profile" not in entry
            if unarmed and (
                len(filled) == 1 or _TOTAL.fullmatch(filled[0]) or filled[0].startswith("#")
            ):
                self.notes.append(
                    Message("import.skipped-row", {"line": line, "text": filled[0][:80]})
                )
            elif any(cells[len(keys) :]):
                self.faults.append(Fault("import.long-row", line=line))
            else:
                entries.append((line, entry))
                within_limit("pieces", len(entries))
        if not entries and not self.faults:
            self.faults.append(Fault("import.no-rows", line=rows[0][0]))
        taken = {fold(entry["id"]) for _, entry in entries if "id" in entry}
        named = {term(entry["side"]): entry["side"] for _, entry in entries if "side" in entry}
        for line, entry in entries:
            nation = None if self.side else entry.get("nation")
            # Among rows that name their sides, a new side made of a nation could be an ally.
            if nation and (not named or term(nation) in named):
                entry.setdefault("side", named.get(term(nation), nation))
            self._add(line, entry, taken)

    def _keys(self, line: int, header: list[str]) -> list[str | None]:
        """Each column's key. One that is not ours is kept under `x-`."""
        keys = _columns(header)
        absent = tuple(key for key in _FIELDS if key not in keys)
        for i, cell in enumerate(header[: len(keys)]):
            if keys[i] and keys[i] in keys[:i]:
                self.faults.append(
                    Fault("import.column-twice", {"key": keys[i], "word": cell}, line=line)
                )
            elif cell and not keys[i]:
                keys[i] = cell if is_extension(cell) else f"x-{slug(cell[:60]) or i + 1}"
                if keys[i] in keys[:i]:
                    keys[i] = f"{keys[i]}-{i + 1}"
                if not is_extension(cell):
                    near = guess(cell, absent)
                    code = "import.column-near" if near else "import.column-kept"
                    self.notes.append(
                        Message(code, {"word": cell[:80], "key": keys[i], "guess": near})
                    )
        last = max(i for i, key in enumerate(keys) if key)
        return keys[: last + 1]

    def _add(self, line: int, entry: Json, taken: set[str]) -> None:
        if "id" not in entry and "name" in entry:
            entry["id"] = make_id(entry["name"], taken)
        states = ("in-play", "reserve", *_GONE)
        word = entry.pop("state", "in-play")
        if (state := meaning(word, states)) is None:
            self.faults.append(
                Fault("file.unknown-value", {"word": word[:80], "known": states}, "state", line)
            )
        if state in _GONE or narrow(entry.get("increments", "")) == "0":
            self.fallen.add(fold(entry.get("id", "")))
            self.notes.append(Message("import.fallen", {"line": line, "id": entry.get("id")}))
            return
        if side := entry.get("side") or self.side:
            entry["side"] = ID.attempt(side.rstrip("."))[0] or slug(side) or side
            self.sides.append(entry["side"])
        for key in entry.keys() & set(_FIELDS) - set(_WORDS):
            entry[key] = self._number(key, narrow(entry[key]), line)
        if mods := {key.removeprefix("mods."): entry.pop(key) for key in _MODS if key in entry}:
            entry["mods"] = mods
        if "readiness" not in entry and meaning(entry.get("order", ""), READINESS):
            entry["readiness"] = entry.pop("order")
        arm = meaning(entry.get("arm", ""), ("leader", "light", "heavy", "lancers"))
        if arm == "leader":
            # A sheet often has a 0 or a "no" all down a column that only units use.
            idle = [k for k in entry if k in UNIT.fields and k not in LEADER.fields]
            for key in [k for k in idle if k == "arm" or meaning(str(entry[k]), ("false",))]:
                del entry[key]
        elif arm:
            entry["arm"] = "cavalry"
            self._check_kind(line, entry, arm)
        if arm != "leader" and entry.get("cavalry") == "0":
            del entry["cavalry"]
        self.lists["leaders" if arm == "leader" else "units"].append((line, entry))

    def _check_kind(self, line: int, entry: Json, kind: str) -> None:
        """The rules go by a unit's figures (B0.4, B8.4), whatever the table calls it."""
        movement = UNIT.fields["movement"].attempt(entry.get("movement"))[0]
        data = {"line": line, "id": entry.get("id")}
        if kind == "lancers":
            if "lance" not in entry:
                self.notes.append(Message("import.no-lance", data))
        elif movement is not None and (kind == "light") != (movement > HEAVY_MOVEMENT):
            self.notes.append(Message("import.other-weight", {**data, "movement": movement}))

    def _number(self, key: str, text: str, line: int) -> str:
        """A cell as a spreadsheet's number formats leave it."""
        if key == "at":
            if self.labels.separator == "." and re.fullmatch(r"[1-9]\d?\.\d", text):
                self.faults.append(Fault("file.hex-as-number", {"word": text}, key, line))
            if self.labels.separator:
                return text
            text = re.sub(r"^(\d)[,.' ](\d{3})$", r"\1\2", re.sub(r"^(\d+)[.,]00?$", r"\1", text))
            return re.sub(r"(?<=\d{3})[-+](?=\d{3})", " ", text.removeprefix("'"))
        if key in _DECIMALS and re.fullmatch(r"\d+/\d+", text):
            self.faults.append(Fault("import.slash", {"word": text[:80]}, key, line))
        return text.replace(",", ".")

    def map_size(self) -> list[int]:
        size = [40, 40]
        for _, entry in (*self.lists["units"], *self.lists["leaders"]):
            for label in re.findall(r"\d+", entry.get("at", ""))[:100]:
                with suppress(BadScenario):
                    size = [
                        min(99, max(pair))
                        for pair in zip(size, self.labels.read(label), strict=True)
                    ]
        return size

    def checked(self, data: Json, file: str | None) -> Json:
        """The rows as clean pieces, or every fault with its row and column."""
        root = Table({key: data[key] for key in ("game", "map", "profiles") if key in data})
        root["active"] = self.sides[0] if self.sides else "none"
        for key, rows in self.lists.items():
            root[key] = Items(entry for _, entry in rows)
            root[key].lines = [line for line, _ in rows]
        root.lines = dict.fromkeys(root, 1)
        try:
            scenario, faults = examine(Document(root, file=file))
        except BadScenario as error:
            faults = list(error.faults)
        columns = [
            replace(f, path=f.path.partition("].")[2] or None) if f.path else f for f in faults
        ]
        refuse([replace(fault, file=file) for fault in self.faults] + columns)
        return scenario.to_json()
