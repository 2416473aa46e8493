"""W1.2 to W1.4: distances, melee range, and what a base overlaps."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from math import dist

from chargeline.warmachine.position import HEIGHTS, Model, Position, Terrain
from chargeline.warmachine.table.geometry import EPS, SLACK, bounded, clearance, reaches

SOLID = frozenset({"obstacle", "obstruction"})
ROUGH = frozenset({"rough", "rubble", "water", "forest"})
HELPLESS = frozenset({"knocked-down", "stationary"})
_WIDEST_RADIUS = max(HEIGHTS) / 50.8
# With more models than this, it pays to sort them by x.
_MANY_MODELS = 150


def distance(a: Model, b: Model) -> float:
    """From nearest edge to nearest edge."""
    return max(0.0, dist(a.at, b.at) - a.radius - b.radius)


def within(a: Model, b: Model, inches: float) -> bool:
    return dist(a.at, b.at) - a.radius - b.radius <= inches + EPS


def touching(a: Model, b: Model) -> bool:
    return within(a, b, 0)


def is_in(model: Model, terrain: Terrain) -> bool:
    """Whether any part of the base is in the area. Touching its edge is not enough."""
    return reaches(terrain.shape, model.at, model.radius - EPS)


def melee_range(model: Model) -> float | None:
    if not model.weapons or model.destroyed or not HELPLESS.isdisjoint(model.status):
        return None
    weapons = model.weapons
    return max([weapon.range for weapon in weapons]) if weapons[1:] else weapons[0].range


def in_melee_range(model: Model, other: Model) -> bool:
    """Whether `other` is in the melee range of `model`, seen or not."""
    reach = melee_range(model)
    return reach is not None and not other.destroyed and within(model, other, reach)


def in_play(position: Position) -> list[Model]:
    return [model for model in position.models if not model.destroyed]


def near(position: Position, model: Model, inches: float) -> list[Model]:
    """The other models in play within so many inches of it, in the file's order."""
    models, at, reach = position.models, model.at, model.radius + inches + EPS
    widest = reach + _WIDEST_RADIUS
    left, right, bottom, top = at[0] - widest, at[0] + widest, at[1] - widest, at[1] + widest
    if len(models) > _MANY_MODELS and 4 * widest < position.table[0]:
        models = _in_strip(position, left, right)
    return [
        other
        for other in models
        if left < other.at[0] < right
        and bottom < other.at[1] < top
        and dist(at, other.at) <= reach + other.radius
        and not other.destroyed
        and other.id != model.id
    ]


def _in_strip(position: Position, left: float, right: float) -> tuple[Model, ...]:
    """The models whose x lies between these two, in the file's order."""
    if "by x" not in position.memo:
        xs = [one.at[0] for one in position.models]
        position.memo["by x"] = sorted(xs), sorted(range(len(xs)), key=xs.__getitem__)
    xs, order = position.memo["by x"]
    strip = order[bisect_left(xs, left) : bisect_right(xs, right)]
    return tuple([position.models[i] for i in sorted(strip)])


def enemies_near(position: Position, model: Model, inches: float) -> list[Model]:
    return [other for other in near(position, model, inches) if other.side != model.side]


def longest_melee_range(position: Position) -> float:
    """The longest melee range of any model on the table."""
    if "melee range" not in position.memo:
        ranges = [weapon.range for model in position.models for weapon in model.weapons]
        position.memo["melee range"] = max(ranges, default=0)
    longest: float = position.memo["melee range"]
    return longest


def enemies(position: Position, model: Model) -> list[Model]:
    return [other for other in position.models if other.side != model.side and not other.destroyed]


def troopers(position: Position, unit: str) -> list[Model]:
    """The troopers of a unit that are in play, in the file's order."""
    if (key := ("troopers", unit)) not in position.memo:
        position.memo[key] = [m for m in position.models if m.unit == unit and not m.destroyed]
    return list(position.memo[key])


def unit_mates(position: Position, model: Model) -> list[Model]:
    return (
        [one for one in troopers(position, model.unit) if one.id != model.id] if model.unit else []
    )


@dataclass(frozen=True, slots=True)
class Overlap:
    """A base that lies `depth` inches over `other`, or over the table edge when that is None."""

    model: str
    other: str | None
    depth: float


def overlap(
    position: Position, model: Model, ignore: Collection[str] = (), slack: float = SLACK
) -> Overlap | None:
    """W1.3: the deepest overlap that is too deep to count as touching."""
    others = (other for other in near(position, model, 0) if other.id not in ignore)
    found = _overlaps(position, model, others, slack)
    return max(found, key=lambda overlap: overlap.depth, default=None)


def overlaps(position: Position) -> list[Overlap]:
    """Every overlap on the table. Two bases are listed once, under the later of them."""
    models = in_play(position)
    return [
        found
        for i, model in enumerate(models)
        for found in _overlaps(position, model, models[:i], SLACK)
    ]


def _overlaps(
    position: Position, model: Model, others: Iterable[Model], slack: float
) -> Iterator[Overlap]:
    at, radius, most = model.at, model.radius, slack + EPS
    widest = radius + _WIDEST_RADIUS
    for other in others:
        apart = dist(at, other.at)
        if apart < widest and (depth := radius + other.radius - apart) > most:
            yield Overlap(model.id, other.id, depth)
    for terrain in position.terrain:
        if terrain.kind in SOLID:
            around = bounded(terrain.shape)
            near = dist(at, (around.x, around.y)) < around.radius + radius
            if near and (depth := radius - clearance(terrain.shape, at)) > most:
                yield Overlap(model.id, terrain.id, depth)
    width, height = position.table
    if (depth := radius - min(at[0], at[1], width - at[0], height - at[1])) > most:
        yield Overlap(model.id, None, depth)
