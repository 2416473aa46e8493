"""What the shell offers for a flag's value."""

from __future__ import annotations

from pathlib import Path

from click.shell_completion import CompletionItem

from chargeline.cli.flags import Flag
from chargeline.core.errors import ChargelineError
from chargeline.core.names import fold

_PATHS = {"FILE": "file", "OUT": "file", "OLD": "file", "DIR": "dir"}


def completions(flag: Flag, begun: str, file: str | None) -> list[CompletionItem[str]]:
    if flag.value in _PATHS:
        return [CompletionItem(begun, type=_PATHS[flag.value])]
    earlier, comma, last = begun.rpartition(",")
    if flag.choices:
        words = list(flag.choices())
    elif flag.value in ("ID", "ID,...", "LEADER") and file and Path(file).is_file():
        words = _ids(file)
    else:
        words = []
    return [CompletionItem(earlier + comma + w) for w in words if fold(w).startswith(fold(last))]


def _ids(file: str) -> list[str]:
    from chargeline.api import load

    try:
        return list(load(file).resolve()["pieces"])
    except ChargelineError:
        return []
