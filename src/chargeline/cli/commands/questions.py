"""`options`, `odds`, `quick`, `plan`, `threat` and `draw`."""

from __future__ import annotations

from chargeline import files
from chargeline.cli import disk, streams
from chargeline.cli.call import Call
from chargeline.cli.program import Group, command, file, output
from chargeline.cli.progress import watching
from chargeline.core.data import Json
from chargeline.service.flags import Option

_CHART, _DRAWING = "flags.output-chart", "flags.output-drawing"
_QUICK = (
    Option("encoding", "NAME"),
    Option("save", "OUT", "flags.save-quick"),
    disk.FORCE,
    output(_CHART),
)


@command("options", file(), request="options")
def options(call: Call, flags: Json) -> None:
    source = disk.read(flags.pop("file"))
    with watching(call) as progress:
        answer = call.ask("options", {**flags, "scenario": source.content}, source, progress)
    call.show(answer, "charges.options", whole_table="by" not in flags)


@command("odds", file(), output(_CHART), request="odds")
def odds(call: Call, flags: Json) -> None:
    _search(call, "odds", flags, "chances.odds")


@command("plan", file(), output(_DRAWING), request="plan")
def plan(call: Call, flags: Json) -> None:
    _search(call, "plan", flags, "charges.plan")


@command("threat", file(), output(_DRAWING), request="threat")
def threat(call: Call, flags: Json) -> None:
    _search(call, "threat", flags, "charges.threat")


@command("draw", file(), output("flags.output-draw"), request="draw")
def draw(call: Call, flags: Json) -> None:
    out = flags.pop("output", disk.STANDARD)
    disk.check_picture(out)
    source = disk.read(flags.pop("file"))
    show_drawn(
        call, call.ask("draw", {**flags, "scenario": source.content}, source), out, [source.name]
    )


@command("quick warmachine", *_QUICK, request="quick")
def quick_warmachine(call: Call, flags: Json) -> None:
    _quick(call, {**flags, "game": "warmachine"})


@command("quick bataille", *_QUICK, request="quick")
def quick_bataille(call: Call, flags: Json) -> None:
    _quick(call, {**flags, "game": "bataille"})


quick = Group("quick", quick_warmachine, quick_bataille)


def _quick(call: Call, flags: Json) -> None:
    out, save = flags.pop("output", None), flags.pop("save", None)
    force, encoding = flags.pop("force", False), flags.pop("encoding", None)
    disk.check_picture(out)
    inputs = [flags["profiles"]] if "profiles" in flags else []
    if inputs:
        flags["profiles"] = _profiles(flags["profiles"], flags["game"], encoding, call.lang)
    with watching(call) as progress:
        answer = call.ask("quick", {**flags, "svg": out is not None}, progress=progress)
    if answer["ok"] and save == disk.STANDARD:
        call.document(answer, answer["scenario"])
        return
    if answer["ok"] and save is not None:
        disk.write_document(call, save, answer["scenario"], force=force)
        answer["saved"] = [save]
        inputs.append(save)
    show_drawn(call, answer, out, inputs, "chances.quick")


def _profiles(name: str, game: str, encoding: str | None, lang: str) -> Json:
    """Read a file of profiles. This is done here so that a fault in it names that file."""
    source = disk.read(name)
    found = files.read_profiles(
        source.content, game, file=source.name, encoding=encoding, lang=lang
    )
    return {"profiles": found.profiles}


def _search(call: Call, question: str, flags: Json, view: str) -> None:
    out = flags.pop("output", None)
    disk.check_picture(out)
    source = disk.read(flags.pop("file"))
    request = {**flags, "scenario": source.content, "svg": out is not None}
    with watching(call) as progress:
        answer = call.ask(question, request, source, progress)
    show_drawn(call, answer, out, [source.name], view)


def show_drawn(
    call: Call, answer: Json, out: str | None, inputs: list[str], view: str | None = None
) -> None:
    if "svg" in answer and out == disk.STANDARD:
        if not call.as_json:
            streams.print_document(answer["svg"])
        view = None
    elif "svg" in answer and out is not None:
        disk.write_picture(out, answer.pop("svg"), inputs)
        answer["saved"] = [*answer.get("saved", ()), out]
    call.show(answer, view)
