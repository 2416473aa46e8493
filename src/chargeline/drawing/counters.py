"""A La Bataille counter, drawn about 0,0 for hexes 100 apart."""

from __future__ import annotations

from chargeline.bataille.pieces import Unit
from chargeline.drawing import svg
from chargeline.drawing.svg import PAPER, tag

# Half the width and half the depth.
_SIZES = {"line": (40, 19), "square": (29, 29), "skirmish": (36, 21)}
_COLUMN = (26, 28)
_ALL_FRONT = ("square", "skirmish", "general")


def counter(unit: Unit, colour: str, pale: bool, degrees: float) -> str:
    """A unit's counter. Its body turns with the facing, while its figures stay upright."""
    wide, deep = _SIZES.get(unit.formation, _COLUMN)
    wide += 50 * (len(unit.at) - 1)
    fill, ink = (PAPER, colour) if pale else (colour, PAPER)
    loose = unit.formation in ("skirmish", "general") or unit.order != "good"
    edge = {"stroke": svg.INK if loose else colour, "stroke_dasharray": "7 5" if loose else None}
    body = [_box(wide, deep, fill=fill, stroke_width=3.5, **edge)]
    if unit.formation == "square":
        body.append(_box(wide - 6, deep - 6, fill="none", stroke=ink, stroke_width=2))
    elif unit.formation not in _ALL_FRONT:
        body.append(svg.polygon([(-13, -deep - 1), (0, -deep - 16), (13, -deep - 1)], fill=svg.INK))
    strength = "?" if unit.increments is None else str(unit.increments)
    # A line that runs across the page has room only side by side.
    across = unit.formation in ("line", "skirmish") and abs(degrees % 180 - 90) > 45
    (x, y), figure = ((-15, 0), (19, 9)) if across else ((0, -11), (0, 21))
    return (
        tag("g", *body, transform=f"rotate({degrees:.0f})")
        + tag("g", arm_symbol(unit.arm, ink), transform=f"translate({x} {y})")
        + svg.text(figure, strength, 24, ink, text_anchor="middle", font_weight="bold")
    )


def arm_symbol(arm: str, ink: str) -> str:
    """The map symbols that wargamers know: crossed belts, one belt, a cannonball."""
    parts = [_box(13, 8.5, fill="none", stroke=ink, stroke_width=2)]
    if arm == "artillery":
        parts.append(svg.circle((0, 0), 4, fill=ink))
    else:
        parts.append(svg.line([(-13, 8.5), (13, -8.5)], ink, 2))
    if arm == "infantry":
        parts.append(svg.line([(-13, -8.5), (13, 8.5)], ink, 2))
    return "".join(parts)


def leader_star(colour: str) -> str:
    half = [(0, -13), (4, -4), (13, -4), (6, 3), (8, 12), (0, 7)]
    points = [*half, *((-x, y) for x, y in reversed(half))]
    return svg.polygon(points, fill="#f2c744", stroke=colour, stroke_width=2)


def _box(wide: float, deep: float, **style: object) -> str:
    return tag("rect", x=-wide, y=-deep, width=2 * wide, height=2 * deep, rx=3, **style)
