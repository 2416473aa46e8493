"""The end of the record as a table of units or a fresh scenario, or the scenario itself."""

from base64 import b64encode
from typing import Literal

from pydantic import Field

from chargeline import api, files
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Json, Message
from chargeline.files.common import PLAY
from chargeline.files.document import refuse
from chargeline.files.exporting import fresh_scenario, unit_rows
from chargeline.files.sheets import to_csv, to_xlsx
from chargeline.files.writing import to_json_text, to_yaml
from chargeline.service.caller import Caller
from chargeline.service.requests import ScenarioRequest

_FORMATS = {
    "units": ("csv", "tsv", "xlsx"),
    "position": ("yaml", "json"),
    "scenario": ("yaml", "json"),
}


class Request(ScenarioRequest):
    what: Literal["units", "position", "scenario"]
    format: Literal["csv", "tsv", "xlsx", "yaml", "json"] | None = None
    record: list[str] | None = Field(None, description="For `scenario`: takes the place of `play`.")


def run(request: Request, caller: Caller) -> Json:
    known = _FORMATS[request.what]
    kind = request.format or known[0]
    if kind not in known:
        raise BadScenario(Fault("file.unknown-value", {"word": kind, "known": known}, "format"))
    if request.what == "scenario":
        return {"ok": True, "format": kind, "text": _scenario(request, caller), "notes": []}
    game = request.game(caller)
    scenario, state = game.scenario, game.moment.state
    # A Warmachine activation lasts until it is ended, even with nothing left to do.
    position = getattr(state, "settled", state.position)
    notes = [Message("export.unfinished")] if _is_unfinished(game) else []
    answer: Json = {}
    with api.explained(scenario):
        if request.what == "position":
            data, more = fresh_scenario(scenario, position)
            notes += more
            answer = {"scenario": data, "text": (to_json_text if kind == "json" else to_yaml)(data)}
        elif kind == "xlsx":
            answer["base64"] = b64encode(to_xlsx(unit_rows(scenario, position))).decode()
        elif kind == "tsv":
            answer["text"] = to_csv(unit_rows(scenario, position), "\t")
        else:
            # Without the mark, Excel reads the file in the system's old encoding.
            answer["text"] = "\ufeff" + to_csv(unit_rows(scenario, position))
    return {**request.told({"format": kind, "notes": notes}, game), **answer}


def _is_unfinished(game: api.Game) -> bool:
    if game.awaiting:
        return "end" not in game.awaiting.choices
    return bool(getattr(game.moment.state, "melees", ()))


def _scenario(request: Request, caller: Caller) -> str:
    """Work in progress can be saved: neither the position nor the record need be legal."""
    scenario, _ = files.read_draft(request.scenario, file=caller.file, folder=caller.folder)
    record, wrongs = PLAY.attempt(
        [*(scenario.play if request.record is None else request.record), *request.steps]
    )
    refuse([Fault(wrong.code, wrong.data, "record") for _, wrong in wrongs])
    if request.format == "json" and scenario.inspection.document.syntax != "json":
        return to_json_text({**scenario.to_json(), "play": record})
    return scenario.dumps(record)
