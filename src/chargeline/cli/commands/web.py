"""`serve` and `site`."""

from __future__ import annotations

from pathlib import Path

from chargeline.cli.call import Call
from chargeline.core.rulings import Json


def serve(call: Call, flags: Json) -> None:
    from chargeline.web import server

    server.serve(
        Path(flags["file"]) if "file" in flags else None,
        port=flags.get("port"),
        browser="no-browser" not in flags,
        lan="lan" in flags,
        cors=flags.get("cors", ()),
        lang=call.lang,
        as_json=call.as_json,
    )


def site(call: Call, flags: Json) -> None:
    from chargeline.web.site import build

    pyodide = Path(flags["pyodide"]) if "pyodide" in flags else None
    build(Path(flags["folder"]), pyodide, lambda message: call.tell(message.code, **message.data))
    call.show({"ok": True, "saved": [flags["folder"]]})
