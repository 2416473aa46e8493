"""For the web table: where each hex of a La Bataille map is drawn, by its label."""

from __future__ import annotations

from typing import Any, TypedDict

from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.service.tabletop import started


class Request(requests.Request):
    size: list[Any] | None = None
    labels: dict[str, Any] | None = None


class Grid(TypedDict):
    """Where each hex of a map is drawn.

    `hexes` are `[label, x, y]`, column by column, with the first at the origin.
    """

    top: str
    hexes: list[tuple[str, float, float]]


def run(request: Request, caller: Caller) -> requests.JsonOf[Grid]:
    blank = {"size": request.size, "labels": request.labels}
    ground = started({"game": "bataille", "active": "a", "map": blank}).scenario.position.map
    labels = ground.labels
    left, top = labels.centre(labels.hex_at(1, 1))
    centres = ((labels.write(at), *labels.centre(at)) for at in labels.hexes(ground.size))
    hexes = [(label, round(x - left, 4), round(y - top, 4)) for label, x, y in centres]
    return request.json_of(Grid(top=labels.top, hexes=hexes))
