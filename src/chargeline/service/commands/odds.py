"""What are the exact chances, and what is each choice worth?"""

from typing import Annotated

from chargeline.core.answers import Odds
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, Goal, Ids, JsonOf, Leader, SearchRequest


class Request(SearchRequest):
    target: Annotated[str, Flag("ID")]
    by: Ids = ""
    goal: Goal = None
    route: Annotated[str | None, Flag("HEXES")] = None
    with_: Leader = None


def run(request: Request, caller: Caller) -> JsonOf[Odds]:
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
