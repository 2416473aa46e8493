"""The examples that ship with chargeline: all their titles, or the text of one."""

from pydantic import Field

from chargeline.core.names import fold, unknown
from chargeline.core.rulings import Json
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.text import Voice, examples


class Request(requests.Request):
    name: str | None = Field(None, description="Gives this example's `text`.")


def run(request: Request, caller: Caller) -> Json:
    voice = Voice(request.lang)
    listed = {
        name: {"name": name, "game": game, "title": voice.say(f"examples.{game}.{name}")}
        for name, game in examples.games().items()
    }
    if request.name is None:
        return {"ok": True, "examples": list(listed.values())}
    name = fold(request.name).removesuffix(".yaml")
    if name not in listed:
        raise unknown(request.name, listed, "example")
    return {"ok": True, **listed[name], "text": examples.text(name)}
