"""Lanes and sight beside shapely, `options`, `threat`, and how they grow with the table."""

import math
import statistics
from dataclasses import replace

import chargeline
from benchmarks import warmachine_peers as peers
from benchmarks.harness import TABLE, Row, peak_megabytes, timed
from chargeline import service
from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.files import open_scenario
from chargeline.warmachine.landing.auto_placement import place_auto
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import charge_area
from chargeline.warmachine.options import options
from chargeline.warmachine.position import Circle, Model, Polygon, Position, Terrain, Weapon
from chargeline.warmachine.search.plan import plan
from chargeline.warmachine.search.threat import threat
from chargeline.warmachine.sight import Viewpoint
from chargeline.warmachine.start import start
from chargeline.warmachine.table.measuring import enemies


def rows():
    position = open_scenario(TABLE).position
    in_range = {
        charger: [t for t in enemies(position, charger) if _in_range(position, charger, t)]
        for charger in position.models
        if charger.weapons
    }
    in_range = [(charger, targets) for charger, targets in in_range.items() if targets]
    yield _lanes(position, in_range)
    yield _sight(position, in_range)
    yield from _options(position)
    yield from _threat(position)
    yield from _forests(position)
    yield from _crowded_placing()
    yield from _growth(position, in_range)


def _in_range(position, charger, target):
    approach = Approach(position, charger, target)
    return approach.needs <= approach.whole_area.allowance


def _pairs(in_range):
    return [(charger, target) for charger, targets in in_range for target in targets]


def _all_lanes(position, in_range):
    found = []
    for charger, targets in in_range:
        area = charge_area(position, charger)
        found += [Approach(position, charger, target, area).lanes for target in targets]
    return found


def _lanes(position, in_range):
    pairs = _pairs(in_range)
    seconds, exact = timed(lambda: _all_lanes(position, in_range))
    peer_seconds, sampled = timed(lambda: peers.open_headings(position, pairs))
    missed = 0
    for pair, lanes, headings in zip(pairs, exact, sampled, strict=True):
        inside = [(headings - low + 1e-3) % 360 <= high - low + 2e-3 for low, high in lanes]
        if sum(found.sum() for found in inside) < len(headings):
            raise AssertionError(f"shapely finds a heading outside the lanes of {pair}")
        missed += sum(not found.any() for found in inside)
    note = f"the sampler misses {missed} of {sum(map(len, exact))} lanes, and we miss none of its"
    return Row(
        f"Lanes for the {len(pairs)} pairs in range", seconds, "3× faster",
        peer_seconds >= 3 * seconds, "shapely, 720 headings", peer_seconds, note,
    )  # fmt: skip


def _sight(position, in_range):
    def look():
        found = []
        for charger, targets in in_range:
            viewpoint = Viewpoint(position, charger, declaring=True)
            found += [viewpoint.sight(target).clear for target in targets]
        return found

    pairs = _pairs(in_range)
    seconds, exact = timed(look)
    peer_seconds, sampled = timed(lambda: peers.seen(position, pairs))
    for pair, ours, theirs in zip(pairs, exact, sampled, strict=True):
        if theirs and not ours:
            raise AssertionError(f"shapely finds a line that we miss, for {pair}")
    note = (
        f"the sampler misses {sum(exact) - sum(sampled)} of {sum(exact)}, and we miss none of its"
    )
    return Row(
        "Sight for the same pairs", seconds, "faster", seconds < peer_seconds,
        "shapely, 16×16 rim points", peer_seconds, note,
    )  # fmt: skip


def _options(position):
    state = start(position)
    seconds, found = timed(lambda game: game.options(), lambda: (chargeline.load(TABLE),))
    note = f"{len(found)} pairs, through `Game.options`"
    yield Row("`options`, whole 100-model table", seconds, "0.5 s", seconds <= 0.5, note=note)
    seconds, _ = timed(lambda: service.answer("options", {"scenario": TABLE.read_text("utf-8")}))
    yield Row("The same, with reading the file and wording every answer", seconds)
    each = [timed(lambda m=m: options(state, m.id), runs=3)[0] for m in position.models]
    note = f"the median charger takes {statistics.median(each) * 1000:.1f} ms"
    yield Row("`options --by`, the slowest charger on it", max(each), note=note)


