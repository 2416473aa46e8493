"""The position and its charges, to scale, as SVG."""

from pydantic import Field

from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import ScenarioRequest


class Request(ScenarioRequest):
    by: str | None = Field(None, description="Shows this charger's lanes or routes.")


def run(request: Request, caller: Caller) -> Json:
    game = request.game(caller)
    options = game.options(request.by) if request.by else None
    return {"ok": True, "svg": game.draw(options, request.lang)}
