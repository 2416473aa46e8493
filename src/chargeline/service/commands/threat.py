"""Who can charge this piece, and where would it be safe?"""

from pydantic import Field

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import SearchRequest


class Request(SearchRequest):
    for_: str = Field(description="The piece that may be charged.")


def run(request: Request, caller: Caller) -> Json:
    game = request.game(caller)
    return request.drawn(game.threat(request.for_, **request.search(caller)), game)
