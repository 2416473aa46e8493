"""For the web table: a La Bataille game on its map resized or relabelled, record and all."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Any, TypedDict

from chargeline.bataille.terrain import Map
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.steps import Step
from chargeline.service.caller import Caller
from chargeline.service.tabletop import TableRequest, play_until_error, started

_NAME_HEXES = ("move", "march", "retreat", "retire", "pursue")


class Request(TableRequest):
    size: list[Any] | None = None
    labels: dict[str, Any] | None = None


class Remapped(TypedDict):
    ok: bool
    scenario: Json
    play: list[str]


@dataclass(frozen=True, slots=True)
class _Relabelling:
    """Everything keeps its column and row. `labels` has the new label of each hex that is left."""

    labels: dict[str, str]
    lost: set[str]
    hours: int

    def hexes(self, labels: Any) -> Any:
        if isinstance(labels, list):
            return [self.hexes(label) for label in labels]
        return self.labels.get(labels, labels)

    def keeps(self, labels: Any) -> bool:
        return self.lost.isdisjoint(labels if isinstance(labels, list) else [labels])

    def facing(self, hour: Any) -> int:
        return (int(hour) + self.hours - 1) % 12 + 1

    def piece(self, piece: Json) -> Json:
        changes = {"at": self.hexes, "facing": self.facing}
        return {key: changes[key](one) if key in changes else one for key, one in piece.items()}

    def place(self, word: str) -> str:
        label, slash, hour = word.partition("/")
        return self.labels.get(label, label) + (f"/{self.facing(hour)}" if slash else "")

    def step(self, text: str) -> str:
        step = Step.read(text)
        words = list(step.words)
        if step.verb == "form":
            words[1:] = [str(self.facing(words[1])), *self.hexes(words[2:])]
        elif step.verb == "set" and words[1] == "facing":
            words[2] = str(self.facing(words[2]))
        elif step.verb in _NAME_HEXES or (step.verb == "set" and words[1] == "at"):
            words = [self.place(word) for word in words]
        return str(Step(step.verb, tuple(words), step.note))


def run(request: Request, caller: Caller) -> Remapped:
    scenario, ground = dict(request.scenario), dict(request.scenario.get("map", {}))
    old = _blank(ground.get("size"), ground.get("labels"))
    new = _blank(request.size, request.labels)
    was, now = _labels(old), _labels(new)
    relabel = _Relabelling(
        {label: now[at] for at, label in was.items() if at in now},
        {label for at, label in was.items() if at not in now},
        (new.labels.top == "pointy") - (old.labels.top == "pointy"),
    )
    lists = {key: scenario[key] for key in ("units", "leaders") if key in scenario}
    pieces = [piece for pieces in lists.values() for piece in pieces]
    if off := [
        one.get("name", one["id"]) for one in pieces if not relabel.keeps(one.get("at", []))
    ]:
        raise BadScenario(Fault("page.off-the-map", {"names": off}))
    for layer in {"hexes", "hexsides"} & set(ground):
        ground[layer] = {
            kind: relabel.hexes(list(filter(relabel.keeps, painted)))
            for kind, painted in ground[layer].items()
        }
    ground |= {"size": request.size, "labels": request.labels}
    scenario["map"] = {key: value for key, value in ground.items() if value}
    scenario |= {key: list(map(relabel.piece, pieces)) for key, pieces in lists.items()}
    play = [relabel.step(step) for step in request.game().record] if request.steps else []
    if play:
        game, error = play_until_error(started(scenario), play)
        if error or [one.code for one in game.rulings] != [
            one.code for one in request.game().rulings
        ]:
            raise BadScenario(Fault("page.record-off-the-map"))
    return Remapped(ok=True, scenario=scenario, play=play)


def _labels(ground: Map) -> dict[tuple[int, ...], str]:
    """Each hex's label, by column and row."""
    places = product(*(range(1, count + 1) for count in ground.size))
    return {place: ground.labels.write(ground.labels.hex_at(*place)) for place in places}


def _blank(size: Any, labels: Any) -> Map:
    blank = {"game": "bataille", "active": "a", "map": {"size": size, "labels": labels}}
    ground: Map = started(blank).scenario.position.map
    return ground
