"""The ground around one mover, and how far W4 lets it go on any heading."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from math import hypot, inf

from chargeline.warmachine.bodies import Body, Outline
from chargeline.warmachine.geometry import EPS, Span, figure, merged
from chargeline.warmachine.measuring import ROUGH, SOLID
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.stats import charge_speed

CHARGE_BONUS = 3  # W4.1
ROUGH_COST = 2  # W4.6
RUN_UP = 3  # W5.5

_UNHINDERED = ("flight", "ghostly", "incorporeal")
_PATHFINDERS = ("pathfinder", "relentless-charge", "boundless-charge", *_UNHINDERED)
# W8: the rules that let a charger move through, or ignore, each kind of thing.
PASSES = {
    "model": (*_UNHINDERED, "acrobatics"),
    "obstruction": _UNHINDERED,
    "obstacle": _PATHFINDERS,
    "rough": _PATHFINDERS,
    "rubble": _PATHFINDERS,
    "forest": _PATHFINDERS,
    "water": (*_PATHFINDERS, "amphibious"),
}


@dataclass(slots=True)
class Course:
    """What lies within `allowance` of a mover, measured from its start (see `bodies`).

    `solid` things stop it, and it may cross `passable` ones but not end on them. `rough` terrain
    slows it and `ignored` rough terrain does not. `mired` is rough terrain that it starts in.
    `bounds` are the least and greatest x and y that keep it on the table.
    """

    allowance: float
    bounds: tuple[float, float, float, float]
    solid: list[Body]
    passable: list[Body]
    rough: list[Body]
    ignored: list[Body]
    mired: Body | None = None

    @property
    def slowed(self) -> float:
        """W4.6: the allowance of a mover that meets rough terrain."""
        return max(1, self.allowance - ROUGH_COST)

    @property
    def weight(self) -> int:
        """About how many of a budget's states it costs to try one heading."""
        bodies = (*self.solid, *self.passable, *self.rough)
        corners = sum(len(body.points) for body in bodies if isinstance(body, Outline))
        return 1 + len(bodies) // 40 + corners // 60

    def to_edge(self, c: float, s: float) -> float:
        left, bottom, right, top = self.bounds
        across = right / c if c > EPS else left / c if c < -EPS else inf
        up = top / s if s > EPS else bottom / s if s < -EPS else inf
        return max(0.0, min(across, up))

    def to_contact(self, c: float, s: float) -> float:
        """W4.5: how far it goes before something, or the table edge, stops it."""
        nearest = self.to_edge(c, s)
        for body in self.solid:
            if (at := body.meets(c, s)) < nearest:
                nearest = at
        return nearest

    def to_rough(self, c: float, s: float) -> tuple[float, Body | None]:
        """Where it first enters rough terrain that slows it, and which that is."""
        if self.mired:
            return 0.0, self.mired
        nearest, first = inf, None
        for body in self.rough:
            if (spans := body.covers(c, s)) and spans[0][0] < nearest:
                nearest, first = spans[0][0], body
        return nearest, first

    def on_top(self, c: float, s: float) -> list[Span]:
        """W4.7: the stretches on which it cannot end."""
        return merged([span for body in self.passable for span in body.covers(c, s)], -EPS)

    def last_clear(self, c: float, s: float, furthest: float) -> float:
        for low, high in self.on_top(c, s):
            if low + EPS < furthest < high - EPS:
                return low
        return furthest

    def furthest(self, c: float, s: float) -> float:
        """W4.1, W4.5 and W4.6: how far it can go, whatever its target and wherever that ends."""
        furthest = min(self.allowance, self.to_contact(c, s))
        if (self.rough or self.mired) and furthest > (slowed := self.slowed):
            return min(furthest, max(slowed, self.to_rough(c, s)[0]))
        return furthest

    def limit(self, c: float, s: float, leaves: float) -> float:
        """As far as the rules allow, when the target `leaves` melee range at that distance."""
        furthest = min(leaves, self.furthest(c, s))
        return self.last_clear(c, s, furthest) if self.passable else furthest


def passes(rules: Collection[str], kind: str) -> str | None:
    """The first of `rules` that lets a charger move through, or ignore, this kind of thing."""
    return next((rule for rule in PASSES[kind] if rule in rules), None) if rules else None


def charge_course(position: Position, charger: Model, ignore: Collection[str] = ()) -> Course:
    allowance = charge_speed(position, charger) + CHARGE_BONUS
    return survey(position, charger, allowance, charger.rules, ignore)


def survey(
    position: Position,
    mover: Model,
    allowance: float,
    rules: Collection[str] = (),
    ignore: Collection[str] = (),
) -> Course:
    """The course of a mover that has these `rules`, without the models in `ignore`."""
    (x, y), grown = mover.at, mover.radius
    width, height = position.table
    bounds = grown - x, grown - y, width - grown - x, height - grown - y
    course = Course(allowance, bounds, [], [], [], [])
    reach = allowance + 2 * EPS
    through = passes(rules, "model")
    bases = course.passable if through else course.solid
    for other in position.models:
        dx, dy = other.at[0] - x, other.at[1] - y
        radius = grown + other.radius
        near = hypot(dx, dy) <= reach + radius
        if near and other.id != mover.id and not other.destroyed and other.id not in ignore:
            bases.append(Body(other.id, dx, dy, radius, through))
    for terrain in position.terrain:
        if terrain.kind not in SOLID and terrain.kind not in ROUGH:
            continue
        shape = figure(terrain.shape)
        dx, dy, radius = shape.x - x, shape.y - y, shape.radius + grown
        if hypot(dx, dy) > reach + radius:
            continue
        body = Body(terrain.id, dx, dy, radius, passes(rules, terrain.kind))
        if shape.points:
            body = Outline(body, [(px - x, py - y) for px, py in shape.points], grown)
        if terrain.kind in SOLID:
            (course.passable if body.through else course.solid).append(body)
        elif body.through:
            course.ignored.append(body)
        elif hypot(dx, dy) < radius and body.gap(0, 0) < -EPS:
            course.mired = course.mired or body
        else:
            course.rough.append(body)
    return course
