"""A route as JSON, and in words."""

from __future__ import annotations

from typing_extensions import TypedDict

from chargeline.bataille.referee.report import PoseReport
from chargeline.bataille.routes.hazards import Hazard, named
from chargeline.bataille.routes.route import Route
from chargeline.core.rulings import Message

# `hexes` follows the first-listed hex from the start, and `path` has every pose in full.
RouteReport = TypedDict(
    "RouteReport",
    {
        "route": str,
        "mp": int,
        "mp-left": int,
        "bonus": bool,
        "side": str | None,
        "hexes": list[str],
        "path": list[PoseReport],
        "reactors": list[str],
        "squares": list[str],
        "firers": list[str],
    },
)


def route_report(route: Route, hazards: tuple[Hazard, ...]) -> RouteReport:
    labels = route.outset.ground.position.map.labels
    poses = [route.outset.pose]
    for leg in route.legs:
        poses += [leg.step.pose] if leg.step else []
        poses += [leg.pose] if leg.manoeuvre else []
    ridden = (route.outset.pose, *(leg.pose for leg in route.legs))
    return {
        "route": route.text(),
        "mp": route.cost,
        "mp-left": route.mp_left,
        "bonus": route.bonus,
        "side": route.side,
        "hexes": [labels.write(pose.at[0]) for pose in ridden],
        "path": [
            {"at": [labels.write(at) for at in pose.at], "facing": labels.write_facing(pose.facing)}
            for pose in poses
        ],
        "reactors": named(hazards, "react"),
        "squares": named(hazards, "square"),
        "firers": named(hazards, "fire"),
    }


def arrival(route: Route) -> Message:
    data = {"mp": route.cost, "left": route.mp_left, "side": route.side or "unknown-side"}
    code = "bataille.routes.arrives-charging" if route.bonus else "bataille.routes.arrives"
    return Message(code, data)


def warnings(hazards: tuple[Hazard, ...]) -> list[Message]:
    lists = {
        "bataille.routes.may-react": named(hazards, "react"),
        "bataille.routes.may-square": named(hazards, "square"),
        "bataille.routes.will-fire": named(hazards, "fire"),
    }
    return [Message(code, {"units": units}) for code, units in lists.items() if units]


def joined(*parts: Message) -> Message:
    return parts[0] if len(parts) == 1 else Message("bataille.routes.told", {"parts": parts})
