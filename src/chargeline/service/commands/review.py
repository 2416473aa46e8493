"""By how much did each decision of the last charge fall short of the best?"""

from typing import TypedDict

from pydantic import Field

from chargeline.opponent.review import Review
from chargeline.service.caller import Caller
from chargeline.service.requests import Goal, ScenarioRequest, Searching, Told


class Request(ScenarioRequest, Searching):
    side: str | None = Field(None, description="Only this side's decisions.")
    goal: Goal = None


class Reviews(TypedDict):
    decisions: tuple[Review, ...]
    text: str


def run(request: Request, caller: Caller) -> Told[Reviews]:
    game = request.game(caller)
    reviews = game.review(request.side, goal=request.goal, **request.search(caller))
    voice, doubted = game.voice(request.lang), [one for one in reviews if one.loss.high]
    count = voice.say("opponent.reviewed", count=len(reviews), best=len(reviews) - len(doubted))
    worst = sorted(doubted, key=lambda one: -one.loss.approx)[:1]
    said = [voice.say("opponent.at", number=one.number, why=one.why) for one in worst]
    return request.told(Reviews(decisions=reviews, text=voice.sentences([count, *said])), game)
