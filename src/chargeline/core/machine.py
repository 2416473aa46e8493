"""What a game must offer: an immutable state that says what it awaits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from chargeline.core.rulings import Json, Message, Ruling, plain
from chargeline.core.steps import Step

S_co = TypeVar("S_co", covariant=True)

# The actor of a step that either player may record of any piece, such as `set` or `damage`.
ANYONE = "*"


@dataclass(frozen=True, slots=True)
class Choice:
    """A step on offer, as data, so that no caller has to parse `step`.

    `kind` is its verb, `by` the pieces that act, and `label` what a button for it says. `data`
    holds whatever else a table needs to show it, such as a weapon, a heading or hexes.
    """

    step: str
    kind: str
    label: Message
    by: tuple[str, ...] = ()
    target: str | None = None
    data: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        return {
            "step": self.step,
            "kind": self.kind,
            "label": self.label.to_json(),
            "by": list(self.by),
            "target": self.target,
            "data": plain(self.data),
        }


@dataclass(frozen=True, slots=True)
class Awaiting:
    """A roll, or one side's decision. Every one of `choices` is a step that will be accepted.

    `order` is the step, or `pass`, with which the side's standing orders answer this window.
    `under_orders` marks a roll of a unit that has any, which the other player may make for it.
    """

    side: str
    kind: Literal["roll", "decision"]
    purpose: str
    dice: int = 0
    optional: bool = False
    choices: Sequence[str] = ()
    about: tuple[str, ...] = ()
    order: str | None = None
    under_orders: bool = False

    def to_json(self) -> Json:
        return {
            "side": self.side,
            "kind": self.kind,
            "purpose": self.purpose,
            "dice": self.dice,
            "optional": self.optional,
            "choices": list(self.choices),
            "about": list(self.about),
        }


@dataclass(frozen=True, slots=True)
class Turn(Generic[S_co]):
    """The next state and its rulings. `recorded` replaces the step as typed, when it is given.

    `actor` is the side whose step it is, or `ANYONE`. Only an answer to the awaited decision may
    leave it out. A step that declines windows on its way lists their sides in `declined`.
    """

    state: S_co
    rulings: tuple[Ruling, ...] = ()
    recorded: tuple[str, ...] | None = None
    declined: tuple[str, ...] = ()
    actor: str | None = None


class Machine(Protocol):
    """One moment of a game. It never rolls, prints or reads a file.

    `core.record` drives it: that reads `roll` and `pass`, and declines windows for other steps.
    """

    @property
    def position(self) -> Any:
        """The game's own `Position`, as it now stands."""

    @property
    def awaiting(self) -> Awaiting | None: ...

    def take(self, step: Step) -> Turn[Self]:
        """Apply a step other than `roll` and `pass`, in the window that is open now.

        Raises `OutOfTurn` if this window is not the step's, `Refusal` if the rules forbid it,
        and `BadScenario` if it is malformed or names something unknown.
        """

    def roll(self, dice: tuple[int, ...]) -> Turn[Self]:
        """Apply the awaited dice, whose number is already checked."""

    def decline(self) -> Turn[Self]:
        """Close the optional window that is open, with a ruling that says so."""

    def spell_dice(self, dice: tuple[int, ...]) -> str:
        """The awaited dice as this game's players write them: `3 4`, or `34`."""

    def answers_to(self, name: str) -> bool:
        """Whether `pass NAME` means the window that is open."""

    def by_default(self) -> bool:
        """Whether seeded play declines the open window unasked (a default retreat)."""

    def next_steps(self) -> tuple[str, ...]:
        """Steps that would be accepted while nothing is awaited."""

    def report(self) -> Json:
        """`charges` and `pieces`, as `resolve` shows them."""
