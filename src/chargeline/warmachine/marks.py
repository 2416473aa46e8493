"""The geometry that proves a ruling, as marks that anyone can draw.

Each `@deferred` function returns marks that are worked out only if they are read, so the searches
pay nothing for them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from itertools import pairwise
from math import dist
from typing import Any, Literal, ParamSpec

from chargeline.core.data import LazyTuple
from chargeline.core.rulings import Mark, Message
from chargeline.warmachine.position import Model, Point
from chargeline.warmachine.table.geometry import EPS, along, heading_to
from chargeline.warmachine.table.measuring import distance, melee_range

P = ParamSpec("P")
Tone = Literal["allowed", "barred", "guide"]


def deferred(make: Callable[P, Iterable[Mark]]) -> Callable[P, Sequence[Mark]]:
    @wraps(make)
    def later(*args: P.args, **kwargs: P.kwargs) -> Sequence[Mark]:
        return LazyTuple(partial(make, **kwargs) if kwargs else make, *args)

    return later


def label(key: str, **data: Any) -> Message:
    return Message(f"warmachine.marks.{key}", data)


def piece(name: str, tone: Tone) -> Mark:
    return Mark("piece", tone, piece=name)


def base(model: Model, at: Point, tone: Tone) -> Mark:
    return Mark("base", tone, points=(at,), radius=model.radius)


def measure(start: Point, end: Point, tone: Tone, key: str = "inches", **data: Any) -> Mark:
    return Mark("measure", tone, label(key, **{"inches": dist(start, end), **data}), (start, end))


def arrow(points: Sequence[Point], tone: Tone) -> Mark:
    inches = sum(dist(*leg) for leg in pairwise(points))
    return Mark("arrow", tone, label("inches", inches=inches), tuple(points))


def ring(model: Model, inches: float, tone: Tone, key: str = "range") -> Mark:
    """All that is within so many inches of the model."""
    return Mark(
        "circle", tone, label(key, inches=inches), (model.at,), radius=model.radius + inches
    )


def between(model: Model, other: Model, beyond: float = 0) -> tuple[Point, Point]:
    """The nearest points of two bases, the first of them moved `beyond` its edge."""
    heading = heading_to(model.at, other.at)
    return along(model.at, heading, model.radius + beyond), along(other.at, heading, -other.radius)


@deferred
def pieces(names: Iterable[str], tone: Tone) -> Iterator[Mark]:
    return (piece(name, tone) for name in names)


@deferred
def gap(model: Model, other: Model) -> Iterator[Mark]:
    yield measure(*between(model, other), "guide", inches=distance(model, other))


@deferred
def in_range(model: Model, other: Model, inches: float) -> Iterator[Mark]:
    yield ring(model, inches, "allowed")
    yield measure(*between(model, other), "allowed", inches=distance(model, other))


@deferred
def zone(model: Model, inches: float, tone: Tone = "allowed") -> Iterator[Mark]:
    """The circle within which a model may be placed."""
    yield ring(model, inches, tone, "within")


@deferred
def melee_ring(model: Model) -> Iterator[Mark]:
    yield ring(model, melee_range(model) or 0, "barred", "melee-range")


@deferred
def out_of_range(model: Model, other: Model, inches: float) -> Iterator[Mark]:
    """The model may be a copy that stands where a move would end."""
    yield base(model, model.at, "guide")
    yield ring(model, inches, "guide")
    yield measure(*between(model, other, inches), "barred", "short")


@deferred
def engaged(model: Model, engagers: Iterable[Model]) -> Iterator[Mark]:
    for enemy in engagers:
        yield piece(enemy.id, "barred")
        yield ring(enemy, melee_range(enemy) or 0, "barred", "melee-range")
        yield measure(*between(enemy, model), "barred", inches=distance(enemy, model))


@deferred
def disengaged(model: Model, engagers: Iterable[Model]) -> Iterator[Mark]:
    """The model is a copy that stands outside the melee range of each."""
    yield base(model, model.at, "guide")
    for enemy in engagers:
        reach = melee_range(enemy) or 0
        yield ring(enemy, reach, "barred", "melee-range")
        yield measure(*between(enemy, model, reach), "barred", "over")


@deferred
def moved(model: Model, points: Sequence[Point], stopped_by: Iterable[str] = ()) -> Iterator[Mark]:
    """A move through `points`, which start where the model stood."""
    yield base(model, points[0], "guide")
    if any(dist(*leg) > EPS for leg in pairwise(points)):
        yield arrow(points, "allowed")
    yield from pieces(stopped_by, "barred")


@deferred
def overlapping(model: Model, other: str | None, depth: float) -> Iterator[Mark]:
    """The model is a copy that stands over `other`, or over the table edge."""
    yield Mark("base", "barred", label("overlap", inches=depth), (model.at,), radius=model.radius)
    yield from pieces([other] if other else [], "barred")


@deferred
def sight_line(ends: tuple[Point, Point]) -> Iterator[Mark]:
    yield Mark("line", "guide", points=ends)


@deferred
def line_of_centres(model: Model, other: Model, end: Point) -> Iterator[Mark]:
    """W1.6: the line through both centres, as far as a move along it goes."""
    ends = max(((model.at, other.at), (other.at, end), (model.at, end)), key=lambda e: dist(*e))
    yield Mark("line", "guide", label("centres"), ends)


@deferred
def joined(*groups: Sequence[Mark]) -> Iterator[Mark]:
    return (mark for group in groups for mark in group)
