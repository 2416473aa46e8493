"""What happened? Replays the record, and rules on every step."""

from dataclasses import replace
from typing import TypeVar

from pydantic import Field

from chargeline.api import Game, Stop
from chargeline.core.errors import Refusal
from chargeline.core.limits import within_limit
from chargeline.core.resolution import Dropped, Resolution
from chargeline.core.routes import Route
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.requests import Request as Plain
from chargeline.service.requests import ScenarioRequest, Told

Answer = TypeVar("Answer", bound=Resolution)


class GivenRoute(Plain):
    steps: list[str]
    side: str | None = Field(None, description="As `pending` gave it. Null for a new route.")


class Request(ScenarioRequest):
    route: GivenRoute | None = Field(
        None, description="Steps that wait at a roll, or at a decision of the other side."
    )

    def follow(self, game: Game, route: Route) -> tuple[Game, Route | None, Dropped | None]:
        """Play `route`.

        If it is refused, a new route raises `Refusal`, and one that waited is dropped.
        """
        try:
            return *game.follow(route, self.manner(game)), None
        except Refusal as refusal:
            if route.side is None:
                raise
            return game, None, Dropped.at(refusal, route)

    def given_route(self, game: Game) -> Route | None:
        if self.route is None:
            return None
        within_limit("steps", len(self.route.steps))
        return Route(tuple(self.route.steps), self.route.side and game.side(self.route.side))

    def resolved(self, answer: Answer, game: Game, refusal: Stop | None) -> Told[Answer]:
        told = self.told(answer, game)
        told["text"] = game.explain(answer, self.lang)
        if refusal:
            told.update(failure(refusal, self.lang))
        return told


def run(request: Request, caller: Caller) -> Told[Resolution]:
    game, refusal = request.replay(caller)
    pending = dropped = None
    if not refusal and (route := request.given_route(game)):
        try:
            game, pending, dropped = request.follow(game, route)
        except Refusal as error:
            refusal = error
    answer = replace(game.resolution(), pending=pending, dropped=dropped)
    return request.resolved(answer, game, refusal)
