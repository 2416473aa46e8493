"""Who can charge whom, how, and why not?"""

from typing import Annotated, TypedDict

from chargeline.core.answers import Option
from chargeline.core.data import LazyJsonList
from chargeline.core.rulings import Message
from chargeline.service.caller import Caller
from chargeline.service.requests import BudgetedRequest, Flag, JsonOf, ScenarioRequest

# So many entries take about 30 MB as JSON.
_MOST_HELD = 20_000


class Request(ScenarioRequest, BudgetedRequest):
    by: Annotated[str | None, Flag("ID")] = None


class Options(TypedDict):
    options: tuple[Option, ...]
    notes: tuple[Message, ...]
    text: str


def run(request: Request, caller: Caller) -> JsonOf[Options]:
    game = request.game(caller)
    options = game.options(request.by, **request.search(caller))
    notes, translator = game.scenario.search_notes, game.translator(request.lang)
    text = translator.sentences(
        [game.explain(options, request.lang), *map(translator.explain, notes)]
    )
    if len(options) <= _MOST_HELD:
        return request.json_of(Options(options=options, notes=notes, text=text), game)
    result = request.json_of(Options(options=(), notes=notes, text=text), game)
    result["options"] = LazyJsonList(lambda option: translator.with_text(option.to_json()), options)
    return result
