"""Rulings and messages as data. They become a language only at the edge (`text`)."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from chargeline.core.data import Data


@dataclass(frozen=True, slots=True)
class Message(Data):
    """Something to tell a player: a catalogue key and the values that fill it."""

    code: str
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Mark(Data):
    """One thing to draw on the board to prove a ruling. Whoever draws it needs no rule.

    It stands at `points` on a table, in inches, or at `hexes` on a map, by their labels.

    | `kind` | Shows |
    |---|---|
    | `line`, `arrow` | A line through its places; an arrow has a head at the last |
    | `measure` | A length between two places, with a tick at each |
    | `circle` | A range of `radius` around its one point |
    | `base` | Where a base of `radius` would stand |
    | `area` | The polygon through its points, or its hexes |
    | `piece` | The model, unit or terrain with the id `piece`, picked out |
    """

    kind: Literal["line", "arrow", "measure", "circle", "base", "area", "piece"]
    tone: Literal["allowed", "barred", "guide"]
    label: Message | None = None
    points: tuple[tuple[float, float], ...] = ()
    hexes: tuple[str, ...] = ()
    radius: float = 0
    piece: str | None = None


@dataclass(frozen=True, slots=True)
class Ruling(Data):
    """What one rule settled, whom it concerns, and the numbers and geometry behind it.

    An `earlier` one closes a window that `step` declined. A log shows it under the step before.
    """

    rule: str | None
    code: str
    about: tuple[str, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    step: int | None = None
    marks: Sequence[Mark] = field(default=(), compare=False, repr=False)
    earlier: bool = field(default=False, compare=False, repr=False)
