"""The files that a command line names."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import LIMITS

STANDARD = "-"


class Source(NamedTuple):
    """A file's bytes, its name for errors, and the folder of any file that it names."""

    content: bytes
    name: str
    folder: Path


def read(name: str, most: int = LIMITS["file-bytes"]) -> Source:
    """Reads one byte past `most`: enough for the file's reader to refuse it, however long."""
    try:
        if name == STANDARD:
            content = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
            return Source(content, "<stdin>", Path())
        with Path(name).open("rb") as file:
            return Source(file.read(most + 1), name, Path(name).parent)
    except FileNotFoundError:
        raise BadScenario(_not_found(name)) from None
    except IsADirectoryError:
        raise BadScenario(Fault("cli.usage.is-folder", file=name)) from None
    except OSError as error:
        fault = Fault("cli.usage.cannot-read", {"cause": error.strerror}, file=name)
        raise BadScenario(fault) from None


def _not_found(name: str) -> Fault:
    from chargeline.service.commands.examples import names

    if (example := Path(name).stem) in names():
        return Fault("cli.usage.is-example", {"name": example}, file=name)
    return Fault("cli.usage.no-file", file=name)


def write(name: str, content: str | bytes) -> None:
    from chargeline.files import write_atomically

    write_atomically(Path(name), content)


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
