"""Spreadsheets in and out: CSV, pasted cells and xlsx."""

from __future__ import annotations

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from chargeline.core.errors import BadScenario, ChargelineError, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import fold
from chargeline.files import archives
from chargeline.files.decoding import decode
from chargeline.files.spellings import pasted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# A row is its line and its cells.
Row = tuple[int, list[str]]

BLANK = re.compile(r"[-–—―ー:]*|n/?a", re.IGNORECASE)
DITTO = re.compile("〃|同上|ditto", re.IGNORECASE)
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(
    rf"\d\d?-({_MONTH})(-\d+)?|({_MONTH})-\d\d|(\d{{4}}年)?\d\d?月\d\d?日"
    r"|(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})( [\d:]+)?",
    re.IGNORECASE,
)
_MOST_COLUMNS = 256
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|N/A|NUM!|NULL!)")
_LINE_BREAK = re.compile("[\t\r\n]+")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Verbatim(str):
    """A cell marked by a leading apostrophe, which means just what it says."""


class Merged(str):
    """A cell that belongs to the one above it, or to the one on its left if it is empty."""


class Unreadable(str):
    """A cell that does not hold what the player typed. `code` is the message that says why."""

    code: str

    @classmethod
    def because(cls, code: str, text: str) -> Unreadable:
        cell = cls(text)
        cell.code = code
        return cell


def is_workbook(content: str | bytes) -> bool:
    return isinstance(content, bytes) and content[:4] in (archives.ZIP_SIGNATURE, _OLD_WORKBOOK)


def cell_name(line: int, column: int) -> str:
    """A cell's name in a spreadsheet, such as `B7`. Columns count from 0."""
    lap, letter = divmod(column, 26)
    return f"{chr(64 + lap) if lap else ''}{chr(65 + letter)}{line}"


def tables(
    content: str | bytes, sheet: str | None = None
) -> Iterator[tuple[str, list[Row] | Fault]]:
    """Each table that the content may be: every sheet by its name, or text by every delimiter."""
    if isinstance(content, bytes) and is_workbook(content):
        within_limit("file-bytes", len(content))
        yield from _workbook(content, sheet)
        return
    text = decode(content)[0].lstrip("\ufeff").rstrip("\x1a\x00")
    for delimiter in "\t,;|，；、":
        if delimiter in text:
            yield "", _delimited(text, delimiter)


def _delimited(text: str, delimiter: str) -> list[Row] | Fault:
    # A cell such as `"Die Hards" 57th` starts with a quotation, and is not itself quoted.
    word = rf'[^"{delimiter}\r\n]++'
    text = re.sub(
        rf'(?<![^{delimiter}\r\n]) *+"({word})"({word})(?!")',
        lambda found: f'"{found[1]}"' if found[2].isspace() else f'"""{found[1]}""{found[2]}"',
        text,
    )
    text = re.sub(rf'(?<=[^"{delimiter}\n]") +(?=[{delimiter}\r\n])', "", text)
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cells):
                rows.append((line, list(map(_cell, cells))))
            line = reader.line_num + 1
    except csv.Error:
        return Fault("file.quote", line=line)
    return rows


def _cell(text: str) -> str:
    if text.startswith("'") and _needs_apostrophe(text[1:]):
        return Verbatim(text[1:])
    text = " ".join(part.strip() for part in _LINE_BREAK.split(pasted(text))).strip()
    if _ERROR.fullmatch(text):
        return Unreadable.because("import.error-cell", text)
    return found[1] if (found := re.fullmatch(r'="([^"]*)"', text)) else text


def _needs_apostrophe(text: str) -> bool:
    """Whether a spreadsheet, or our own reader, would take this text for something else."""
    text = text.lstrip("'")
    special = any(pattern.fullmatch(text) for pattern in (BLANK, DITTO, DATE, _ERROR))
    tidied = _LINE_BREAK.search(text) or text != pasted(text).strip()
    return bool(special or tidied or _FORMULA.match(text))


