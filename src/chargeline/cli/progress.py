"""Watching a search: a bar on a terminal, and Ctrl-C for the bounds proven so far."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

from chargeline.cli.call import Call
from chargeline.core.budget import Exhausted, Progress

_QUIET_SECONDS = 0.4


class Watch:
    """A search's progress callback. The bar appears only once the search proves slow."""

    def __init__(self, call: Call, closing: ExitStack) -> None:
        self.interrupted = False
        self._call = call
        self._closing = closing
        self._show_at = time.monotonic() + _QUIET_SECONDS
        self._bar: Progress | None = None

    def __call__(self, share: float) -> None:
        if self.interrupted:
            raise Exhausted
        if self._bar:
            self._bar(share)
        elif time.monotonic() > self._show_at and sys.stderr.isatty():
            self._bar = self._open_bar()

    def interrupt(self, _: int, __: FrameType | None) -> None:
        """Handle Ctrl-C. The first stops the search at its bounds so far, and a second gives up."""
        if self.interrupted:
            raise KeyboardInterrupt
        self.interrupted = True

    def _open_bar(self) -> Progress:
        from rich import progress

        columns = progress.BarColumn(20), progress.TextColumn("{task.description}", markup=False)
        bar = progress.Progress(*columns, console=self._call.stderr.console, transient=True)
        task = bar.add_task(self._call.translator.say("cli.show.searching"), total=1)
        self._closing.enter_context(bar)
        return lambda share: bar.update(task, completed=share)


@contextmanager
def watching(call: Call) -> Iterator[Watch]:
    with ExitStack() as closing:
        watch = Watch(call, closing)
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGINT, watch.interrupt)
            closing.callback(signal.signal, signal.SIGINT, before)
        yield watch
    if watch.interrupted:
        call.tell("cli.show.cut-short")
