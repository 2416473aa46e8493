"""Where a game is kept as it is played, so that no way of leaving can lose a step."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from chargeline.api import Game, locating_errors
from chargeline.cli import mail
from chargeline.core.errors import InputError
from chargeline.files import disk, saving

_PLAYED = re.compile(r"\.played(-\d+)?$")


class Autosave:
    """Writes the game after every step, and only over bytes that it read or wrote itself.

    Until the player names a file it uses one beside the file that he opened: `NAME.played.yaml`,
    or by email `NAME.2-SIDE.yaml`. `path` is None until the game is in one.
    """

    def __init__(self, game: Game, opened: Path, content: bytes | None, side: str | None) -> None:
        self.opened, self._side = opened, side
        self._has_own_file = side is None and content is not None
        self.path = opened if self._has_own_file and _PLAYED.search(opened.stem) else None
        self.has_written = False
        self._is_draft = False
        self._kept = game.record
        # What each file held when we last read or wrote it, by its real path.
        self._seen = {} if content is None else {os.path.realpath(opened): content}

    @property
    def home(self) -> Path | None:
        """The file that `save` writes when it is given no name."""
        return (
            self.opened if self._has_own_file and (self._is_draft or not self.path) else self.path
        )

    def is_behind(self, game: Game) -> bool:
        return game.record != self._kept

    def keep(self, game: Game) -> Path | None:
        """Write the game to disk.

        If another program has changed its file, the game moves to a new one and the old is
        returned.
        """
        changed = self.path if self.has_written and not self._is_intact() else None
        if not (changed or self.is_behind(game)):
            return None
        if left := self.path:
            with suppress(disk.Occupied):
                self._write(game, left, lambda found: found == self._seen_in(left))
                return None
        self.claim(game)
        return left

    def claim(self, game: Game) -> None:
        """Keep the game under the first free name beside the file that was opened."""
        names = mail.replies(self.opened, self._side) if self._side else _drafts(self.opened)
        for path in (path for path in names if not os.path.lexists(path)):
            with suppress(disk.Occupied):
                self._write(game, path, disk.nothing)
                self._is_draft = True
                return

    def move(self, game: Game, path: Path, force: bool = False) -> None:
        """Save to `path`, and keep the game there from now on. Raises `Occupied` unless `force`."""
        draft = self.path if self._is_draft else None
        content = saving.file_content(game.scenario, path, game.record)

        def replaces(found: bytes) -> bool:
            if force or found in (b"", self._seen_in(path)):
                return True
            is_known = self._seen_in(path) is not None
            return not is_known and saving.continues(content, found, disk.folder_of(path))

        self._write(game, path, replaces)
        self._is_draft = False
        if draft and not disk.same_file(draft, path):
            disk.remove(draft, self._seen.pop(os.path.realpath(draft)))

    def earlier_game(self) -> Path | None:
        """The latest autosave of an earlier game from the same file, if there is one."""
        found = (
            [] if self.path or self._side else [*takewhile(os.path.lexists, _drafts(self.opened))]
        )
        return found[-1] if found else None

    def _write(self, game: Game, path: Path, replaces: disk.Replaces) -> None:
        record = game.record
        with locating_errors(game.scenario):
            content = saving.file_content(game.scenario, path, record)
            disk.write(path, content, replaces)
        self._seen[os.path.realpath(path)] = content
        self.path, self._kept, self.has_written = path, record, True

    def _seen_in(self, path: Path) -> bytes | None:
        return self._seen.get(os.path.realpath(path))

    def _is_intact(self) -> bool:
        assert self.path
        with suppress(InputError):
            # A pipe or a device cannot be read back.
            is_special = self.path.exists() and not self.path.is_file()
            return is_special or disk.read_bytes(self.path) == self._seen_in(self.path)
        return False


def _drafts(opened: Path) -> Iterator[Path]:
    stem = _PLAYED.sub("", opened.stem)
    for number in count(1):
        yield opened.with_stem(f"{stem}.played" + (f"-{number}" if number > 1 else ""))
