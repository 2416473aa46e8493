"""Is this file sound? Every fault, then its record, its `expect`, and the file it continues."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Annotated, Any, TypedDict

from chargeline import api, files
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.machine import Awaiting
from chargeline.core.record import PlayMode
from chargeline.core.rulings import Message, Ruling
from chargeline.files.comparing import position_changes, record_changes, unmet
from chargeline.files.saving import plays_on
from chargeline.files.values import narrow
from chargeline.service import replies
from chargeline.service.caller import Caller
from chargeline.service.dispatch import answer, failure, request_model, status
from chargeline.service.flags import read_flags
from chargeline.service.requests import Flag, JsonOf, Source, Switch, Upload
from chargeline.text import Translator, examples

_ASKABLE = ("resolve", "options", "odds", "plan", "threat")
_MOST_DIFFERENCES = 50
_OF_A_FAILURE = ("ok", "refusal", "too-large", "errors", "text")


class Request(Upload):
    scenario: Source | None = None
    continues: Annotated[Source | None, Flag("OLD")] = None
    from_: Annotated[str | None, Flag("SIDE")] = None
    schema_: Switch = False


class Check(TypedDict, total=False):
    """The answer of `check`.

    `expected` is null with no `expect`. Only a reply has `sender`, `added` and `rulings`.
    """

    game: str
    pieces: int
    reserves: list[str]
    steps: int
    expected: bool | None
    awaiting: Awaiting | None
    notes: list[Message]
    sender: str | None
    added: tuple[str, ...]
    rulings: list[Ruling]
    schema: dict[str, Any]
    text: str


class _Differs(Refusal):
    def __init__(self, code: str, differences: list[Message]) -> None:
        super().__init__(None, code)
        self.differences = differences


def run(request: Request, caller: Caller) -> JsonOf[Check]:
    if request.schema_:
        return JsonOf({"ok": True, "schema": files.json_schema()})
    source = request.file("scenario", request.scenario)
    scenario = files.read_scenario(source, **request.origin(caller))
    if faults := scenario.deferred_faults():
        raise BadScenario(*faults)
    translator = Translator(request.lang, scenario.all_names)
    command, flags = _asked(scenario)
    lists = (getattr(scenario.position, key, ()) for key in ("models", "units", "leaders"))
    result = Check(
        game=scenario.game,
        pieces=sum(map(len, lists)),
        reserves=list(scenario.inspection.reserves.values()),
        steps=len(scenario.play),
        expected=None,
        notes=scenario.notes(scenario.position),
    )
    try:
        if request.continues is not None:
            old = files.read_scenario(
                request.continues, **request.origin(replace(caller, file="--continues"))
            )
            result = _with_reply(result, old, scenario, request.from_)
        elif request.from_ is not None:
            raise BadScenario(Fault("check.from-alone"))
        elif scenario.expect is None or _plays_on_an_example(scenario):
            mode = PlayMode(flags.get("seed"), flags.get("strict", False))
            result["awaiting"] = _replayed(scenario, mode).awaiting
        else:
            got = answer(
                command,
                {"lang": request.lang, "encoding": request.encoding, **flags, "scenario": source},
                caller,
            )
            want = {"exit": 0, **scenario.expect}
            if not got["ok"] and str(want["exit"]) == "0":
                return JsonOf({key: got[key] for key in _OF_A_FAILURE if key in got})
            _refuse_any("check.unmet", unmet(want, {**got, "exit": status(got)}))
            result |= {"expected": True, "awaiting": got.get("awaiting")}
    except _Differs as error:
        differences = translator.with_text(plain(error.differences))
        return JsonOf({**failure(error, translator.lang), "differences": differences})
    result["text"] = translator.sentences(_summary(result, translator))
    return JsonOf({"ok": True, **translator.with_text(plain(result))})


def _plays_on_an_example(scenario: files.Scenario) -> bool:
    """Whether its `expect` is an example's, which describes a shorter record."""
    texts = map(examples.text, examples.names())
    alike = (files.read_scenario(text) for text in texts if f"title: {scenario.title}\n" in text)
    return any(one.expect == scenario.expect and plays_on(scenario, one) for one in alike)


def _with_reply(result: Check, old: files.Scenario, new: files.Scenario, side: str | None) -> Check:
    _refuse_any("check.position-changed", position_changes(old, new))
    sent, reply = _replayed(old, PlayMode()), _replayed(new, PlayMode())
    _refuse_any("check.record-changed", record_changes(sent.record, reply.record))
    added = reply.record[sent.moment.length :]
    if sender := replies.sender(sent, reply) if side is None else sent.side(side):
        _refuse_any("check.overstepped", replies.forbidden_steps(sent, added, sender))
    moments = reply.moment.history(sent.moment.length)
    return {
        **result,
        "steps": reply.moment.length,
        "sender": sender,
        "added": added,
        "rulings": [ruling for moment in moments for ruling in moment.rulings],
        "awaiting": reply.awaiting,
        "notes": [*replies.unchecked_steps(sent, reply), *result["notes"]],
    }


def _summary(result: Check, translator: Translator) -> Iterator[str]:
    yield translator.say("check.sound", pieces=result["pieces"], steps=result["steps"])
    if sender := result.get("sender"):
        yield translator.say("check.sender", side=sender)


def _replayed(scenario: files.Scenario, mode: PlayMode) -> api.Game:
    game, refusal = api.replay(scenario, (), mode)
    if refusal:
        raise refusal
    return game


def _refuse_any(code: str, found: Iterable[Message]) -> None:
    if differences := list(islice(found, _MOST_DIFFERENCES)):
        raise _Differs(code, differences)


def _asked(scenario: files.Scenario) -> tuple[str, Json]:
    """The command of a file's `ask`, and its flags as a request's keys."""
    document = scenario.inspection.document
    if not isinstance(scenario.expect, dict | None):
        raise BadScenario(document.fault("file.not-named", ("expect",)))
    try:
        text = narrow(scenario.ask or "resolve")[:5000].replace("“", '"').replace("”", '"')
        command, *words = shlex.split(text)
        if command not in _ASKABLE:
            raise ValueError(command)
        flags = read_flags(command, words)
        request_model(command).checked({**flags, "scenario": ""})
    except ValueError:
        raise BadScenario(document.fault("check.bad-ask", ("ask",), known=_ASKABLE)) from None
    except BadScenario as error:
        at = document.fault("", ("ask",))
        raise BadScenario(*(replace(at, code=f.code, data=f.data) for f in error.faults)) from None
    return command, flags
