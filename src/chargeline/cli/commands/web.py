"""`serve` and `site`."""

from __future__ import annotations

from pathlib import Path

from chargeline.cli.call import Call
from chargeline.cli.program import command, file
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.service.flags import Argument, Option


@command(
    "serve",
    file("flags.file-serve", required=False),
    Option("encoding", "NAME"),
    Option("port", "N"),
    Option("no-browser"),
    Option("lan"),
    Option("cors", "ORIGIN", repeated=True),
)
def serve(call: Call, flags: Json) -> None:
    from chargeline.web import server

    if flags.get("port", 0) not in range(65536):
        raise BadScenario(Fault("cli.usage.bad-port", {"word": flags["port"]}, "--port"))
    server.serve(
        Path(flags["file"]) if "file" in flags else None,
        encoding=flags.get("encoding"),
        port=flags.get("port"),
        browser="no-browser" not in flags,
        lan="lan" in flags,
        cors=flags.get("cors", ()),
        lang=call.lang,
        as_json=call.as_json,
    )


@command("site", Argument("folder", "DIR"), Option("pyodide", "DIR"))
def site(call: Call, flags: Json) -> None:
    from chargeline.web.site import build

    pyodide = Path(flags["pyodide"]) if "pyodide" in flags else None
    build(Path(flags["folder"]), pyodide, lambda message: call.tell(message.code, **message.data))
    call.show({"ok": True, "saved": [flags["folder"]]})
