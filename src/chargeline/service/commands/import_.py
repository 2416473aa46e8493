"""A player's own data as a file of ours: profiles, an army list, or an order of battle."""

from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema

from chargeline import files
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Json, Message, plain
from chargeline.files.document import in_file, parse, plain_lines, refuse, to_text
from chargeline.files.profiles import is_wardice
from chargeline.files.values import ID
from chargeline.files.writing import to_yaml
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, Source
from chargeline.service.uploads import Upload
from chargeline.text import Voice

Content = Annotated[str | bytes, WithJsonSchema({"type": "string"})]


class Request(Upload):
    what: Literal["profiles", "list", "units"]
    content: Content | None = Field(None, description="The text to import.")
    profiles: Annotated[Source | None, Flag("FILE", only=["list"])] = None
    scenario: Annotated[Source | None, Flag("FILE", only=["list", "units"])] = None
    side: Annotated[str | None, Flag("SIDE", only=["list", "units"])] = None
    edge: Annotated[Literal["bottom", "top"] | None, Flag("EDGE", only=["list"])] = None
    sheet: Annotated[str | None, Flag("NAME", only=["units"])] = None


def run(request: Request, caller: Caller) -> Json:
    content = request.file("content", request.content)
    if request.side is not None and ID.attempt(request.side)[1]:
        raise BadScenario(Fault("file.bad-id", {"word": request.side[:80]}))
    if request.what == "profiles":
        data, notes = _profiles(content, caller)
        answer = {"profiles": data["profiles"]}
    else:
        data, notes = (_army if request.what == "list" else _units)(request, content, caller)
        if data.pop("play", None):
            notes.append(Message("import.record-dropped"))
        data = files.read_scenario(
            {k: v for k, v in data.items() if k not in ("ask", "expect")}
        ).to_json()
        answer = {"scenario": data}
    told = Voice(request.lang).with_text(plain(notes))
    return {"ok": True, "game": data["game"], **answer, "text": to_yaml(data), "notes": told}


def _profiles(content: str | bytes, caller: Caller) -> tuple[Json, list[Message]]:
    from chargeline.files.importing.wardice import read_wardice

    document = parse(content, caller.file)
    refuse(document.faults)
    if (
        isinstance(document.tree, dict)
        and "profiles" in document.tree
        and not is_wardice(document.tree)
    ):
        game = "bataille" if document.tree.get("game") == "bataille" else "warmachine"
        return {
            "game": game,
            "profiles": files.read_profiles(content, game, file=caller.file).profiles,
        }, []
    profiles, notes = read_wardice(document)
    summary = Message("import.profiles", {"entries": len(document.tree), "profiles": len(profiles)})
    return {"game": "warmachine", "profiles": profiles}, [*notes, summary]


def _army(request: Request, content: str | bytes, caller: Caller) -> tuple[Json, list[Message]]:
    from chargeline.files.importing.army_list import read_list
    from chargeline.files.importing.deploying import deploy

    table = _into(request, "warmachine", caller) or files.read_scenario({"game": "warmachine"})
    if request.profiles is None and not table.data.get("profiles"):
        raise BadScenario(Fault("request.missing", {"key": "profiles"}))
    source = table.to_json() if request.profiles is None else request.profiles
    profiles = files.read_profiles(source, "warmachine", file="--profiles")
    with in_file(caller.file):
        army = read_list(plain_lines(to_text(content)[0]), profiles)
        if not any(card.profile for card in army.cards):
            unmatched = (Fault(note.code, note.data) for note in army.notes[:20])
            raise BadScenario(Fault("import.no-cards"), *unmatched)
        sides = {model.side.lower() for model in table.position.models}
        side = request.side or ("blue" if "red" in sides else "red")
        return deploy(army, profiles, table, side, request.edge)


def _units(request: Request, content: str | bytes, caller: Caller) -> tuple[Json, list[Message]]:
    from chargeline.files.importing.units import import_units

    into = _into(request, "bataille", caller)
    return import_units(content, into, side=request.side, sheet=request.sheet, file=caller.file)


def _into(request: Request, game: str, caller: Caller) -> files.Scenario | None:
    if request.scenario is None:
        return None
    scenario = files.read_scenario(request.scenario, file="--scenario", folder=caller.folder)
    if scenario.game != game:
        raise BadScenario(
            scenario.inspection.document.fault("file.other-game", ("game",), game=game)
        )
    return scenario
