"""A Warmachine table, to scale: its terrain and its models."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, floor

from chargeline.core.record import Moment
from chargeline.drawing import svg
from chargeline.drawing.captions import Shown
from chargeline.drawing.lettering import Lettering
from chargeline.drawing.proof import label_marks
from chargeline.drawing.sheet import ROOM, Board, area_swatch
from chargeline.drawing.table_marks import Marks, Tabletop, overlay_of
from chargeline.text import Translator
from chargeline.warmachine.position import Circle, Model, Position, Terrain

_WORDS = "warmachine.words"
# Fill, outline, and the outline's dashes. Only what stops a charge has an unbroken outline.
_TERRAIN = {
    "rough": ("#dcc79a", "#9a8148", "2 3"),
    "rubble": ("#cfc6b8", "#857c6e", "2 3"),
    "water": ("#b5d5e8", "#4c86a8", "2 3"),
    "forest": ("#a9c99a", "#4c7a3d", "7 3"),
    "cloud": ("#e3e2ea", "#85839a", "7 3"),
    "hazard": ("#f0c3ae", "#b5532c", "2 3"),
    "hill": ("#e4dcae", "#a2954f", None),
    "obstacle": ("#b3a48c", "#4f4636", None),
    "obstruction": ("#7d776d", "#2f2c27", None),
}
# Up to this many models, a picture that is no proof frames them all.
_FEW = 16


def board(moment: Moment, translator: Translator, show: Shown) -> Board:
    position: Position = moment.state.position
    overlay = overlay_of(moment, show)
    overlay.models &= {model.id for model in position.models}
    if (len(position.models) <= _FEW and not overlay.proof) or not overlay.models:
        overlay.models.update(model.id for model in position.models)
    top = Tabletop.around(position, overlay)
    letters = Lettering(top.frame.height)
    colours = svg.side_colours(model.side for model in position.models)
    seen = [model for model in position.models if top.frame.shows(top(model.at), top.scale)]
    for model in seen:
        letters.keep_clear(top(model.at), model.radius * top.scale * 0.9)
    marks = Marks(position, top, letters, translator)
    under, over = marks.draw(overlay)
    for model in sorted(seen, key=lambda model: model.id not in overlay.models):
        name, size = _name(model, translator), 13 if top.scale > 22 else 10
        radius, always = (
            model.radius * top.scale,
            model.id in overlay.models and len(overlay.models) < 30,
        )
        letters.write(top(model.at), radius, name, size, colours[model.side], always=always)
    label_marks(overlay.proof.marks if overlay.proof else (), top, letters, translator)
    terrain = [piece for piece in position.terrain if _in_view(piece, top)]
    for piece in terrain:
        name = piece.name or piece.id
        letters.write(top(_middle(piece)), 0, name, 12, svg.INK, always=False)
    first = next(iter(colours), None)
    bases = [_base(model, top, colours[model.side], model.side != first) for model in seen]
    key = [
        (_disc((0, 0), 8, colour, side != first), translator.side(side))
        for side, colour in colours.items()
    ]
    kinds = dict.fromkeys(piece.kind for piece in terrain)
    key += [(area_swatch(**_style(kind)), translator.word(kind, _WORDS)) for kind in kinds]
    layers = [*_cloth(position, top), *(_terrain(piece, top) for piece in terrain)]
    layers += [*under, *bases, *over, *letters.marks, *_ruler(top, translator)]
    return Board(layers, top.frame.height, [*key, *marks.key.values()])


def _cloth(position: Position, top: Tabletop) -> Iterator[str]:
    wide, deep = position.table
    yield svg.tag("rect", width=ROOM, height=top.frame.height, fill="#d9d5cb")
    corners = [top(corner) for corner in ((0, 0), (wide, 0), (wide, deep), (0, deep))]
    yield svg.polygon(corners, fill="#f4f0e3", stroke=svg.MUTED, stroke_width=1.5)
    every = 1 if top.scale > 12 else 6
    for x in range(every, ceil(wide), every):
        yield svg.line([top((x, 0)), top((x, deep))], "#e5dfcd", 1)
    for y in range(every, ceil(deep), every):
        yield svg.line([top((0, y)), top((wide, y))], "#e5dfcd", 1)


def _ruler(top: Tabletop, translator: Translator) -> Iterator[str]:
    inches = max(1, floor(70 / top.scale))
    right, y = ROOM - 14, top.frame.height - 12
    left = right - inches * top.scale
    yield svg.line([(left, y - 5), (left, y), (right, y), (right, y - 5)], svg.INK)
    yield svg.label(
        ((left + right) / 2, y - 11), translator.say("drawing.inches", inches=inches), 12
    )


def _style(kind: str) -> dict[str, object]:
    fill, stroke, dashes = _TERRAIN[kind]
    return {
        "fill": fill,
        "fill_opacity": 0.75 if dashes else 1,
        "stroke": stroke,
        "stroke_width": 1.3,
        "stroke_dasharray": dashes,
    }


def _terrain(piece: Terrain, top: Tabletop) -> str:
    if isinstance(piece.shape, Circle):
        return svg.circle(top(piece.shape.at), piece.shape.radius * top.scale, **_style(piece.kind))
    return svg.polygon(map(top, piece.shape.points), **_style(piece.kind))


def _extent(piece: Terrain) -> tuple[svg.Point, svg.Point]:
    if isinstance(piece.shape, Circle):
        (x, y), radius = piece.shape.at, piece.shape.radius
        return (x - radius, y - radius), (x + radius, y + radius)
    xs, ys = zip(*piece.shape.points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _middle(piece: Terrain) -> svg.Point:
    low, high = _extent(piece)
    return (low[0] + high[0]) / 2, (low[1] + high[1]) / 2


def _in_view(piece: Terrain, top: Tabletop) -> bool:
    (left, bottom), (right, high) = map(top, _extent(piece))
    return right > 0 and left < ROOM and bottom > 0 and high < top.frame.height


def _disc(at: svg.Point, radius: float, colour: str, ringed: bool) -> str:
    """A base. One side's has a ring, which tells the sides apart without colour."""
    disc = svg.circle(at, radius, fill=colour)
    ring = svg.circle(at, radius * 0.62, fill="none", stroke=svg.PAPER, stroke_width=1.5)
    return disc + ring if ringed else disc


def _base(model: Model, top: Tabletop, colour: str, ringed: bool) -> str:
    (x, y), radius = top(model.at), model.radius * top.scale
    parts = [svg.tooltip(model.name or model.id), _disc((x, y), radius, colour, ringed)]
    arm = radius * 0.6
    if model.destroyed:
        parts += [
            svg.line([(x - arm, y - dy), (x + arm, y + dy)], svg.INK, 3) for dy in (arm, -arm)
        ]
    elif model.status & {"knocked-down", "stationary"}:
        parts.append(svg.line([(x - arm, y), (x + arm, y)], svg.PAPER, 3))
    return svg.tag("g", *parts, opacity=0.45 if model.destroyed else None)


def _name(model: Model, translator: Translator) -> str:
    states = (
        ["destroyed"] if model.destroyed else sorted(model.status & {"knocked-down", "stationary"})
    )
    name = model.name or model.id
    if not states:
        return name
    return translator.say("drawing.in-state", name=name, state=translator.word(states[0], _WORDS))
