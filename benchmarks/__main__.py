"""Run every benchmark, or those named, and print one Markdown table."""

import os
import platform
import sys
from importlib import import_module

from benchmarks.harness import FOLDER


def duration(seconds):
    if seconds is None:
        return ""
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def line(row):
    peer = row.peer
    if row.peer_seconds is not None:
        peer += f": {duration(row.peer_seconds)} ({row.peer_seconds / row.seconds:.2f}× ours)"
    verdict = {True: "met", False: "**missed**", None: ""}[row.met]
    return (
        f"| {row.work} | {duration(row.seconds)} | {peer} | {row.target} | {verdict} | {row.note} |"
    )


def main(names):
    known = sorted(p.stem for p in FOLDER.glob("[!_]*.py") if "\ndef rows(" in p.read_text("utf-8"))
    if strangers := set(names) - set(known):
        sys.exit(f"No benchmark {', '.join(sorted(strangers))}. There are: {', '.join(known)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | chargeline | Peer | Target | Result | Notes |\n|---|---|---|---|---|---|")
    for name in names or known:
        for row in import_module(f"benchmarks.{name}").rows():
            print(line(row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
