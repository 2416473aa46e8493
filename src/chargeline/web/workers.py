"""Searches, each in a process of its own, so that none holds up a drag or another search."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from chargeline.core.budget import Exhausted
from chargeline.core.errors import Fault
from chargeline.service import Caller, request_model
from chargeline.service.wire import error_body, exchange

MOST_EFFORT = 10
_MOST_SEARCHES = 6
# `quick` has places of its own, so that it never queues behind a table's searches.
_MOST_QUICK = 2
_KEPT_IDLE = 3
_POLL_SECONDS = 0.05
# A search notices within this time that its caller has left. Other work is killed after it.
_GRACE_SECONDS = 1
_SPAWN = multiprocessing.get_context("spawn")

Reply = tuple[int, bytes]
HasLeft = Callable[[], Awaitable[bool]]
_NO_REPLY = 204, b""


class WorkerPool:
    def __init__(self) -> None:
        self._idle = [_Worker(), _Worker()]
        self._searches = asyncio.Semaphore(_MOST_SEARCHES)
        self._quick = asyncio.Semaphore(_MOST_QUICK)

    async def ask(self, command: str, body: bytes, caller_left: HasLeft) -> Reply:
        async with self._quick if command == "quick" else self._searches:
            if await caller_left():
                return _NO_REPLY
            worker = self._idle.pop() if self._idle else _Worker()
            try:
                return await worker.ask(command, body, caller_left)
            except (EOFError, OSError) as error:
                return 500, error_body(Fault("server.our-fault", {"error": type(error).__name__}))
            finally:
                if worker.is_busy or len(self._idle) >= _KEPT_IDLE:
                    worker.kill()
                else:
                    self._idle.append(worker)

    def close(self) -> None:
        for worker in self._idle:
            worker.kill()


class _Worker:
    def __init__(self) -> None:
        self.is_busy = False
        self._abandoned = _SPAWN.RawValue("b", 0)
        self._pipe, far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_serve, args=(far_end, self._abandoned), daemon=True)
        self._process.start()
        far_end.close()

    async def ask(self, command: str, body: bytes, caller_left: HasLeft) -> Reply:
        self.is_busy, self._abandoned.value = True, 0
        await asyncio.to_thread(self._pipe.send, (command, body))
        wanted_at = time.monotonic()
        while not await asyncio.to_thread(self._pipe.poll, _POLL_SECONDS):
            if not await caller_left():
                wanted_at = time.monotonic()
            elif time.monotonic() < wanted_at + _GRACE_SECONDS:
                self._abandoned.value = 1
            else:
                return _NO_REPLY
        reply: Reply = await asyncio.to_thread(self._pipe.recv)
        self.is_busy = False
        return reply

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, abandoned: Any) -> None:
    """A worker's process. The server sets `abandoned` when nobody waits for the answer."""

    def stop_if_abandoned(_share: float) -> None:
        if abandoned.value:
            raise Exhausted

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    request_model("odds")
    caller = Caller(most_effort=MOST_EFFORT, progress=stop_if_abandoned)
    with suppress(EOFError, OSError):
        while True:
            command, body = pipe.recv()
            pipe.send(exchange(command, body, caller))


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
