"""What are the exact chances, and what is each choice worth?"""

from pydantic import Field

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import Ids, SearchRequest


class Request(SearchRequest):
    target: str
    by: Ids = ""
    goal: str | None = Field(
        None, description="`destroy` or `damage`; `break`, `trade` or `disorder`."
    )
    route: str | None = Field(None, description="La Bataille: `HEX[/FACING] …`.")
    with_: str | None = Field(None, description="La Bataille: the leader who goes along.")


def run(request: Request, caller: Caller) -> Json:
    game = request.game(caller)
    odds = game.odds(
        target=request.target,
        by=request.by,
        goal=request.goal,
        route=request.route,
        leader=request.with_,
        **request.search(caller),
    )
    return request.drawn(odds, game)
