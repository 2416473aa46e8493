"""What happened? Replays the record, and rules on every step."""

from chargeline.core.resolution import Resolution
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.requests import ScenarioRequest, Told


class Request(ScenarioRequest):
    pass


def run(request: Request, caller: Caller) -> Told[Resolution]:
    game, refusal = request.replay(caller)
    answer = request.told(game.resolution(), game)
    if refusal:
        answer.update(failure(refusal, request.lang))
    return answer
