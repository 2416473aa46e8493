"""The questions that can be asked of a position, and their answers.

`details` holds what only one game has, under its JSON keys.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from chargeline.core.rulings import Json, Message, plain


@dataclass(frozen=True, slots=True)
class Question:
    """What `odds` or `plan` is asked, with ids as they were typed."""

    by: tuple[str, ...] = ()
    target: str | None = None
    goal: str | None = None
    route: str | None = None
    leader: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """Whether one piece can charge one enemy. `why` says how, or why not and by how much."""

    by: str
    target: str
    legal: bool
    reachable: bool
    rule: str | None
    play: tuple[str, ...]
    why: Message
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "by": self.by,
            "target": self.target,
            "legal": self.legal,
            "reachable": self.reachable,
            "rule": self.rule,
            "play": list(self.play),
            "why": self.why.to_json(),
            **plain(self.details),
        }


@dataclass(frozen=True, slots=True)
class Worth:
    """A value that is proven to lie between `low` and `high`."""

    low: Fraction
    high: Fraction

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @property
    def value(self) -> Fraction | None:
        """The exact value, or None when only bounds are known."""
        return self.low if self.exact else None

    def to_json(self) -> Json:
        return {
            "exact": self.exact,
            "value": plain(self.value),
            "approx": round(float(self.low + self.high) / 2, 6),
            "low": str(self.low),
            "high": str(self.high),
        }


@dataclass(frozen=True, slots=True)
class Choice(Worth):
    """One step open to the side that must decide, and the goal's value after it."""

    step: str

    def to_json(self) -> Json:
        return {"step": self.step, **Worth.to_json(self)}


@dataclass(frozen=True, slots=True)
class Outcome:
    """One way that it can end, under best play."""

    chance: Fraction
    label: Message
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {"chance": str(self.chance), "label": self.label.to_json(), **plain(self.details)}


@dataclass(frozen=True, slots=True)
class Odds(Worth):
    """The value of a goal when both sides play their best. `notes` say what was not counted."""

    goal: str
    choices: tuple[Choice, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    assumes: tuple[str, ...] = ()
    notes: tuple[Message, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "goal": self.goal,
            **Worth.to_json(self),
            "choices": plain(self.choices),
            "outcomes": plain(self.outcomes),
            "assumes": list(self.assumes),
            "notes": plain(self.notes),
            **plain(self.details),
        }


@dataclass(frozen=True, slots=True)
class Plan(Worth):
    """One charge, or run of charges. `play` runs up to its first roll or enemy decision."""

    by: tuple[str, ...]
    target: str
    play: tuple[str, ...]
    why: Message
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "by": list(self.by),
            "target": self.target,
            "play": list(self.play),
            **Worth.to_json(self),
            "why": self.why.to_json(),
            **plain(self.details),
        }


@dataclass(frozen=True, slots=True)
class Plans:
    """Plans, best first. `proven` only if no other charge can do better."""

    goal: str
    proven: bool
    plans: tuple[Plan, ...]
    notes: tuple[Message, ...] = ()

    def to_json(self) -> Json:
        return {
            "goal": self.goal,
            "proven": self.proven,
            "plans": plain(self.plans),
            "notes": plain(self.notes),
        }


@dataclass(frozen=True, slots=True)
class Threat:
    """An enemy that can charge the piece, and the steps that show it."""

    by: str
    play: tuple[str, ...]
    why: Message
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "by": self.by,
            "play": list(self.play),
            "why": self.why.to_json(),
            **plain(self.details),
        }


@dataclass(frozen=True, slots=True)
class Threats:
    """Who can charge `piece`. `safe` is Warmachine's: spots that no enemy can then charge."""

    piece: str
    threats: tuple[Threat, ...]
    safe: tuple[tuple[float, float], ...] = ()
    notes: tuple[Message, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "for": self.piece,
            "threats": plain(self.threats),
            "safe": plain(self.safe),
            "notes": plain(self.notes),
            **plain(self.details),
        }
