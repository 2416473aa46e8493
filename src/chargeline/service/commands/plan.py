"""What is the best charge, or run of charges?"""

from typing import Annotated

from chargeline.core.answers import Plans
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, Goal, Ids, JsonOf, Leader, SearchRequest


class Request(SearchRequest):
    by: Ids = ""
    target: Annotated[str | None, Flag("ID")] = None
    goal: Goal = None
    with_: Leader = None


def run(request: Request, caller: Caller) -> JsonOf[Plans]:
    game = request.game(caller)
    plans = game.plan(
        by=request.by,
        target=request.target,
        goal=request.goal,
        leader=request.with_,
        **request.search(caller),
    )
    return request.drawn(plans, game)
