"""Seeded crowded tables, and the same tables turned, mirrored and shifted."""

import math
from dataclasses import replace

from chargeline.warmachine.position import (
    TERRAIN_KINDS,
    Circle,
    Model,
    Polygon,
    Position,
    Terrain,
    Weapon,
)
from chargeline.warmachine.table.geometry import is_simple, rectangle
from chargeline.warmachine.table.measuring import overlap

RULES = (
    "pathfinder", "amphibious", "flight", "ghostly", "incorporeal", "acrobatics", "stealth",
    "eyeless-sight", "treewalker", "boundless-charge", "unpredictable-movement",
)  # fmt: skip


def model(name, side, x, y, reach=1, **fields):
    fields = {"spd": 6, "weapons": (Weapon("blade", range=reach),), **fields}
    for key in ("rules", "status"):
        fields[key] = frozenset(fields.get(key, ()))
    return Model(name, side, (x, y), **fields)


def block(name, kind, x, y, width, height, angle=0, tall=None):
    return Terrain(name, kind, rectangle((x, y), (width, height), angle), height=tall)


def star(rng, x, y, size, count):
    """A concave outline, wound either way."""
    while True:
        turns = [(i + rng.uniform(-0.4, 0.4)) * math.tau / count for i in range(count)]
        arms = [size * rng.uniform(0.3, 1) for _ in turns]
        points = [
            (x + r * math.cos(a), y + r * math.sin(a)) for a, r in zip(turns, arms, strict=True)
        ]
        if is_simple(points):
            return Polygon(tuple(points[:: rng.choice([1, -1])]))


def feature(rng, name, size):
    kind, x, y = rng.choice(TERRAIN_KINDS), rng.uniform(0, size), rng.uniform(0, size)
    extent = rng.uniform(0.5, 2.2) if kind.startswith("obst") else rng.uniform(1, 5)
    shape = rng.choice([
        Circle((x, y), extent * 0.8),
        rectangle((x, y), (extent * 2, rng.uniform(0.1, 2)), rng.uniform(0, 180)),
        star(rng, x, y, extent * 1.2, rng.randint(4, 10)),
    ])  # fmt: skip
    height = rng.choice([None, 1.5, 2, 2.5, 3]) if kind in ("obstruction", "hill") else None
    return Terrain(name, kind, shape, height=height)


def crowded(rng, models=14, terrain=7, size=20, units=False):
    """A fifth of the bases touch something, or overlap it as far as W1.3 allows."""
    features = tuple(feature(rng, f"t{i}", size) for i in range(terrain))
    position = Position((), features, (size, size))
    while len(position.models) < models:
        i = len(position.models)
        side = ["red", "blue"][i % 2]
        new = model(
            f"m{i}", side, rng.uniform(0, size), rng.uniform(0, size),
            reach=rng.choice([0.5, 1, 1, 2]), spd=rng.randint(2, 7),
            base=rng.choice([30] * 6 + [40, 40, 50, 50, 80, 120]),
            rules=[rule for rule in RULES if rng.random() < 0.06],
            status=["knocked-down"] * (rng.random() < 0.05),
            unit=f"{side}-unit" if units and rng.random() < 0.4 else None,
        )  # fmt: skip
        if rng.random() < 0.35:
            new = snug(rng, position, new)
        if not overlap(position, new):
            position = Position((*position.models, new), features, position.table)
    return position


def squared(rng):
    """A table ruled in half bases, so that exact touches, grazes and ties are everywhere."""
    step = 30 / 50.8

    def spot():
        return rng.randint(1, 19) * step, rng.randint(1, 19) * step

    terrain = tuple(
        block(
            f"t{i}",
            rng.choice(TERRAIN_KINDS),
            *spot(),
            *(2 * step * rng.randint(1, 3) for _ in "xy"),
        )
        for i in range(5)
    )
    position = Position((), terrain, (20 * step, 20 * step))
    while (i := len(position.models)) < 12:
        new = model(
            f"m{i}", ["red", "blue"][i % 2], *spot(), reach=rng.choice([0, step, 2 * step]),
            spd=rng.choice([0, 8 * step - 3, 8 * step - 1]),
            rules=[rule for rule in RULES if rng.random() < 0.08],
        )  # fmt: skip
        if not overlap(position, new):
            position = Position((*position.models, new), terrain, position.table)
    return position


def snug(rng, position, new):
    """`new`, moved on a random heading until it is against something."""
    angle, slack = rng.uniform(0, math.tau), rng.choice([-1e-6, 0.03])

    def moved(inches):
        x, y = new.at
        return replace(new, at=(x + inches * math.cos(angle), y + inches * math.sin(angle)))

    low = 0
    while not overlap(position, moved(low + 0.5), slack=slack):
        low += 0.5
    high = low + 0.5
    for _ in range(32):
        middle = (low + high) / 2
        low, high = (
            (low, middle) if overlap(position, moved(middle), slack=slack) else (middle, high)
        )
    return moved(low)


def transformed(position, point, table):
    """The position with `point` applied to every place on it."""

    def shape(old):
        if isinstance(old, Circle):
            return Circle(point(*old.at), old.radius)
        return Polygon(tuple(point(*corner) for corner in old.points))

    models = tuple(replace(one, at=point(*one.at)) for one in position.models)
    terrain = tuple(replace(one, shape=shape(one.shape)) for one in position.terrain)
    return replace(position, models=models, terrain=terrain, table=table)


def pairs(position):
    return [(a, b) for a in position.models for b in position.models if a.side != b.side]
