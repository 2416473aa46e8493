"""The files that a command line names."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import NamedTuple

from chargeline import files
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import LIMITS
from chargeline.text import examples

STANDARD = "-"


class Source(NamedTuple):
    """A file's bytes, its name for errors, and the folder of any file that it names."""

    content: bytes
    name: str
    folder: Path


def read(name: str) -> Source:
    if name == STANDARD:
        # One byte past the limit is enough for the reader to refuse it, however long it is.
        content = sys.stdin.buffer.read(LIMITS["file-bytes"] + 1) if sys.stdin else b""
        return Source(content, "<stdin>", Path())
    path = Path(name)
    if not os.path.lexists(path) and path.stem in examples.names():
        raise BadScenario(Fault("cli.usage.is-example", {"name": path.stem}, file=name))
    return Source(files.read_bytes(path), name, path.parent)


def write(name: str, content: str | bytes) -> None:
    files.write_atomically(Path(name), content)


def check_picture(name: str | None) -> None:
    """Refuse a name that is no picture's before a long search, and before it is overwritten."""
    if name not in (None, STANDARD) and Path(name or "").suffix.lower() not in (".svg", ".png"):
        raise BadScenario(Fault("cli.usage.not-a-picture", file=name))


def write_picture(name: str, svg: str) -> None:
    if Path(name).suffix.lower() == ".png":
        from chargeline.drawing import png

        write(name, png(svg))
    else:
        write(name, svg)
