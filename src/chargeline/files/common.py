"""The keys that scenarios of both games have."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from chargeline.core.limits import LIMITS
from chargeline.files.forms import (
    ANYTHING,
    Form,
    Wrong,
    either,
    hold_to_limit,
    named,
    record,
    scalar,
    several,
)
from chargeline.files.values import TEXT, as_text, choice, read_number

GAMES = ("warmachine", "bataille")
FORMAT = 1


def _read_format(value: Any) -> int:
    if (found := read_number(value)) != FORMAT:
        raise Wrong("file.format", found=str(found)[:30], most=FORMAT)
    return FORMAT


def _read_step(value: Any) -> str:
    if isinstance(value, dict) and len(value) == 1:
        # YAML takes `roll 3 4 note ref: 17` for a mapping.
        [(head, tail)] = value.items()
        if not re.search(r"\snote\b", head, re.IGNORECASE):
            raise Wrong("file.step-colon")
        value = f"{head}: {'' if tail is None else as_text(tail)}"
    text = as_text(value).strip()
    hold_to_limit("step-length", len(text))
    if text.isascii():
        return text
    # An editor curls the apostrophe of an id, but a note stays as it was written.
    head, *note = re.split(r"(\snote\s)", text, maxsplit=1, flags=re.IGNORECASE)
    return re.sub("[\u200b\ufeff]", "", head).replace("’", "'") + "".join(note)


def read_profile_name(value: Any) -> str:
    if name := " ".join(as_text(value).split()):
        return name
    raise Wrong("file.blank")


HEADING = {
    "format": scalar(_read_format, {"const": FORMAT}),
    "title": TEXT,
    "note": TEXT,
    "game": choice(*GAMES),
}
PROFILE_NAME = scalar(read_profile_name, {"type": "string"})
_STEP = scalar(_read_step, {"type": "string", "maxLength": LIMITS["step-length"]})
PLAY = several(_STEP, limit="steps", split="\n", blanks=True)
_FILES = several(TEXT)


def profiles_form(profile: Form) -> Form:
    """Profiles by name. Under `file`, the files that hold more."""

    def is_profile(value: Any) -> bool:
        return isinstance(value, dict | Wrong)

    files = Form(_FILES.core, {"type": ["string", "array"]})
    return named(either(is_profile, profile, files), read_profile_name)


def scenario_form(position: Mapping[str, Form], profile: Form) -> Form:
    return record(
        {
            **HEADING,
            "profiles": profiles_form(profile).about("Statistics that pieces share, by name."),
            **position,
            "play": PLAY.about("What happened next, one step an entry."),
            "ask": TEXT.about("The command that `expect` answers. Default `resolve`."),
            "expect": ANYTHING.about("Part of the answer's JSON, which `check` holds it to."),
        },
        "game",
    )
