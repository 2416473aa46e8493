"""`rule`, `examples` and `completion`."""

from __future__ import annotations

from pathlib import Path

from chargeline.cli import disk
from chargeline.cli.call import Call
from chargeline.cli.commands.questions import show_drawn
from chargeline.cli.program import COMPLETE, NAME, Program, command, output
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown
from chargeline.service.flags import Argument, Option

_SHELLS = ("bash", "zsh", "fish")


@command("rule", output("flags.output-rule"), request="rule")
def rule(call: Call, flags: Json) -> None:
    out = flags.get("output")
    disk.check_picture(out)
    answer = call.ask("rule", {"query": " ".join(flags.get("query", ())), "svg": out is not None})
    if answer["ok"] and out is not None and "svg" not in answer:
        raise BadScenario(Fault("cli.usage.no-figure", {"rule": answer["rules"][0]["id"]}))
    show_drawn(call, answer, out, [], "reference.rules")


@command("examples", Option("copy", "DIR"), request="examples")
def examples(call: Call, flags: Json) -> None:
    answer = call.ask("examples", {"name": flags.get("name")})
    if answer["ok"] and "copy" in flags:
        names = [example["name"] for example in answer.get("examples", [answer])]
        call.show(_copy(call, names, Path(flags["copy"])), "reference.kept")
    elif "text" in answer:
        call.document(answer, answer["text"])
    else:
        call.show(answer, "reference.examples")


def _copy(call: Call, names: list[str], folder: Path) -> Json:
    """Copy examples into `folder`. A file already there may be the player's work, so it is kept."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fault = Fault("cli.usage.no-folder", {"cause": error.strerror}, file=str(folder))
        raise BadScenario(fault) from None
    saved, kept = [], []
    for name in names:
        path = folder / f"{name}.yaml"
        if path.exists() or path.is_symlink():
            kept.append(str(path))
        else:
            disk.write_document(call, str(path), call.ask("examples", {"name": name})["text"])
            saved.append(str(path))
    return {"ok": True, "saved": saved, "kept": kept}


@command("completion", Argument("shell", "SHELL", choices=_SHELLS))
def completion(call: Call, flags: Json) -> None:
    from click.shell_completion import get_completion_class

    shell = get_completion_class(fold(flags["shell"]))
    if shell is None:
        raise unknown(flags["shell"], _SHELLS, "value")
    script = shell(Program(), {}, NAME, COMPLETE).source()
    call.document({"ok": True, "text": script}, script)
