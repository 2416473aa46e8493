"""A scenario in its clean spelling, as an object, with the faults of its position."""

from typing import TypedDict

from chargeline import files
from chargeline.core.data import Json, plain
from chargeline.core.errors import Fault
from chargeline.files.document import in_order
from chargeline.files.saving import dumps
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf, Source, Upload
from chargeline.text import Translator


class Request(Upload):
    scenario: Source | None = None


class Read(TypedDict):
    """The answer of `read`.

    `text` is the file's own, decoded. It is null for a scenario that came as an object.
    """

    game: str
    scenario: Json
    text: str | None
    faults: list[Fault]


def run(request: Request, caller: Caller) -> JsonOf[Read]:
    source = request.file("scenario", request.scenario)
    scenario, faults = files.read_draft(source, **request.origin(caller))
    text = None if isinstance(source, dict) else dumps(scenario, scenario.play)
    worded = Translator(request.lang, scenario.names).with_text(plain(in_order(faults)))
    return JsonOf(
        ok=True, game=scenario.game, scenario=scenario.to_json(), text=text, faults=worded
    )
