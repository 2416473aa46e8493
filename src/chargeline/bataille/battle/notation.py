"""Reading the words of a step: pieces, hexes and facings."""

from __future__ import annotations

from collections.abc import Iterable

from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.hexes import Hex
from chargeline.bataille.pieces import Unit
from chargeline.bataille.stacks import Stack, ids
from chargeline.bataille.turn import Ids
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown
from chargeline.core.steps import Step, whole

# A hex to enter, and the facing to turn to there.
Place = tuple[Hex, int | None]


def piece(battle: Battle, word: str) -> str:
    """The file's spelling of a unit's or a leader's id."""
    spellings = battle.setup.spellings
    if (found := spellings.get(fold(word))) is None:
        raise unknown(word, spellings.values())
    return found


def unit(battle: Battle, word: str) -> Unit:
    found = piece(battle, word)
    if found not in battle.setup.places:
        raise BadScenario(Fault("bataille.notation.not-a-unit", {"piece": found}))
    return battle.unit(found)


def leader(battle: Battle, word: str) -> str:
    found = piece(battle, word)
    if found in battle.setup.places:
        raise BadScenario(Fault("bataille.notation.not-a-leader", {"piece": found}))
    return found


def units(battle: Battle, words: Iterable[str]) -> Stack:
    """The units that these words name, each once, in the file's order."""
    named = {unit(battle, word).id for word in words}
    return tuple(map(battle.unit, sorted(named, key=battle.setup.places.__getitem__)))


def group(battle: Battle, step: Step) -> tuple[Ids, str | None]:
    """Read `ID… [with LEADER]`."""
    words, chief = step.words, None
    if len(words) > 2 and words[-2].lower() == "with":
        words, chief = words[:-2], words[-1]
    if not words or any(word.lower() == "with" for word in words):
        raise step.malformed(f"{step.verb} ID… [with LEADER]")
    return ids(units(battle, words)), leader(battle, chief) if chief else None


def mover(battle: Battle, words: Ids) -> tuple[Ids, str | None]:
    """Split `… [by ID]` into the other words and the unit named."""
    if len(words) > 2 and words[-2].lower() == "by":
        return words[:-2], unit(battle, words[-1]).id
    return words, None


def only_word(step: Step, usage: str) -> str:
    if len(step.words) != 1:
        raise step.malformed(usage)
    return step.words[0]


def facing(battle: Battle, word: str) -> int:
    hour = whole(word)
    if not 1 <= hour <= 12:
        raise BadScenario(Fault("bataille.notation.not-a-facing", {"word": word}))
    return battle.labels.read_facing(hour)


def place(battle: Battle, word: str) -> Place:
    """Read `HEX[/FACING]`."""
    label, slash, hour = word.partition("/")
    return battle.labels.read(label), facing(battle, hour) if slash else None


def spell_place(battle: Battle, place: Place) -> str:
    label, hour = battle.labels.write(place[0]), place[1]
    return f"{label}/{battle.labels.write_facing(hour)}" if hour else label
