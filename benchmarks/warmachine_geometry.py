"""Lanes and sight beside shapely, `options` and `threat --charges-only`."""

import statistics
from dataclasses import replace

import chargeline
from benchmarks import warmachine_peers as peers
from benchmarks.harness import TABLE, Row, timed
from chargeline import service
from chargeline.files import open_scenario
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import charge_area
from chargeline.warmachine.sight import Viewpoint
from chargeline.warmachine.table.measuring import enemies

PIECES = ("red-warcaster", "blue-warlock", "red-crusher", "blue-chief", "spears-1", "raiders-1")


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
    yield from _threats()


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
    seconds, exact = timed(lambda: _all_lanes(replace(position), in_range))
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
        found, fresh = [], replace(position)
        for charger, targets in in_range:
            viewpoint = Viewpoint(fresh, charger, "charging")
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


def _game():
    return (chargeline.load(TABLE),)


def _options(position):
    seconds, found = timed(lambda game: game.options(), _game)
    yield Row("`options`, whole 100-model table", seconds, note=f"{len(found)} pairs")
    seconds, _ = timed(lambda: service.answer("options", {"scenario": TABLE.read_text("utf-8")}))
    yield Row("The same, with reading the file and wording every answer", seconds)
    each = [timed(lambda game, m=m: game.options(m.id), _game, runs=1)[0] for m in position.models]
    note = f"the median charger takes {statistics.median(each) * 1000:.1f} ms"
    yield Row("`options --by`, the slowest charger on it", max(each), note=note)


def _threats():
    for name in PIECES:
        seconds, answer = timed(lambda game, n=name: game.threat(n, all_out=False), _game, runs=3)
        if not answer.details["map"]["exact"]:
            raise AssertionError("a threat map ran out of budget")
        note = f"{len(answer.threats)} threats, {len(answer.safe)} safe spots"
        yield Row(f"`threat --charges-only --for {name}`", seconds, note=note)
