"""The odds from statistics alone. Its other keys are the flags of `chargeline quick GAME`."""

from pydantic import ConfigDict, Field

from chargeline.api import explained
from chargeline.boardless import form_of
from chargeline.boardless.fields import read_flags
from chargeline.core.rulings import Json
from chargeline.service.caller import Caller
from chargeline.service.requests import Searching


class Request(Searching):
    model_config = ConfigDict(extra="allow")

    game: str = Field(description="`warmachine` or `bataille`.")
    svg: bool = Field(False, description="Adds `svg`, a chart of the outcomes.")


def run(request: Request, caller: Caller) -> Json:
    with explained():
        form = form_of(request.game)
        flags = read_flags(form.FIELDS, request.model_extra or {})
        quick = form.ask(flags, **request.search(caller))
    told = request.told(quick, quick.game)
    return {**told, "svg": quick.game.draw(quick.odds, request.lang)} if request.svg else told
