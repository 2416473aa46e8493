"""The examples: their files, and their titles in `LANG/examples/GAME.toml`."""

from __future__ import annotations

from pathlib import Path

from chargeline.text.catalogue import ENGLISH, topic

_PACKAGE = Path(__file__).parents[1]
_IN_WHEEL = _PACKAGE / "examples"
# A checkout keeps them at its top, where people look.
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "examples"


def games() -> dict[str, str]:
    """Each example's game, by its name, in the order in which they are best read."""
    return {
        name: game
        for game in ("warmachine", "bataille")
        for name in topic(ENGLISH, f"examples.{game}")
    }


def names() -> tuple[str, ...]:
    return tuple(games())


def text(name: str) -> str:
    return (FOLDER / f"{name}.yaml").read_text("utf-8")
