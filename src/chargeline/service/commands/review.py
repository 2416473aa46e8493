"""By how much did each decision of the last charge fall short of the best?"""

from typing import TypedDict

from pydantic import Field

from chargeline.opponent.review import Review
from chargeline.service.caller import Caller
from chargeline.service.requests import BudgetedRequest, Goal, JsonOf, ScenarioRequest


class Request(ScenarioRequest, BudgetedRequest):
    side: str | None = Field(None, description="Only this side's decisions.")
    goal: Goal = None


class Reviews(TypedDict):
    decisions: tuple[Review, ...]
    text: str


def run(request: Request, caller: Caller) -> JsonOf[Reviews]:
    game = request.game(caller)
    reviews = game.review(request.side, goal=request.goal, **request.search(caller))
    translator, doubted = game.translator(request.lang), [one for one in reviews if one.loss.high]
    count = translator.say(
        "opponent.reviewed", count=len(reviews), best=len(reviews) - len(doubted)
    )
    worst = sorted(doubted, key=lambda one: -one.loss.approx)[:1]
    said = [translator.say("opponent.at", number=one.number, why=one.why) for one in worst]
    return request.json_of(
        Reviews(decisions=reviews, text=translator.sentences([count, *said])), game
    )
