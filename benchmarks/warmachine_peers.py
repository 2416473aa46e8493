"""Lanes and sight by sampling, with shapely: every pair in one vectorised batch, over STRtrees.

Discs are points with a distance, which is both quicker and truer than buffering them.
"""

import numpy as np
import shapely

from chargeline.warmachine.abilities.queries import passes
from chargeline.warmachine.moving.move_area import charge_distance
from chargeline.warmachine.moving.movement import longest_weapon
from chargeline.warmachine.position import Circle
from chargeline.warmachine.table.measuring import ROUGH, SOLID, is_in, within

HEADINGS = np.arange(720) / 2
RIM = 16
STOP_EVERY = 0.25


class Things:
    """Models and terrain, in one tree for each radius."""

    def __init__(self, position):
        self.items = [*position.models, *position.terrain]
        shapes = [Circle(m.at, m.radius) for m in position.models]
        shapes += [terrain.shape for terrain in position.terrain]
        self.kinds = ["model"] * len(position.models) + [t.kind for t in position.terrain]
        self.radii = np.array([s.radius if isinstance(s, Circle) else 0 for s in shapes])
        self.shapes = np.array(
            [
                shapely.Point(s.at) if isinstance(s, Circle) else shapely.Polygon(s.points)
                for s in shapes
            ]
        )
        shapely.prepare(self.shapes)
        groups = [np.flatnonzero(self.radii == radius) for radius in np.unique(self.radii)]
        self.trees = [(group, shapely.STRtree(self.shapes[group])) for group in groups]

    def near(self, lines, grown, owners, counts):
        """(line, thing) for each thing within `grown` of a line, that `counts[owner, thing]`."""
        low, high = np.hsplit(shapely.bounds(lines), 2)
        found = []
        for group, tree in self.trees:
            reach = grown + self.radii[group[0]]
            boxes = shapely.box(*(low.T - reach), *(high.T + reach))
            line, thing = tree.query(boxes)
            thing = group[thing]
            line, thing = (part[counts[owners[line], thing]] for part in (line, thing))
            hit = shapely.dwithin(self.shapes[thing], lines[line], reach[line])
            found.append(np.stack([line[hit], thing[hit]]))
        return np.hstack(found)


def open_headings(position, pairs):
    """For each pair, those of 720 headings on which the charge succeeds."""
    things = Things(position)
    chargers = {charger.id: charger for charger, _ in pairs}
    number = {name: i for i, name in enumerate(chargers)}
    kinds = np.array(things.kinds)
    is_rough, is_solid = np.isin(kinds, list(ROUGH)), np.isin(kinds, ["model", *SOLID])
    passed = np.zeros((len(chargers), len(kinds)), bool)
    others = np.ones_like(passed)
    for i, charger in enumerate(chargers.values()):
        for kind in {"model", *ROUGH, *SOLID}:
            if kind in passes(position, charger, "charging"):
                passed[i] |= kinds == kind
        others[i, position.models.index(charger)] = False
    moves = np.array([charge_distance(position, one) for one in chargers.values()])

    owner = np.array([number[charger.id] for charger, _ in pairs])
    start, goal = (np.array([pair[i].at for pair in pairs]) for i in (0, 1))
    radius = np.array([charger.radius for charger, _ in pairs])
    reach = radius + np.array(
        [longest_weapon(charger) + target.radius for charger, target in pairs]
    )
    ways = np.stack([np.cos(np.radians(HEADINGS)), np.sin(np.radians(HEADINGS))], axis=1)
    ahead = (goal - start) @ ways.T
    room = (reach**2 - ((goal - start) ** 2).sum(axis=1))[:, None] + ahead**2
    half = np.sqrt(np.maximum(room, 0))
    most = np.minimum(ahead + half, moves[owner, None])
    pair, heading = np.nonzero((room >= 0) & (np.maximum(ahead - half, 0) <= most))
    inches, most = np.maximum(ahead - half, 0)[pair, heading], most[pair, heading]

    succeeds = np.zeros(len(pair), bool)
    pending = np.arange(len(pair))
    while len(pending):
        at, grown, mover = start[pair[pending]], radius[pair[pending]], owner[pair[pending]]
        ends = at + ways[heading[pending]] * inches[pending, None]
        lines = shapely.linestrings(np.stack([at, ends], axis=1))
        slowed = inches[pending] > moves[mover] - 2
        stops = others & ~passed & is_solid
        counts = np.vstack([stops, stops | (is_rough & ~passed)])
        clear = ((ends >= grown[:, None]) & (ends <= position.table - grown[:, None])).all(axis=1)
        line, _ = things.near(lines, grown, mover + slowed * len(chargers), counts)
        clear[line] = False
        clear |= inches[pending] == 0
        # Where it would end on top of something that it moves through, try a little further on.
        maybe = np.flatnonzero(clear & passed.any(axis=1)[mover] & (inches[pending] > 0))
        on, _ = things.near(
            shapely.points(ends[maybe]), grown[maybe], mover[maybe], others & passed & is_solid
        )
        clear[maybe[on]] = False
        succeeds[pending[clear]] = True
        pending = pending[np.unique(maybe[on])]
        inches[pending] += STOP_EVERY
        pending = pending[inches[pending] <= most[pending]]
    cuts = np.searchsorted(pair[succeeds], np.arange(1, len(pairs)))
    return np.split(HEADINGS[heading[succeeds]], cuts)


