"""A player's table of units as rows of fields: which row is the header, and what each column is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.files import sheets
from chargeline.files.bataille.schema import Unit
from chargeline.files.document import raise_faults
from chargeline.files.sheets import Merged, Row, Unreadable, Verbatim, cell_name
from chargeline.files.spellings import meaning, one_slip_from, slug, squash, suggestion
from chargeline.files.validation import field_types, is_extension

MODS = tuple(f"mods.{key}" for key in field_types(field_types(Unit)["mods"]))
FIELDS = (*(key for key in field_types(Unit) if key != "mods"), "cavalry", "state", *MODS)
# Headers that mean a field only when no other column does.
_SECOND_BEST = {"unit": "name", "units": "name", "type": "arm", "status": "order"}
_TOTAL = re.compile(r"(sub|grand ?)?totals?:?|sum|合計|小計|総計|計", re.IGNORECASE)


@dataclass
class UnitTable:
    """A spreadsheet of units.

    `keys` are the columns' fields, and `entries` each piece's line and its filled cells.
    """

    keys: list[str] = field(default_factory=list)
    entries: list[tuple[int, dict[str, str]]] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, code: str, line: int, path: str | None = None, /, **data: object) -> None:
        self.faults.append(Fault(code, data, path, line))


def read_table(content: str | bytes, sheet: str | None = None) -> UnitTable:
    (line, header), *body = _from_header(content, sheet)
    within_limit("rows", len(body))
    table = UnitTable()
    _read_header(table, line, header, body)
    raise_faults(table.faults)
    repeated = [squash(cell) for cell in header if cell]
    for number, cells in body:
        filled = [cell for cell in cells if not _is_blank(cell)]
        if filled and list(map(squash, filled)) != repeated:
            _read_row(table, number, cells, filled)
    if not table.entries and not table.faults:
        table.fault("import.no-rows", line)
    return table


def has_header(content: str | bytes) -> bool:
    return any(_header_row(rows) for _, rows in sheets.tables(content) if isinstance(rows, list))


def _is_blank(cell: str) -> bool:
    return not isinstance(cell, Verbatim) and bool(sheets.BLANK.fullmatch(cell))


def _field(header: str) -> str | None:
    if not 0 < len(header) <= 60:
        return None
    bare = re.sub(r"\s*[(（].*[)）]$|[*:：.]$", "", header)
    inside = re.sub(r"^(.*?)\s*[(（](.*)[)）]$", r"\2 \1", header)
    return meaning(header, FIELDS) or meaning(inside, FIELDS) or meaning(bare, FIELDS)


def _columns(cells: list[str]) -> list[str | None]:
    columns = [_field(cell) for cell in cells[:256]]
    for i, cell in enumerate(cells[:256]):
        second = meaning(cell, tuple(_SECOND_BEST)) if cell and not columns[i] else None
        if second and _SECOND_BEST[second] not in columns:
            columns[i] = _SECOND_BEST[second]
    return columns


def _header_row(rows: list[Row]) -> tuple[int, int] | None:
    """How many fields the header names, and which row it is. A slip in it does not hide it."""
    for i, (_, cells) in enumerate(rows[:30]):
        known = set(_columns(cells)) - {None}
        if known:
            known |= {one_slip_from(cell, ("name", "arm")) for cell in cells[:256]} - {None}
        if known & {"id", "name"} and known & {"arm", "profile"}:
            return len(known), i
    return None


def _from_header(content: str | bytes, sheet: str | None) -> list[Row]:
    """The rows from the header on, of the reading whose header names the most fields."""
    found: list[tuple[int, str, list[Row]]] = []
    unreadable = []
    for name, rows in sheets.tables(content, sheet):
        if isinstance(rows, Fault):
            unreadable.append(rows)
        elif header := _header_row(rows):
            found.append((header[0], name, rows[header[1] :]))
    if not found:
        raise BadScenario(*unreadable[:1] or [Fault("import.no-header")])
    if len(names := [name for _, name, _ in found if name]) > 1:
        raise BadScenario(Fault("import.which-sheet", {"sheets": names}))
    return max(found, key=lambda reading: reading[0])[2]


def _read_header(table: UnitTable, line: int, header: list[str], body: list[Row]) -> None:
    """Match headings to fields. An unknown one is kept under `x-`, unless it looks like a typo."""
    columns = _columns(header)
    while not header[len(columns) - 1]:
        columns.pop()
    absent = tuple(key for key in FIELDS if key not in columns)
    for i, (key, cell) in enumerate(zip(columns, header, strict=False)):
        if isinstance(cell, Unreadable):
            table.fault(cell.code, line, cell=cell_name(line, i), word=cell)
        elif key in table.keys:
            table.fault("import.column-twice", line, key=key, word=cell)
        elif not key and not is_extension(cell) and one_slip_from(cell, absent):
            table.fault("import.column-misspelt", line, word=cell, guess=suggestion(cell, absent))
        elif not key:
            key = cell if is_extension(cell) else f"x-{slug(cell[:60]) or i + 1}"
            key = f"{key}-{i + 1}" if key in table.keys else key
            used = (n for n, cells in body if i < len(cells) and not _is_blank(cells[i]))
            if isinstance(cell, Merged) and (first := next(used, None)):
                table.fault("import.merged-heading", first, cell=cell_name(first, i))
            elif not is_extension(cell) and any(used):
                near = suggestion(cell, absent)
                data = {"word": cell[:80] or cell_name(line, i), "key": key, "guess": near}
                table.notes.append(Message(f"import.column-{'near' if near else 'kept'}", data))
        table.keys.append(key or "")


def _read_row(table: UnitTable, line: int, cells: list[str], filled: list[str]) -> None:
    pairs = zip(table.keys, cells, strict=False)
    entry = {key: cell for key, cell in pairs if not _is_blank(cell)}
    above = table.entries[-1][1] if table.entries else {}
    for key, cell in entry.items():
        if sheets.DITTO.fullmatch(cell) and not isinstance(cell, Verbatim):
            if key not in above:
                table.fault("import.ditto", line, key, word=cell)
            entry[key] = above.get(key, cell)
    naming = entry.get("id", entry.get("name"))
    if isinstance(naming, Merged) and naming == above.get("id", above.get("name")):
        _continue_entry(table, line, entry, above)
    elif not {"arm", "profile"} & entry.keys() and _is_a_remark(entry, filled):
        table.notes.append(Message("import.skipped-row", {"line": line, "text": filled[0][:80]}))
    elif any(cells[len(table.keys) :]):
        table.fault("import.long-row", line)
    elif faults := list(_unreadable_cells(table, line, entry)):
        table.faults += faults
    else:
        table.entries.append((line, entry))
        within_limit("pieces", len(table.entries))


def _is_a_remark(entry: dict[str, str], filled: list[str]) -> bool:
    """A subtitle, a total or a comment. A hex or a figure alone is part of some unit."""
    if _TOTAL.fullmatch(filled[0]) or filled[0].startswith("#"):
        return True
    is_figure = not any(map(str.isalpha, filled[0])) and entry.keys() & {*FIELDS} - {"id", "name"}
    return len(filled) == 1 and not is_figure


def _continue_entry(
    table: UnitTable, line: int, entry: dict[str, str], above: dict[str, str]
) -> None:
    """A unit whose name is merged down several rows is one unit."""
    for key, cell in entry.items():
        if isinstance(cell, Merged) or above.get(key) == cell:
            continue
        if key not in above:
            above[key] = cell
        elif is_extension(key):
            above[key] += f" {cell}"
        else:
            table.fault(
                "import.merged-name", line, key, cell=cell_name(line, table.keys.index(key))
            )


def _unreadable_cells(table: UnitTable, line: int, entry: dict[str, str]) -> Iterator[Fault]:
    for key, cell in entry.items():
        code = cell.code if isinstance(cell, Unreadable) else None
        if type(cell) is str and sheets.DATE.fullmatch(cell):
            code = "import.date-cell"
        if code and not is_extension(key):
            data = {"cell": cell_name(line, table.keys.index(key)), "word": cell}
            yield Fault(code, data, key, line)
