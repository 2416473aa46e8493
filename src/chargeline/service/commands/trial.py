"""For the web table: what some steps would do, without playing them."""

from __future__ import annotations

from pydantic import Field

from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import Preview, TableRequest, preview


class Request(TableRequest):
    route: list[str]
    partly: bool = Field(False, description="A step that is refused only ends the route.")


class Trial(Preview):
    rulings: list[Message]


def run(request: Request, caller: Caller) -> JsonOf[Trial]:
    within_limit("steps", len(request.route))
    game = request.game()
    previewed, after, error = preview(game, request.route)
    if error and not request.partly:
        raise error
    moments = after.moment.history(game.moment.length)
    rulings = [Message(one.code, one.data) for moment in moments for one in moment.rulings]
    return request.json_of(Trial(**previewed, rulings=rulings), game)
