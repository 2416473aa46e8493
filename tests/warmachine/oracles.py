"""W2 and W4 worked again with shapely, from the rules, sharing no code with the product."""

import math

import numpy as np
import shapely
from shapely import LineString, Point

from chargeline.warmachine.position import Circle

GHOSTS = {"flight", "ghostly", "incorporeal"}
PATHFINDERS = GHOSTS | {"pathfinder", "relentless-charge", "boundless-charge"}
FINE = 256


def ground(shape, grown=0):
    if isinstance(shape, Circle):
        return Point(shape.at).buffer(shape.radius + grown, FINE)
    polygon = shapely.Polygon(shape.points)
    return polygon.buffer(grown, FINE) if grown else polygon


def base(model, grown=0):
    return Point(model.at).buffer(model.radius + grown, FINE)


def gap(model, shape):
    if isinstance(shape, Circle):
        return math.dist(model.at, shape.at) - shape.radius - model.radius
    return ground(shape).distance(Point(model.at)) - model.radius


class Mover:
    """The limit of a charge move, for a charger that touches nothing at its start."""

    def __init__(self, position, charger):
        self.charger, rules, r = charger, charger.rules, charger.radius
        self.allowance = charger.spd + 3 + 2 * ("boundless-charge" in rules)
        width, height = position.table
        self.solid = [shapely.box(r, r, width - r, height - r).exterior]
        self.passable, self.rough = [], []
        for other in position.models:
            if other is not charger:
                passes = rules & (GHOSTS | {"acrobatics"})
                (self.passable if passes else self.solid).append(base(other, r))
        for terrain in position.terrain:
            grown = ground(terrain.shape, r)
            if terrain.kind in ("obstacle", "obstruction"):
                passes = rules & (PATHFINDERS if terrain.kind == "obstacle" else GHOSTS)
                (self.passable if passes else self.solid).append(grown)
            elif terrain.kind not in ("cloud", "hill") and not rules & PATHFINDERS:
                swims = terrain.kind == "water" and "amphibious" in rules
                self.rough += [] if swims else [grown]
        self.passable = shapely.union_all(self.passable)
        start = Point(charger.at)
        edges = [*self.solid, self.passable, *(rough.boundary for rough in self.rough)]
        self.touches = any(start.distance(thing) < 1e-3 for thing in edges)
        self.touches |= min(start.x, start.y, width - start.x, height - start.y) < r
        self.touches |= any(thing.contains(start) for thing in self.solid)

    def limit(self, target, heading):
        """How far it goes, and whether the target is then in range. None if it never would be."""
        x, y = self.charger.at
        c, s = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        start, ray = Point(x, y), LineString([(x, y), (x + 99 * c, y + 99 * s)])

        def first(things):
            met = [ray.intersection(thing) for thing in things]
            return min((start.distance(part) for part in met if not part.is_empty), default=999)

        reach = self.charger.radius + max(weapon.range for weapon in self.charger.weapons)
        inside = ray.intersection(base(target, reach))
        if inside.is_empty:
            return None
        enters, leaves = start.distance(inside), start.hausdorff_distance(inside)
        allowed = min(self.allowance, max(self.allowance - 2, first(self.rough)))
        limit = min(allowed, leaves, first(self.solid))
        clear = LineString([(x, y), (x + limit * c, y + limit * s)]).difference(self.passable)
        limit = 0 if clear.is_empty else start.hausdorff_distance(clear)
        return limit, limit - enters


def clear_lines(position, viewer, target, starts, ends, margin):
    """Which lines pass W2.2 to W2.5 with `margin` to spare. A negative one is leeway."""
    lines = shapely.linestrings(np.stack([starts, ends], axis=1))
    clear = np.ones(len(lines), bool)
    for other in position.models:
        if other in (viewer, target) or other.base < target.base:
            continue
        apart = math.dist(other.at, viewer.at) - other.radius - viewer.radius
        hidden = "stealth" in other.rules and apart > 5
        mate = other.unit and other.unit == viewer.unit
        mine, its, targets = (standing(position, one) for one in (viewer, other, target))
        beside = math.dist(other.at, target.at) - other.radius - target.radius <= 1 + 1e-6
        hidden |= (mine - its >= 1 and not beside) or min(targets - mine, targets - its) >= 1
        hidden |= "amphibious" in other.rules and bool(wholly_on(position, other, "water"))
        if not (hidden or mate or "knocked-down" in other.status or "incorporeal" in other.rules):
            clear &= shapely.distance(lines, Point(other.at)) >= other.radius + margin
    for terrain in position.terrain:
        kind, shape = terrain.kind, terrain.shape
        outside = min(gap(viewer, shape), gap(target, shape)) > -1e-6
        if kind == "obstruction" or (kind == "hill" and outside):
            tops = [one.height + standing(position, one) for one in (viewer, target)]
            low = low_parts(terrain.height or (1 if kind == "hill" else 99), *tops, starts, ends)
            if low is not None:
                clear &= ~shapely.intersects(low, ground(shape, margin))
        elif kind in ("cloud", "forest") and target.base != 120:
            if {"cloud": "eyeless-sight", "forest": "treewalker"}[kind] in viewer.rules:
                continue
            parts = one_forest(position, terrain) if kind == "forest" else [shape]
            whole = shapely.union_all([ground(part, margin) for part in parts])
            if min(gap(one, part) for one in (viewer, target) for part in parts) > -1e-6:
                clear &= ~shapely.intersects(lines, whole)
            elif kind == "forest":
                clear &= shapely.length(shapely.intersection(lines, whole)) <= 3
    return clear


def one_forest(position, forest):
    parts = [forest.shape]
    for part in parts:
        parts += [
            other.shape
            for other in position.terrain
            if other.kind == "forest"
            and other.shape not in parts
            and ground(other.shape).distance(ground(part)) < 1e-6
        ]
    return parts


def wholly_on(position, model, kind):
    under = [one for one in position.terrain if one.kind == kind]
    return [one for one in under if ground(one.shape).contains(base(model, -1e-5))]


def standing(position, model):
    return max((hill.height or 1 for hill in wholly_on(position, model, "hill")), default=0)


def low_parts(height, first, last, starts, ends):
    if (height <= min(first, last) and first != last) or height < first == last:
        return None
    if height < max(first, last):
        level = starts + (ends - starts) * (height - first) / (last - first)
        starts, ends = (starts, level) if first < last else (level, ends)
    return shapely.linestrings(np.stack([starts, ends], axis=1))


def rim_lines(viewer, target, count):
    """Lines between `count` points of each rim, without those that cross either base."""
    turns = np.arange(count) * math.tau / count
    rim = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    first, second = np.repeat(rim, count, axis=0), np.tile(rim, (count, 1))
    starts, ends = viewer.at + first * viewer.radius, target.at + second * target.radius
    way = ends - starts
    outside = ((way * first).sum(axis=1) >= 0) & ((way * second).sum(axis=1) <= 0)
    return starts[outside], ends[outside]
