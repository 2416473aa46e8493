"""Units and leaders, each field declared once, and a unit's weight and strength (B0.4, B0.9).

A statistic that the file lacks is None.
"""

# `declare` makes a dataclass field, which ruff cannot know.
# ruff: noqa: RUF009
from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from chargeline.bataille.hexes import Hex
from chargeline.bataille.labels import Labels
from chargeline.core.errors import Fault, need
from chargeline.core.fields import Name, Notation, Number, Record, Several, Word, bad, declare
from chargeline.core.fields import to_entry as declared_entry
from chargeline.core.names import fold, unknown
from chargeline.core.steps import number

ARMS = ("infantry", "cavalry", "artillery")
FORMATIONS = ("column", "line", "square", "skirmish", "general", "limbered", "unlimbered")
# The first is the default.
FORMATIONS_OF = {
    "infantry": ("column", "line", "square", "skirmish", "general"),
    "cavalry": ("column", "line", "skirmish", "general"),
    "artillery": ("unlimbered", "limbered"),
}
ORDERS = ("good", "disordered", "routed")
READINESS = ("fresh", "tired", "exhausted")
_MOST = 9999
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def read_exact(text: str) -> Fraction:
    is_ratio = re.fullmatch(r"\d{1,6}/[1-9]\d{0,5}", text, re.ASCII)
    value = Fraction(text if is_ratio else str(number(text)))
    if not 0 <= value <= _MOST:
        raise bad("file.out-of-range", found=text, least=0, most=_MOST)
    return value


def _read_flag(text: str) -> bool:
    if fold(text) not in _TRUTH:
        raise unknown(text, _TRUTH, "value")
    return _TRUTH[fold(text)]


EXACT, FLAG = Notation(read_exact), Notation(_read_flag)
# What a label or an hour means depends on the map, so both are read again with the position.
HEX, HOUR = Notation(str), Number(1, 12)
HEXES = Several(HEX)
TAGS = Several(Name("term"))
_ID, _TEXT, _TERM, _MODIFIER = Name("id"), Name("text"), Name("term"), Number(-999)


@dataclass(frozen=True, slots=True)
class Mods:
    """Added to one unit's rolls of each purpose, for special and house rules."""

    square: int = declare(_MODIFIER, 0)
    stand: int = declare(_MODIFIER, 0)
    morale: int = declare(_MODIFIER, 0)
    recall: int = declare(_MODIFIER, 0)
    fire: int = declare(_MODIFIER, 0)
    melee: int = declare(_MODIFIER, 0)


NO_MODS = Mods()


class Typo(NamedTuple):
    """A likely typo: a `word` of a unit's `field`, one letter from the chart's `guess`.

    It is an error when the chart is asked about the unit, and no sooner, so that the file opens.
    """

    field: str
    word: str
    guess: str

    def fault(self, unit: str) -> Fault:
        data = {"piece": unit, "statistic": self.field, "word": self.word, "guess": self.guess}
        return Fault(f"bataille.file.misspelt-{self.field}", data, piece=unit)


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit. `at` is empty out of play. `nation` and `tags` are folded, ready for the chart."""

    id: str = declare(_ID, fixed=True)
    side: str = declare(_ID, fixed=True)
    nation: str = declare(_TERM, about="Picks the chart's rows. Default: the side.")
    arm: str = declare(Word(ARMS), fixed=True)
    at: tuple[Hex, ...] = declare(HEXES, about="Its hexes.")
    facing: int = declare(HOUR, about="A clock hour.")
    increments: int | None = declare(Number(1), None, always=True)
    full: int | None = declare(Number(1), None, "Increments at full strength. Default: as now.")
    name: str | None = declare(_TEXT, None, fixed=True)
    formation: str = declare(Word(FORMATIONS), "column", always=True)
    order: str = declare(Word(ORDERS), "good", always=True)
    readiness: str = declare(Word(READINESS), "fresh", always=True)
    movement: int | None = declare(Number(limit="movement"), None)
    fire: Fraction | None = declare(EXACT, None)
    square_fire: Fraction | None = declare(EXACT, None)
    melee: Fraction | None = declare(EXACT, None)
    lance: Fraction = declare(EXACT, Fraction(0), always=True)
    morale: int | None = declare(Number(0, 66), None)
    morale_level: int = declare(Number(0, 9), 0, always=True)
    reacted: bool = declare(FLAG, False, always=True)
    tags: tuple[str, ...] = declare(TAGS, (), "Pick the chart's rows and modifiers.", always=True)
    mods: Mods = declare(Record(Mods), NO_MODS, always=True)
    worth: Fraction = declare(
        EXACT, Fraction(1), "What one increment counts for in `odds --goal trade`.", always=True
    )
    state: str = "in-play"
    typos: tuple[Typo, ...] = ()


@dataclass(frozen=True, slots=True)
class Leader:
    """A leader. `at` is None out of play."""

    id: str = declare(_ID, fixed=True)
    side: str = declare(_ID, fixed=True)
    nation: str = declare(_TERM)
    at: Hex | None = declare(HEX, about="His hex.")
    name: str | None = declare(_TEXT, None, fixed=True)
    morale: int = declare(_MODIFIER, 0, always=True)
    melee: int = declare(_MODIFIER, 0, always=True)
    cavalry: int | None = declare(_MODIFIER, None, "His cavalry bonus, if he has one.")
    state: str = "in-play"
    # The bonuses that his file leaves to their default of 0.
    unstated: frozenset[str] = frozenset()


def to_entry(piece: Unit | Leader, labels: Labels) -> dict[str, Any]:
    """The piece in a file's keys, with its hexes and its facing as its map shows them."""
    entry = declared_entry(piece)
    if isinstance(piece, Unit):
        entry["at"] = [labels.write(at) for at in piece.at]
        entry["facing"] = labels.write_facing(piece.facing)
    else:
        entry["at"] = [labels.write(piece.at)] if piece.at else []
    return entry


HEAVY_MOVEMENT = 12
_WHOLE = Fraction(1)


def is_light(unit: Unit) -> bool:
    return unit.arm == "cavalry" and need(unit.movement, unit.id, "movement") > HEAVY_MOVEMENT


def strength_left(unit: Unit) -> Fraction:
    """The part of its full strength that is left. A unit with no `full` has lost nothing."""
    if not unit.full or unit.increments == unit.full:
        return _WHOLE
    return Fraction(need(unit.increments, unit.id, "increments"), unit.full)


def half_lost(unit: Unit) -> bool:
    return bool(unit.full and 2 * need(unit.increments, unit.id, "increments") <= unit.full)
