"""Reading the words of a step: pieces, hexes and facings."""

from __future__ import annotations

from collections.abc import Iterable

from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.stacks import Stack
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, whole


def piece(desk: Desk, word: str) -> str:
    """The file's spelling of a unit's or a leader's id."""
    spellings = desk.setup.spellings
    if (found := spellings.get(fold(word))) is None:
        raise unknown(word, spellings.values())
    return found


def unit(desk: Desk, word: str) -> Unit:
    found = piece(desk, word)
    if found not in desk.setup.places:
        raise BadScenario(Fault("bataille.notation.not-a-unit", {"piece": found}))
    return desk.unit(found)


def leader(desk: Desk, word: str) -> str:
    found = piece(desk, word)
    if found in desk.setup.places:
        raise BadScenario(Fault("bataille.notation.not-a-leader", {"piece": found}))
    return found


def units(desk: Desk, words: Iterable[str]) -> Stack:
    """In the file's order, each once."""
    named = {unit(desk, word).id for word in words}
    return tuple(map(desk.unit, sorted(named, key=desk.setup.places.__getitem__)))


def party(desk: Desk, step: Step) -> tuple[Stack, str | None]:
    """`ID… [with LEADER]`"""
    words, chief = step.words, None
    if len(words) > 2 and words[-2].lower() == "with":
        words, chief = words[:-2], words[-1]
    if not words or any(word.lower() == "with" for word in words):
        raise step.malformed(f"{step.verb} ID… [with LEADER]")
    return units(desk, words), leader(desk, chief) if chief else None


def only_word(step: Step, usage: str) -> str:
    if len(step.words) != 1:
        raise step.malformed(usage)
    return step.words[0]


def facing(desk: Desk, word: str) -> int:
    hour = whole(word)
    if not 1 <= hour <= 12:
        raise BadScenario(Fault("bataille.notation.not-a-facing", {"word": word}))
    return desk.setup.labels.read_facing(hour)


def place(desk: Desk, word: str) -> tuple[Hex, int | None]:
    """`HEX[/FACING]`"""
    label, slash, hour = word.partition("/")
    return desk.setup.labels.read(label), facing(desk, hour) if slash else None


def formation(desk: Desk, step: Step) -> tuple[str, int, Hex | None]:
    words = step.words
    if len(words) not in (2, 3) or words[0].lower() not in ("line", "column"):
        raise step.malformed("form line|column FACING [HEX]")
    at = desk.setup.labels.read(words[2]) if words[2:] else None
    return words[0].lower(), facing(desk, words[1]), at
