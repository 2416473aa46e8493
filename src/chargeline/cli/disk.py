"""The files that a command line names."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from chargeline.cli.call import Call, Source
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import LIMITS
from chargeline.core.names import fold
from chargeline.files import Scenario, disk, read_scenario
from chargeline.service.flags import Option
from chargeline.text import examples

STANDARD = "-"
FORCE = Option("force")


def read(name: str, limit: str = "file-bytes") -> Source:
    if name == STANDARD:
        # One byte past the limit is enough for the reader to refuse it, however long it is.
        content = sys.stdin.buffer.read(LIMITS[limit] + 1) if sys.stdin else b""
        return Source(content, "<stdin>", Path())
    path = Path(name)
    if not os.path.lexists(path) and path.stem in examples.names():
        raise BadScenario(Fault("cli.usage.is-example", {"name": path.stem}, file=name))
    return Source(disk.read_bytes(path, limit), name, disk.folder_of(path))


def scenario_in(source: Source, call: Call, flags: Json) -> Scenario:
    content, name, folder = source
    encoding = flags.get("encoding")
    return read_scenario(content, file=name, folder=folder, encoding=encoding, lang=call.lang)


def write_document(
    call: Call, name: str, text: str, *, force: bool = False, edited: Source | None = None
) -> None:
    """Write a scenario, a chart or profiles. `edited` is the file that `text` was made from."""
    from chargeline.files.saving import continues

    def replaces(found: bytes) -> bool:
        if edited and found == edited.content and disk.same_file(name, edited.name):
            return True
        return continues(text.encode(), found, disk.folder_of(Path(name)))

    def write(force: bool) -> None:
        disk.write(Path(name), text, disk.anything if force else replaces)

    write_or_ask(call, name, write, force)


def write_or_ask(call: Call, name: str, write: Callable[[bool], None], force: bool) -> None:
    """Call `write(force)`. If other work is in the way, a player at a terminal is asked."""
    try:
        write(force)
    except disk.Occupied:
        if call.as_json or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            raise
        call.tell("cli.usage.replace", file=name)
        if not is_yes(sys.stdin.readline()):
            raise
        write(True)


def is_yes(answer: str) -> bool:
    return fold(answer.strip()) in ("y", "yes", "はい")


def write_output(name: str, content: str | bytes, inputs: Iterable[str]) -> None:
    """Write a picture or a table. It can be made again, so it replaces any file but an input."""
    if any(disk.same_file(name, one) for one in inputs):
        raise BadScenario(Fault("cli.usage.is-input", file=name))
    disk.write(Path(name), content, disk.anything)


def check_picture(name: str | None) -> None:
    """Refuse a file name that is not a picture's. Call it before any long search."""
    if name not in (None, STANDARD) and Path(name or "").suffix.lower() not in (".svg", ".png"):
        raise BadScenario(Fault("cli.usage.not-a-picture", file=name))


def write_picture(name: str, svg: str, inputs: Iterable[str]) -> None:
    if Path(name).suffix.lower() == ".png":
        from chargeline.drawing import png

        write_output(name, png(svg), inputs)
    else:
        write_output(name, svg, inputs)
