"""Spreadsheets in and out: CSV, pasted cells and xlsx."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from chargeline.core.errors import BadScenario, ChargelineError, Fault, TooLarge
from chargeline.core.limits import within_limit
from chargeline.core.names import fold
from chargeline.files.document import plain_lines, to_text

# A row is its line and its cells.
Row = tuple[int, list[str]]

_MOST_UNPACKED = 4 << 20
_MOST_ROWS = 20_000
_MOST_COLUMNS = 256
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|[\t\r]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def readings(
    content: str | bytes, sheet: str | None = None
) -> Iterator[tuple[str, list[Row] | Fault]]:
    """Each table that the content may be: every sheet by its name, or text by every delimiter."""
    within_limit("file-bytes", len(content))
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        yield from _workbook(content, sheet)
        return
    if isinstance(content, bytes) and content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadScenario(Fault("import.old-workbook"))
    text = plain_lines(to_text(content)[0])
    for delimiter in "\t,;|，；、":
        if delimiter in text:
            yield "", _delimited(text, delimiter)


def _delimited(text: str, delimiter: str) -> list[Row] | Fault:
    text = re.sub(rf'(?<=[^"{delimiter}\n]") +(?=[{delimiter}\n])', "", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cells):
                rows.append((line, [_unguarded(cell.strip()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        return Fault("file.quote", line=line)
    return rows


def _unguarded(cell: str) -> str:
    if found := re.fullmatch(r'="([^"]*)"', cell):
        return found[1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell


def _workbook(content: bytes, name: str | None) -> list[tuple[str, list[Row] | Fault]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            parts = _unpacked(archive)
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets: list[Any] = [s for s in book.worksheets if name or s.sheet_state == "visible"]
            if name and not (sheets := [s for s in sheets if fold(s.title) == fold(name)]):
                known = book.sheetnames
                raise BadScenario(Fault("file.unknown-value", {"word": name, "known": known}))
            if len({sheet._worksheet_path for sheet in sheets}) < len(sheets):
                raise ValueError("sheets share a part")
            return [(s.title, _cells(s, parts[s._worksheet_path])) for s in sheets]
    except ChargelineError:
        raise
    except Exception:
        # A damaged workbook can make openpyxl raise anything at all.
        raise BadScenario(Fault("import.bad-workbook")) from None


def _unpacked(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Every part, if together they are small. No part is read past the size that it claims."""
    size = sum(part.file_size for part in archive.infolist())
    if size > _MOST_UNPACKED:
        raise TooLarge(Fault("import.large-workbook", {"most": _MOST_UNPACKED >> 20}))
    parts = {}
    for part in archive.infolist():
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no spreadsheet packs a part in this way")
        with archive.open(part) as stream:
            parts[part.filename] = stream.read(part.file_size)
            if b"<!ENTITY" in parts[part.filename].replace(b"\0", b""):
                raise ValueError("an entity can expand without end")
    return parts


def _cells(sheet: Any, xml: bytes) -> list[Row] | Fault:
    from openpyxl.utils import range_boundaries

    if found := _UNCALCULATED.search(xml):
        return Fault("import.uncalculated", {"cell": found[1].decode(), "sheet": sheet.title})
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    lines = list(islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _MOST_ROWS + 1))
    if len(lines) > _MOST_ROWS:
        raise TooLarge(Fault("import.long-sheet", {"most": _MOST_ROWS, "sheet": sheet.title}))
    rows = {
        number: [_text(cell) for cell in cells]
        for number, cells in enumerate(lines, 1)
        if cells.count(None) < len(cells)
    }
    within_limit("steps", len(rows))
    # A cell merged down several rows holds for each of them.
    for merged in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml)[:2000]:
        column, top, right, bottom = (int(edge or 0) for edge in range_boundaries(merged.decode()))
        if column == right <= _MOST_COLUMNS and top in rows:
            for number in range(top + 1, min(bottom, top + 500) + 1):
                if number in rows:
                    rows[number][column - 1] = rows[top][column - 1]
    return list(rows.items())


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if cell is None else str(cell).strip()


def to_csv(rows: Sequence[Sequence[Any]], delimiter: str = ",") -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    return out.getvalue()


def _guarded(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    text = _CONTROL.sub("", cell)
    return f"'{text}" if _FORMULA.match(text) else text


def to_xlsx(rows: Sequence[Sequence[Any]]) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "units", "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(number, column, _CONTROL.sub("", value))
                cell.data_type, cell.number_format = "s", "@"
            else:
                sheet.cell(number, column, value)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
