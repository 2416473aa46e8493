"""Is this file sound? Every fault, then its record, its `expect`, and the file it continues."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pydantic import Field

from chargeline import api, files
from chargeline.core.errors import BadScenario, Refusal
from chargeline.core.record import Manner
from chargeline.core.rulings import Json, Message, plain
from chargeline.files.comparing import position_changes, record_changes, unmet
from chargeline.files.values import narrow
from chargeline.service.caller import Caller
from chargeline.service.door import answer, failure, request_model, status
from chargeline.service.requests import Source
from chargeline.service.uploads import Upload
from chargeline.text import Voice

_ASKABLE = ("resolve", "options", "odds", "plan", "threat")
_NUMBERS = {"seed": int, "effort": float}
_MOST_DIFFERENCES = 50


class Request(Upload):
    scenario: Source | None = None
    continues: Source | None = Field(None, description="The file that this one carries on from.")
    schema_: bool = Field(False, description="Answers with the JSON Schema of scenarios instead.")


def run(request: Request, caller: Caller) -> Json:
    if request.schema_:
        return {"ok": True, "schema": files.json_schema()}
    source = request.file("scenario", request.scenario)
    scenario = files.read_scenario(source, file=caller.file, folder=caller.folder)
    voice = Voice(request.lang, scenario.names)
    command, flags = _asked(scenario)
    result: Json = {
        "game": scenario.game,
        "pieces": sum(
            len(getattr(scenario.position, key, ())) for key in ("models", "units", "leaders")
        ),
        "reserves": list(scenario.inspection.reserves.values()),
        "steps": len(scenario.play),
        "expected": None,
        "notes": list(_notes(scenario)),
    }
    if request.continues is not None:
        old = files.read_scenario(request.continues, file="--continues", folder=caller.folder)
        if found := _differences("check.position-changed", position_changes(old, scenario), voice):
            return found
        before, game = _replayed(old, Manner()), _replayed(scenario, Manner())
        if found := _differences(
            "check.record-changed", record_changes(before.record, game.record), voice
        ):
            return found
        earlier = len(before.record)
        result["added"] = game.record[earlier:]
        result["rulings"] = [ruling for ruling in game.rulings if (ruling.step or 0) > earlier]
        result["awaiting"] = game.awaiting
    elif scenario.expect is None:
        manner = Manner(flags.get("seed"), flags.get("strict", False))
        result["awaiting"] = _replayed(scenario, manner).awaiting
    else:
        got = answer(command, {"lang": request.lang, **flags, "scenario": source}, caller)
        want = {"exit": 0, **scenario.expect}
        if not got["ok"] and str(want["exit"]) == "0":
            return {key: got[key] for key in ("ok", "refusal", "too-large", "errors") if key in got}
        if found := _differences("check.unmet", unmet(want, {**got, "exit": status(got)}), voice):
            return found
        result |= {"expected": True, "awaiting": got.get("awaiting")}
    return {"ok": True, **voice.with_text(plain(result))}


def _replayed(scenario: files.Scenario, manner: Manner) -> api.Game:
    game, refusal = api.replay(scenario, (), manner)
    if refusal:
        raise refusal
    return game


def _differences(code: str, found: Iterable[Message], voice: Voice) -> Json | None:
    if not (differences := list(islice(found, _MOST_DIFFERENCES))):
        return None
    return {
        **failure(Refusal(None, code), voice.lang),
        "differences": voice.with_text(plain(differences)),
    }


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
        flags = _flags(words)
        request_model(command).checked({**flags, "scenario": ""})
    except ValueError:
        raise BadScenario(document.fault("check.bad-ask", ("ask",), known=_ASKABLE)) from None
    except BadScenario as error:
        at = document.fault("", ("ask",))
        raise BadScenario(*(replace(at, code=f.code, data=f.data) for f in error.faults)) from None
    return command, flags


def _flags(words: list[str]) -> Json:
    flags: Json = {}
    while words:
        word, equals, value = words.pop(0).partition("=")
        if not word.startswith("--"):
            raise ValueError(word)
        if equals or (words and not words[0].startswith("--")):
            flags[word[2:]] = _NUMBERS.get(word[2:], str)(value if equals else words.pop(0))
        elif word != "--json":
            flags[word[2:]] = True
    return flags


def _notes(scenario: files.Scenario) -> Iterator[Message]:
    """What is not wrong, but may not be what the player meant."""
    # A misspelt side would make a friend an enemy.
    pieces = [p for key in ("models", "units", "leaders") for p in scenario.data.get(key, ()) if p]
    if len(sides := list(dict.fromkeys(piece["side"] for piece in pieces))) > 2:
        yield Message("check.many-sides", {"sides": sides})
    if scenario.game == "bataille":
        listed = set(_tags(scenario.position.chart.data))
        if idle := {tag for unit in scenario.position.units for tag in unit.tags} - listed:
            yield Message("check.idle-tags", {"tags": sorted(idle)})


def _tags(table: Json) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from value if key == "tags" else _tags(value)
