"""`import` and `export`."""

from __future__ import annotations

from base64 import b64decode
from pathlib import Path

from chargeline.cli import disk
from chargeline.cli.call import Call
from chargeline.cli.program import Group, command, file, output
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Json

_TABLES = ("csv", "tsv", "xlsx")
_IMPORT = (file("flags.file-import"), output("flags.output-document"), disk.FORCE)


@command("import profiles", *_IMPORT, request="import")
def import_profiles(call: Call, flags: Json) -> None:
    _import(call, "profiles", flags)


@command("import list", *_IMPORT, request="import")
def import_list(call: Call, flags: Json) -> None:
    _import(call, "list", flags)


@command("import units", *_IMPORT, request="import")
def import_units(call: Call, flags: Json) -> None:
    _import(call, "units", flags)


@command("export units", file(), output("flags.output-table"), request="export")
def export_units(call: Call, flags: Json) -> None:
    kind = _suffix(flags) or "csv"
    if kind not in _TABLES:
        raise BadScenario(Fault("cli.usage.not-a-table", file=flags["output"]))
    _export(call, {**flags, "what": "units", "format": kind})


@command("export position", file(), output("flags.output-document"), disk.FORCE, request="export")
def export_position(call: Call, flags: Json) -> None:
    kind = "json" if _suffix(flags) == "json" else "yaml"
    _export(call, {**flags, "what": "position", "format": kind})


imports = Group("import", import_profiles, import_list, import_units)
exports = Group("export", export_units, export_position)


def _suffix(flags: Json) -> str:
    return Path(flags.get("output", "")).suffix.lower().removeprefix(".")


def _import(call: Call, what: str, flags: Json) -> None:
    source, out = disk.read(flags.pop("file")), flags.pop("output", disk.STANDARD)
    force = flags.pop("force", False)
    others = {key: disk.read(flags[key]) for key in flags if key in ("profiles", "scenario")}
    if "scenario" in others:
        source = source._replace(folder=others["scenario"].folder)
    request = {**flags, "what": what, "content": source.content}
    answer = call.ask("import", request, source, others=others)
    _deliver(call, answer, out, others.get("scenario"), force)


def _export(call: Call, flags: Json) -> None:
    source, out = disk.read(flags.pop("file")), flags.pop("output", disk.STANDARD)
    force = flags.pop("force", False)
    answer = call.ask("export", {**flags, "scenario": source.content}, source)
    _deliver(call, answer, out, source, force)


def _deliver(call: Call, answer: Json, out: str, scenario: disk.Source | None, force: bool) -> None:
    """Notes go to standard error, so that the document can be piped."""
    if not answer["ok"]:
        call.show(answer)
        return
    content = b64decode(answer["base64"]) if answer.get("base64") else answer["text"]
    if out == disk.STANDARD:
        call.document(answer, content)
    elif scenario and answer.get("format") in _TABLES:
        disk.write_output(out, content, [scenario.name])
    else:
        disk.write_document(call, out, answer["text"], force=force, edited=scenario)
    for note in () if call.as_json else answer.get("notes", ()):
        call.aside.item("-", note["text"], 2, "yellow")
    if out != disk.STANDARD:
        call.show({**answer, "saved": [out]})