def seen(position, pairs):
    """For each pair, whether any line between 16 points of each rim is clear, to declare."""
    things = Things(position)
    turns = np.arange(RIM) * 2 * np.pi / RIM
    rim = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    first, second = np.repeat(rim, RIM, axis=0), np.tile(rim, (RIM, 1))
    starts, ends = (
        np.array([pair[i].at for pair in pairs])[:, None]
        + np.array([pair[i].radius for pair in pairs])[:, None, None] * points
        for i, points in enumerate((first, second))
    )
    way = ends - starts
    pair, which = np.nonzero(((way * first).sum(axis=2) >= 0) & ((way * second).sum(axis=2) <= 0))
    lines = shapely.linestrings(np.stack([starts[pair, which], ends[pair, which]], axis=1))
    blocks, deep = _blockers(position, pairs)
    line, thing = things.near(lines, np.full(len(lines), -1e-6), pair, blocks & (things.radii > 0))
    clear = np.ones(len(lines), bool)
    clear[line] = False
    for thing in np.flatnonzero(things.radii == 0):
        line = np.flatnonzero(clear & blocks[pair, thing])
        line = line[shapely.intersects(things.shapes[thing], lines[line])]
        inside = line[deep[pair[line], thing]]
        clear[line] = False
        clear[inside] = (
            shapely.length(shapely.intersection(things.shapes[thing], lines[inside])) <= 3
        )
    return np.bincount(pair[clear], minlength=len(pairs)) > 0


def _blockers(position, pairs):
    """What can block each pair's lines, and which of those are forests that one of them is in.

    It is enough for a table whose obstructions are tall and whose forests are polygons.
    """
    models = position.models
    index = {model.id: i for i, model in enumerate(models)}
    bases = np.array([model.base for model in models])
    units = np.array([model.unit or model.id for model in models])
    upright = np.array(
        ["knocked-down" not in m.status and "incorporeal" not in m.rules for m in models]
    )
    stealthy = [model for model in models if "stealth" in model.rules]
    hiding = [terrain for terrain in position.terrain if terrain.kind in ("cloud", "forest")]
    inside = {m.id: {t.id for t in hiding if is_in(m, t)} for m in models}
    blocks = np.zeros((len(pairs), len(models) + len(position.terrain)), bool)
    deep = np.zeros_like(blocks)
    for i, (viewer, target) in enumerate(pairs):
        if not viewer.rules & {"flight", "acrobatics"}:
            blocks[i, : len(models)] = (
                upright & (bases >= target.base) & (units != units[index[viewer.id]])
            )
            for model in (target, *(m for m in stealthy if not within(viewer, m, 5))):
                blocks[i, index[model.id]] = False
        for j, terrain in enumerate(position.terrain, len(models)):
            if terrain.kind == "obstruction":
                blocks[i, j] = True
            elif terrain.kind in ("cloud", "forest") and target.base != 120:
                gift = "treewalker" if terrain.kind == "forest" else "eyeless-sight"
                deep[i, j] = terrain.id in inside[viewer.id] | inside[target.id]
                blocks[i, j] = gift not in viewer.rules and (
                    terrain.kind == "forest" or not deep[i, j]
                )
    return blocks, deep
