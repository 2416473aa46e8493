"""What an import shows and asks the player, and the answers that he has given so far."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from chargeline.core.data import Data, Json
from chargeline.core.rulings import Message
from chargeline.files.document import Document, raise_faults
from chargeline.files.validation import validate_in
from chargeline.files.writing import one_line


@dataclass(frozen=True, slots=True)
class Choice(Data):
    value: int | str
    label: Message


@dataclass(frozen=True, slots=True)
class Question(Data):
    """Something that the data lacks, to ask the player.

    Its answer belongs at `path` in the `fill` of the next import.

    With no `choices` the answer is a whole number. `usual` is only offered, and never assumed.
    """

    path: tuple[str, ...]
    subject: str
    label: Message
    usual: int | str | None = None
    choices: tuple[Choice, ...] = ()


@dataclass(frozen=True, slots=True)
class CounterRead(Data):
    """A VASSAL counter: the id of its `piece`, its map or zone, and the module's hexes."""

    name: str
    piece: str | None
    area: str
    hexes: list[str]
    facing: int | None


def named_choice(value: int | str, name: object = None) -> Choice:
    """A choice that is shown as a name, or as a term of the game in the player's language."""
    return Choice(value, Message("import.choice", {"name": str(value if name is None else name)}))


def answered(answers: Json) -> list[Message]:
    """The note that names the answers which an import used, by their subjects."""
    used = [
        Message("import.answer", {"name": name, "fields": one_line(fields)[1:-1]})
        for name, fields in answers.items()
        if fields
    ]
    return [Message("import.answered", {"answers": used})] if used else []


def read_fill(document: Document, kind: Any) -> Json:
    """The answers in a file. A name with nothing after it has none."""
    tree = document.tree or {}
    if isinstance(tree, dict):
        tree = {name: answers or {} for name, answers in tree.items()}
    fill, faults = validate_in(document, kind, tree)
    raise_faults(document.faults + faults)
    return dict(fill)
