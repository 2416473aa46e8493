"""Is this file sound? Every fault, then its record, its `expect`, and the file it continues."""

import shlex
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Annotated

from chargeline import api, files
from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.record import Manner
from chargeline.core.rulings import Json, Message, plain
from chargeline.files.comparing import position_changes, record_changes, unmet
from chargeline.files.values import narrow
from chargeline.service import sides
from chargeline.service.caller import Caller
from chargeline.service.dispatch import answer, failure, request_model, status
from chargeline.service.flags import read_flags
from chargeline.service.requests import Flag, Source, Switch, Upload
from chargeline.text import Voice

_ASKABLE = ("resolve", "options", "odds", "plan", "threat")
_MOST_DIFFERENCES = 50


class Request(Upload):
    scenario: Source | None = None
    continues: Annotated[Source | None, Flag("OLD")] = None
    from_: Annotated[str | None, Flag("SIDE")] = None
    schema_: Switch = False


def run(request: Request, caller: Caller) -> Json:
    if request.schema_:
        return {"ok": True, "schema": files.json_schema()}
    source = request.file("scenario", request.scenario)
    scenario = files.read_scenario(source, **request.origin(caller))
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
        "notes": scenario.doubts(scenario.position),
    }
    if request.continues is not None:
        old = files.read_scenario(request.continues, file="--continues", folder=caller.folder)
        reply = _reply(old, scenario, request.from_, voice)
        if "refusal" in reply:
            return reply
        result |= {**reply, "notes": reply["notes"] + result["notes"]}
    elif request.from_ is not None:
        raise BadScenario(Fault("check.from-alone"))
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


def _reply(old: files.Scenario, new: files.Scenario, sender: str | None, voice: Voice) -> Json:
    """What `new` adds to `old`, or a refusal. Only a named `sender` is held to his own steps."""
    if found := _differences("check.position-changed", position_changes(old, new), voice):
        return found
    before, game = _replayed(old, Manner()), _replayed(new, Manner())
    earlier, record = len(before.record), game.record
    if found := _differences("check.record-changed", record_changes(before.record, record), voice):
        return found
    added = record[earlier:]
    side = sides.sender(before, added) if sender is None else sides.side_named(before, sender)
    notes = list(islice(sides.oversteps(before, added, side), _MOST_DIFFERENCES)) if side else []
    if sender is not None and (found := _differences("check.overstepped", notes, voice)):
        return found
    notes += [
        Message("check.own-word", {"step": number, "entry": step})
        for number, step in enumerate(added, earlier + 1)
        if sides.is_own_word(step)
    ]
    rulings = [ruling for ruling in game.rulings if (ruling.step or 0) > earlier]
    return {"added": added, "rulings": rulings, "awaiting": game.awaiting, "notes": notes}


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
        flags = read_flags(command, words)
        request_model(command).checked({**flags, "scenario": ""})
    except ValueError:
        raise BadScenario(document.fault("check.bad-ask", ("ask",), known=_ASKABLE)) from None
    except BadScenario as error:
        at = document.fault("", ("ask",))
        raise BadScenario(*(replace(at, code=f.code, data=f.data) for f in error.faults)) from None
    return command, flags
