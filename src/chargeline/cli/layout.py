"""Text in terminal cells."""

from __future__ import annotations

from rich.cells import cell_len

from chargeline.cli.streams import printable
from chargeline.text import wrapping


def wrap(text: str, width: int) -> list[str]:
    """Printable lines of at most `width` cells."""
    return wrapping.wrap(printable(text), width, cell_len)


def pad(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def hang(label: str, text: str, indent: int, width: int) -> list[str]:
    """Wrap `text` in a column `indent` cells in, after `label`. A long label pushes it along."""
    label = printable(label)
    head, tail = label[:indent], label[indent:]
    if cell_len(label) >= indent:
        text = f"{tail} {text}"
    first, *rest = wrap(text, width - indent)
    return [(pad(head, indent) + first).rstrip(), *(" " * indent + line for line in rest)]
