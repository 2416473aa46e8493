"""The keys that scenarios of both games have."""

import re
from importlib import import_module
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from chargeline.core.limits import LIMITS
from chargeline.files.validation import (
    IS_A_MAPPING,
    A,
    Anything,
    Either,
    Entry,
    Invalid,
    Named,
    Read,
    hold_to_limit,
    listed,
)
from chargeline.files.values import Text, as_text, choice, read_number
from chargeline.games import GAMES

FORMAT = 1


def game_files(game: str) -> Any:
    # By name, so that a command loads only the game that it is about.
    return import_module(f"chargeline.files.{game}")


def _read_format(value: Any) -> int:
    if (found := read_number(value)) != FORMAT:
        raise Invalid("file.format", found=str(found)[:30], most=FORMAT)
    return FORMAT


def _read_step(value: Any) -> str:
    if isinstance(value, dict) and len(value) == 1:
        # YAML takes `roll 3 4 note ref: 17` for a mapping.
        [(head, tail)] = value.items()
        if not re.search(r"\snote\b", head, re.IGNORECASE):
            raise Invalid("file.step-colon")
        value = f"{head}: {'' if tail is None else as_text(tail)}"
    text = as_text(value).strip()
    hold_to_limit("step-length", len(text))
    if text.isascii():
        return text
    # An editor curls the apostrophe of an id, but a note stays as it was written.
    head, *note = re.split(r"(\snote\s)", text, maxsplit=1, flags=re.IGNORECASE)
    return re.sub("[\u200b\ufeff]", "", head).replace("’", "'") + "".join(note)


def _read_profile_name(value: Any) -> str:
    if name := " ".join(as_text(value).split()):
        return name
    raise Invalid("file.blank")


GameName = Annotated[str, choice(*GAMES)]
ProfileName = Annotated[str, Read(_read_profile_name, {"type": "string"})]
_Step = Annotated[str, Read(_read_step, {"type": "string", "maxLength": LIMITS["step-length"]})]
Play = Annotated[list[_Step | None], listed("\n", limit="steps")]
_FileNames = Annotated[list[Text], listed(), WithJsonSchema({"type": ["string", "array"]})]
# Profiles by name. Under `file`, the files that hold more.
ProfilesOf = Named[ProfileName, Annotated[Either[A, _FileNames], IS_A_MAPPING]]


class Heading(Entry):
    format: Annotated[int, Read(_read_format, {"const": FORMAT})] = FORMAT
    title: Text = ""
    note: Text = ""
    game: GameName | None = None


class GameRecord(Entry):
    play: Play = Field([], description="What happened next, one step an entry.")
    ask: Text = Field("resolve", description="The command that `expect` answers.")
    expect: Anything = Field(None, description="Part of the answer's JSON, for `check`.")
