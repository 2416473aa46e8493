"""What a game must offer: an immutable state that says what it awaits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from chargeline.core.data import Data
from chargeline.core.rulings import Message, Ruling
from chargeline.core.steps import Step

S_co = TypeVar("S_co", covariant=True)

# The actor of a step that either player may record of any piece, such as `set` or `damage`.
ANYONE = "*"


@dataclass(frozen=True, slots=True)
class Offer(Data):
    """A step that may be played now, described so that no caller has to parse `step`.

    `kind` is its verb, `side` its actor, and `label` what a button for it says. `by` are the pieces
    that act, and `using` is their weapon, spell, ability or leader. A move goes to `hexes`, where
    it ends at `facing`, or through `points`. With `needs`, `step` is only a start, to which the
    player adds those, within `inches`.
    """

    step: str
    kind: str
    side: str
    label: Message
    by: tuple[str, ...] = ()
    target: str | None = None
    using: str | None = None
    boosted: bool = False
    hexes: tuple[str, ...] = ()
    facing: int | None = None
    points: tuple[tuple[float, float], ...] = ()
    needs: Literal["points", "point", "heading", "hexes"] | None = None
    inches: float | None = None


@dataclass(frozen=True, slots=True)
class Awaiting(Data):
    """A roll, or one side's decision. Every one of `choices` is a step that will be accepted.

    `about` are the pieces concerned, and `target` is the piece that the charge or attack is at.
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
    target: str | None = None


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
        """The steps to offer a player now, whether or not a decision is awaited."""

    def report(self) -> Any:
        """What `resolve` shows of the game: a `TypedDict` with `charges` and `pieces` at least."""

    def offers(self, by: str) -> tuple[Offer, ...]:
        """All that one piece may do now, which is more than the steps listed for everyone."""

    def describe(self, step: Step) -> Offer:
        """Any step that would be accepted now, other than `roll` and `pass`, as data."""

    def split(self, step: Step) -> tuple[Step, ...]:
        """A move through several hexes as one step for each, or else the step alone.

        Each part names its mover, so that no other piece takes it while it waits.
        """
