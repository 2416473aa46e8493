"""Finding a command, checking its request, and turning errors into answers."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from chargeline.core.data import Json
from chargeline.core.errors import Fault, InputError, Refusal, TooLarge
from chargeline.core.names import unknown
from chargeline.core.rulings import Message
from chargeline.service.caller import UNTRUSTED, Caller
from chargeline.text import ENGLISH, Translator, language_of
from chargeline.text.errors import explain_error

if TYPE_CHECKING:
    from chargeline.service.requests import Request

COMMANDS = (
    "resolve", "options", "odds", "plan", "threat", "quick", "draw", "check", "rule", "examples",
    "respond", "review", "read", "save", "import", "export",
)  # fmt: skip
# The web table's own. They are not public, and may change with the page.
PAGE_COMMANDS = (
    "vocabulary", "abilities", "scene", "piece", "lanes", "proof", "aim", "trial", "advice", "edit",
    "grid", "remap", "chart", "identify",
)  # fmt: skip
_MOST_IN_TEXT = 3

Faults = TypedDict(
    "Faults", {"ok": Literal[False], "too-large": bool, "errors": list[Fault], "text": str}
)


class Refused(TypedDict):
    """A step or the request is against the rules. `resolve` adds its answer so far."""

    ok: Literal[False]
    refusal: Refusal
    text: str
    differences: NotRequired[list[Message]]


def answer(command: str, request: Mapping[str, Any], caller: Caller = UNTRUSTED) -> Json:
    """The command's JSON. A bad or illegal request is an answer too, with `ok` false."""
    lang = request.get("lang")
    try:
        if command not in COMMANDS + PAGE_COMMANDS:
            raise unknown(command, COMMANDS, "command")
        module = command_module(command)
        result: Json = module.run(module.Request.checked(request), caller)
    except (Refusal, InputError) as error:
        return failure(error, language_of(lang) or ENGLISH)
    return result


def failure(error: Refusal | InputError, lang: str) -> Json:
    translator = Translator(lang, error.names)
    text = explain_error(error, translator, _MOST_IN_TEXT)
    if isinstance(error, Refusal):
        return {"ok": False, "refusal": translator.with_text(error.to_json()), "text": text}
    errors = [translator.with_text(fault.to_json()) for fault in error.faults]
    return {"ok": False, "too-large": isinstance(error, TooLarge), "errors": errors, "text": text}


def status(result: Json) -> int:
    """The exit status: 0 answered, 1 against the rules, 2 bad, 3 past a limit."""
    if result["ok"]:
        return 0
    if "errors" not in result:
        return 1
    return 3 if result.get("too-large") else 2


def request_model(command: str) -> type[Request]:
    model: type[Request] = command_module(command).Request
    return model


def command_module(command: str) -> Any:
    # `import` is a keyword, so its module cannot have that name.
    name = "import_" if command == "import" else command
    return import_module(f"chargeline.service.commands.{name}")
