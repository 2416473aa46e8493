"""How long the command line takes to answer, beside Python importing only what it uses."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.harness import Row
from chargeline.text import examples

RUNS = 15
HELP_SECONDS = 0.12
MOST_RATIO = 1.5
# `import pydantic` alone loads almost none of it, so the baseline names what we take from it.
HELP_NEEDS = "import click, rich.cells"
RESOLVE_NEEDS = "import click, yaml; from pydantic import BaseModel, Field, TypeAdapter"


def side_by_side(ours, baseline, env):
    """The median seconds of each, run by turns so that both meet the same load, and our output."""
    commands = [[sys.executable, "-c", baseline], [sys.executable, "-m", "chargeline", *ours]]
    seconds = [[], []]
    for _ in range(RUNS + 1):
        for times, command in zip(seconds, commands, strict=True):
            start = time.perf_counter()
            printed = subprocess.check_output(command, env=env)
            times.append(time.perf_counter() - start)
    # The first run compiles the bytecode, as installing does.
    peer, own = (statistics.median(times[1:]) for times in seconds)
    return own, peer, printed


def rows():
    with tempfile.TemporaryDirectory() as bytecode:
        env = {**os.environ, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        own, peer, printed = side_by_side(["--help"], HELP_NEEDS, env)
        assert b"resolve" in printed
        yield Row("`--help`", own, "120 ms", own <= HELP_SECONDS, f"`{HELP_NEEDS}`", peer)
        for name in ("unit-charge", "square-or-stand"):
            call = ["resolve", str(examples.FOLDER / f"{name}.yaml"), "--json"]
            own, peer, printed = side_by_side(call, RESOLVE_NEEDS, env)
            assert json.loads(printed)["rulings"]
            yield Row(
                f"`resolve --json`, {name}",
                own,
                f"within {MOST_RATIO}× of the baseline",
                own <= MOST_RATIO * peer,
                "importing click, PyYAML and pydantic",
                peer,
                f"{own / peer:.2f}×",
            )
