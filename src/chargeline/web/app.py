"""The routes: the page, and a stateless `POST /api/COMMAND`."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from chargeline.core.data import Json
from chargeline.core.errors import Fault
from chargeline.core.names import unknown
from chargeline.service import COMMANDS, Caller, request_model
from chargeline.service.dispatch import PAGE_COMMANDS
from chargeline.service.wire import encode, exchange
from chargeline.web.guard import Guard, refuse
from chargeline.web.workers import MOST_EFFORT, WorkerPool

STATIC = Path(__file__).parent / "static"
# Room for the largest scenario once it is escaped as JSON.
MOST_BODY = 4 << 20
# An import may carry a VASSAL module.
MOST_IMPORT = 64 << 20
_JSON = "application/json"
_ENGINE = ("warmachine", "bataille", "text", "files", "drawing", "service")


def create_app(
    opening: Json | None = None, token: str | None = None, cors: Sequence[str] = ()
) -> FastAPI:
    """The server's application.

    `opening` is what the page shows first: a `scenario` and its `name`.
    """
    # FastAPI's own pages of documentation load their scripts from the network.
    app = FastAPI(lifespan=_with_workers, openapi_url=None)
    for command in (*COMMANDS, *PAGE_COMMANDS):
        app.post(f"/api/{command}")(_route(command))

    @app.get("/openapi.json")
    def openapi() -> Response:
        from chargeline.web.openapi import document

        return Response(encode(document()), media_type=_JSON)

    @app.api_route("/api/{command:path}", methods=_METHODS)
    async def no_such_route(request: Request, command: str) -> Response:
        if command not in COMMANDS:
            return refuse(request, 404, unknown(command, COMMANDS, "command").faults[0])
        response = refuse(request, 405, Fault("server.not-post"))
        response.headers["Allow"] = "POST"
        return response

    @app.get("/opening.json")
    async def first_scenario() -> Response:
        return Response(encode(opening or {"scenario": None}), media_type=_JSON)

    # Windows may have other types registered, and a browser runs no module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    if cors:
        headers = ["Content-Type", "Authorization"]
        app.add_middleware(
            CORSMiddleware, allow_origins=cors, allow_methods=["POST"], allow_headers=headers
        )
    app.add_middleware(Guard, token=token, cors=cors)
    return app


_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "QUERY"]


@asynccontextmanager
async def _with_workers(app: FastAPI) -> AsyncIterator[None]:
    app.state.workers = WorkerPool()
    _import_the_engine()
    try:
        yield
    finally:
        app.state.workers.close()


def _import_the_engine() -> None:
    """Import everything first, or two requests in their threads could see a package half made."""
    for name in _ENGINE:
        package = import_module(f"chargeline.{name}")
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def _route(command: str) -> Callable[[Request], Awaitable[Response]]:
    async def route(request: Request) -> Response:
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
            return refuse(request, 415, Fault("server.wrong-type"))
        most = MOST_IMPORT if command == "import" else MOST_BODY
        try:
            body = await _read(request, most)
        except ClientDisconnect:
            return Response(status_code=204)
        if body is None:
            return refuse(request, 413, Fault("server.too-long", {"most": most}))
        if request_model(command).IS_SLOW:
            workers: WorkerPool = request.app.state.workers
            status, reply = await workers.ask(command, body, request.is_disconnected)
        else:
            caller = Caller(most_effort=MOST_EFFORT)
            status, reply = await run_in_threadpool(exchange, command, body, caller)
        return Response(reply, status, media_type=_JSON)

    return route


async def _read(request: Request, most: int) -> bytes | None:
    """The body, or None as soon as it is too long."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)
