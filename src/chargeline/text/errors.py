"""An error as lines of text, each with its place."""

from __future__ import annotations

from chargeline.core.errors import Faulty, Refusal
from chargeline.core.rulings import Json
from chargeline.text.render import Voice


def explain_error(error: Refusal | Faulty, voice: Voice, most: int | None = None) -> str:
    items = [error] if isinstance(error, Refusal) else error.faults[:most]
    return "\n".join(error_line(voice.with_text(item.to_json()), voice) for item in items)


def error_line(error: Json, voice: Voice) -> str:
    """A refusal or a fault, given as its JSON, after its file, line, path and rule."""
    place = [error.get("file")]
    if error.get("line"):
        place.append(voice.say("phrase.line", line=error["line"]))
    if error.get("path"):
        place.append(error["path"])
    elif error.get("step"):
        place.append(voice.say("phrase.step", step=error["step"]))
    where = ", ".join(part for part in place if part)
    text = " ".join(part for part in (error.get("rule"), error["text"]) if part)
    return f"{where}: {text}" if where else text
