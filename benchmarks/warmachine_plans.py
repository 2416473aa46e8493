"""`plan` and `threat` on the 100-model table: with charges only, and all-out once it is armed."""

import time
from dataclasses import replace
from statistics import median

import chargeline
from benchmarks.harness import TABLE, Row, peak_megabytes, timed
from chargeline.core.budget import Exhausted
from chargeline.warmachine.play.charge_declaration import charger_refusal

ARMED = TABLE.with_name("warmachine-100-armed.yaml")
MEGABYTES = 300
PIECES = ("red-warcaster", "blue-warlock", "red-crusher", "blue-chief", "spears-1", "raiders-1")


def rows():
    game = chargeline.load(TABLE)
    position = game.moment.state.position
    # One model of each unit stands for it.
    everyone = {model.unit or model.id: model for model in reversed(position.models)}.values()
    chargers = [model.id for model in everyone if not charger_refusal(position, model)]
    targets = [model.id for model in everyone]
    yield slowest(game, "by", sorted({*chargers[::4], "spears-1"}), 2, all_out=False)
    yield slowest(game, "target", targets[::4], 5, all_out=False)
    armed = chargeline.load(ARMED)
    yield slowest(armed, "target", targets, 5, all_out=True)
    yield first_plan(armed, targets[::2])
    yield threats(armed, map_only=False)
    yield threats(armed, map_only=True)


def slowest(game, flag, names, most, all_out):
    def plan(name):
        return game.plan(**{flag: name}, all_out=all_out)

    runs = {name: timed(plan, lambda name=name: (name,), runs=1) for name in names}
    best = [found.plans[0] for _, found in runs.values() if found.plans]
    for one in best:
        game.play(*one.play)
    name = max(runs, key=lambda name: runs[name][0])
    seconds, megabytes = runs[name][0], peak_megabytes(lambda: plan(name)) if all_out else 0
    note = f"{name}; {sum(one.exact for one in best)} of {len(best)} best plans exact"
    if all_out:
        to_ceiling = [replace(one, high=one.details["ceiling"]) for one in best]
        note += f"; {megabytes:.0f} MB; to the ceiling, {widths(to_ceiling)}"
    scope = "all-out, armed" if all_out else "--charges-only"
    return Row(
        f"`plan --{flag}` {scope}, 100 models, the slowest of {len(names)}",
        seconds,
        f"{most} s, {MEGABYTES} MB" if all_out else f"{most} s",
        seconds <= most and megabytes <= MEGABYTES,
        note=note,
    )


def first_plan(game, targets):
    """The whole call, when it is told to stop as soon as it has a plan."""

    def stop(share):
        raise Exhausted

    def plan(name):
        start = time.perf_counter()
        found = game.plan(target=name, progress=stop)
        return time.perf_counter() - start, bool(found.plans)

    times = [plan(name) for name in targets]
    seconds = max(one for one, _ in times)
    note = f"{sum(found for _, found in times)} of {len(targets)} have a plan"
    return Row(
        "`plan --target` all-out, a first plan, the slowest",
        seconds,
        "1 s",
        seconds <= 1,
        note=note,
    )


def threats(game, map_only):
    def threat(name):
        return game.threat(name, map_only=map_only)

    runs = {name: timed(threat, lambda name=name: (name,), runs=1) for name in PIECES}
    if not all(answer.details["map"]["exact"] for _, answer in runs.values()):
        raise AssertionError("a threat map ran out of budget")
    name = max(runs, key=lambda name: runs[name][0])
    seconds = runs[name][0]
    if map_only:
        return Row("`threat --map-only`, armed, the slowest of six", seconds, note=name)
    megabytes = peak_megabytes(lambda: threat(name))
    camps = [answer.details["camp"] for _, answer in runs.values()]
    attacked = [row for camp in camps if camp[0].low for row in camp]
    others = [row for camp in camps if not camp[0].low for row in camp]
    note = f"{name}, {megabytes:.0f} MB; where a run is found, {widths(attacked)}"
    return Row(
        "`threat` with its `camp`, armed, the slowest of six",
        seconds,
        f"5 s, {MEGABYTES} MB",
        seconds <= 5 and megabytes <= MEGABYTES,
        note=f"{note}; where none is, {widths(others)}" if others else note,
    )


def widths(worths):
    found = [float(one.high - one.low) for one in worths]
    close = sum(one <= 0.1 for one in found)
    return (
        f"bounds {median(found):.0%} wide at the median and {max(found):.0%} at most, "
        f"{close} of {len(found)} within 10%"
    )
