"""Printing for people. All text passes through here as text, never as markup or control codes."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from chargeline.cli.layout import hang, pad, wrap
from chargeline.cli.streams import harmless
from chargeline.text import Voice

_WIDEST = 100
_GAP = 2
_NARROWEST_COLUMN = 8
_SHORTEST_COLUMN = 3


class Screen:
    def __init__(self, voice: Voice, stream: TextIO) -> None:
        self.voice = voice
        self.stream = stream
        self.console = Console(file=stream, markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(max(shutil.get_terminal_size().columns, 40), _WIDEST)

    def line(self, *parts: str | tuple[str, str]) -> None:
        """One line, not wrapped. A part may have a style."""
        spans = [(part, "") if isinstance(part, str) else part for part in parts]
        spans = [(harmless(text), style) for text, style in spans]
        if not self.console.is_terminal:
            print("".join(text for text, _ in spans).rstrip(), file=self.stream)
            return
        # Written by us, since rich would answer a closed pipe with exit status 1.
        with self.console.capture() as captured:
            self.console.print(Text.assemble(*spans), soft_wrap=True)
        self.stream.write(captured.get())

    def text(self, text: str, style: str = "", indent: int = 0) -> None:
        for line in wrap(text, self.width - indent):
            self.line(" " * indent, (line, style))

    def say(self, code: str, style: str = "", /, **data: Any) -> None:
        self.text(self.voice.say(code, data), style)

    def heading(self, code: str, /, **data: Any) -> None:
        self.line()
        self.say(code, "bold", **data)

    def item(self, label: str, text: str, indent: int, style: str = "cyan") -> None:
        """`text` in a column, with `label` hanging to its left."""
        first, *rest = hang(label, text, indent, self.width)
        self.line((first[: len(label)], style), first[len(label) :])
        for line in rest:
            self.line(line)

    def columns(self, items: Sequence[str]) -> None:
        """Short items, down as many columns as fit."""
        items = [harmless(item) for item in items]
        widest = max(map(cell_len, items), default=0) + _GAP
        across = max(1, min(self.width // widest, len(items) // _SHORTEST_COLUMN))
        down = -(-len(items) // across)
        for row in range(down):
            self.line(" " * _GAP, "".join(pad(item, widest) for item in items[row::down]).rstrip())

    def table(
        self, headings: Sequence[str], rows: Iterable[Sequence[str]], right: Sequence[int] = ()
    ) -> None:
        """Columns that fit the screen. One with nothing in it is left out."""
        body = [[harmless(cell) for cell in row] for row in rows]
        kept = [i for i in range(len(body[0]) if body else 0) if any(row[i] for row in body)]
        grid = [list(headings), *body] if headings else body
        widths = {i: max(cell_len(row[i]) for row in grid) for i in kept}
        while sum(widths.values()) + _GAP * len(kept) > self.width:
            widest = max(widths, key=lambda i: widths[i])
            if widths[widest] <= _NARROWEST_COLUMN:
                break
            widths[widest] -= 1
        for row in grid:
            cells = {i: wrap(row[i], widths[i]) for i in kept}
            for depth in range(max(map(len, cells.values()), default=0)):
                texts = {i: "".join(cells[i][depth : depth + 1]) for i in kept}
                line = "".join(" " * _GAP + _fit(texts[i], widths[i], i in right) for i in kept)
                self.line((line.rstrip(), "dim" if headings and row is grid[0] else ""))


def _fit(text: str, width: int, to_right: bool) -> str:
    return " " * (width - cell_len(text)) + text if to_right else pad(text, width)
