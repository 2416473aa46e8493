"""What is the best charge, or run of charges?"""

from pydantic import Field

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import Ids, SearchRequest


class Request(SearchRequest):
    by: Ids = ""
    target: str | None = None
    goal: str | None = Field(
        None, description="`destroy` or `damage`; `break`, `trade` or `disorder`."
    )
    with_: str | None = Field(None, description="La Bataille: the leader who goes along.")


def run(request: Request, caller: Caller) -> Json:
    game = request.game(caller)
    plans = game.plan(
        by=request.by,
        target=request.target,
        goal=request.goal,
        leader=request.with_,
        **request.search(caller),
    )
    return request.drawn(plans, game)
