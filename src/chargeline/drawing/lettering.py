"""Finding each name a place where it covers nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist

from chargeline.drawing import svg
from chargeline.drawing.sheet import ROOM
from chargeline.drawing.svg import Point

Box = tuple[float, float, float, float]
_CALL_OUT = 14
_OVERLAP_COST = 4
_GAPS = (6, 30, 60, 100)
_AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.8), (-0.7, 0.8), (0.7, -0.8), (-0.7, -0.8))


@dataclass
class Lettering:
    height: float
    marks: list[str] = field(default_factory=list)
    _taken: list[Box] = field(default_factory=list)

    def keep_clear(self, at: Point, radius: float) -> None:
        self._taken.append((*at, radius, radius))

    def keep_clear_of_line(self, start: Point, end: Point) -> None:
        steps = int(dist(start, end) / 10) + 1
        for i in range(steps):
            x, y = (a + (b - a) * i / steps for a, b in zip(start, end, strict=True))
            self.keep_clear((x, y), 3)

    def write(
        self, at: Point, radius: float, words: str, size: float, colour: str, *, always: bool
    ) -> None:
        """Write beside a thing of this `radius`. With no clear place, write only if `always`."""
        words = svg.clipped(words, size, 190)
        wide, tall = svg.width_of(words, size) / 2 + 1, size / 2 + 1
        boxes = [
            (at[0] + dx * (radius + wide + 2), at[1] + dy * (radius + tall + 2), wide, tall)
            for dx, dy in (_AROUND if radius else ((0, 0), *_AROUND))
        ]
        best = min(boxes, key=self._covered)
        if always or not self._covered(best):
            self._taken.append(best)
            self.marks.append(svg.label(best[:2], words, size, colour))

    def call_out(self, anchors: Sequence[Point], words: str, colour: str) -> None:
        """Write in the clearest place near an anchor, with a line back to it if that is far."""
        lines = svg.wrapped(words, _CALL_OUT, 230)
        wide = max(svg.width_of(line, _CALL_OUT) for line in lines) / 2 + 2
        tall = len(lines) * (_CALL_OUT + 3) / 2
        tried = [
            ((x + dx * (gap + wide), y + dy * (gap + tall), wide, tall), (x, y), gap)
            for gap in _GAPS
            for x, y in anchors[:24]
            for dx, dy in _AROUND
        ]
        box, anchor, gap = min(
            tried, key=lambda one: _OVERLAP_COST * self._covered(one[0]) + one[2]
        )
        x, y = box[:2]
        if gap > _GAPS[0]:
            edge = min(max(anchor[0], x - wide), x + wide), min(max(anchor[1], y - tall), y + tall)
            self.marks.append(
                svg.line([anchor, edge], colour, 1) + svg.circle(anchor, 2, fill=colour)
            )
            self.keep_clear_of_line(anchor, edge)
        self._taken.append(box)
        for row, line in enumerate(lines):
            at = x, y - tall + (row + 0.5) * (_CALL_OUT + 3)
            self.marks.append(svg.label(at, line, _CALL_OUT, colour, font_weight="bold"))

    def _covered(self, box: Box) -> float:
        x, y, wide, tall = box
        outside = max(0, wide - x, x + wide - ROOM, tall - y, y + tall - self.height)
        return 100 * outside + sum(
            max(0, wide + w - abs(x - u)) * max(0, tall + h - abs(y - v))
            for u, v, w, h in self._taken
        )
