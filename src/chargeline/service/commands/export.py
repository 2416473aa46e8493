"""The end of the record as a table of units or a fresh scenario, or the scenario itself."""

from base64 import b64encode
from typing import Literal, NotRequired, TypedDict

from pydantic import Field

from chargeline import api, files
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.files.common import Play
from chargeline.files.document import raise_faults
from chargeline.files.exporting import fresh_scenario, unit_rows
from chargeline.files.merging import merged
from chargeline.files.saving import dumps
from chargeline.files.sheets import to_csv, to_xlsx
from chargeline.files.validation import validate
from chargeline.files.writing import to_json_text, to_yaml
from chargeline.service.caller import Caller
from chargeline.service.requests import InPlace, JsonOf, ScenarioRequest

_FORMATS = {
    "units": ("csv", "tsv", "xlsx"),
    "position": ("yaml", "json"),
    "scenario": ("yaml", "json"),
}


class Request(ScenarioRequest):
    what: Literal["units", "position", "scenario"]
    format: Literal["csv", "tsv", "xlsx", "yaml", "json"] | None = None
    record: list[str] | None = Field(None, description="For `scenario`: takes the place of `play`.")
    in_place: InPlace = False


class Exported(TypedDict):
    """The exported file. `base64` has a workbook's bytes, in place of `text`."""

    format: str
    notes: list[Message]
    text: NotRequired[str]
    base64: NotRequired[str]
    scenario: NotRequired[Json]


def run(request: Request, caller: Caller) -> JsonOf[Exported]:
    known = _FORMATS[request.what]
    kind = request.format or known[0]
    if kind not in known:
        raise BadScenario(Fault("file.unknown-value", {"word": kind, "known": known}, "format"))
    if request.what == "scenario":
        return request.json_of(Exported(format=kind, notes=[], text=_scenario(request, caller)))
    game = request.game(caller)
    scenario, state = game.scenario, game.moment.state
    notes = [Message("export.unfinished")] if _is_unfinished(game) else []
    content: Json = {}
    with api.locating_errors(scenario):
        if request.what == "position":
            content["scenario"], more = fresh_scenario(scenario, state)
            notes += more
            content["text"] = _position(request, scenario, content["scenario"], kind)
        elif kind == "xlsx":
            content["base64"] = b64encode(to_xlsx(unit_rows(scenario, state))).decode()
        elif kind == "tsv":
            content["text"] = to_csv(unit_rows(scenario, state), "\t")
        else:
            # Without the mark, Excel reads the file in the system's old encoding.
            content["text"] = "\ufeff" + to_csv(unit_rows(scenario, state))
    result = request.json_of(Exported(format=kind, notes=notes), game)
    result.update(content)
    return result


def _position(request: Request, scenario: files.Scenario, data: Json, kind: str) -> str:
    if kind == "json":
        return to_json_text(data)
    if scenario.inspection.document.syntax == "json":
        return to_yaml(data)
    return merged(scenario, data, same_folder=request.in_place)


def _is_unfinished(game: api.Game) -> bool:
    return bool(game.awaiting and "end" not in game.awaiting.choices)


def _scenario(request: Request, caller: Caller) -> str:
    """Work in progress can be saved: neither the position nor the record need be legal."""
    scenario, _ = files.read_draft(request.scenario, **request.origin(caller))
    record, wrongs = validate(
        Play, [*(scenario.play if request.record is None else request.record), *request.steps]
    )
    raise_faults([Fault(wrong.code, wrong.data, "record") for _, wrong in wrongs])
    if request.format == "json" and scenario.inspection.document.syntax != "json":
        return to_json_text({**scenario.to_json(), "play": record})
    return dumps(scenario, record)
