"""What happened? Replays the record, and rules on every step."""

from chargeline.core.resolution import Resolution
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.requests import ScenarioRequest, Told


class Request(ScenarioRequest):
    pass


def run(request: Request, caller: Caller) -> Told[Resolution]:
    game, refusal = request.replay(caller)
    resolution = game.resolution()
    answer = request.told(resolution, game)
    answer["text"] = game.explain(resolution, request.lang)
    if refusal:
        answer.update(failure(refusal, request.lang))
    return answer
