"""The names of an email game's files: `NAME.3-SIDE.yaml` is the third, and SIDE sent it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from chargeline import api
from chargeline.core.errors import ChargelineError
from chargeline.core.names import fold
from chargeline.files.comparing import position_changes, record_changes

# A mail program may add ` (1)` to a name that it has saved before.
_MAILED = re.compile(r"(.*)\.(\d{1,6})-([\w-]+)(?: ?\(\d+\))?")


class Name(NamedTuple):
    game: str
    number: int = 0
    sender: str | None = None

    @classmethod
    def of(cls, path: Path) -> Name:
        found = _MAILED.fullmatch(path.stem)
        return cls(found[1], int(found[2]), fold(found[3])) if found else cls(path.stem)

    def is_from(self, side: str) -> bool:
        return self.sender == fold(_in_a_name(side))


def replies(opened: Path, side: str) -> Iterator[Path]:
    """The names that `side`'s reply to `opened` could take, in order.

    They are numbered, since a player needs the file that he sent to check the one that comes back.
    """
    name = Name.of(opened)
    for number in count(name.number + 1):
        yield opened.with_stem(f"{name.game}.{number}-{_in_a_name(side)}")


def sender(reply: Path, sent: Path, sides: Sequence[str]) -> str | None:
    """Who sent `reply`, if either file's name says."""
    named = [side for side in sides if Name.of(reply).is_from(side)]
    others = [side for side in sides if not Name.of(sent).is_from(side)]
    return named[0] if named else others[0] if len(others) == 1 < len(sides) else None


def last_sent(reply: Path, game: api.Game, side: str) -> Path | None:
    """The file of `side`'s, in the same folder, that `reply` answers."""
    name = Name.of(reply)
    if name.is_from(side):
        return None
    ours = _sent_by(side, reply.parent)
    for path, sent in ours:
        if sent.game == name.game and sent.number < name.number:
            return path
    # The reply was renamed, so only its record can say what it answers.
    return next((path for path, _ in ours if _continues(game, _opened(path))), None)


def rolled_in(opened: Path, game: api.Game, side: str) -> Path | None:
    """A later file of `side`'s, in the same folder, in which dice were rolled after `game`."""
    name = Name.of(opened)
    for path, sent in _sent_by(side, opened.parent):
        later = _opened(path) if sent.game == name.game and sent.number > name.number else None
        if later and later.moment.dice > game.moment.dice and _continues(later, game):
            return path
    return None


def _sent_by(side: str, folder: Path) -> list[tuple[Path, Name]]:
    """The files in `folder` that `side` sent, latest first."""
    named = ((path, Name.of(path)) for path in folder.glob("*.*-*.*") if path.is_file())
    return sorted((one for one in named if one[1].is_from(side)), key=lambda one: -one[1].number)


def _opened(path: Path) -> api.Game | None:
    with suppress(ChargelineError):
        return api.load(path)
    return None


def _continues(later: api.Game, earlier: api.Game | None) -> bool:
    return earlier is not None and not (
        any(position_changes(earlier.scenario, later.scenario))
        or any(record_changes(earlier.record, later.record))
    )


def _in_a_name(side: str) -> str:
    return re.sub(r"[^\w-]", "_", side)
