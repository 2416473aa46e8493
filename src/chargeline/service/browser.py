"""What the offline site's worker calls, under Pyodide."""

from chargeline.service.caller import Caller
from chargeline.service.dispatch import request_model
from chargeline.service.wire import exchange

# A search in a worker cannot be interrupted, so it must not be long.
_CALLER = Caller(most_effort=4)

# Import pydantic now, while the page still shows its progress bar.
request_model("resolve")


def reply(command: str, body: str) -> str:
    return exchange(command, body, _CALLER)[1].decode()
