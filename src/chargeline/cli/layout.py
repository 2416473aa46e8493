"""Wrapping by terminal cells. Japanese has no spaces, and its characters are two cells wide."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells

from chargeline.cli.streams import harmless

# Alphabets and signs. The rest counts as wide: listing that would be slow to compile.
_NARROW = "!-\u06ff\u1e00-\u23ff"
# A line may break at a space or beside a wide character, but not just inside a bracket, nor
# before punctuation or a small kana.
_TRAILING = "、。，．・：；？！」』）)?!:ーっゃゅょァィゥェォッャュョ"
_PIECE = re.compile(rf"[「『（(]*(?:[{_NARROW}]+|[^ ])[{_TRAILING}]* *| +")


def wrap(text: str, width: int) -> list[str]:
    """Harmless lines of at most `width` cells."""
    lines, line = [], ""
    for piece in _pieces(harmless(text), max(width, 2)):
        if line and cell_len(line + piece.rstrip()) > width:
            lines.append(line.rstrip())
            line = ""
        line += piece
    return [*lines, line.rstrip()]


def _pieces(text: str, width: int) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        yield from chop_cells(piece, width) if cell_len(piece.rstrip()) > width else (piece,)


def pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def hang(label: str, text: str, indent: int, width: int) -> list[str]:
    """`text` in a column `indent` cells in. A `label` too long for its place runs into it."""
    label = harmless(label)
    head, tail = label[:indent], label[indent:]
    if cell_len(label) >= indent:
        text = f"{tail} {text}"
    first, *rest = wrap(text, width - indent)
    return [(pad(head, indent) + first).rstrip(), *(" " * indent + line for line in rest)]
