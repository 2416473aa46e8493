"""Who can charge whom, how, and why not?"""

from typing import Annotated, TypedDict

from chargeline.core.answers import Option
from chargeline.core.data import Mapped
from chargeline.core.rulings import Message
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, ScenarioRequest, Searching, Told

# So many entries take about 30 MB as JSON.
_MOST_HELD = 20_000


class Request(ScenarioRequest, Searching):
    by: Annotated[str | None, Flag("ID")] = None


class Options(TypedDict):
    options: tuple[Option, ...]
    notes: tuple[Message, ...]
    text: str


def run(request: Request, caller: Caller) -> Told[Options]:
    game = request.game(caller)
    options = game.options(request.by, **request.search(caller))
    notes, voice = game.scenario.search_notes, game.voice(request.lang)
    text = voice.sentences([game.explain(options, request.lang), *map(voice.tell, notes)])
    if len(options) <= _MOST_HELD:
        return request.told(Options(options=options, notes=notes, text=text), game)
    told = request.told(Options(options=(), notes=notes, text=text), game)
    told["options"] = Mapped(lambda option: voice.with_text(option.to_json()), options)
    return told
