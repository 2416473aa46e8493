"""The paths that a La Bataille drawing shows: those ridden and fled, or those on offer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chargeline.bataille.hexes import Hex
from chargeline.bataille.position import Position
from chargeline.core.answers import Plans, Threats
from chargeline.core.record import Moment
from chargeline.drawing import svg
from chargeline.drawing.captions import PLANS_DRAWN, Shown
from chargeline.drawing.proof import Proof

# A path's meaning, which is its name in the key, with its colour and its dashes.
_KINDS = {
    "drawing.charge": (svg.INK, None),
    "drawing.retreat": (svg.BAD, "7 6"),
    "drawing.other-move": (svg.WARN, "2 5"),
    "drawing.route": (svg.WARN, "7 5"),
    "drawing.bonus-route": (svg.GOOD, None),
    "drawing.plan": (svg.GOOD, None),
    "drawing.threat": (svg.BAD, None),
}


@dataclass(frozen=True, slots=True)
class Path:
    """A path to draw. Each entry of `hexes` is one place of the unit: two hexes, for a line."""

    meaning: str
    hexes: Sequence[Sequence[Hex]]
    label: str = ""

    @property
    def colour(self) -> str:
        return _KINDS[self.meaning][0]

    @property
    def dashes(self) -> str | None:
        return _KINDS[self.meaning][1]


def paths_of(moment: Moment, show: Shown) -> tuple[list[Path], set[str]]:
    """The paths, and the units that they are about."""
    read = moment.state.position.map.labels.read
    paths: list[Path] = []
    about: set[str] = set()

    def add(meaning: str, steps: Iterable[str | Sequence[str]], label: str = "") -> None:
        hexes = [[read(step)] if isinstance(step, str) else [*map(read, step)] for step in steps]
        if len(hexes) > 1:
            paths.append(Path(meaning, hexes, label))

    if show is None:
        for charge in moment.state.report()["charges"]:
            about |= {*charge["by"], charge["target"]} - {None}
            add("drawing.charge", _stops(charge))
        for ruling in (ruling for past in moment.history() for ruling in past.rulings):
            topic = ruling.code.split(".")[1]
            # A pursuit is part of its charge's path.
            if "path" in ruling.data and topic in ("rout", "reaction", "opportunity"):
                about |= {*ruling.about}
                add(
                    "drawing.retreat" if topic == "rout" else "drawing.other-move",
                    ruling.data["path"],
                )
    elif isinstance(show, Proof):
        about = show.pieces
    elif isinstance(show, Plans):
        for rank, plan in enumerate(show.plans[:PLANS_DRAWN], 1):
            about |= {*plan.by, plan.target}
            add("drawing.plan", _stops(plan.details), f"[{rank}]")
    elif isinstance(show, Threats):
        about = {show.piece, *(threat.by for threat in show.threats)}
        for threat in show.threats:
            add("drawing.threat", _stops(threat.details))
    else:
        for option in show:
            about |= {option.by, option.target} if option.reachable else {option.by}
            cheapest, bonus = option.details.get("route"), option.details.get("bonus-route")
            if cheapest and cheapest != bonus:
                add("drawing.route", _stops(cheapest))
            if bonus:
                add("drawing.bonus-route", _stops(bonus))
    return paths, about


def _stops(route: Mapping[str, Any]) -> list[Sequence[str]]:
    return [pose["at"] for pose in route["path"]]


def opportunity_hexes(position: Position, show: Shown) -> list[Hex]:
    entries = show.details["opportunity"] if isinstance(show, Threats) else ()
    return [position.map.labels.read(entry["hex"]) for entry in entries]
