"""What a Warmachine `threat` answer has that La Bataille's does not."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NotRequired, TypedDict, cast

from chargeline.core.answers import Bounds, Threat
from chargeline.core.data import Data
from chargeline.warmachine.position import Point
from chargeline.warmachine.search.plan.describing import RunMove
from chargeline.warmachine.search.plan.moves import Way as MoveWay
from chargeline.warmachine.search.reach.grid import Grid, Runs
from chargeline.warmachine.search.reach.zones import WAYS, Way

GOAL = "destroy"
_MOST_COUNTED = 4

# The chances are those of its own activation, and are absent if a statistic is missing.
ThreatDetails = TypedDict(
    "ThreatDetails",
    {
        "way": MoveWay,
        "mover": str,
        "from": Point,
        "to": Point,
        "exact": NotRequired[bool],
        "value": NotRequired[str | None],
        "approx": NotRequired[float],
        "low": NotRequired[str],
        "high": NotRequired[str],
        "proven": NotRequired[bool],
    },
)

Found = Threat[ThreatDetails]


class Map(TypedDict):
    """Each cell is in the first layer that applies to it, or in none if it is safe.

    `attackers` has a layer for each number of activations: where at least so many can reach.
    It is not `exact` if the budget ran out, and it then shows more danger.
    """

    cell: float
    exact: bool
    charged: Runs
    troopers: Runs
    advanced: Runs
    shot: Runs
    cast: Runs
    collateral: Runs
    attackers: list[Runs]


@dataclass(frozen=True, slots=True)
class Camp(Bounds):
    """The chance that the enemy's best run destroys the piece while it holds so many `points`.

    `unmoved` is the most that it can be if no slam, throw or push moves the piece first.
    """

    points: int
    unmoved: Fraction


@dataclass(frozen=True, slots=True)
class Spot(Data):
    """A place to advance to, the activations that may reach it, and their rough mean `damage`.

    `low`, `high` and `unmoved` are as in `Camp`, if the chance there was worked out.
    """

    at: Point
    by: tuple[str, ...]
    damage: float
    low: Fraction | None = None
    high: Fraction | None = None
    unmoved: Fraction | None = None


class Details(TypedDict):
    """A threat answer's own keys. The enemy's best `run`, `camp` and `safest` need a whole turn."""

    goal: str
    at: Point
    spd: float
    map: Map
    safest: list[Spot]
    camp: list[Camp] | None
    run: list[RunMove]


def map_of(grid: Grid, layers: Mapping[Way, int], activations: Iterable[int], exact: bool) -> Map:
    """The map of these layers. `activations` has the cells that each can reach."""
    runs, taken = {}, 0
    for way in WAYS:
        runs[way] = grid.runs(layers.get(way, 0) & ~taken)
        taken |= layers.get(way, 0)
    at_least = [0] * _MOST_COUNTED
    for cells in activations:
        at_least = [
            ours | fewer & cells for ours, fewer in zip(at_least, (cells, *at_least), strict=False)
        ]
    counts = [grid.runs(cells) for cells in at_least if cells]
    return cast(Map, {"cell": grid.cell, "exact": exact, **runs, "attackers": counts})
