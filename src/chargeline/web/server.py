"""`chargeline serve`: finding a port, saying where the table is, and running it."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from chargeline import files
from chargeline.api import locating_errors
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.files.saving import dumps
from chargeline.text import Translator
from chargeline.web.app import create_app

# The browser keeps its saved tables by address, so the port is the same each time if it can be.
USUAL_PORT = 8805
_PORTS_TRIED = 20


def serve(
    file: Path | None,
    *,
    encoding: str | None = None,
    port: int | None,
    browser: bool,
    lan: bool,
    cors: Sequence[str],
    lang: str,
    as_json: bool,
) -> None:
    """Run until interrupted."""
    token = secrets.token_urlsafe(16) if lan else None
    opening = _opening(file, encoding, lang) if file else None
    app = create_app(opening, token, [_origin(name) for name in cors])
    with _listen("0.0.0.0" if lan else "127.0.0.1", port) as listener:
        tail = f":{listener.getsockname()[1]}/" + (f"?token={token}" if token else "")
        url = f"http://127.0.0.1{tail}"
        links = [f"http://{address}{tail}" for address in _lan_addresses()] if lan else []
        if as_json:
            print(json.dumps({"ok": True, "url": url, "lan": links, "token": token}))
        else:
            _announce(Translator(lang), url, links if lan else None)
        sys.stdout.flush()
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        config = uvicorn.Config(
            app,
            # On Ctrl-C it cancels what is still running, and would log a traceback for each.
            log_level="critical",
            timeout_graceful_shutdown=1,
            server_header=False,
            proxy_headers=False,
        )
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _opening(file: Path, encoding: str | None, lang: str) -> Json:
    with locating_errors():
        scenario = files.open_scenario(file, encoding, lang)
    return {"scenario": dumps(scenario, scenario.play), "name": file.name}


def _origin(name: str) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(name)
        if parts.scheme and parts.netloc and parts.path in ("", "/") and "*" not in name:
            return f"{parts.scheme}://{parts.netloc}".lower()
    raise BadScenario(Fault("server.bad-origin", {"origin": name}))


def _listen(host: str, port: int | None) -> socket.socket:
    ports = [port] if port is not None else range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)
    cause = ""
    for number in ports:
        # With the protocol named, asyncio sends each reply at once instead of waiting to batch it.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, number))
            listener.listen()
        except (OSError, OverflowError) as error:
            listener.close()
            cause = getattr(error, "strerror", None) or str(error)
        else:
            return listener
    raise BadScenario(Fault("server.no-port", {"port": ports[0], "cause": cause}))


def _lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with those of a home network first."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def _announce(translator: Translator, url: str, links: list[str] | None) -> None:
    print(translator.say("server.ready", url=url))
    if links:
        import segno

        print(translator.say("server.on-a-phone"), *links, sep="\n  ")
        segno.make(links[0]).terminal(compact="utf" in (sys.stdout.encoding or "").lower())
    elif links is not None:
        print(translator.say("server.no-network"))
