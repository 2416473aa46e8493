"""For the web table: the Warmachine charge move that ends nearest to where a player points."""

from __future__ import annotations

from math import degrees
from typing import TypedDict, cast

from pydantic import Field

from chargeline.core.record import out_of_turn
from chargeline.core.steps import Step, spell
from chargeline.service.caller import Caller
from chargeline.service.requests import JsonOf
from chargeline.service.tabletop import TableRequest
from chargeline.warmachine.activations.charge_move import slam_approach
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.referee import State
from chargeline.warmachine.table.geometry import along, heading_to


class Request(TableRequest):
    heading: float = Field(gt=-1e6, lt=1e6)
    inches: float = Field(ge=0, lt=1e6)
    snap: float = Field(0, ge=0, lt=1e6, description="A lane this many inches aside is taken.")


class Aim(TypedDict):
    """A charge move as it is aimed, before it is played.

    `texts` are the rulings that `step` would bring.
    """

    step: str
    heading: float
    inches: float
    end: list[float]
    success: bool
    texts: list[str]


def run(request: Request, caller: Caller) -> JsonOf[Aim]:
    """The referee plays the step, so that what is shown is what would happen."""
    game = request.game()
    if game.game != "warmachine" or not game.awaiting or game.awaiting.purpose != "move":
        raise out_of_turn(game.awaiting, Step("move"))
    state = cast(State, game.moment.state)
    charger, target = (state.position.model(name) for name in game.awaiting.about)
    if state.play.acting.slam:
        approach = slam_approach(state.position, charger, target)
        heading = round(heading_to(charger.at, target.at), 6)
    else:
        approach = Approach(state.position, charger, target)
        leeway = degrees(request.snap / max(request.inches, 1))
        heading = _into_lane(approach, request.heading % 360, leeway)
    step = f"move {spell(heading)}{_distance(approach, heading, request.inches)}"
    after = game.play(step)
    rulings = after.moment.rulings
    advanced = next(one.data["advanced"] for one in rulings if "advanced" in one.data)
    aim: Aim = {
        "step": step,
        "heading": heading,
        "inches": round(advanced, 2),
        "end": list(along(charger.at, heading, advanced)),
        "success": not any("short" in one.data for one in rulings),
        "texts": [after.explain(ruling, request.lang) for ruling in rulings],
    }
    return request.json_of(aim)


def _into_lane(approach: Approach, heading: float, leeway: float) -> float:
    """Snap a heading into the nearest lane. A lane may be far too narrow for a finger to find."""
    if approach.stopping_ranges(heading):
        return heading
    inside = []
    for low, high in approach.lanes:
        margin = min(0.1, (high - low) / 2)
        places = 2 if margin == 0.1 else 9
        inside += [round((low + margin) % 360, places), round((high - margin) % 360, places)]

    def aside(other: float) -> float:
        return abs((other - heading + 180) % 360 - 180)

    return min((one for one in inside if aside(one) <= leeway), key=aside, default=heading)


def _distance(approach: Approach, heading: float, inches: float) -> str:
    """The nearest distance at which it may stop, or nothing to go as far as it can."""
    stops = approach.stopping_ranges(heading)
    tries = [inches, *(round(end, 2) for near, far in stops for end in (near + 0.005, far - 0.005))]
    legal = [one for one in tries if any(near <= one <= far for near, far in stops)]
    if not legal or inches >= stops[-1][1]:
        return ""
    return f" {spell(min(legal, key=lambda one: abs(one - inches)))}"