def _threat(position):
    state = start(position)
    pieces = ["red-warcaster", "blue-warlock", "red-crusher", "blue-chief", "spears-1", "raiders-1"]
    runs = {
        name: timed(lambda n=name: threat(state, Question(target=n), Budget()), runs=3)
        for name in pieces
    }
    if not all(answer.details["map"]["exact"] for _, answer in runs.values()):
        raise AssertionError("a threat map ran out of budget")
    slowest = max(runs, key=lambda name: runs[name][0])
    seconds, megabytes = (
        runs[slowest][0],
        peak_megabytes(lambda: threat(state, Question(target=slowest), Budget())),
    )
    yield Row(
        "`threat`, 100-model table, the slowest of six pieces", seconds, "2 s, 300 MB",
        seconds <= 2 and megabytes <= 300, note=f"{megabytes:.0f} MB allocated",
    )  # fmt: skip


def _spiky_forests(lines):
    """One at each crossing of `lines`: a star of 100 long spikes, which is as bad as sight gets."""
    turns = [(i * math.tau / 200, 5 if i % 2 else 1.5) for i in range(200)]
    ring = [(math.cos(turn), math.sin(turn), radius) for turn, radius in turns]
    return tuple(
        Terrain(
            f"wood-{x}-{y}", "forest", Polygon(tuple((x + c * r, y + s * r) for c, s, r in ring))
        )
        for x in lines
        for y in lines
    )


def _crowded_placing():
    pike = (Weapon("pike", range=2),)
    spots = [(22.5, 22), *((3.5 + 1.5 * i, 2) for i in range(19))]
    unit = [
        Model(f"pike-{i}", "red", at, unit="pikes", spd=6, weapons=pike)
        for i, at in enumerate(spots)
    ]
    guards = [Model(f"guard-{i}", "blue", (26 + i % 2 * 1.4, 22 + i // 2 * 1.4)) for i in range(6)]
    heap = _spiky_forests([20, 20.8, 21.6, 22.4, 23.2])
    for where, woods in (("in the open", ()), ("under 25 such forests", heap)):
        state = start(Position((*unit, *guards), woods)).after(
            "charge pike-0 guard-0", "move direct"
        )
        seconds, steps = timed(lambda s=state: place_auto(s), runs=1)
        yield Row(f"`place auto`, 20 troopers {where}", seconds, note=f"{len(steps)} placed")


def _forests(position):
    woods = _spiky_forests(range(4, 48, 10))
    wooded = start(replace(position, terrain=woods))
    seconds, answer = timed(lambda: threat(wooded, Question(target="swords-1"), Budget()), runs=1)
    note = "exact" if answer.details["map"]["exact"] else "stopped by its budget"
    yield Row("`threat`, the same models in 25 forests of 200 vertices", seconds, note=note)
    seconds, _ = timed(lambda: options(wooded, "swords-1"), runs=3)
    yield Row("`options --by`, in those forests", seconds)
    seconds, _ = timed(lambda: plan(wooded, Question(("swords-1",)), Budget()), runs=1)
    yield Row("`plan --by`, in those forests", seconds)


def _growth(position, in_range):
    charger, targets = max(in_range, key=lambda entry: len(entry[1]))
    for copies in (1, 2, 5):
        wide = _tiled(position, copies)
        state, size = start(wide), f"{len(wide.models)} models"
        seconds, _ = timed(lambda w=wide: _all_lanes(w, [(charger, targets)]))
        yield Row(f"One charger's lanes to {len(targets)} targets, {size}", seconds)
        seconds, found = timed(lambda s=state: options(s, charger.id))
        yield Row(f"`options --by`, {size}", seconds, note=f"sight to {len(found)} enemies")
        seconds, answer = timed(
            lambda s=state: threat(s, Question(target="red-warcaster"), Budget()), runs=1
        )
        megabytes = peak_megabytes(
            lambda s=state: threat(s, Question(target="red-warcaster"), Budget())
        )
        exact = "exact" if answer.details["map"]["exact"] else "stopped by its budget"
        yield Row(f"`threat`, {size}", seconds, note=f"{exact}; {megabytes:.0f} MB allocated")


def _tiled(position, copies):
    """The table repeated from west to east."""
    models, terrain = list(position.models), list(position.terrain)
    for i in range(1, copies):
        dx = i * position.table[0]
        for one in position.models:
            unit = one.unit and f"{one.unit}.{i}"
            models.append(
                replace(one, id=f"{one.id}.{i}", unit=unit, at=(one.at[0] + dx, one.at[1]))
            )
        for one in position.terrain:
            if isinstance(old := one.shape, Circle):
                shape = Circle((old.at[0] + dx, old.at[1]), old.radius)
            else:
                shape = Polygon(tuple((x + dx, y) for x, y in old.points))
            terrain.append(replace(one, id=f"{one.id}.{i}", shape=shape))
    return Position(tuple(models), tuple(terrain), (copies * position.table[0], position.table[1]))
