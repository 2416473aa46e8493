"""What the referee remembers of a charge, a reaction to it, and a melee that is due."""

from __future__ import annotations

from typing import Literal, NamedTuple

from chargeline.bataille.movement import Pose
from chargeline.bataille.position import Hex

Ids = tuple[str, ...]
# Each unit that a charge has tired, with its readiness before it (B8.3).
Before = tuple[tuple[str, str], ...]


class Exchange(NamedTuple):
    """A reaction charge under way (B6.4)."""

    reactors: Ids
    leader: str | None
    zone: frozenset[Hex]
    turned: bool = False


class Charge(NamedTuple):
    """The charge under way. `number` is its place among the charges of the record.

    `target` is the stack declared, and `fugitives` the one that may still be pursued. `tried` have
    tried for square, and `reactors` have passed their check, against this charge.
    """

    number: int
    kind: Literal["charge", "opportunity"]
    riders: Ids
    leader: str | None
    start: tuple[Hex, ...]
    spent: int
    before: Before
    entered: int = 0
    run: int = 0
    came_from: tuple[Hex, ...] = ()
    target: Ids = ()
    passed: frozenset[str] = frozenset()
    tried: frozenset[str] = frozenset()
    reactors: frozenset[str] = frozenset()
    exchange: Exchange | None = None
    recalled: bool | None = None
    fugitives: Ids = ()
    trampled: bool = False


class Attack(NamedTuple):
    """One stack's part in a melee that is due, by the `rule` and the charge that brought it about.

    A recalled pursuer's is `optional`. One that was not recalled is `headlong`, and routs after it.
    `came_from` is kept for cavalry in a square's hex, and `countercharged` for B8.4.
    """

    number: int
    rule: str
    attackers: Ids
    defenders: Ids
    leader: str | None
    before: Before
    countercharged: Ids = ()
    bonus: bool = False
    came_from: tuple[Hex, ...] = ()
    optional: bool = False
    headlong: bool = False


class Leg(NamedTuple):
    """One step of a route that a search holds the charger to, and where that step leaves it."""

    step: str
    pose: Pose

    @property
    def is_move(self) -> bool:
        return self.step.startswith("move")
