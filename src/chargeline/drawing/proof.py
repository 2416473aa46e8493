"""What proves a ruling: its marks, drawn on either board by code that knows no rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import Protocol

from chargeline.core.answers import Option
from chargeline.core.errors import Refusal
from chargeline.core.rulings import Mark, Message, Ruling
from chargeline.drawing import svg
from chargeline.drawing.lettering import Lettering
from chargeline.drawing.svg import Point
from chargeline.text import Translator

_COLOURS = {"allowed": svg.GOOD, "barred": svg.BAD, "guide": svg.GUIDE}
_TICK = 6


@dataclass(frozen=True, slots=True)
class Proof:
    """The rulings that a picture proves. `verdict` is its headline, and `is_yes` colours it."""

    rulings: Sequence[Ruling]
    verdict: Message | None = None
    is_yes: bool = True
    option: Option | None = None
    # The words of a refused step, some of which are ids.
    words: Sequence[str] = ()

    @classmethod
    def of(cls, subject: Option | Refusal | Ruling | Sequence[Ruling]) -> Proof:
        if isinstance(subject, Option):
            said = "can" if subject.reachable else "falls-short" if subject.legal else "may-not"
            verdict = Message(f"drawing.{said}", {"by": subject.by, "target": subject.target})
            return cls([subject.ruling], verdict, subject.reachable, subject)
        if isinstance(subject, Refusal):
            said, data = subject.code, subject.data
            ruling = Ruling(subject.rule, said, subject.about, data, marks=subject.marks)
            verdict = Message("drawing.refused", {"step": subject.entry})
            return cls([ruling], verdict, False, words=(subject.entry or "").split())
        return cls([subject] if isinstance(subject, Ruling) else subject)

    @property
    def marks(self) -> list[Mark]:
        found: list[Mark] = []
        for ruling in self.rulings:
            found += [mark for mark in ruling.marks if mark not in found]
        return found

    @property
    def pieces(self) -> set[str]:
        marked = {mark.piece for mark in self.marks if mark.piece}
        return marked.union(self.words, *(ruling.about for ruling in self.rulings))


class Surface(Protocol):
    """A board, in pixels."""

    @property
    def scale(self) -> float: ...

    def places(self, mark: Mark) -> list[Point]: ...

    def regions(self, mark: Mark) -> list[list[Point]]:
        """The polygons of an `area`, or around a `piece`."""


def draw_marks(
    marks: Sequence[Mark], surface: Surface, letters: Lettering
) -> tuple[list[str], list[str]]:
    """The markup of these marks: that which goes under the pieces, and that which goes over."""
    under: list[str] = []
    over: list[str] = []
    for mark in marks:
        layer = under if mark.kind in ("area", "circle", "base") else over
        layer.append(_shape(mark, surface))
        if mark.kind in ("line", "arrow", "measure"):
            for start, end in pairwise(surface.places(mark)):
                letters.keep_clear_of_line(start, end)
    return under, over


def label_marks(
    marks: Sequence[Mark], surface: Surface, letters: Lettering, translator: Translator
) -> None:
    """Write the marks' labels. Call it after the pieces' names, which need the nearer places."""
    for mark in sorted(marks, key=lambda mark: mark.kind != "measure"):
        if mark.label and (anchors := _anchors(mark, surface)):
            letters.call_out(anchors, translator.explain(mark.label), _COLOURS[mark.tone])


def _shape(mark: Mark, surface: Surface) -> str:
    colour, places = _COLOURS[mark.tone], surface.places(mark)
    dashes = "6 4" if mark.tone == "guide" else None
    edge = {"stroke": colour, "fill": colour}
    if mark.kind == "line":
        return svg.line(places, colour, 1.5, stroke_dasharray=dashes)
    if mark.kind == "arrow":
        return svg.arrow(places, colour, dashes=dashes)
    if mark.kind == "measure":
        return _measure(places[0], places[-1], colour)
    if mark.kind == "circle":
        radius = mark.radius * surface.scale
        return svg.circle(places[0], radius, fill_opacity=0.09, stroke_dasharray="3 3", **edge)
    if mark.kind == "base":
        style = {"fill_opacity": 0.18, "stroke_width": 2, "stroke_dasharray": "5 3"}
        return svg.circle(places[0], mark.radius * surface.scale, **style, **edge)
    is_area = mark.kind == "area"
    style = {"fill_opacity": 0.17, "stroke_opacity": 0.5} if is_area else {"fill_opacity": 0}
    polygons = surface.regions(mark)
    return "".join(
        svg.polygon(one, stroke_width=1 if is_area else 3, **style, **edge) for one in polygons
    )


def _measure(start: Point, end: Point, colour: str) -> str:
    length = dist(start, end) or 1
    dx, dy = (start[1] - end[1]) * _TICK / length, (end[0] - start[0]) * _TICK / length
    ticks = [[(x - dx, y - dy), (x + dx, y + dy)] for x, y in (start, end)]
    lines = [[start, end], *ticks]
    halo = "".join(svg.line(one, svg.PAPER, 4.5) for one in lines)
    return halo + "".join(svg.line(one, colour, 2) for one in lines)


def _anchors(mark: Mark, surface: Surface) -> list[Point]:
    """The points of a mark that its label may point at, best first."""
    places = surface.places(mark)
    if mark.kind in ("circle", "base"):
        return svg.ring(places[0], mark.radius * surface.scale, 12)
    if mark.kind in ("area", "piece"):
        polygons = surface.regions(mark)
        return [svg.middle(one) for one in polygons] if mark.hexes else sum(polygons, [])[::3]  # noqa: RUF017
    if len(places) < 2:
        return places
    shares = (0.5,) if mark.kind == "measure" else (0.5, 0.3, 0.7)
    # A path's label belongs near its end.
    legs = [*pairwise(places)][::-1]
    return [svg.between(a, b, share) for a, b in legs for share in shares]
