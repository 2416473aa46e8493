"""A refusal, or every fault of a file or a call."""

from __future__ import annotations

from chargeline.cli.screen import Screen
from chargeline.core.data import Json
from chargeline.text.errors import error_line

_ABOUT_THE_CALL = ("extra", "missing", "no-command", "unknown-flag", "needs-value", "other")


def errors(screen: Screen, answer: Json, command: str = "") -> None:
    if refusal := answer.get("refusal"):
        screen.say("cli.show.refused", "bold red")
        screen.text(error_line(refusal, screen.translator), indent=2)
    for difference in answer.get("differences", ()):
        screen.item("  -", difference["text"], 4, "")
    faults = [_as_a_flag(screen, fault) for fault in answer.get("errors", ())]
    for fault in faults:
        one(screen, fault)
    if len(faults) > 1:
        screen.say("cli.show.faults", count=len(faults))
    if command and any(f["code"].removeprefix("cli.usage.") in _ABOUT_THE_CALL for f in faults):
        screen.say("cli.usage.see-help", "dim", command=command)


def _as_a_flag(screen: Screen, fault: Json) -> Json:
    """The fault, reworded to name the flag if it is about a key that the request lacks."""
    if fault["code"] != "request.missing" or fault.get("line"):
        return fault
    code = "cli.usage.missing"
    return {"code": code, "text": screen.translator.say(code, flag=f"--{fault['data']['key']}")}


def one(screen: Screen, error: Json) -> None:
    screen.text(error_line(error, screen.translator), "red")
