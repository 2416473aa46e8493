"""Timing with cold caches, and the row that each measurement becomes."""

import gc
import statistics
import sys
import time
import tracemalloc
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent
TABLE = FOLDER / "warmachine-100-models.yaml"
MAP = FOLDER / "bataille-40-units.yaml"


@dataclass(frozen=True)
class Row:
    """`met` is None when there is no target. A row whose answers disagree raises instead."""

    work: str
    seconds: float
    target: str = ""
    met: bool | None = None
    peer: str = ""
    peer_seconds: float | None = None
    note: str = ""


def clear_caches():
    """Empty every `functools` cache in the package."""
    for name, module in list(sys.modules.items()):
        if name.startswith("chargeline"):
            for value in vars(module).values():
                if callable(value) and hasattr(value, "cache_clear"):
                    value.cache_clear()


def timed(work, setup=lambda: (), runs=5):
    """The median seconds of `work(*setup())`, each run cold, and its last answer."""
    seconds = []
    for _ in range(runs):
        arguments = setup()
        clear_caches()
        gc.collect()
        start = time.perf_counter()
        answer = work(*arguments)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), answer


def peak_megabytes(work):
    """The most that `work()` has allocated at once."""
    clear_caches()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
