"""Where a game is kept as it is played, so that no way of leaving can lose a step."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from chargeline.api import Game

_PLAYED = re.compile(r"\.played(-\d+)?$")
_MAILED = re.compile(r"\.(\d{1,6})-[\w-]+$")


class Keeper:
    """Writes the game after every step, but over the player's own file only when told to.

    Until then it uses a file beside that one: `NAME.played.yaml`, or by email `NAME.2-SIDE.yaml`.
    """

    def __init__(self, game: Game, opened: Path, named: Path | None, side: str | None) -> None:
        self.opened = opened
        self.path = named or _beside(opened, side)
        self.written = False
        self.is_draft = named is None and self.path != opened
        self._kept = game

    def is_behind(self, game: Game) -> bool:
        return game is not self._kept

    def keep(self, game: Game) -> None:
        if self.is_behind(game):
            game.save(self.path, force=self.written)
            self._kept, self.written = game, True

    def move(self, game: Game, path: Path) -> None:
        """Save to `path`, and keep the game there from now on."""
        game.save(path, force=True)
        if not same_file(path, self.path):
            if self.is_draft and self.written:
                self.path.unlink(missing_ok=True)
            self.path = path
        self._kept, self.written, self.is_draft = game, True, False


def same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def earlier_game(opened: Path) -> Path | None:
    """The last game that was played from this file and left beside it."""
    found = None
    for path in _drafts(opened):
        if not os.path.lexists(path):
            break
        found = path
    return found


def _beside(opened: Path, side: str | None) -> Path:
    if side is None and _PLAYED.search(opened.stem):
        return opened
    paths = _drafts(opened) if side is None else _replies(opened, side)
    return next(path for path in paths if not os.path.lexists(path))


def _drafts(opened: Path) -> Iterator[Path]:
    for number in count(1):
        yield opened.with_stem(f"{opened.stem}.played" + (f"-{number}" if number > 1 else ""))


def _replies(opened: Path, side: str) -> Iterator[Path]:
    """Numbered, since each player needs the file that he sent to check the one that comes back."""
    last = _MAILED.search(opened.stem)
    stem, sender = _MAILED.sub("", opened.stem), re.sub(r"[^\w-]", "_", side)
    for number in count(int(last[1]) + 1 if last else 1):
        yield opened.with_stem(f"{stem}.{number}-{sender}")
