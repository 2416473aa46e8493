"""The answer of `resolve`: what has happened, and what may happen next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from chargeline.core.data import Data
from chargeline.core.errors import Refusal
from chargeline.core.machine import Awaiting, Machine, Offer
from chargeline.core.routes import Route
from chargeline.core.rulings import Message, Ruling
from chargeline.core.steps import Step, read_roll

Report = TypeVar("Report", bound=Mapping[str, object], default=Mapping[str, Any], covariant=True)


@dataclass(frozen=True, slots=True)
class Dropped(Data):
    """The rest of a route, and the refusal that it met after it had waited."""

    steps: tuple[str, ...]
    why: Ruling

    @classmethod
    def at(cls, refusal: Refusal, route: Route) -> Dropped:
        return cls(route.steps, Ruling(refusal.rule, refusal.code, refusal.about, refusal.data))


@dataclass(frozen=True, slots=True)
class Resolution(Data, Generic[Report]):
    """The answer of `resolve`.

    `next` are steps that would be accepted now, and `offers` describes each of them.

    `play` is the record as it would be saved, and `actors` has the side of each entry. `pending` is
    what is left of a route that waits: send it again once the roll or decision has been made.
    """

    game: str
    rulings: tuple[Ruling, ...]
    awaiting: Awaiting | None
    next: tuple[str, ...]
    offers: tuple[Offer, ...]
    play: tuple[str, ...]
    actors: tuple[str, ...]
    notes: tuple[Message, ...]
    details: Report
    pending: Route | None = None
    dropped: Dropped | None = None


def offers(state: Machine, by: str | None = None) -> tuple[Offer, ...]:
    """Each step that would be accepted now, described, or all that the piece `by` may do."""
    if by:
        return state.offers(by)
    return tuple(describe(state, step) for step in state.next_steps())


def describe(state: Machine, text: str) -> Offer:
    step, awaiting = Step.read(text), state.awaiting
    if awaiting and step.verb == "pass":
        label = Message("pass.label", {"purpose": awaiting.purpose})
        return Offer(text, "pass", awaiting.side, label, awaiting.about[:1])
    if awaiting and step.verb == "roll":
        label = Message("step.roll", {"purpose": awaiting.purpose, "dice": read_roll(step)[1]})
        return Offer(text, "roll", awaiting.side, label, awaiting.about[:1], awaiting.target)
    return state.describe(step)
