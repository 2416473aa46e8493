"""What happened? Replays the record, and rules on every step."""

from dataclasses import replace
from typing import TypeVar

from pydantic import Field

from chargeline.api import Game, ReplayError
from chargeline.core.errors import Refusal
from chargeline.core.limits import within_limit
from chargeline.core.resolution import Dropped, Resolution
from chargeline.core.routes import Route
from chargeline.service.caller import Caller
from chargeline.service.dispatch import failure
from chargeline.service.requests import JsonOf, ScenarioRequest
from chargeline.service.requests import Request as Plain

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
            return *game.follow(route, self.mode(game)), None
        except Refusal as refusal:
            if route.side is None:
                raise
            return game, None, Dropped.at(refusal, route)

    def given_route(self, game: Game) -> Route | None:
        if self.route is None:
            return None
        within_limit("steps", len(self.route.steps))
        return Route(tuple(self.route.steps), self.route.side and game.side(self.route.side))

    def resolved(self, answer: Answer, game: Game, refusal: ReplayError | None) -> JsonOf[Answer]:
        result = self.json_of(answer, game)
        result["text"] = game.explain(answer, self.lang)
        if refusal:
            result.update(failure(refusal, self.lang))
        return result


def run(request: Request, caller: Caller) -> JsonOf[Resolution]:
    game, refusal = request.replay(caller)
    pending = dropped = None
    if not refusal and (route := request.given_route(game)):
        try:
            game, pending, dropped = request.follow(game, route)
        except Refusal as error:
            refusal = error
    answer = replace(game.resolution(), pending=pending, dropped=dropped)
    return request.resolved(answer, game, refusal)
