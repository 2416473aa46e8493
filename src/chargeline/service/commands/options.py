"""Who can charge whom, how, and why not?"""

from pydantic import Field

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import ScenarioRequest


class Request(ScenarioRequest):
    by: str | None = Field(None, description="Only this charger.")


def run(request: Request, caller: Caller) -> Json:
    game = request.game(caller)
    return request.told({"options": game.options(request.by)}, game)
