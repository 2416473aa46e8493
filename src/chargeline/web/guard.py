"""Who may talk to the server, and the headers that every reply carries."""

from __future__ import annotations

import ipaddress
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chargeline.core.errors import Fault
from chargeline.service.wire import error_body
from chargeline.text import ENGLISH, language_of

POLICY = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'"
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def refuse(request: Request, status: int, fault: Fault) -> Response:
    body = error_body(fault, language_of(request.headers.get("accept-language")) or ENGLISH)
    return Response(body, status, media_type="application/json")


@dataclass(frozen=True)
class Guard:
    """Keeps other web pages, and without the `token` other machines, away from the server."""

    app: ASGIApp
    token: str | None
    cors: Sequence[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(Request(scope)) if scope["type"] == "http" else None
        await (objection or self.app)(scope, receive, send_guarded)

    def _objection(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._is_our_name(host):
            return refuse(request, 403, Fault("server.wrong-host"))
        origin = request.headers.get("origin")
        if origin not in (None, f"http://{host}", *self.cors):
            return refuse(request, 403, Fault("server.wrong-origin"))
        # A browser's question before a cross-origin call never carries a token.
        if self.token is None or (request.method == "OPTIONS" and origin in self.cors):
            return None
        # Cookies ignore ports, so two servers on one machine need a name each.
        cookie = f"chargeline-{host.rpartition(':')[2] if ':' in host else 80}"
        if request.method == "GET" and self._is_token(request.query_params.get("token")):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(cookie, self.token, httponly=True, samesite="lax")
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self._is_token(bearer) or self._is_token(request.cookies.get(cookie)):
            return None
        return refuse(request, 403, Fault("server.no-token"))

    def _is_token(self, offered: str | None) -> bool:
        return secrets.compare_digest((offered or "").encode(), (self.token or "").encode())

    def _is_our_name(self, host: str) -> bool:
        """Any other name could be a stranger's, pointed at this machine."""
        try:
            parts = urlsplit(f"//{host}")
            _ = parts.port  # Raises unless it is a number.
            if parts.netloc != host or "@" in host:
                return False
            if parts.hostname == "localhost":
                return True
            address = ipaddress.ip_address(parts.hostname or "")
        except ValueError:
            return False
        return address.is_loopback or self.token is not None
