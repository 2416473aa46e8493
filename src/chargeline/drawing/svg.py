"""Writing SVG. Every attribute and every piece of text is escaped here, and nowhere else."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from math import atan2, cos, sin, tau

from chargeline.text.wrapping import wrap

Point = tuple[float, float]

INK = "#23211c"
MUTED = "#6b665b"
PAPER = "#fffdf8"
GOOD = "#1c7a45"
WARN = "#b06a00"
BAD = "#b3261e"
GUIDE = "#4a4594"
_RED, _BLUE = "#b5402f", "#2c5fa8"
_SIDES = (_RED, _BLUE, "#3d7a3a", "#7a4a9c", "#8a6418", "#4f5b62")
_USUAL = {"red": _RED, "赤": _RED, "blue": _BLUE, "青": _BLUE, "french": _BLUE}
# XML has no way to hold these.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FONTS = (
    "'Noto Sans CJK JP', 'Noto Sans JP', 'Hiragino Sans', 'Yu Gothic', Meiryo, Helvetica, Arial, "
    "'Liberation Sans', 'Noto Sans', 'DejaVu Sans', sans-serif"
)


def _safe(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return escape(_UNWRITABLE.sub(" ", str(value)))


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. `children` are markup already; `stroke_width` is written `stroke-width`."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{_safe(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def document(width: int, height: int, *children: str, **attributes: object) -> str:
    return tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family=_FONTS,
        **attributes,
    )


def tooltip(words: str) -> str:
    return tag("title", _safe(words))


def text(at: Point, words: str, size: float = 13, fill: str = INK, **style: object) -> str:
    return tag("text", _safe(words), x=at[0], y=at[1], font_size=size, fill=fill, **style)


def label(at: Point, words: str, size: float = 13, fill: str = INK, **style: object) -> str:
    """Text centred on `at`, with a halo that keeps it readable over anything."""
    halo = {"stroke": PAPER, "stroke_width": 3, "stroke_linejoin": "round", "paint_order": "stroke"}
    return text(
        (at[0], at[1] + size * 0.35), words, size, fill, text_anchor="middle", **halo, **style
    )


def circle(at: Point, radius: float, **style: object) -> str:
    return tag("circle", cx=at[0], cy=at[1], r=radius, **style)


def polygon(points: Iterable[Point], **style: object) -> str:
    return tag("polygon", points=_points(points), stroke_linejoin="round", **style)


def line(points: Iterable[Point], stroke: str, width: float = 1.5, **style: object) -> str:
    style = {"stroke_linejoin": "round", "stroke_linecap": "round", **style}
    return tag(
        "polyline", points=_points(points), fill="none", stroke=stroke, stroke_width=width, **style
    )


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def arrow(
    points: Iterable[Point], colour: str, width: float = 2.5, dashes: str | None = None
) -> str:
    path = [point for point, _ in groupby(points)]
    if len(path) < 2:
        return ""
    (x0, y0), (x, y) = path[-2:]
    angle, size = atan2(y - y0, x - x0), 5 + 2.5 * width

    def back(length: float, turn: float) -> Point:
        return x - length * cos(angle + turn), y - length * sin(angle + turn)

    shaft = line([*path[:-1], back(size * 0.7, 0)], colour, width, stroke_dasharray=dashes)
    return shaft + polygon([(x, y), back(size, 0.42), back(size, -0.42)], fill=colour)


def middle(points: Sequence[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def ring(at: Point, radius: float, count: int = 48) -> list[Point]:
    angles = (tau * i / count for i in range(count))
    return [(at[0] + radius * cos(angle), at[1] + radius * sin(angle)) for angle in angles]


def width_of(words: str, size: float) -> float:
    """The width of a text, overestimated because the reader's font is not known."""
    return size * sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.56 for c in words)


def clipped(words: str, size: float, room: float) -> str:
    if width_of(words, size) <= room:
        return words
    words = words[: int(2 * room / size)]
    while words and width_of(words + "…", size) > room:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, size: float, room: float) -> list[str]:
    return wrap(" ".join(words.split("\n")), room, lambda line: width_of(line, size))


def side_colours(sides: Iterable[str]) -> dict[str, str]:
    """A colour for each side, in order of appearance. A side called red is red."""
    names = list(dict.fromkeys(sides))
    colours: dict[str, str] = {}
    for name in names:
        usual = _USUAL.get(name.lower())
        if usual and usual not in colours.values():
            colours[name] = usual
    spare = [colour for colour in _SIDES if colour not in colours.values()]
    for i, name in enumerate([name for name in names if name not in colours]):
        colours[name] = spare[i % len(spare)]
    return {name: colours[name] for name in names}
