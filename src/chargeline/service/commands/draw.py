"""The position and its charges, to scale, as SVG."""

from typing import Annotated, TypedDict

from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, ScenarioRequest, Told


class Request(ScenarioRequest):
    by: Annotated[str | None, Flag("ID")] = None


class Drawing(TypedDict):
    svg: str


def run(request: Request, caller: Caller) -> Told[Drawing]:
    game = request.game(caller)
    options = game.options(request.by) if request.by else None
    return request.told(Drawing(svg=game.draw(options, request.lang)))
