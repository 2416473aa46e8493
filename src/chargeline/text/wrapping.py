"""Breaking lines. Japanese has no spaces, and its characters are twice as wide."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

# Alphabets and signs. The rest counts as wide: listing that would be slow to compile.
_NARROW = "!-\u06ff\u1e00-\u23ff"
# A line may break at a space or beside a wide character, but not just inside a bracket, nor
# before punctuation or a small kana. A katakana word stays whole, and with its number: 3インチ.
_TRAILING = "、。，．・：；？！」』）)?!:;,.ーっゃゅょ"
_PIECE = re.compile(rf"[「『（(]*(?:[0-9.]*[ァ-ヺー]+|[{_NARROW}]+|[^ ])[{_TRAILING}]* *| +")

Measure = Callable[[str], float]


def wrap(text: str, width: float, measure: Measure) -> list[str]:
    """Lines that `measure` at most `width`."""
    lines, line = [], ""
    for piece in _pieces(text, width, measure):
        if line and measure(line + piece.rstrip()) > width:
            lines.append(line.rstrip())
            line = ""
        line += piece
    return [*lines, line.rstrip()]


def _pieces(text: str, width: float, measure: Measure) -> Iterator[str]:
    """What must stay on one line. A word too long for any line may break anywhere."""
    for piece in _PIECE.findall(text):
        yield from piece if measure(piece.rstrip()) > width else (piece,)
