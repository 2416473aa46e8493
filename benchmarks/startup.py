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

PEER = "importing only the dependencies it uses"
RUNS = 15
HELP_SECONDS = 0.12
MOST_RATIO = 1.5
DEPENDENCIES = ("click", "pydantic", "rich", "yaml")
LIST_MODULES = "import sys, chargeline.cli as cli; cli.run(sys.argv[1:]); print(*sys.modules)"


def imports_of(call, env):
    """A script that imports just what `call` loads of our dependencies, and does nothing.

    A bare `import pydantic` would not do: it puts off loading nearly all of the package.
    """
    printed = subprocess.check_output([sys.executable, "-c", LIST_MODULES, *call], env=env)
    modules = printed.splitlines()[-1].decode().split()
    return "import " + ", ".join(name for name in modules if name.split(".")[0] in DEPENDENCIES)


def side_by_side(ours, env):
    """The median seconds of each, run by turns so that both meet the same load, and our output."""
    baseline = imports_of(ours, env)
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
        own, peer, printed = side_by_side(["--help"], env)
        assert b"resolve" in printed
        yield Row("`--help`", own, "120 ms", own <= HELP_SECONDS, PEER, peer)
        for name in ("unit-charge", "square-or-stand"):
            call = ["resolve", str(examples.FOLDER / f"{name}.yaml"), "--json"]
            own, peer, printed = side_by_side(call, env)
            assert json.loads(printed)["rulings"]
            yield Row(
                f"`resolve --json`, {name}",
                own,
                f"within {MOST_RATIO}× of the baseline",
                own <= MOST_RATIO * peer,
                PEER,
                peer,
                f"{own / peer:.2f}×",
            )
