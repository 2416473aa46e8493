"""What a position remembers of the turn (B9): melees due, standing orders, and what units did."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from chargeline.bataille.hexes import Hex

Ids = tuple[str, ...]
# Each unit that a charge has tired, with its readiness before it (B8.3).
ReadinessBefore = tuple[tuple[str, str], ...]

Phase = Literal["charge", "movement", "fire", "melee", "recovery"]
PHASES: tuple[Phase, ...] = get_args(Phase)
NEVER, ALWAYS = "never", "always"
# The windows that a standing order may answer, and how. A number is a distance in hexes.
ANSWERS = {
    "square": ("4", "3", "2", "1", NEVER),
    "react": (ALWAYS, NEVER),
    "opportunity": (ALWAYS, NEVER),
    "retire": (ALWAYS, NEVER),
}


class Order(NamedTuple):
    """A standing order (B9.7). Its `holder` is a unit or a side."""

    holder: str
    window: str
    answer: str


class Attack(NamedTuple):
    """One stack's part in a melee that is due, by the `rule` and the charge that brought it about.

    `number` is that charge's place in the record, and is negative if it came before the record.
    A recalled pursuer's attack is `optional`. Cavalry that is `unrecalled` routs after the melee.
    `came_from` is kept for cavalry in a square's hex, and `countercharged` for B8.4.
    """

    number: int
    rule: str
    attackers: Ids
    defenders: Ids
    leader: str | None
    before: ReadinessBefore
    countercharged: Ids = ()
    bonus: bool = False
    came_from: tuple[Hex, ...] = ()
    optional: bool = False
    unrecalled: bool = False


class SoFar(NamedTuple):
    """What units have done that a later rule asks about."""

    # In this charge phase: who may charge, or None while any may, and whether one has (B3.1).
    named: frozenset[str] | None = None
    begun: bool = False
    # In this side's turn. Each pair is a unit and the enemy that it tried to charge, or fired at.
    charged: frozenset[str] = frozenset()
    stopped: frozenset[str] = frozenset()
    missed: frozenset[tuple[str, str]] = frozenset()
    fired: frozenset[tuple[str, str]] = frozenset()
    rallied: frozenset[str] = frozenset()
    # Since its own side's last recovery phase: cavalry that has had no rest, and its hexes (B9.5).
    exerted: frozenset[str] = frozenset()
    marched: frozenset[tuple[str, int]] = frozenset()
