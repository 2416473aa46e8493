"""The rulings on line of sight: for a yes, the line, and why what it crosses lets it by."""

from __future__ import annotations

from itertools import pairwise
from math import dist

from chargeline.core.errors import Refusal
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Point, Terrain
from chargeline.warmachine.sight.lookout import HIDING, HUGE, Sight, sight
from chargeline.warmachine.special_rules import sees_through
from chargeline.warmachine.table.geometry import (
    EPS,
    clearance,
    edges,
    figure,
    nearest_on,
    segments_cross,
)
from chargeline.warmachine.table.measuring import is_in

# A line that runs less deep than this into an outline is not worth explaining.
_GRAZE = 1000 * EPS


def unseen(rule: str, code: str, view: Sight, **pieces: str) -> Refusal:
    """The refusal for want of a line. One that is not settled says so, in place of `code`."""
    code = code if view.settled else "warmachine.sighting.too-fine"
    return refuse(rule, code, **pieces, others=view.blockers)


def explain_sight(play: Play, viewer: Model, target: Model) -> None:
    line = sight(play.position, viewer, target, declaring=True).line
    if line is None:
        return
    play.say("W2.1", "warmachine.sighting.seen", model=viewer.id, target=target.id, line=line)
    for other in play.position.models:
        if other.id in (viewer.id, target.id) or other.destroyed:
            continue
        if dist(nearest_on(*line, other.at), other.at) < other.radius - _GRAZE:
            _past_model(play, viewer, target, other)
    for terrain in play.position.terrain:
        if terrain.kind in HIDING and _crosses(line, terrain):
            _past_terrain(play, viewer, target, terrain)


def _past_model(play: Play, viewer: Model, target: Model, other: Model) -> None:
    special = "warmachine.sighting.special"
    if other.unit is not None and other.unit == viewer.unit:
        play.say("W2.3", "warmachine.sighting.unit-mate", other=other.id)
    elif other.base < target.base:
        code = "warmachine.sighting.smaller"
        play.say("W2.2", code, other=other.id, base=other.base, larger=target.base)
    elif "knocked-down" in other.status:
        play.say("W2.2", special, other=other.id, why="knocked-down")
    elif "incorporeal" in other.rules:
        play.say("W8.incorporeal", special, other=other.id, why="incorporeal")
    elif rule := sees_through(viewer.rules, "model"):
        play.say(f"W8.{rule}", special, other=other.id, why=rule)
    elif "stealth" in other.rules:
        play.say("W8.stealth", special, other=other.id, why="stealth")


def _past_terrain(play: Play, viewer: Model, target: Model, terrain: Terrain) -> None:
    if terrain.kind == "obstruction":
        for model in (viewer, target):
            code = "warmachine.sighting.height"
            play.say("W1.1", code, model=model.id, base=model.base, height=model.height)
        play.say("W2.5", "warmachine.sighting.over", other=terrain.id, height=terrain.height)
    elif rule := sees_through(viewer.rules, terrain.kind):
        play.say(f"W8.{rule}", "warmachine.sighting.special", other=terrain.id, why=rule)
    elif target.base == HUGE:
        play.say("W2.4", "warmachine.sighting.huge", other=terrain.id, target=target.id)
    else:
        inside = viewer if is_in(viewer, terrain) else target
        cloud = terrain.kind == "cloud"
        code = "warmachine.sighting.in-cloud" if cloud else "warmachine.sighting.in-forest"
        play.say("W2.4", code, model=inside.id, other=terrain.id)


def _crosses(line: tuple[Point, Point], terrain: Terrain) -> bool:
    shape = figure(terrain.shape)
    centre = (shape.x, shape.y)
    if dist(nearest_on(*line, centre), centre) >= shape.radius - _GRAZE:
        return False
    if not shape.points:
        return True
    cuts = [cut for a, b in edges(shape.points) for cut in segments_cross(*line, a, b)]
    stops = sorted([*line, *cuts], key=lambda point: dist(point, line[0]))
    middles = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(stops))
    return any(clearance(terrain.shape, middle) < -_GRAZE for middle in middles)
