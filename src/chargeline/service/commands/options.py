"""Who can charge whom, how, and why not?"""

from typing import Annotated, TypedDict

from chargeline.core.answers import Option
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, ScenarioRequest, Searching, Told


class Request(ScenarioRequest, Searching):
    by: Annotated[str | None, Flag("ID")] = None


class Options(TypedDict):
    options: tuple[Option, ...]
    text: str


def run(request: Request, caller: Caller) -> Told[Options]:
    game = request.game(caller)
    options = game.options(request.by, **request.search(caller))
    return request.told(Options(options=options, text=game.explain(options, request.lang)), game)
