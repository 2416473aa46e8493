"""Printing for people. All text passes through here as text, never as markup or control codes."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from chargeline.cli.layout import hang, wrap
from chargeline.cli.streams import printable
from chargeline.text import Translator

_WIDEST = 100
_GAP = 2


class Screen:
    def __init__(self, translator: Translator, stream: TextIO) -> None:
        self.translator = translator
        self.stream = stream
        self.console = Console(file=stream, markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(max(shutil.get_terminal_size().columns, 40), _WIDEST)

    def line(self, *parts: str | tuple[str, str]) -> None:
        """One line, not wrapped. A part may have a style."""
        spans = [(part, "") if isinstance(part, str) else part for part in parts]
        spans = [(printable(text), style) for text, style in spans]
        if not self.console.is_terminal:
            print("".join(text for text, _ in spans).rstrip(), file=self.stream)
            return
        self._print(Text.assemble(*spans), soft_wrap=True)

    def text(self, text: str, style: str = "", indent: int = 0) -> None:
        for line in wrap(text, self.width - indent):
            self.line(" " * indent, (line, style))

    def say(self, code: str, style: str = "", /, **data: Any) -> None:
        self.text(self.translator.say(code, data), style)

    def heading(self, code: str, /, **data: Any) -> None:
        self.line()
        self.say(code, "bold", **data)

    def item(self, label: str, text: str, indent: int, style: str = "cyan") -> None:
        """Print `text` in a column, with `label` hanging to its left."""
        first, *rest = hang(label, text, indent, self.width)
        self.line((first[: len(label)], style), first[len(label) :])
        for line in rest:
            self.line(line)

    def columns(self, items: Sequence[str]) -> None:
        """Short items, down as many columns as fit."""
        cells = [Text(printable(item), overflow="fold") for item in items]
        self._print_indented(Columns(cells, padding=(0, _GAP), column_first=True))

    def table(
        self, headings: Sequence[str], rows: Iterable[Sequence[str]], right: Sequence[int] = ()
    ) -> None:
        """Columns that fit the screen. One with nothing in it is left out."""
        body = list(rows)
        kept = [i for i in range(len(body[0]) if body else 0) if any(row[i] for row in body)]
        table = Table(box=None, show_header=bool(headings), header_style="dim", pad_edge=False)
        for i in kept:
            heading = Text(printable(headings[i]) if headings else "")
            table.add_column(heading, justify="right" if i in right else "left", overflow="fold")
        for row in body:
            table.add_row(*(Text(printable(row[i])) for i in kept))
        self._print_indented(table)

    def _print_indented(self, block: RenderableType) -> None:
        self._print(Padding.indent(block, _GAP), width=self.width)

    def _print(self, block: RenderableType, **how: Any) -> None:
        # Written by us, since rich would answer a closed pipe with exit status 1.
        with self.console.capture() as captured:
            self.console.print(block, **how)
        self.stream.writelines(f"{line.rstrip()}\n" for line in captured.get().splitlines())
