"""How Warmachine's geometry grows with the models, and with the worst terrain that is allowed."""

import chargeline
from benchmarks.harness import TABLE, Row, timed
from benchmarks.warmachine_tables import spiky_forests, tiled
from chargeline.files import open_scenario


def rows():
    table = open_scenario(TABLE).to_json()
    for copies in (1, 2, 5):
        wide = tiled(table, copies)
        size = f"{len(wide['models'])} models"
        seconds, found = _timed(wide, lambda game: game.options("lancers-1.0"), runs=5)
        yield Row(f"`options --by`, {size}", seconds, note=f"sight to {len(found)} enemies")
        yield _threat(wide, "red-warcaster.0", size)
    wooded, where = {**table, "terrain": spiky_forests(range(4, 48, 10))}, "in 25 spiky forests"
    seconds, _ = _timed(wooded, lambda game: game.options("swords-1"), runs=3)
    yield Row(f"`options --by`, {where}", seconds)
    seconds, _ = _timed(wooded, lambda game: game.plan(by="swords-1", all_out=False))
    yield Row(f"`plan --by --charges-only`, {where}", seconds)
    yield _threat(wooded, "swords-1", where)
    yield _placing("in the open", [])
    yield _placing("under a heap of those forests", spiky_forests([20, 20.8, 21.6, 22.4, 23.2]))


def _timed(table, work, runs=1):
    return timed(work, lambda: (chargeline.loads(table),), runs)


def _threat(table, name, where):
    seconds, answer = _timed(table, lambda game: game.threat(name, all_out=False))
    note = "exact" if answer.details["map"]["exact"] else "stopped by its budget"
    return Row(f"`threat --charges-only`, {where}", seconds, note=note)


def _placing(where, terrain):
    pike = {"side": "red", "unit": "pikes", "spd": 6, "weapons": [{"id": "pike", "range": 2}]}
    spots = [[22.5, 22], *([3.5 + 1.5 * i, 2] for i in range(19))]
    unit = [{"id": f"pike-{i}", "at": at, **pike} for i, at in enumerate(spots)]
    guards = [
        {"id": f"guard-{i}", "side": "blue", "at": [26 + i % 2 * 1.4, 22 + i // 2 * 1.4]}
        for i in range(6)
    ]
    play = ["charge pike-0 guard-0", "move direct"]
    table = {"game": "warmachine", "models": unit + guards, "terrain": terrain, "play": play}
    seconds, _ = _timed(table, lambda game: game.play("place auto"))
    return Row(f"`place auto`, 20 troopers {where}", seconds)
