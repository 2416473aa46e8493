"""The examples that ship with chargeline: all their titles, or the text of one."""

from pathlib import Path

from pydantic import Field

from chargeline.core.names import fold, unknown
from chargeline.core.rulings import Json
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.text import ENGLISH, Voice
from chargeline.text.catalogue import topic
from chargeline.text.reference import GAMES

_PACKAGE = Path(__file__).parents[2]
# A wheel holds them in the package. A checkout keeps them at its top, where people look.
_FOLDERS = (_PACKAGE / "examples", _PACKAGE.parents[1] / "examples")


class Request(requests.Request):
    name: str | None = Field(None, description="Gives this example's `text`.")


def _games() -> dict[str, str]:
    """Each example's game, in the order in which they are best read."""
    return {name: game for game in GAMES.values() for name in topic(ENGLISH, f"examples.{game}")}


def names() -> tuple[str, ...]:
    return tuple(_games())


def run(request: Request, caller: Caller) -> Json:
    voice = Voice(request.lang)
    listed = {
        name: {"name": name, "game": game, "title": voice.say(f"examples.{game}.{name}")}
        for name, game in _games().items()
    }
    if request.name is None:
        return {"ok": True, "examples": list(listed.values())}
    name = fold(request.name).removesuffix(".yaml")
    if name not in listed:
        raise unknown(request.name, listed, "example")
    folder = next(filter(Path.is_dir, _FOLDERS))
    return {"ok": True, **listed[name], "text": (folder / f"{name}.yaml").read_text("utf-8")}
