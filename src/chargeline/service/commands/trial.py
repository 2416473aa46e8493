"""For the web table: what some steps would do, without playing them."""

from __future__ import annotations

from pydantic import Field

from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.service.caller import Caller
from chargeline.service.requests import Told
from chargeline.service.tabletop import Rehearsal, TableRequest, rehearse


class Request(TableRequest):
    route: list[str]
    partly: bool = Field(False, description="A step that is refused only ends the route.")


class Trial(Rehearsal):
    rulings: list[Message]


def run(request: Request, caller: Caller) -> Told[Trial]:
    within_limit("steps", len(request.route))
    game = request.game()
    rehearsal, after, error = rehearse(game, request.route)
    if error and not request.partly:
        raise error
    moments = after.moment.history(game.moment.length)
    rulings = [Message(one.code, one.data) for moment in moments for one in moment.rulings]
    return request.told(Trial(**rehearsal, rulings=rulings), game)
