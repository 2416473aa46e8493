"""What the referee remembers of the charge under way, and of a reaction to it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from chargeline.bataille.ground import Pose
from chargeline.bataille.hexes import Hex
from chargeline.bataille.movement import Manoeuvre
from chargeline.bataille.turn import Before, Ids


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


class RouteStep(NamedTuple):
    """One step of a route that a search holds the charger to, and where that step leaves it."""

    manoeuvre: Manoeuvre | None
    pose: Pose
