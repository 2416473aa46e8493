"""The questions that can be asked of a position, and their answers.

`details` holds what only one game has, under its JSON keys. Each game types it with a `TypedDict`,
and the JSON Schema of an answer comes from its search's return type.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic

from typing_extensions import TypeVar

from chargeline.core.data import Data
from chargeline.core.rulings import Mark, Message, Ruling

# The goals whose value is a chance. That of any other is an amount.
CHANCE_GOALS = ("destroy", "break", "disorder")

# The details of an answer, and of each item that it lists.
D = TypeVar("D", bound=Mapping[str, object], default=Mapping[str, Any], covariant=True)
Item = TypeVar("Item", bound=Mapping[str, object], default=Mapping[str, Any], covariant=True)


def _no_details() -> Any:
    return {}


@dataclass(frozen=True, slots=True)
class Question:
    """What a search is asked, with ids as they were typed. `threat` asks about its `target`.

    `effects` pairs a piece with an effect to switch on. When `all_out`, a side does all that it
    can; otherwise each model charges or stays where it is.
    """

    by: tuple[str, ...] = ()
    target: str | None = None
    goal: str | None = None
    route: str | None = None
    leader: str | None = None
    effects: tuple[tuple[str, str], ...] = ()
    all_out: bool = False
    # For `threat`: only the map and the safe spots, which are quick.
    map_only: bool = False


@dataclass(frozen=True, slots=True)
class Option(Data, Generic[D]):
    """Whether one piece can charge one enemy. `why` says how, or why not and by how much."""

    by: str
    target: str
    legal: bool
    reachable: bool
    rule: str | None
    play: tuple[str, ...]
    why: Message
    details: D = field(default_factory=_no_details)
    marks: Sequence[Mark] = field(default=(), compare=False, repr=False, metadata={"key": None})

    @property
    def ruling(self) -> Ruling:
        """`why`, with the rule that forbids the charge, or that stops a legal one short."""
        reason = self.why.data.get("said", [self.why])[0]
        rule = self.rule or reason.data.get("rule")
        return Ruling(rule, self.why.code, (self.by, self.target), self.why.data, marks=self.marks)


@dataclass(frozen=True, slots=True)
class Bounds(Data):
    """A value that is proven to lie between `low` and `high`."""

    DERIVED = ("exact", "value", "approx")

    low: Fraction
    high: Fraction

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def value(self) -> Fraction | None:
        """The exact value, or None when only bounds are known."""
        return self.low if self.exact else None

    @property
    def approx(self) -> float:
        return float(self.low + self.high) / 2


@dataclass(frozen=True, slots=True)
class Choice(Bounds):
    """One step open to the side that must decide, and the goal's value after it."""

    step: str


@dataclass(frozen=True, slots=True)
class Outcome(Data, Generic[D]):
    """One way that it can end, under best play."""

    chance: Fraction
    label: Message
    details: D = field(default_factory=_no_details)


@dataclass(frozen=True, slots=True)
class Odds(Bounds, Generic[D, Item]):
    """The value of a goal when both sides play their best. `notes` say what was not counted."""

    goal: str
    choices: Sequence[Choice] = ()
    outcomes: Sequence[Outcome[Item]] = ()
    assumes: Sequence[str] = ()
    notes: Sequence[Message] = ()
    details: D = field(default_factory=_no_details)


@dataclass(frozen=True, slots=True)
class Plan(Bounds, Generic[D]):
    """One charge, or run of charges. `play` runs up to its first roll or enemy decision."""

    by: tuple[str, ...]
    target: str
    play: tuple[str, ...]
    why: Message
    details: D = field(default_factory=_no_details)


@dataclass(frozen=True, slots=True)
class Plans(Data, Generic[Item]):
    """Plans, best first. `proven` only if no other plan can do better."""

    goal: str
    proven: bool
    plans: tuple[Plan[Item], ...]
    notes: tuple[Message, ...] = ()


@dataclass(frozen=True, slots=True)
class Threat(Data, Generic[D]):
    """An enemy that can attack the piece, and the steps that show it."""

    by: str
    play: tuple[str, ...]
    why: Message
    details: D = field(default_factory=_no_details)


@dataclass(frozen=True, slots=True)
class Threats(Data, Generic[D, Item]):
    """Who can attack `piece`. `safe` is Warmachine's: spots that no enemy can then reach."""

    piece: str = field(metadata={"key": "for"})
    threats: tuple[Threat[Item], ...]
    safe: tuple[tuple[float, float], ...] = ()
    notes: tuple[Message, ...] = ()
    details: D = field(default_factory=_no_details)
