"""Long searches, in processes of their own, so that they never hold up a drag."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from chargeline.core.budget import Exhausted
from chargeline.core.errors import Fault
from chargeline.service import Caller, request_model
from chargeline.service.wire import exchange, turned_away

SEARCHES = frozenset({"odds", "plan", "threat", "quick"})
MOST_EFFORT = 10
_PROCESSES = 2
_SPAWN = multiprocessing.get_context("spawn")

# In a searcher's process: set by the server when nobody waits for the answer any more.
_abandoned: Any = None


class Searchers:
    def __init__(self) -> None:
        self._all = [_Searcher() for _ in range(_PROCESSES)]
        self._idle: asyncio.LifoQueue[_Searcher] = asyncio.LifoQueue()
        for searcher in self._all:
            self._idle.put_nowait(searcher)

    async def ask(
        self, command: str, body: bytes, caller_left: Callable[[], Awaitable[bool]]
    ) -> tuple[int, bytes]:
        searcher = await self._idle.get()
        try:
            return await searcher.ask(command, body, caller_left)
        finally:
            self._idle.put_nowait(searcher)

    def close(self) -> None:
        for searcher in self._all:
            searcher.close()


class _Searcher:
    def __init__(self) -> None:
        self._abandoned = _SPAWN.RawValue("b", 0)
        self._start()

    def _start(self) -> None:
        self._process = ProcessPoolExecutor(1, _SPAWN, _settle, (self._abandoned,))
        self._process.submit(_warm_up)

    async def ask(
        self, command: str, body: bytes, caller_left: Callable[[], Awaitable[bool]]
    ) -> tuple[int, bytes]:
        self._abandoned.value = await caller_left()
        try:
            search = asyncio.wrap_future(self._process.submit(_search, command, body))
            while not search.done():
                await asyncio.wait([search], timeout=0.05)
                if await caller_left():
                    self._abandoned.value = 1
            return search.result()
        except BrokenProcessPool as error:
            self._start()
            return 500, turned_away(Fault("server.our-fault", {"error": type(error).__name__}))

    def close(self) -> None:
        self._abandoned.value = 1
        self._process.shutdown(cancel_futures=True)


def _settle(abandoned: Any) -> None:
    global _abandoned
    _abandoned = abandoned
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _warm_up() -> None:
    for command in SEARCHES:
        request_model(command)


def _search(command: str, body: bytes) -> tuple[int, bytes]:
    if _abandoned.value:
        return 204, b""
    return exchange(command, body, Caller(most_effort=MOST_EFFORT, progress=_stop_if_abandoned))


def _stop_if_abandoned(_share: float) -> None:
    if _abandoned.value:
        raise Exhausted
