"""Questions that need no board: a few statistics become a position, and `odds` answers it."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from chargeline.api import locating_errors
from chargeline.calculator.answer import Quick
from chargeline.core.budget import Progress
from chargeline.core.names import fold, unknown
from chargeline.games import GAMES

__all__ = ["Quick", "form_of", "quick"]


def form_of(game: str) -> Any:
    """A game's quick form: its `FIELDS`, and `ask`, which answers them."""
    if fold(game) not in GAMES:
        raise unknown(game, GAMES, "value")
    return import_module(f"chargeline.calculator.{fold(game)}")


def quick(
    game: str, /, *, effort: float = 1, progress: Progress | None = None, **flags: Any
) -> Quick:
    """The odds from statistics alone. The keywords are the flags of `chargeline quick GAME`.

    Write `_` for a flag's `-`, and `def_` for `--def`. Give a repeated flag as a list.
    """
    from chargeline.calculator.fields import read_flags

    with locating_errors():
        form = form_of(game)
        given = {name.rstrip("_").replace("_", "-"): value for name, value in flags.items()}
        answer: Quick = form.ask(read_flags(form.FIELDS, given), effort, progress)
    return answer
