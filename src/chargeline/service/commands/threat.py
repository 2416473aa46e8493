"""Who can charge this piece, and where would it be safe?"""

from typing import Annotated

from chargeline.core.answers import Threats
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, JsonOf, SearchRequest, Switch


class Request(SearchRequest):
    for_: Annotated[str, Flag("ID")]
    map_only: Switch = False


def run(request: Request, caller: Caller) -> JsonOf[Threats]:
    game = request.game(caller)
    threats = game.threat(request.for_, map_only=request.map_only, **request.search(caller))
    return request.drawn(threats, game)
