"""The examples that ship with chargeline: all their titles, or the text of one."""

from typing import Annotated, TypedDict

from chargeline.core.names import fold, unknown
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, JsonOf
from chargeline.text import Translator, examples


class Request(requests.Request):
    name: Annotated[str | None, Flag("NAME", argument=True, choices=examples.names())] = None


class Example(TypedDict):
    name: str
    game: str
    title: str


class Examples(TypedDict):
    examples: list[Example]


class ExampleFile(Example):
    text: str


def run(request: Request, caller: Caller) -> JsonOf[Examples] | JsonOf[ExampleFile]:
    translator = Translator(request.lang)
    listed = {
        name: Example(name=name, game=game, title=translator.say(f"examples.{game}.{name}"))
        for name, game in examples.games().items()
    }
    if request.name is None:
        return request.json_of(Examples(examples=list(listed.values())))
    name = fold(request.name).removesuffix(".yaml")
    if name not in listed:
        raise unknown(request.name, listed, "example")
    return request.json_of(ExampleFile(**listed[name], text=examples.text(name)))
