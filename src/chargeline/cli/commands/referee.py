"""`resolve`, `play` and `check`."""

from __future__ import annotations

import json
from pathlib import Path

from chargeline.cli import disk
from chargeline.cli.call import Call, Source
from chargeline.cli.program import command, file
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.service.flags import Option


@command("resolve", file(), Option("save", "OUT"), disk.FORCE, request="resolve")
def resolve(call: Call, flags: Json) -> None:
    source, out = disk.read(flags.pop("file")), flags.pop("save", None)
    force = flags.pop("force", False)
    request = {**flags, "scenario": source.content}
    answer = call.ask("resolve", request, source)
    if out is None:
        call.show(answer, "log.resolve")
    elif not answer["ok"]:
        # The record as far as it got would drop the steps after the one refused.
        call.show(answer, "log.resolve")
        call.tell("cli.show.not-saved", file=out)
    elif out == disk.STANDARD:
        text = call.ask("save", request, source)["text"]
        call.document({**answer, "text": text}, text)
    else:
        _save(call, request, source, out, force)
        call.show({**answer, "saved": [out]}, "log.resolve")


@command(
    "play",
    file("flags.file-play"),
    Option("as", "SIDE"),
    Option("against", "SIDE"),
    Option("goal", "GOAL", "flags.goal-play"),
    Option("effort", "N"),
    Option("save", "OUT", "flags.save-play"),
    disk.FORCE,
    request="save",
)
def play(call: Call, flags: Json) -> None:
    from chargeline.cli.play.opening import open_prompt

    if prompt := open_prompt(call, flags):
        prompt.run(stdin_is_used=flags["file"] == disk.STANDARD)


@command("check", file(required=False), request="check")
def check(call: Call, flags: Json) -> None:
    from chargeline.cli import mail

    if "schema" in flags:
        answer = call.ask("check", {"schema": True})
        call.document(answer, json.dumps(answer["schema"], indent=2, ensure_ascii=False) + "\n")
        return
    if "file" not in flags:
        raise BadScenario(Fault("cli.usage.missing", {"flag": "FILE"}))
    source = disk.read(flags["file"])
    request = {
        "scenario": source.content,
        "from": flags.get("from"),
        "encoding": flags.get("encoding"),
    }
    if "continues" in flags:
        # Read here, so that the files which it names are those of its own folder.
        old = disk.read(flags["continues"])
        sent = disk.scenario_in(old, call, flags)
        request["continues"] = sent.to_json()
        sender = mail.sender(Path(source.name), Path(old.name), sent.inspection.sides)
        request["from"] = flags.get("from", sender)
    answer = call.ask("check", request, source)
    call.show(answer, "log.check" if answer["ok"] else None, file=source.name)


def _save(call: Call, request: Json, source: Source, out: str, force: bool) -> None:
    from chargeline.service import Caller
    from chargeline.service.requests import ScenarioRequest

    game = ScenarioRequest.checked({**request, "lang": call.lang}).game(
        Caller(source.name, source.folder)
    )
    disk.write_or_ask(call, out, lambda force: game.save(out, force=force), force)
