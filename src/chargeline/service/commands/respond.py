"""chargeline plays one side: it decides, rolls and charges until it is another's turn."""

from dataclasses import dataclass, fields, replace

from pydantic import Field

from chargeline.core.resolution import Resolution
from chargeline.opponent.player import Move
from chargeline.service.caller import Caller
from chargeline.service.commands import resolve
from chargeline.service.requests import BudgetedRequest, Goal, JsonOf


class Request(resolve.Request, BudgetedRequest):
    side: str = Field(description="The side that chargeline plays. `seed` rolls only its dice.")
    goal: Goal = None

    @property
    def rolling_seed(self) -> None:
        return None


@dataclass(frozen=True, slots=True)
class Response(Resolution):
    """The answer of `resolve` after the opponent's `moves`, and as much of `route` as fits."""

    moves: tuple[Move, ...] = ()


def run(request: Request, caller: Caller) -> JsonOf[Response]:
    game = request.game(caller)
    pending, dropped = request.given_route(game), None
    moves: list[Move] = []
    length = -1
    while length != game.moment.length:
        length = game.moment.length
        if pending:
            game, pending, dropped = request.follow(game, pending)
        game, made = game.respond(
            request.side, seed=request.seed, goal=request.goal, **request.search(caller)
        )
        moves += made
        if not pending:
            break
    resolution = replace(game.resolution(), pending=pending, dropped=dropped)
    parts = {one.name: getattr(resolution, one.name) for one in fields(resolution)}
    result = request.resolved(Response(**parts, moves=tuple(moves)), game, None)
    translator = game.translator(request.lang)
    if moves:
        said = translator.say("opponent.played", steps="; ".join(move.step for move in moves))
        result["text"] = translator.sentences([said, result["text"]])
    return result
