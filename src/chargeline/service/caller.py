"""What a caller may do, such as read files. A request cannot set any of it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from chargeline.core.budget import Progress


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking.

    `file` names the scenario in errors. With no `folder`, no file that it names is read.
    """

    file: str | None = None
    folder: Path | None = None
    most_effort: float | None = None
    progress: Progress | None = None


UNTRUSTED = Caller()
