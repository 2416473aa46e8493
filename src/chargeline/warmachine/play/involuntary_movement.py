"""Rulings on a model that is pushed (W1.7) or placed."""

from __future__ import annotations

from dataclasses import replace

from chargeline.warmachine import marks
from chargeline.warmachine.moving.displacement import Displacement, How, displace
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model
from chargeline.warmachine.table.geometry import heading_to


def move_directly(
    play: Play, model: Model, source: Model, inches: float, how: How, toward: bool = False
) -> Displacement:
    """Push, slam or throw `model` along the line through both centres, until it is stopped."""
    if model.at == source.at:
        raise refuse("W1.6", "warmachine.outside.no-line", model=model.id)
    made = displace(play.position, model, source, inches, how, toward, play.unplaced)
    ends = (model.at, source.at) if toward else (source.at, model.at)
    line = {"other": source.id, "way": "toward" if toward else "away", "heading": heading_to(*ends)}
    proof = marks.line_of_centres(model, source, made.end)
    play.say("W1.6", "warmachine.outside.line", proof, model=model.id, **line)
    code = "stopped" if made.stopped_by else "at-edge" if made.edge else "pushed"
    path = {"from": model.at, "to": made.end, "moved": made.moved, "inches": inches, "how": how}
    play.say(
        "W1.7" if how == "pushed" else "W11.6",
        f"warmachine.outside.{code}",
        marks.moved(model, (model.at, made.end), made.stopped_by),
        model=model.id,
        others=made.stopped_by,
        **path,
    )
    play.put(replace(model, at=made.end))
    for other in made.cleared:
        way = {"from": play.model(other.id).at, "to": other.at}
        proof = marks.moved(other, tuple(way.values()))
        play.say("W11.6", "warmachine.power.cleared", proof, model=other.id, other=model.id, **way)
        play.put(other)
    return made
