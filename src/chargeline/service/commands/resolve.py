"""What happened? Replays the record, and rules on every step."""

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.door import failure
from chargeline.service.requests import ScenarioRequest


class Request(ScenarioRequest):
    pass


def run(request: Request, caller: Caller) -> Json:
    game, refusal = request.replay(caller)
    answer = game.resolve(request.lang)
    return {**answer, **failure(refusal, request.lang)} if refusal else answer
