"""Who can charge whom, how, and why not?"""

from typing import Annotated, TypedDict

from chargeline.core.answers import Option
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, ScenarioRequest, Told


class Request(ScenarioRequest):
    by: Annotated[str | None, Flag("ID")] = None


class Options(TypedDict):
    options: tuple[Option, ...]


def run(request: Request, caller: Caller) -> Told[Options]:
    game = request.game(caller)
    return request.told(Options(options=game.options(request.by)), game)
