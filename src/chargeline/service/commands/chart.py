"""For the web table's form: a La Bataille chart in full, with all that it inherits."""

from __future__ import annotations

from typing import Any

from chargeline.core.rulings import Json, plain
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.service.tabletop import started


class Request(requests.Request):
    chart: str | dict[str, Any] | None = None


def run(request: Request, caller: Caller) -> Json:
    game = started({"game": "bataille", "active": "a", "chart": request.chart})
    return {"ok": True, "chart": plain(game._scenario.position.chart.data)}
