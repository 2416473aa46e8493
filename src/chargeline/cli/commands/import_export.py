"""`import` and `export`."""

from __future__ import annotations

from base64 import b64decode
from pathlib import Path
from typing import TYPE_CHECKING

from chargeline.cli import disk
from chargeline.cli.call import Call, Source
from chargeline.cli.program import Group, command, file, output
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.rulings import Message
from chargeline.files.disk import same_file

if TYPE_CHECKING:
    from chargeline.cli.filling import FillFile

_TABLES = ("csv", "tsv", "xlsx")
_DOCUMENTS = (".json", ".yaml", ".yml")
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


@command("import vassal", *_IMPORT, request="import")
def import_vassal(call: Call, flags: Json) -> None:
    _import(call, "vassal", flags)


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


imports = Group("import", import_profiles, import_list, import_units, import_vassal)
exports = Group("export", export_units, export_position)


def _suffix(flags: Json) -> str:
    return Path(flags.get("output", "")).suffix.lower().removeprefix(".")


def _import(call: Call, what: str, flags: Json) -> None:
    source = disk.read(flags.pop("file"), "vassal-save-bytes" if what == "vassal" else "file-bytes")
    out, force = flags.pop("output", disk.STANDARD), flags.pop("force", False)
    limits = {"scenario": "file-bytes", "module": "vassal-module-bytes"}
    others = {key: disk.read(flags[key], limit) for key, limit in limits.items() if key in flags}
    profiles = _profile_files(flags.get("profiles", []))
    fill = _fill_file(call, what, flags.get("fill"))
    request = {**flags, "what": what, "content": source.content}
    request["profiles"] = [one.content for one in profiles] or None
    if scenario := others.get("scenario"):
        source = source._replace(folder=scenario.folder)
        request["in-place"] = same_file(out, scenario.name)
    while True:
        answer = call.ask(
            "import", {**request, "fill": fill and fill.answers}, source, others=others
        )
        if not (fill and answer["ok"] and fill.ask(answer["questions"])):
            break
    names = {f"--profiles {i}": one.name for i, one in enumerate(profiles, 1)}
    for error in answer.get("errors", ()):
        error["file"] = names.get(error["file"], error["file"])
    if fill and any(note["code"] == "import.answered" for note in answer.get("notes", ())):
        source_of_answers = Message("import.answers-file", {"file": str(fill.path)})
        answer["notes"].append(call.translator.with_text(plain(source_of_answers)))
    _deliver(call, answer, out, scenario, force)
    if fill and answer.get("questions") and not call.as_json:
        fill.show_open(answer["questions"])


def _profile_files(names: list[str]) -> list[Source]:
    """The files that `--profiles` names.

    A folder stands for its own files, and for the files of profiles and spells below it.
    """
    sources, size = [], 0
    for name in names:
        patterns = ("*", "**/*profiles.json", "**/*spells.json")
        inside = {one for pattern in patterns for one in Path(name).glob(pattern)}
        documents = [str(one) for one in inside if one.suffix.lower() in _DOCUMENTS]
        for one in sorted(documents) or [name]:
            sources.append(disk.read(one))
            within_limit("profiles-bytes", size := size + len(sources[-1].content))
    return sources


def _fill_file(call: Call, what: str, name: str | None) -> FillFile | None:
    from chargeline.cli.filling import FillFile

    if what == "vassal":
        from chargeline.files.importing.vassal import matching

        return FillFile(call, name, "vassal.yaml", matching.Fill)
    if what == "units":
        return None
    from chargeline.files.importing import sources

    return FillFile(call, name, "cards.yaml", sources.Fill)


def _export(call: Call, flags: Json) -> None:
    source, out = disk.read(flags.pop("file")), flags.pop("output", disk.STANDARD)
    force = flags.pop("force", False)
    request = {**flags, "scenario": source.content, "in-place": same_file(out, source.name)}
    answer = call.ask("export", request, source)
    _deliver(call, answer, out, source, force)


def _deliver(call: Call, answer: Json, out: str, scenario: Source | None, force: bool) -> None:
    """Write the document, and print its notes to standard error so that it can be piped."""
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
        call.stderr.item("-", note["text"], 2, "yellow")
    if out != disk.STANDARD:
        call.show({**answer, "saved": [out]})
