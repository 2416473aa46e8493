"""A player's own data as a file of ours: profiles, an army list, an order of battle or a save."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from chargeline import api, files
from chargeline.core.data import Data, Json
from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.record import PlayMode
from chargeline.core.rulings import Message
from chargeline.files.decoding import decode, encoding_notes
from chargeline.files.document import Document, in_file, parse, plain_lines
from chargeline.files.exporting import fresh_scenario
from chargeline.files.importing.questions import CounterRead, Question, answered, read_fill
from chargeline.files.merging import merged
from chargeline.files.reading import profiles_in
from chargeline.files.validation import validate
from chargeline.files.values import Id
from chargeline.files.writing import PIECE_LISTS, to_yaml
from chargeline.service.caller import Caller
from chargeline.service.requests import Flag, InPlace, JsonOf, Source, Upload, from_base64

Content = Annotated[str | bytes, WithJsonSchema({"type": "string"})]
_INTO = ("list", "units", "vassal")


class Request(Upload):
    what: Literal["profiles", "list", "units", "vassal"]
    content: Content | None = Field(None, description="The text to import.")
    profiles: Annotated[
        Source | Annotated[list[Source], Field(max_length=500)] | None,
        Flag("FILE", repeated=True, only=["profiles", "list"]),
    ] = None
    module: Annotated[Content | None, Flag("FILE", only=["vassal"])] = Field(
        None, description="For `vassal`: the module or its `buildFile`, in base64."
    )
    scenario: Annotated[Source | None, Flag("FILE", only=_INTO)] = None
    fill: Annotated[Source | None, Flag("FILE", only=["profiles", "list", "vassal"])] = Field(
        None, description="The player's answers, each at the `path` of its question."
    )
    side: Annotated[str | None, Flag("SIDE", only=["list", "units"])] = None
    edge: Annotated[Literal["bottom", "top"] | None, Flag("EDGE", only=["list"])] = None
    list_: Annotated[int | None, Flag("N", only=["list"])] = Field(None, ge=1)
    sheet: Annotated[str | None, Flag("NAME", only=["units"])] = None
    in_place: InPlace = False


@dataclass(frozen=True, slots=True)
class Imported(Data):
    """The answer of `import`.

    `text` is the file to save. `lists` has the title of each army list that was pasted.
    """

    game: str
    text: str
    notes: list[Message]
    scenario: Json | None = None
    profiles: Json | None = None
    questions: list[Question] = field(default_factory=list)
    lists: list[str] = field(default_factory=list)
    counters: list[CounterRead] = field(default_factory=list)


def run(request: Request, caller: Caller) -> JsonOf[Imported]:
    content = request.file("content", request.content)
    if request.side is not None and validate(Id, request.side)[1]:
        raise BadScenario(Fault("file.bad-id", {"word": request.side[:80]}))
    importer = {"profiles": _profiles, "list": _army, "units": _units, "vassal": _vassal}
    with in_file(caller.file):
        found = importer[request.what](request, content, caller)
    # A scenario's numbers keep all their digits, and its own keys are not messages.
    result = request.json_of(replace(found, scenario=None, profiles=None))
    result.update(scenario=found.scenario, profiles=found.profiles)
    return result


def _profiles(request: Request, content: str | bytes, caller: Caller) -> Imported:
    from chargeline.files.importing.sources import Fill, Sources, filled

    document = parse(content, caller.file, request.encoding, request.lang)
    if not isinstance(document.tree, dict):
        raise BadScenario(Fault("import.not-profiles"))
    notes: list[Message] = []
    if document.tree.get("game") == "bataille":
        game, profiles = "bataille", profiles_in(document, "bataille")
    else:
        found, notes = Sources([document, *_profile_documents(request)]).profiles()
        corrected, given, more = filled(found, _fill(request, Fill))
        game, profiles = "warmachine", corrected.profiles
        notes += [*more, *answered(given), Message("import.profiles", {"profiles": len(profiles)})]
    return Imported(
        game,
        to_yaml({"game": game, "profiles": profiles}),
        [*document.notes, *notes],
        profiles=profiles,
    )


def _army(request: Request, content: str | bytes, caller: Caller) -> Imported:
    from chargeline.files.importing.army import Army
    from chargeline.files.importing.army_list import read_lines, read_lists
    from chargeline.files.importing.deploying import deploy, other_side
    from chargeline.files.importing.sources import Fill, Sources

    into = _into(request, "warmachine", caller)
    table = into or files.read_scenario({"game": "warmachine"})
    base = table.to_json()
    if not (documents := _profile_documents(request)) and not base.get("profiles"):
        raise BadScenario(Fault("request.missing", {"key": "profiles"}))
    sources = Sources(documents or [parse({"profiles": base["profiles"]})])
    text, notes = _text(request, content)
    lists = read_lists(read_lines(plain_lines(text)), sources.has)
    titles = [one.title or str(number) for number, one in enumerate(lists, 1)]
    if (number := request.list_ or 1) > len(lists):
        raise BadScenario(Fault("import.no-such-list", {"number": number, "titles": titles}))
    if request.list_ is None and len(lists) > 1:
        notes.append(Message("import.other-lists", {"title": titles[0], "titles": titles[1:]}))
    side = request.side or other_side(base)
    army = Army(lists[number - 1], sources, _fill(request, Fill), base, side)
    if not (army.has_a_card or army.questions):
        unmatched = (Fault(note.code, note.data) for note in army.notes[:20])
        raise BadScenario(Fault("import.no-cards"), *unmatched)
    if request.side is None and (name := army.repeats(base)):
        raise BadScenario(Fault("import.already-there", {"side": side, "name": name}))
    if not into and (title := lists[number - 1].title):
        base["title"] = title
    data, more = deploy(army, base, table.position, side, request.edge)
    found = _scenario(request, into, data, notes + army.notes + more)
    return replace(found, questions=army.questions, lists=titles)


def _profile_documents(request: Request) -> list[Document]:
    given = request.profiles or []
    numbered = enumerate(given if isinstance(given, list) else [given], 1)
    return [parse(one, f"--profiles {number}", lang=request.lang) for number, one in numbered]


def _units(request: Request, content: str | bytes, caller: Caller) -> Imported:
    from chargeline.bataille.labels import Labels
    from chargeline.files.importing.table import read_table
    from chargeline.files.importing.units import import_units
    from chargeline.files.sheets import is_workbook

    into = _into(request, "bataille", caller)
    text, notes = (content, []) if is_workbook(content) else _text(request, content)
    labels = into.position.map.labels if into else Labels()

    def imported(base: Json | None) -> tuple[Json, list[Message]]:
        return import_units(read_table(text, request.sheet), base, labels, request.side)

    data, more = imported(into.to_json() if into else None)
    if into and into.play and not _only_adds(into.to_json(), data):
        base, set_aside = _end_of_record(into)
        data, more = imported(base)
        more += set_aside
    return _scenario(request, into, data, notes + more)


def _vassal(request: Request, content: str | bytes, caller: Caller) -> Imported:
    from chargeline.files.importing.vassal.matching import Fill
    from chargeline.files.importing.vassal.module import Module
    from chargeline.files.importing.vassal.moving import import_vassal
    from chargeline.files.importing.vassal.save import read_save

    into, given = _into(request, "bataille", caller), request.module
    if into is None or given is None:
        missing = [key for key in ("module", "scenario") if getattr(request, key) is None]
        raise BadScenario(*(Fault("request.missing", {"key": key}) for key in missing))
    save = read_save(content.encode(errors="replace") if isinstance(content, str) else content)
    with in_file("--module"):
        module = Module(from_base64("module", given) if isinstance(given, str) else given)
    base, set_aside = _end_of_record(into) if into.play else (into.to_json(), [])
    data, notes, questions, counters = import_vassal(save, module, base, _fill(request, Fill))
    found = _scenario(request, into, data, notes + set_aside)
    return replace(found, questions=questions, counters=counters)


def _text(request: Request, content: str | bytes) -> tuple[str, list[Message]]:
    text, codec = decode(content, request.encoding, request.lang)
    return text, encoding_notes(codec, request.encoding)


def _fill(request: Request, kind: Any) -> Json:
    return read_fill(parse(request.fill or {}, "--fill", lang=request.lang), kind)


def _into(request: Request, game: str, caller: Caller) -> files.Scenario | None:
    if request.scenario is None:
        return None
    scenario = files.read_scenario(
        request.scenario, file="--scenario", folder=caller.folder, lang=request.lang
    )
    if scenario.game != game:
        document = scenario.inspection.document
        raise BadScenario(document.fault("file.other-game", ("game",), game=game))
    return scenario


def _only_adds(before: Json, after: Json) -> bool:
    listed = ((before.get(key, []), after.get(key, [])) for key in PIECE_LISTS)
    return all(new[: len(old)] == old for old, new in listed)


def _end_of_record(scenario: files.Scenario) -> tuple[Json, list[Message]]:
    """The position at the end of the record, for an import after which it could not be replayed."""
    game, refusal = api.replay(scenario, (), PlayMode())
    if refusal:
        raise refusal
    data, notes = fresh_scenario(scenario, game.moment.state)
    return data, [*notes, Message("import.record-set-aside")]


def _scenario(
    request: Request, into: files.Scenario | None, data: Json, notes: list[Message]
) -> Imported:
    scenario = files.read_scenario(data)
    if into and scenario.play:
        _, refusal = api.replay(scenario, (), PlayMode())
        if refusal and not api.replay(into, (), PlayMode())[1]:
            cause = refusal if isinstance(refusal, Refusal) else refusal.faults[0]
            why = Message(cause.code, cause.data)
            raise BadScenario(Fault("import.record-broken", {"step": cause.step, "why": why}))
    data = scenario.to_json()
    text = merged(into, data, same_folder=request.in_place) if into else to_yaml(data)
    if scenario.game == "bataille":
        notes = [*notes, *scenario.notes(scenario.position)]
    return Imported(scenario.game, text, notes, data)
