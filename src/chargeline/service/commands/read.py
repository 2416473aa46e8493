"""A scenario in its clean spelling, as an object, with the faults of its position."""

from typing import TypedDict

from chargeline import files
from chargeline.core.errors import Fault
from chargeline.core.rulings import Json, plain
from chargeline.files.document import in_order
from chargeline.files.saving import dumps
from chargeline.service.caller import Caller
from chargeline.service.requests import Source, Told, Upload
from chargeline.text import Voice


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


def run(request: Request, caller: Caller) -> Told[Read]:
    source = request.file("scenario", request.scenario)
    scenario, faults = files.read_draft(source, **request.origin(caller))
    text = None if isinstance(source, dict) else dumps(scenario, scenario.play)
    worded = Voice(request.lang, scenario.names).with_text(plain(in_order(faults)))
    return Told(ok=True, game=scenario.game, scenario=scenario.to_json(), text=text, faults=worded)
