"""W9.1: an advance by any path, which is straight from each of its points to the next."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark, Ruling
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import terrain_for
from chargeline.warmachine.moving.move_area import area_around, in_rough, lets_past
from chargeline.warmachine.position import Circle, Model, Point, Position
from chargeline.warmachine.table.geometry import (
    EPS,
    SLACK,
    Shape,
    along,
    bounded,
    closest_approach,
    direction,
    heading_to,
    nearest_on,
    reaches,
)
from chargeline.warmachine.table.measuring import ROUGH, SOLID, near, overlap


@dataclass(frozen=True, slots=True)
class Thing:
    """A base or a piece of terrain. `through` is the ability that lets the mover ignore it."""

    id: str
    kind: str
    shape: Shape
    through: str | None

    def depth(self, start: Point, end: Point, radius: float) -> tuple[float, Point]:
        """How far over it a base comes between two points, at most, and where that is."""
        around = bounded(self.shape) if not isinstance(self.shape, Circle) else None
        if around and dist(nearest_on(start, end, (around.x, around.y)), (around.x, around.y)) > (
            around.radius + radius
        ):
            return -inf, start
        apart, at = closest_approach(self.shape, start, end)
        return radius - apart, at


@dataclass(frozen=True, slots=True)
class Advance:
    """An advance that is legal. `rough` is the first rough terrain that slowed it."""

    points: tuple[Point, ...]
    inches: float
    limit: float
    rough: str | None
    passed: tuple[Thing, ...]


class Surroundings:
    """All that a model could meet in advancing up to `allowance`.

    `passes` gives, for each kind of thing that it may move through, the ability that lets it.
    """

    def __init__(
        self,
        position: Position,
        model: Model,
        allowance: float,
        passes: Mapping[str, str],
        ignore: Collection[str] = (),
    ) -> None:
        self.position, self.model, self.allowance, self.ignore = position, model, allowance, ignore
        self.passes = passes
        reach = allowance + model.radius + EPS
        self.things = [
            Thing(
                other.id,
                "model",
                Circle(other.at, other.radius),
                lets_past(position, passes, model, other),
            )
            for other in near(position, model, allowance + EPS)
            if other.id not in ignore
        ]
        self.things += [
            Thing(terrain.id, terrain.kind, terrain.shape, passes.get(terrain.kind))
            for terrain in terrain_for(position, model)
            if terrain.kind in SOLID | ROUGH and reaches(terrain.shape, model.at, reach)
        ]
        heeded = [thing for thing in self.things if not thing.through]
        self.solid = [thing for thing in heeded if thing.kind in ("model", "obstruction")]
        self.rough = [thing for thing in heeded if thing.kind in ROUGH]

    def advance(self, points: Sequence[Point], spent: float = 0, slowed: bool = False) -> Advance:
        """The advance from where it stands through `points`. Raises `Refusal`.

        One that goes on from an earlier part has `spent` some inches, and may be `slowed` already.
        """
        model, path = self.model, (self.model.at, *points)
        inches = sum(dist(*leg) for leg in pairwise(path))
        rough = next((thing.id for thing in self.rough if self._enters(thing, path)), None)
        limit = (in_rough(self.allowance) if rough or slowed else self.allowance) - spent
        if inches > limit + EPS:
            things = (rough,) if rough else ()
            data = {"inches": inches, "limit": limit, "over": inches - limit, "things": things}
            code = "too-far-in-rough" if rough else "too-far"
            raise self._refusal(code, things, _too_far(model, path, limit, things), **data)
        for leg, (start, end) in enumerate(pairwise(path), 1):
            if blocked := self.blocker(start, end):
                thing, depth, at = blocked
                proof = _blocked(model.moved_to(at), (*path[:leg], at), thing.id, depth)
                raise self._refusal("blocked", (thing.id,), proof, other=thing.id, depth=depth)
            found = overlap(self.position, model.moved_to(end), self.ignore)
            if (depth := self.over_edge(end)) > SLACK + EPS:
                proof = _blocked(model.moved_to(end), path[: leg + 1], None, depth)
                raise self._refusal("off-table", (), proof, depth=depth)
            if found and found.other and leg == len(points):
                proof = _blocked(model.moved_to(end), path, found.other, found.depth)
                other, depth = found.other, found.depth
                raise self._refusal("no-room", (other,), proof, other=other, depth=depth)
        passed = tuple(
            thing
            for thing in self.things
            if (thing.through or thing.kind == "obstacle") and self._enters(thing, path)
        )
        return Advance(path, inches, limit, rough, passed)

    def furthest(self, heading: float, spent: float = 0, slowed: bool = False) -> Advance | None:
        """A straight advance that goes about as far as it can, to a point that a step can write."""
        for inches in self.straight(heading, spent=spent):
            x, y = along(self.model.at, heading, max(0, inches - 0.001))
            with suppress(Refusal):
                return self.advance([(round(x, 3), round(y, 3))], spent, slowed)
        return None

    def straight(self, heading: float, most: float = inf, spent: float = 0) -> Iterator[float]:
        """How far it could go on a heading, up to `most`: on open ground, and then if slowed."""
        crosses = {"obstacle": "obstacle", **self.passes}
        area = area_around(self.position, self.model, self.allowance, crosses, self.ignore)
        c, s = direction(heading)
        for allowance in (self.allowance, in_rough(self.allowance)):
            yield area.last_clear(c, s, area.to_contact(c, s, max(0, min(most, allowance - spent))))

    def blocker(self, start: Point, end: Point) -> tuple[Thing, float, Point] | None:
        """The first solid thing that a straight leg goes over, how deep, and where."""
        found = [
            (thing, *deepest)
            for thing in self.solid
            if (deepest := thing.depth(start, end, self.model.radius))[0] > SLACK + EPS
        ]
        return min(found, key=lambda one: dist(start, one[2]), default=None)

    def over_edge(self, at: Point) -> float:
        width, height = self.position.table
        return self.model.radius - min(at[0], at[1], width - at[0], height - at[1])

    def _enters(self, thing: Thing, path: Sequence[Point]) -> bool:
        least = EPS if thing.kind in ROUGH else SLACK + EPS
        return any(thing.depth(*leg, self.model.radius)[0] > least for leg in pairwise(path))

    def _refusal(
        self, code: str, things: Sequence[str], proof: Sequence[Mark], /, **data: object
    ) -> Refusal:
        about, named = (self.model.id, *things), {"model": self.model.id, **data}
        return Refusal("W9.1", f"warmachine.advance.{code}", about, named, proof)


def on_the_way(model: Model, made: Advance) -> Iterator[Ruling]:
    """The rulings on what an advance met."""
    for thing in made.passed:
        about = (model.id, thing.id)
        data: dict[str, object] = {"model": model.id, "things": (thing.id,)}
        proof = marks.pieces([thing.id], "allowed")
        if thing.through is None:
            yield Ruling("W9.1", "warmachine.advance.crosses", about, data, marks=proof)
            continue
        code = "warmachine.movement." + ("ignores" if thing.kind in ROUGH else "moves-through")
        yield Ruling(
            f"W8.{thing.through}", code, about, data | {"rule": thing.through}, marks=proof
        )
    if made.rough:
        data = {"model": model.id, "things": (made.rough,), "limit": made.limit}
        proof = marks.pieces([made.rough], "barred")
        yield Ruling("W4.6", "warmachine.advance.rough", (model.id, made.rough), data, marks=proof)


@marks.deferred
def _too_far(
    model: Model, path: Sequence[Point], limit: float, rough: Sequence[str]
) -> Iterator[Mark]:
    left, leg = limit, 1
    while (length := dist(path[leg - 1], path[leg])) < left:
        left, leg = left - length, leg + 1
    last = along(path[leg - 1], heading_to(path[leg - 1], path[leg]), left)
    rest = (last, *path[leg:])
    over = sum(dist(*part) for part in pairwise(rest))
    yield marks.arrow((*path[:leg], last), "allowed")
    yield marks.base(model, last, "allowed")
    yield Mark("arrow", "barred", marks.label("over", inches=over), rest)
    yield from marks.pieces(rough, "barred")


@marks.deferred
def _blocked(
    there: Model, path: Sequence[Point], other: str | None, depth: float
) -> Iterator[Mark]:
    yield marks.arrow(path, "barred")
    yield from marks.overlapping(there, other, depth)
