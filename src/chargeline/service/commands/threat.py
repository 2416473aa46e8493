"""Who can charge this piece, and where would it be safe?"""

from typing import Annotated

from chargeline.core.answers import Threats
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, SearchRequest, Told


class Request(SearchRequest):
    for_: Annotated[str, Flag("ID")]


def run(request: Request, caller: Caller) -> Told[Threats]:
    game = request.game(caller)
    return request.drawn(game.threat(request.for_, **request.search(caller)), game)
