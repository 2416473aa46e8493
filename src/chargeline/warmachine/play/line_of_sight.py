"""The rulings on line of sight: for a yes, the line, and why what it crosses lets it by."""

from __future__ import annotations

from itertools import pairwise
from math import dist

from chargeline.core.errors import Refusal
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.queries import cannot, sees_through
from chargeline.warmachine.moving.move_area import lets_through
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import Model, Point, Terrain
from chargeline.warmachine.sight.touching import whole_forest
from chargeline.warmachine.sight.viewpoint import HIDING, HUGE, Declaring, Sight, sight
from chargeline.warmachine.table.geometry import (
    EPS,
    bounded,
    clearance,
    edges,
    nearest_on,
    segments_cross,
)
from chargeline.warmachine.table.hills import hill_height, hill_under
from chargeline.warmachine.table.measuring import is_in, near

# A line that runs less deep than this into an outline is not worth explaining.
_GRAZE = 1000 * EPS


def unseen(rule: str, code: str, view: Sight, /, **pieces: str) -> Refusal:
    """The refusal for want of a line. One that is not settled says so, in place of `code`."""
    code = code if view.settled else "warmachine.sighting.too-fine"
    things = view.endless
    note = Message("warmachine.file.default-height", {"things": things}) if things else None
    return refuse(rule, code, view.marks, **pieces, others=view.blockers, note=note)


def explain_sight(play: Play, viewer: Model, target: Model, declaring: Declaring) -> None:
    view = sight(play.position, viewer, target, declaring)
    if (line := view.line) is None:
        return
    code = "warmachine.sighting.seen"
    play.say("W2.1", code, view.marks, model=viewer.id, target=target.id, line=line)
    through = sees_through(play.position, viewer, *filter(None, [declaring]), other=target)
    for other in near(play.position, viewer, dist(viewer.at, target.at)):
        crossed = dist(nearest_on(*line, other.at), other.at) < other.radius - _GRAZE
        if crossed and other.id != target.id:
            _past_model(play, viewer, target, other, lets_through(through, viewer, other))
    for terrain in play.position.terrain:
        if terrain.kind in HIDING and _crosses(line, terrain):
            _past_terrain(play, viewer, target, terrain, through.get(terrain.kind))


def _past_model(
    play: Play, viewer: Model, target: Model, other: Model, through: str | None
) -> None:
    special = "warmachine.sighting.special"
    if other.unit is not None and other.unit == viewer.unit:
        play.say("W2.3", "warmachine.sighting.unit-mate", other=other.id)
    elif other.base < target.base:
        code = "warmachine.sighting.smaller"
        play.say("W2.2", code, other=other.id, base=other.base, larger=target.base)
    elif "knocked-down" in other.status:
        play.say("W2.2", special, other=other.id, why="knocked-down")
    elif ability := through or cannot(play.position, other, "block-sight", other=viewer):
        play.say(f"W8.{ability}", special, other=other.id, why=ability)
    else:
        for model in (viewer, target):
            _say_hill(play, model)
        play.say("W14.2", "warmachine.sighting.overlooked", other=other.id)


def _say_hill(play: Play, model: Model) -> None:
    if hill := hill_under(play.position, model):
        data = {"model": model.id, "other": hill.id, "height": hill_height(hill)}
        play.say("W14.1", "warmachine.sighting.on-hill", **data)


def _past_terrain(
    play: Play, viewer: Model, target: Model, terrain: Terrain, through: str | None
) -> None:
    if terrain.kind == "hill":
        if not (is_in(viewer, terrain) or is_in(target, terrain)):
            height = hill_height(terrain)
            play.say("W14.3", "warmachine.sighting.over", other=terrain.id, height=height)
    elif terrain.kind == "obstruction":
        for model in (viewer, target):
            code = "warmachine.sighting.height"
            play.say("W1.1", code, model=model.id, base=model.base, height=model.height)
            _say_hill(play, model)
        play.say("W2.5", "warmachine.sighting.over", other=terrain.id, height=terrain.height)
    elif through:
        play.say(f"W8.{through}", "warmachine.sighting.special", other=terrain.id, why=through)
    elif target.base == HUGE:
        play.say("W2.4", "warmachine.sighting.huge", other=terrain.id, target=target.id)
    else:
        whole = whole_forest(play.position, terrain) if terrain.kind == "forest" else [terrain]
        inside = viewer if any(is_in(viewer, part) for part in whole) else target
        cloud = terrain.kind == "cloud"
        code = "warmachine.sighting.in-cloud" if cloud else "warmachine.sighting.in-forest"
        play.say("W2.4", code, model=inside.id, other=terrain.id)


def _crosses(line: tuple[Point, Point], terrain: Terrain) -> bool:
    shape = bounded(terrain.shape)
    centre = (shape.x, shape.y)
    if dist(nearest_on(*line, centre), centre) >= shape.radius - _GRAZE:
        return False
    if not shape.points:
        return True
    cuts = [cut for a, b in edges(shape.points) for cut in segments_cross(*line, a, b)]
    stops = sorted([*line, *cuts], key=lambda point: dist(point, line[0]))
    middles = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(stops))
    return any(clearance(terrain.shape, middle) < -_GRAZE for middle in middles)
