"""An error as lines of text, each with its place."""

from __future__ import annotations

from chargeline.core.data import Json
from chargeline.core.errors import InputError, Refusal
from chargeline.text.render import Translator


def explain_error(
    error: Refusal | InputError, translator: Translator, most: int | None = None
) -> str:
    items = [error] if isinstance(error, Refusal) else error.faults[:most]
    return "\n".join(error_line(translator.with_text(item.to_json()), translator) for item in items)


def error_line(error: Json, translator: Translator) -> str:
    """A refusal or a fault, given as its JSON, after its file, line, path and rule."""
    place = [error.get("file")]
    if error.get("line"):
        place.append(translator.say("phrase.line", line=error["line"]))
    if error.get("path"):
        place.append(error["path"])
    elif error.get("step"):
        place.append(translator.say("phrase.step", step=error["step"]))
    where = ", ".join(part for part in place if part)
    text = " ".join(part for part in (error.get("rule"), error["text"]) if part)
    return f"{where}: {text}" if where else text
