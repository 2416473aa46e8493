"""What the web table's own commands share. It asks about one position many times a second."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import Any

from pydantic import Field

from chargeline import api, files
from chargeline.core.limits import within_limit
from chargeline.core.rulings import Json
from chargeline.service.requests import Request


class TableRequest(Request):
    scenario: dict[str, Any] = Field(description="The starting position, with no `play`.")
    steps: list[str] = Field([], description="The record.")

    def start(self) -> api.Game:
        within_limit("steps", len(self.steps))
        return _started(json.dumps(self.scenario))

    def game(self) -> api.Game:
        return _played(self.start(), tuple(self.steps))


@lru_cache(maxsize=4)
def _started(scenario: str) -> api.Game:
    return started(json.loads(scenario))


@lru_cache(maxsize=4)
def _played(start: api.Game, steps: tuple[str, ...]) -> api.Game:
    return start.play(*steps)


def started(position: Json) -> api.Game:
    with api.explained():
        scenario = files.read_scenario({**position, "play": []})
    return api.replay(scenario)[0]
