"""The Warmachine referee on 100 and 500 models: playing steps, `options`, and advances."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chargeline
from benchmarks.harness import TABLE, Row, timed
from benchmarks.warmachine_tables import tiled
from chargeline.files import open_scenario
from chargeline.warmachine.activations.advancing import routes
from chargeline.warmachine.table.measuring import distance, enemies


def rows():
    scenario = open_scenario(TABLE)
    for copies in (1, 5):
        table = tiled(scenario.to_json(), copies)
        size = f"{len(table['models'])} models"
        seconds, _ = timed(_forty_steps, lambda t=table: (chargeline.loads(t),), runs=3)
        yield Row(f"Forty steps, listing the choices before each, {size}", seconds)
        seconds, megabytes, pairs = _options(table)
        note = f"{pairs} pairs, {seconds / pairs * 1e6:.0f} µs each; {megabytes:.0f} MB resident"
        work = f"`chargeline options --json`, {size}"
        yield Row(work, seconds, "200 MB", megabytes < 200, note=note)
    yield _advances(scenario.position)


def _forty_steps(game):
    for _ in range(40):
        if game.awaiting and game.awaiting.kind == "roll":
            game = game.play("roll" + " 3" * game.awaiting.dice)
        else:
            steps = game.next_steps
            game = game.play("end" if "end" in steps else steps[0])


def _options(table):
    with tempfile.TemporaryDirectory() as folder:
        scenario, answer = Path(folder, "table.json"), Path(folder, "answer.json")
        scenario.write_text(json.dumps(table))
        command = [sys.executable, "-m", "chargeline", "options", scenario, "--json"]
        with answer.open("w") as output:
            start = time.perf_counter()
            *_, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
            seconds = time.perf_counter() - start
        return seconds, usage.ru_maxrss / 1024, len(json.loads(answer.read_bytes())["options"])


def _advances(position):
    def close_in(model):
        nearest = min(enemies(position, model), key=lambda enemy: distance(model, enemy))
        return routes(position, model).within(nearest, 1)

    found = [timed(lambda m=model: close_in(m), runs=1) for model in position.models]
    seconds = [seconds for seconds, advances in found if advances]
    note = f"{len(seconds)} models can; the median takes {statistics.median(seconds) * 1000:.1f} ms"
    return Row(
        "Advances to all sides of the nearest enemy, the slowest model", max(seconds), note=note
    )
