"""The page around a drawing: its title, its key and its captions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from chargeline.drawing import svg
from chargeline.drawing.svg import Point, tag

WIDTH = 860
MARGIN = 20
ROOM = WIDTH - 2 * MARGIN
_TALLEST = 820


@dataclass(frozen=True, slots=True)
class Board:
    """Markup for a picture `ROOM` wide. `key` pairs swatches, drawn about 0,0, with names."""

    marks: Sequence[str]
    height: float
    key: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True, slots=True)
class Frame:
    """The part of the world that is shown, at `scale` pixels to its unit. Its y runs down."""

    left: float
    top: float
    scale: float
    height: float

    @classmethod
    def around(cls, points: Sequence[Point], border: float, largest: float) -> Frame:
        xs, ys = zip(*points, strict=True)
        wide, tall = max(xs) - min(xs) + 2 * border, max(ys) - min(ys) + 2 * border
        scale = min(ROOM / wide, _TALLEST / tall, largest)
        return cls((min(xs) + max(xs) - ROOM / scale) / 2, min(ys) - border, scale, tall * scale)

    def __call__(self, point: Point) -> Point:
        return (point[0] - self.left) * self.scale, (point[1] - self.top) * self.scale

    def shows(self, pixel: Point, slack: float = 0) -> bool:
        return -slack <= pixel[0] <= ROOM + slack and -slack <= pixel[1] <= self.height + slack


def sheet(
    title: str | None,
    board: Board,
    captions: Sequence[tuple[str, str]],
    lang: str,
    verdict: tuple[str, bool] | None = None,
) -> str:
    """A whole SVG document. Each caption has a short lead, such as a rule's id, and its text.

    A `verdict`, which is a yes or a no, is the headline in place of the title.
    """
    parts, y = [], float(MARGIN)
    colour = (svg.GOOD if verdict[1] else svg.BAD) if verdict else svg.INK
    if title := verdict[0] if verdict else title:
        for line in svg.wrapped(title, 19, ROOM)[:3]:
            parts.append(svg.text((MARGIN, y + 16), line, 19, colour, font_weight="bold"))
            y += 26
        y += 8
    # An inner <svg> clips what it holds, and needs no id that a notebook's page might repeat.
    parts.append(tag("svg", *board.marks, x=MARGIN, y=y, width=ROOM, height=board.height))
    y += board.height + 4
    x = float(WIDTH)
    for swatch, name in board.key:
        name = svg.clipped(name, 13, 300)
        width = 44 + svg.width_of(name, 13)
        if x + width > WIDTH:
            x, y = MARGIN, y + 22
        parts.append(tag("g", swatch, transform=f"translate({x + 11:.0f} {y - 5:.0f})"))
        parts.append(svg.text((x + 28, y), name, 13, svg.MUTED))
        x += width
    y += 8 if captions else 0
    indent = max([svg.width_of(lead, 15) + 14 for lead, _ in captions if lead], default=0)
    for lead, words in captions:
        if lead:
            parts.append(svg.text((MARGIN, y + 21), lead, 14, font_weight="bold"))
        for line in svg.wrapped(words, 14, ROOM - indent):
            y += 21
            parts.append(svg.text((MARGIN + indent, y), line, 14))
    height = round(y + MARGIN)
    paper = tag("rect", width=WIDTH, height=height, fill=svg.PAPER)
    named = svg.tooltip(title or "chargeline")
    return svg.document(WIDTH, height, named, paper, *parts, lang=lang, role="img")


def stroke_swatch(colour: str, dashes: str | None = None) -> str:
    return svg.arrow([(-11, 0), (12, 0)], colour, 2, dashes)


def area_swatch(**style: object) -> str:
    return tag("rect", x=-10, y=-7, width=20, height=14, rx=2, **style)
