"""The scenario with its record, as the text of a file."""

from chargeline.core.data import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import ScenarioRequest


class Request(ScenarioRequest):
    pass


def run(request: Request, caller: Caller) -> Json:
    return {"ok": True, "text": request.game(caller).dumps()}
