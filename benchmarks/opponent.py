"""The opponent's decisions on the full-size positions, and a step at the prompt."""

import contextlib
import io
import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import chargeline
from benchmarks.harness import MAP, TABLE, Row, clear_caches
from chargeline.cli.call import Call
from chargeline.cli.play.opening import open_prompt

CHARGES = 4
SEEDS = (1, 2, 3)
STEPS = 40


def decisions(game, seed):
    """Each decision of the first charges, as its kind and seconds, with chargeline as both sides.

    Rolls, and decisions with one answer, are not counted.
    """
    clear_caches()
    charges = 0
    while charges < CHARGES or game.awaiting:
        awaiting, start = game.awaiting, time.perf_counter()
        sides = [awaiting.side] if awaiting else game.sides
        if not (move := next(filter(None, (game.decide(s, seed=seed) for s in sides)), None)):
            return
        if awaiting is None or len(awaiting.choices) > 1:
            kind = "weighed" if move.choices else "planned" if move.why else "by the plan"
            charges += kind == "planned"
            yield kind, time.perf_counter() - start
        game = game.play(move.step)


def at_the_prompt(models):
    """Seconds for each step of a duel in one corner of a table, saving included."""
    crowd = [
        {"id": f"m{n}", "side": ("red", "blue")[n % 2], "spd": 6, "mat": 6, "def": 12, "arm": 14,
         "at": [4 + n // 2 % 25 * 4, (80 if n % 2 else 25) + n // 50 * 3],
         "weapons": [{"id": "axe", "pow": 10}]}
        for n in range(models)
    ]  # fmt: skip
    crowd[0]["at"], crowd[1]["at"] = [4, 4], [4, 9]
    lines = ["charge m0 m1", "move direct", "attack m0 m1 axe", "1 1", "end",
             "shift m0 4 4", "set m0 status none", "set m1 boxes 2"]  # fmt: skip
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        file = Path(folder, "crowd.yaml")
        listed = "".join(f"  - {json.dumps(model)}\n" for model in crowd)
        file.write_text(f"game: warmachine\ntable: [120, 120]\nmodels:\n{listed}")
        prompt = open_prompt(Call("en", as_json=False), {"file": str(file)})
        start = time.perf_counter()
        for line in lines * (STEPS // len(lines)):
            prompt.run_line(line)
        assert not prompt.refused, prompt.refused[0]
        return (time.perf_counter() - start) / STEPS


def rows():
    for name, file in (("100 models", TABLE), ("40 units", MAP)):
        timed = defaultdict(list)
        for seed in SEEDS:
            for kind, seconds in decisions(chargeline.load(file), seed):
                timed[kind].append(seconds)
        median = statistics.median(one for seconds in timed.values() for one in seconds)
        note = "; ".join(
            f"{len(seconds)} {kind}: median {statistics.median(seconds):.3f} s, "
            f"slowest {max(seconds):.2f} s"
            for kind, seconds in timed.items()
        )
        yield Row(
            f"The opponent's median decision, {name}", median, "0.2 s", median < 0.2, note=note
        )
    for models in (100, 500):
        yield Row(f"A step at the prompt, with its save, {models} models", at_the_prompt(models))
