"""The cells and the column headings of the fire and melee charts (B8.6)."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

_LOSSES = re.compile(r"(\d{1,3})(\*?)/(\d{1,3})(\*?)", re.ASCII)
_RATIO = re.compile(r"(\d{1,4}(?:\.\d{1,4})?):(\d{1,4}(?:\.\d{1,4})?)", re.ASCII)


class Effect(NamedTuple):
    """What a result does to one side: an `effect`, or a `loss` and then perhaps a `check`."""

    effect: Literal["disorder", "rout", "surrender"] | None = None
    loss: int = 0
    check: bool = False


UNHARMED = Effect()


class Result(NamedTuple):
    text: str
    attacker: Effect = UNHARMED
    defender: Effect = UNHARMED


_LETTERED = {
    result.text: result
    for result in (
        Result("-"),
        Result("AD", attacker=Effect("disorder")),
        Result("AR", attacker=Effect("rout")),
        Result("DD", defender=Effect("disorder")),
        Result("DR", defender=Effect("rout")),
        Result("DS", defender=Effect("surrender")),
    )
}


def read_result(text: str) -> Result | None:
    """Read a cell of the melee chart. None if it is no result."""
    if found := _LOSSES.fullmatch(text):
        return Result(
            text,
            Effect(None, int(found[1]), bool(found[2])),
            Effect(None, int(found[3]), bool(found[4])),
        )
    return _LETTERED.get(text.upper())


@lru_cache(maxsize=128)
def read_ratio(text: str) -> Fraction | None:
    """Read a column heading such as `1.5:1`. None if it is no ratio."""
    found = _RATIO.fullmatch(text)
    if not found or not float(found[1]) or not float(found[2]):
        return None
    return Fraction(found[1]) / Fraction(found[2])