def _workbook(content: bytes, name: str | None) -> list[tuple[str, list[Row]]]:
    from openpyxl.reader.excel import ExcelReader

    if content.startswith(_OLD_WORKBOOK):
        raise BadScenario(Fault("import.old-workbook"))
    with archives.opened(content) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        within_limit("workbook-bytes", sum(part.file_size for part in archive.infolist()))

        def xml(part: str) -> Element:
            return archives.parse_xml(archives.unpack(archive, part, "workbook-bytes"))

        try:
            # A program that writes formulas without working them out stores 0, and sets this.
            settings = xml("xl/workbook.xml").findall("{*}calcPr")
            stale = any(one.get("fullCalcOnLoad") in ("1", "true") for one in settings)
            reader: Any = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
            reader.read()
            book = reader.wb
            parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            sheets: list[Any] = [s for s in book.worksheets if name or s.sheet_state == "visible"]
            if name and not (sheets := [s for s in sheets if fold(s.title) == fold(name)]):
                known = book.sheetnames
                raise BadScenario(Fault("file.unknown-value", {"word": name, "known": known}))
            by_part = {parts[sheet.title]: sheet for sheet in sheets}
            return [(one.title, _rows(one, xml(part), stale)) for part, one in by_part.items()]
        except ChargelineError:
            raise
        except Exception:
            # A damaged workbook can make openpyxl raise anything at all.
            raise BadScenario(Fault("import.bad-workbook")) from None


def _rows(sheet: Any, xml: Element, stale: bool) -> list[Row]:
    """openpyxl reads the values. Its quick mode tells nothing of formulas and merged cells."""
    from openpyxl.utils import coordinate_to_tuple, range_boundaries

    listed = enumerate(xml.iterfind("{*}sheetData/{*}row"), 1)
    filled = [int(row.get("r", number)) for number, row in listed if any(map(len, row))]
    within_limit("rows", last := max(filled, default=1))
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    lines = sheet.iter_rows(max_row=last, max_col=_MOST_COLUMNS, values_only=True)
    cells = {
        (line, column): _value(value)
        for line, values in enumerate(lines, 1)
        if values.count(None) < len(values)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    for cell in xml.iterfind(".//{*}c"):
        if cell.find("{*}f") is not None:
            stored = cell.findtext("{*}v")
            if (stale and stored == "0") or (not stored and cell.get("t") != "str"):
                place = coordinate_to_tuple(cell.attrib["r"])
                cells[place] = Unreadable.because("import.uncalculated", "=")
    rows: dict[int, list[str]] = {}
    for (line, column), text in sorted(cells.items()):
        row = rows.setdefault(line, [])
        row += [*[""] * (column - len(row) - 1), text] if column <= _MOST_COLUMNS else []
    merged = 0
    for area in xml.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = (int(edge or 0) for edge in range_boundaries(area.attrib["ref"]))
        right, bottom = min(right, _MOST_COLUMNS), min(bottom, last)
        if (text := cells.get((top, left), "")) and left <= right:
            within_limit("merged-cells", merged := merged + (bottom - top + 1) * (right - left + 1))
            for line in rows.keys() & range(top, bottom + 1):
                row = rows[line]
                row += [""] * (right - len(row))
                row[left:right] = [Merged()] * (right - left)
                row[left - 1] = text if line == top else Merged(text)
    return list(rows.items())


def _value(value: Any) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable.because("import.date-cell", str(value).removesuffix(" 00:00:00"))
    return f"{value:.15g}" if isinstance(value, float) else _cell(unescape(str(value)))


def to_csv(rows: Sequence[Sequence[Any]], delimiter: str = ",") -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([_marked(cell) for cell in row] for row in rows)
    return out.getvalue()


def _marked(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    text = _CONTROL.sub("", cell)
    return f"'{text}" if text and _needs_apostrophe(text) else text


def to_xlsx(rows: Sequence[Sequence[Any]]) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "units", "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                # Stored as text, a formula needs no apostrophe to stop it from running.
                safe = _cell(value) == value and _FORMULA.match(value) and value.strip("-:")
                cell = sheet.cell(
                    number, column, _CONTROL.sub("", value) if safe else _marked(value)
                )
                cell.data_type, cell.number_format = "s", "@"
            else:
                sheet.cell(number, column, value)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
